"""A combat on the map. It turns taps into steps, and the engine judges them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Annotated, Literal, Self

import htpy as h

from gaolkit.kit.checks import MalformedInput
from gaolkit.kit.controls import Between, Panel, button, buttons, stepper, toggle
from gaolkit.kit.play import Table
from gaolkit.kit.rules import Game, IllegalStep, Line, Step
from gaolkit.nomad import Hex, Options, State, casualty_points, planner
from gaolkit.nomad.engine.amounts import mixed
from gaolkit.nomad.engine.combat import Combat
from gaolkit.nomad.engine.fates import Stage
from gaolkit.nomad.engine.ground import HERE, WAYS, way_named
from gaolkit.nomad.engine.steps import Action, Announce, Answer, Carry, Lose, Retreat, Select
from gaolkit.nomad.engine.tables import LARGEST_STACK, MOST_POINTS, POINTS_SHARES
from gaolkit.nomad.panels import advice, stack
from gaolkit.nomad.panels.battlefield import battlefield
from gaolkit.nomad.panels.progress import by_roll, stages
from gaolkit.nomad.planner import Aim
from gaolkit.nomad.starts import opening
from gaolkit.nomad.text.narration import way_in_words
from gaolkit.nomad.text.position_text import steps_taken

_MOST_TAPPED_FRIENDS = 3


@dataclass(frozen=True)
class Board(Table[State], kind="nomad.board"):
    system = "nomad"

    tap: Literal["", "bar", "fill"] = ""
    """In an example, what a tap does to a neighbour until the results are announced."""
    advised: bool = False
    """Whether the planner is open."""
    aim: Aim = Aim.CLEAR
    at_least: Annotated[int, Between(1, MOST_POINTS)] = 1

    @property
    def rolls_dice(self) -> bool:
        return self.game.start.is_chance

    def _waits_at(self, state: State) -> bool:
        # Even with nothing left to buy, the player may want to change the selection.
        return state.stage is Stage.SELECTING or super()._waits_at(state)

    def with_options(self, options: Options) -> Self:
        return self._in(replace(self.state.combat, options=options))

    def _in(self, combat: Combat) -> Self:
        """The table before the announcement in another combat, with the picks that still stand."""
        game = Game(opening(combat))
        for step in takewhile(lambda step: step != Announce(), steps_taken(self.state)):
            with suppress(IllegalStep):
                game = game.play(step)
        return replace(self.showing(game), ahead="")

    def _before_selecting(self) -> tuple[Game[State], list[Step]]:
        picks = list(takewhile(lambda step: isinstance(step, Select), reversed(self.game.steps)))
        return self.game.rewound(len(self.game.steps) - len(picks)), picks[::-1]

    def handle(self, event: str) -> Panel:
        # A table would refuse this once all is settled.
        return (self.lobby() or self) if event == "edit" else super().handle(event)

    def worth(self, step: Step) -> float:
        return 1 / LARGEST_STACK if isinstance(step, Select) else 1  # all picks are one choice

    # Taps.

    def on_pick(self, notation: str) -> Self:
        """Select a unit, change its result, or with the same result again let it off."""
        step = self.state.parse_step(notation)
        if not isinstance(step, Select):
            raise MalformedInput("A pick is a unit and a result, such as #1r.")
        game, picks = self._before_selecting()
        kept = [pick for pick in picks if isinstance(pick, Select) and pick.unit != step.unit]
        return self.showing(game.play(*kept, *([] if step in picks else [step])))

    def on_plan(self, notation: str) -> Self:
        """Put a whole selection in place of the one so far."""
        return self.showing(self._before_selecting()[0].play(notation))

    def on_aim(self, aim: str) -> Self:
        if why := planner.why_not(self.state, aim):
            raise IllegalStep(why.rule, f"That cannot be done. {why.text}")
        plan = planner.best(self.state, aim)
        assert plan is not None
        return self.on_plan(" ".join(map(str, plan.steps)))

    def on_hex(self, name: str) -> Self:
        state = self.state
        way, unit = None if name == HERE else way_named(name), (state.in_hand or 0) + 1
        match state.stage:
            case Stage.RETREATING if way:
                return self.play(Retreat(unit, way))
            case Stage.CARRYING:
                return self.play(Carry(unit, way))
            case Stage.SELECTING if way and self.tap:
                hexes = {**state.combat.hexes, way: self._tapped(state.combat.hexes[way])}
                return self._in(replace(state.combat, around=tuple(hexes.values())))
        raise IllegalStep(state.prompt().rule, state.prompt().text)

    def _tapped(self, ground: Hex) -> Hex:
        if self.tap == "bar":
            return replace(ground, closed=None if ground.closed else "barred")
        most = self.state.options.stacking_limit or _MOST_TAPPED_FRIENDS
        friends = ground.friends + 1 if ground.friends < most else 0
        return ground if ground.closed else replace(ground, friends=friends)

    def on_drag(self, path: str) -> Self:
        return self.on_hex(path.partition(" ")[2])

    def on_total(self, total: str) -> Self:
        if not self.state.is_chance:
            raise IllegalStep("ng-points", "The points are already known.")
        return self._in(replace(self.state.combat, total=total))  # type: ignore[arg-type]  # Combat reads digits

    # Drawing.

    def picture(self, live: bool = True) -> h.Node:
        return [
            battlefield(self.state, live),
            live and stages(self.state),
            not live and bool(self.state.decisions) and stack.fate_list(self.state),
        ]

    def choices(self) -> h.Node:
        state = self.state
        if state.stage is Stage.SELECTING:
            announce = button("Announce the results", f"step:{Announce()}", "primary")
            return [stack.price_list(state), h.span(data_key="announce")[announce]]
        return [button(self._words(step), f"step:{step}") for step in state.actions()]

    def _words(self, step: Action) -> str:
        match step:
            case Answer(_, refuses):
                return "Refuse" if refuses else "Accept"
            case Lose(unit):
                return f"Lose {self.state.combat.names[unit - 1]}"
            case Retreat(_, way):
                words = way_in_words(self.state, way)
                return words[0].upper() + words[1:]
            case Carry(_, str(way)):
                return f"Send {WAYS[way]}"
        return "Leave behind"

    def recent_lines(self) -> list[Line]:
        """The price list shows the picks, and the prompt the result."""
        shown = self.state.prompt()
        return [
            line for line in super().recent_lines() if line != shown and line.rule != "ng-costs"
        ]

    def notes(self) -> h.Node:
        state = self.state
        if state.decisions:
            return stack.fate_list(state)
        return h.div(".notes", data_key="notes")[
            self._points(),
            self.full and not state.is_chance and stack.cautions(state),
            self.full and h.div[toggle("Ask the planner", "set:advised=", self.advised)],
            self.advised and self._advice(),
        ]

    def _points(self) -> h.Node:
        total = self.state.combat.total
        if total is None or not self.state.is_chance:
            return None
        rows: dict[str, Callable[[int], h.Node]] = {
            "Share": lambda face: mixed(POINTS_SHARES[face]),
            "Points": lambda face: h.b[casualty_points(total, face)],
        }
        return [
            stepper("The attack's total", "total:", total, 0, MOST_POINTS),
            by_roll("What each roll gives, as in Dragon Pass", rows),
        ]

    def _advice(self) -> h.Node:
        state = self.state
        return (
            advice.odds(state, self.aim, self.at_least) if state.is_chance else advice.plans(state)
        )

    def view(self) -> h.Node:
        return [self.full and buttons(button("← Change the combat", "edit")), super().view()]

    def describe(self) -> str:
        state, total = self.state, self.state.combat.total
        pairs = zip(state.combat.names, state.combat.prices, strict=True)
        lines = [f"{name} costs {', '.join(map(str, prices))}" for name, prices in pairs]
        if total is not None:
            lines.append(f"Points by roll: {[casualty_points(total, n) for n in POINTS_SHARES]}")
        if self.advised and not state.decisions:
            lines += advice.in_figures(state, self.aim, self.at_least)
        return "\n".join([str(state), *lines, str(state.prompt())])

    def announce(self, before: Panel) -> str:
        state = self.state
        if state.stage is not Stage.SELECTING or not any(state.selected):
            return super().announce(before)
        picks = (
            f"{r} {name}" for r, name in zip(state.selected, state.combat.names, strict=True) if r
        )
        return f"Selected: {', '.join(picks)}. {mixed(state.unspent)} of {state.points} left."
