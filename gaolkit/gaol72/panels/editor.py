"""The position editor for Gaol72."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, ClassVar, Self

import htpy as h

from gaolkit.core import Distribution, MalformedInput, Side
from gaolkit.core.checks import one_of
from gaolkit.core.grid import Grid, moved_onto
from gaolkit.core.sides import BLACK, SIDES, WHITE
from gaolkit.core.steps import Activate
from gaolkit.core.words import percent
from gaolkit.gaol72 import RIPPERS, SEEKERS, Mini, Options, State, Warband, odds
from gaolkit.gaol72.engine import speed_steps
from gaolkit.gaol72.engine.attack import Attacking
from gaolkit.gaol72.engine.deployment import resumed
from gaolkit.gaol72.engine.options import PRINTED
from gaolkit.gaol72.engine.phase import RESERVE
from gaolkit.gaol72.engine.setup import Setup
from gaolkit.gaol72.engine.terrain import Terrain
from gaolkit.gaol72.panels import marks, track
from gaolkit.gaol72.panels.figures import key, pieces
from gaolkit.gaol72.panels.play import ATTACK_CHOICES, SPEED_CHOICES
from gaolkit.gaol72.starts import set_out, terrain_of
from gaolkit.panels.boards.squares import Cell, squares
from gaolkit.panels.controls.charts import fraction
from gaolkit.panels.controls.inputs import choice, controls, stepper, text_field, toggle
from gaolkit.panels.play.editor import Editor, Placed


@dataclass(frozen=True)
class PlacedMini(Placed):
    mini: Mini
    acted: bool = False


_OPENING = (
    *map(PlacedMini, [WHITE] * 3, ("b2", "e1", "d3"), SEEKERS.minis),
    *map(PlacedMini, [BLACK] * 3, ("e5", "d4", "b5"), RIPPERS.minis),
)


@dataclass(frozen=True, kw_only=True)
class Gaol72Editor(Editor, kind="keeping.gaol72"):
    options: Options = PRINTED
    placed: tuple[PlacedMini, ...] = _OPENING
    terrain: Terrain = terrain_of("a4 c3 f3", "c5 e3", PRINTED.board)  # noqa: RUF009
    round: int = 1
    to_play: Side | None = None
    """Who goes next when both sides have a mini at the Speed that is due. None is a roll-off."""

    @property
    def grid(self) -> Grid:
        return self.options.board

    peril = marks.PERIL
    tools: ClassVar[dict[str, str]] = {
        **Editor.tools,
        "objective": "Objective",
        "obstruction": "Obstruction",
    }

    def _set_out(self) -> State:
        white, black = (Warband("", [p.mini for p in self.placed if p.side is s]) for s in SIDES)
        acted = [number for number, p in enumerate(self.placed) if p.acted]
        setup, places = Setup(white, black, self.options), [p.place for p in self.placed]
        return set_out(setup, terrain_of(*self.terrain, self.grid), places, self.round, acted)

    def _is_tied(self) -> bool:
        return isinstance(resumed(self._set_out()).phase, speed_steps.RollingForStep)

    @property
    def state(self) -> State:
        return resumed(self._set_out(), self.to_play if self._is_tied() else None)

    def taking(self, state: State) -> Self:
        if RESERVE in state.places:
            raise MalformedInput("Some minis have still to be deployed in that game.")
        setup = state.setup
        placed = tuple(
            PlacedMini(setup.side_of[n], place, setup.minis[n], n in state.acted)
            for n, place in enumerate(state.places)
            if place in setup.board.xy
        )
        changes: dict[str, Any] = {"round": state.round, "to_play": state.to_act}
        return replace(self, options=state.options, placed=placed, terrain=state.terrain, **changes)

    def with_options(self, options: Options) -> Self:
        goals, blocks = map(sorted, self.terrain)
        moved = moved_onto(goals + blocks, self.grid, options.board)
        return replace(
            self,
            options=options,
            placed=self.placed_on(options.board),
            terrain=terrain_of(moved[: len(goals)], moved[len(goals) :], options.board),
            round=min(self.round, options.rounds),
        )

    def recruit(self, side: Side, square: str) -> PlacedMini:
        return PlacedMini(side, square, Mini(1, 3))

    def on_square(self, name: str) -> Self:
        square, (goals, blocks) = self.grid.square(name), self.terrain
        there, one = self.terrain.on(square), frozenset([square])
        if self.tool == "objective":
            return replace(self, terrain=Terrain(goals ^ one, blocks - one))
        if self.tool == "obstruction":
            return replace(self, terrain=Terrain(goals - one, blocks ^ one))
        if self.tool == "remove" and there and self.standing_on(square) is None:
            return replace(self, terrain=Terrain(goals - one, blocks - one))
        return super().on_square(name)

    def on_clear(self, _: str) -> Self:
        return replace(super().on_clear(""), terrain=Terrain())

    def on_change(self, change: str) -> Self:
        """Change the chosen mini: "attack=4", "speed=6", "name=Mags" or "acted=yes"."""
        part, _, word = change.partition("=")
        parts = {each: each for each in ("attack", "speed", "name", "acted")}
        if (part := one_of(part, "a part of a mini", parts)) == "acted":
            return self.changing(acted=word == "yes")
        changes: dict[str, Any] = {part: word.strip()}
        return self.changing(mini=replace(self.placed[self.chosen()].mini, **changes))

    def chance_against(self, state: State, square: str) -> Fraction:
        attack = state.phase
        if isinstance(attack, Attacking) and state.places[attack.target] == square:
            endings = odds.outcomes_in(state, attack.attacker, attack.target)
            return endings.chance(lambda end: end.victim == "defender")
        return Fraction(0)

    def activating(self, figure: int) -> State:
        # With everybody else done, the rules give this mini the turn.
        placed = tuple(replace(p, acted=n != figure) for n, p in enumerate(self.placed))
        state = replace(self, placed=placed).state
        return state.apply(Activate(state.setup.number(figure)))

    def _attacks(self) -> dict[tuple[int, int], Distribution[str]]:
        """Who is slain in each attack without moving: the chosen mini's, or those of the next."""
        state = self.state
        found: dict[tuple[int, int], Distribution[str]] = {}
        due = () if state.is_over else speed_steps.ready(state)
        for mini in due if self.held is None else [self.held]:
            acting = self.activating(mini)
            found |= {(mini, enemy): slain for enemy, slain in marks.attacks(acting).items()}
        return found

    def picture(self) -> h.Node:
        state, cells = self.state, {}
        if self.held is not None:
            cells[state.places[self.held]] = Cell("selected", label="chosen")
            for (_, target), slain in self._attacks().items():
                chance = percent(slain["defender"])
                cells[state.places[target]] = Cell("target", chance, f"{chance} to slay")
        figures = pieces(state, range(len(state.places)))
        return h.div(".g72")[
            squares(self.grid, marks.with_terrain(state, self.with_danger(cells)), figures),
            track.scores(state),
        ]

    def figure_controls(self, figure: PlacedMini) -> h.Node:
        return controls(
            choice("Attack", "change:attack=", figure.mini.attack, ATTACK_CHOICES),
            choice("Speed", "change:speed=", figure.mini.speed, SPEED_CHOICES),
            text_field("Name", "change:name=", figure.mini.name),
            toggle("Has acted this round", "change:acted=", figure.acted),
        )

    def position_controls(self) -> h.Node:
        sides = {None: "Roll off"} | {side: str(side) for side in SIDES}
        return controls(
            stepper("Round", "set:round=", self.round, 1, self.options.rounds),
            self._is_tied() and choice("Next to act", "set:to_play=", self.to_play, sides),
        )

    def odds(self) -> h.Node:
        state, lines = self.state, []
        for pair, slain in self._attacks().items():
            chance, risk = slain["defender"], slain.get("attacker")
            words = " on ".join(map(state.setup.name, pair))
            words += f", {percent(risk)} to die of a parry" if risk else ""
            lines.append(h.li[h.b[percent(chance)], h.span(".fraction")[fraction(chance)], words])
        return [
            h.p(".prompt")[state.prompt().text],
            h.p(".small")["To slay without moving:" if lines else "No target."],
            lines and h.ul(".editor-odds")[lines],
            key(),
        ]

    def odds_in_words(self) -> list[str]:
        name = self.state.setup.name
        attacks = self._attacks().items()
        return [f"{name(a)} on {name(b)}: {slain['defender']}." for (a, b), slain in attacks]
