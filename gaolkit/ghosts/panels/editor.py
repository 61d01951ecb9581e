"""The position editor for Commanding Ghosts."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Any, ClassVar, Self

import htpy as h

from gaolkit.ghosts import SKIRMISH_ARMIES, Army, Options, Role, State, Troop, odds
from gaolkit.ghosts.engine.command import Choosing, Commanding, both_led
from gaolkit.ghosts.engine.deployment import Deploying, RollingOff
from gaolkit.ghosts.engine.forces import SAMPLE_COVER, sample_cover
from gaolkit.ghosts.engine.kit import BOOTS, in_order
from gaolkit.ghosts.engine.options import COVERS, PRINTED
from gaolkit.ghosts.engine.orders import Ordering
from gaolkit.ghosts.engine.setup import Setup, ground
from gaolkit.ghosts.engine.shooting import Shooting
from gaolkit.ghosts.engine.stacks import MOST_TICKS, TICK, used
from gaolkit.ghosts.engine.steps import Activate, Take
from gaolkit.ghosts.engine.tables import DIE
from gaolkit.ghosts.panels import armies, marks
from gaolkit.ghosts.panels.field import field
from gaolkit.ghosts.panels.figures import field_key
from gaolkit.ghosts.panels.kit import kit_controls, under
from gaolkit.ghosts.starts import Entry, army_of, set_position
from gaolkit.kit.boards import Cell
from gaolkit.kit.checks import MalformedInput
from gaolkit.kit.controls import Between, choice, controls, folded, stepper
from gaolkit.kit.play import Editor, Placed
from gaolkit.kit.puzzles import BestAttack, Plans
from gaolkit.kit.rules import BLACK, SIDES, WHITE, Game, Grid, Side, Square, moved_onto
from gaolkit.kit.teaching import Aim

_SIDES = {side: str(side) for side in SIDES}


@dataclass(frozen=True)
class PlacedStack(Placed):
    """Figures that stand together and are equally spent. A square can hold several of these."""

    troops: tuple[Troop, ...]
    activations: Annotated[int, Between(0, MOST_TICKS)] = 0


(_OFFICER, _, _RIFLEMAN, _GUNNER), (_CHIEF, _, _BAZOUK) = (a.troops for a in SKIRMISH_ARMIES)
_OPENING = (
    PlacedStack(WHITE, "d3", (_OFFICER.times(1), _RIFLEMAN.times(4))),
    PlacedStack(WHITE, "f3", (_RIFLEMAN.times(3), _GUNNER.times(2))),
    PlacedStack(BLACK, "d5", (_CHIEF.times(1), _BAZOUK.times(3))),
    PlacedStack(BLACK, "f4", (_BAZOUK.times(6),)),
)


def _single_orders(start: State) -> Plans:
    """Whole stacks, with one order each. A split can neither fire nor go any further."""
    for pick in start.actions():
        if isinstance(pick, Activate):
            picked = start.apply(pick)
            orders = (step for step in picked.actions() if not isinstance(step, Take))
            yield from (((pick, order), picked.apply(order)) for order in orders)


class _Volley(BestAttack):
    measure, is_chance = "kills", False

    def __init__(self, start: State, name: str) -> None:
        super().__init__(start, name)
        self.question = f"Fire the volley that kills most on {self.square}, on average."

    def plans(self, start: State) -> Plans:
        return _single_orders(start)

    def worth(self, start: State, state: State) -> Fraction:
        volley = state.phase
        if isinstance(volley, Shooting) and volley.square == self.square:
            return odds.fire(state, volley.source, volley.square).mean()
        return Fraction(0)

    def said(self, worth: Fraction, figure: str) -> str:
        nothing = f"That fires nothing that can hit {self.square}."
        return super().said(worth, figure) if worth else nothing


@dataclass(frozen=True, kw_only=True)
class GhostsEditor(Editor, kind="ghosts.editor"):
    options: Options = PRINTED
    placed: tuple[PlacedStack, ...] = _OPENING
    names: tuple[str, str] = ("", "")
    cover: tuple[tuple[str, str], ...] = ground(SAMPLE_COVER, PRINTED.board)
    turn: int = 1
    to_play: Side = WHITE
    first: Side = WHITE
    actions: Annotated[int, Between(0, DIE)] = 2
    """Those that are left. With none, the command roll comes next."""

    piece, best_attack = "stack", _Volley
    goal_names: ClassVar[dict[str, str]] = {
        **Editor.goal_names,
        "attack": "Best volley",
        "reach": "Reach a square",
    }
    tools: ClassVar[dict[str, str]] = {**Editor.tools, **{c: f"{c.title()} cover" for c in COVERS}}
    tool_help: ClassVar[dict[str, str]] = {
        **Editor.tool_help,
        **{
            side.name.lower(): f"Each tap on a square adds a {side} trooper to it, "
            f"with a leader if {side} has none."
            for side in SIDES
        },
    }

    @property
    def grid(self) -> Grid:
        return self.options.board

    def _entries(self, side: Side) -> list[Entry]:
        """In an order that does not depend on their squares, so that troops keep their letters."""
        has_acted = side is self.to_play and self.actions > 0
        entries = [
            (self.grid.square(stack.place), troop, TICK * min(stack.activations, self._most(troop)))
            for stack in self.placed
            if stack.side is side
            for troop in stack.troops
        ]
        entries.sort(key=lambda entry: _rank(entry[1]))
        return [(square, troop, ticks if has_acted else "") for square, troop, ticks in entries]

    def _most(self, troop: Troop) -> int:
        return self.options.activations + (BOOTS in troop.kit)

    @property
    def state(self) -> State:
        entries = [self._entries(side) for side in SIDES]
        white, black = map(army_of, entries, self.names)
        setup = Setup(white, black, self.options, ground(dict(self.cover), self.grid))
        actions = self.actions or None
        return set_position(setup, entries, actions, self.to_play, self.first, self.turn)

    def taking(self, state: State) -> Self:
        """An action that is under way is given back."""
        if isinstance(state.phase, Deploying | RollingOff):
            raise MalformedInput("Some figures have still to be deployed in that game.")
        stacks: dict[tuple[Side, Square, int], list[Troop]] = {}
        for side in SIDES:
            troops = state.setup.army(side).letters
            for square, stack in state.placed[side]:
                for figure, count in Counter(stack).items():
                    group = stacks.setdefault((side, square, used(figure)), [])
                    group.append(troops[figure[0]].times(count))
        is_under_way = not (state.is_over or isinstance(state.phase, Choosing | Commanding))
        return replace(
            self,
            options=state.options,
            placed=tuple(PlacedStack(s, at, (*t,), n) for (s, at, n), t in stacks.items()),
            names=(state.setup.white.name, state.setup.black.name),
            cover=state.setup.cover,
            turn=state.turn_number,
            to_play=state.active,
            first=state.first,
            actions=min(state.actions_left + is_under_way, DIE),
        )

    def with_options(self, options: Options) -> Self:
        def onto(squares: list[Square]) -> dict[Square, Square]:
            return dict(zip(squares, moved_onto(squares, self.grid, options.board), strict=True))

        cover, to = dict(self.cover), onto(sorted({stack.place for stack in self.placed}))
        moved = {new: cover[old] for old, new in onto([*cover]).items()}
        laid = sample_cover(options) if cover == sample_cover(self.options) else moved
        placed = tuple(
            replace(each, place=to[each.place], troops=under(Army("", each.troops), options).troops)
            for each in self.placed
        )
        changes: dict[str, Any] = {"cover": ground(laid, options.board), "options": options}
        return replace(self, placed=placed, turn=min(self.turn, options.turns), **changes)

    # Editing.

    def recruit(self, side: Side, square: str) -> PlacedStack:
        """A side's first stack comes with the leader that it needs."""
        leaders = () if self.state.leaders(side) else (Troop(role=Role.LEADER),)
        return PlacedStack(side, square, (*leaders, Troop()))

    def _reinforced(self) -> Self:
        """The chosen stack with a recruit more, in the row of any others like it."""
        stack, counts = self.placed[self.chosen()], Counter[Troop]()
        for troop in *stack.troops, *self.recruit(stack.side, stack.place).troops:
            counts[troop.times(1)] += troop.count
        return self.changing(troops=tuple(troop.times(n) for troop, n in counts.items()))

    def on_square(self, name: str) -> Self:
        square, cover = self.grid.square(name), dict(self.cover)
        here = [n for n, stack in enumerate(self.placed) if stack.place == square]
        if self.tool in COVERS or (self.tool == "remove" and square in cover and not here):
            if cover.pop(square, None) != self.tool and self.tool in COVERS:
                cover[square] = self.tool
            return replace(self, cover=ground(cover, self.grid))
        if self.tool in ("white", "black"):
            ours = [n for n in here if self.placed[n].side.name.lower() == self.tool]
            return replace(self, held=ours[0])._reinforced() if ours else self.adding(square)
        if self.tool == "move" and self.held in here[:-1]:
            return replace(self, held=here[here.index(self.chosen()) + 1])
        return self.on_fighter(str(self.held)) if self.held in here else super().on_square(name)

    def on_troops(self, edit: str) -> Self:
        army = armies.edited(Army("", self.placed[self.chosen()].troops), edit, self.options)
        return self.changing(troops=army.troops) if army.troops else self.on_remove("")

    def on_clear(self, _: str) -> Self:
        return replace(super().on_clear(""), cover=(), names=("", ""))

    def on_play(self, seed: str) -> Self:
        if not both_led(self.state):
            raise MalformedInput("Each side needs a leader, or it has lost already.")
        return super().on_play(seed)

    # Problems.

    def plans(self) -> Plans:
        return _single_orders(self.state)

    def figures_on(self, state: State, side: Side, square: str) -> int:
        return len(state.stack(side, square))

    def aim(self) -> Aim:
        if self.goal != "solution" and not self.actions:
            raise MalformedInput(f"Say how many actions {self.to_play} has left.")
        return super().aim()

    # Showing it.

    def _picked_up(self) -> State | None:
        """The position as it would be if the chosen stack's square had just been activated."""
        if self.held is None:
            return None
        stack = self.placed[self.held]
        turn = self if stack.side is self.to_play and self.actions else self._rested(stack.side)
        state, pick = turn.state, Activate(stack.place)
        return state.apply(pick) if pick in state.actions() else None

    def _rested(self, side: Side) -> Self:
        placed = tuple(replace(stack, activations=0) for stack in self.placed)
        return replace(self, placed=placed, to_play=side, actions=1)

    def marks(self) -> dict[str, Cell]:
        state, offered = self._picked_up(), {}
        if state and isinstance(state.phase, Ordering):
            offered = marks.cells(state, state.phase.waiting(state))
        return {at: c for at, c in offered.items() if "target" in c.style} | super().marks()

    def picture(self, cells: dict[str, Cell]) -> h.Node:
        return field(Game(self.state), cells, self.grid.xy)

    def figure_controls(self, figure: PlacedStack) -> h.Node:
        stack, most = Army("", figure.troops), max(map(self._most, figure.troops), default=0)
        shares = sum(other.place == figure.place for other in self.placed) > 1
        return h.div(".army", role="group", aria_label="The chosen stack")[
            shares and h.p(".small")[f"Tap {figure.place} again for the others on it."],
            armies.troop_rows(stack, figure.side, "troops:"),
            bool(self.options.kit_points) and folded("Kit", kit_controls(stack, "troops:kit ")),
            figure.side is self.to_play
            and self.actions > 0
            and stepper("Times activated", "change:activations=", figure.activations, 0, most),
        ]

    def position_controls(self) -> h.Node:
        counts = {n: str(n or "Roll") for n in range(DIE + 1)}
        return controls(
            choice("Actions left", "set:actions=", self.actions, counts),
            stepper("Turn", "set:turn=", self.turn, 1, self.options.turns),
            choice("To play", "set:to_play=", self.to_play, _SIDES),
            choice("Went first", "set:first=", self.first, _SIDES),
        )

    def notes(self) -> h.Node:
        lines = self.notes_in_words()
        return [
            h.p(".prompt")[self.state.prompt().text],
            lines and h.ul(".editor-odds")[(h.li[line] for line in lines)],
            field_key(self.state),
        ]

    def notes_in_words(self) -> list[str]:
        targets = ((at, cell) for at, cell in self.marks().items() if "target" in cell.style)
        return [f"On {at}, {cell.label}." for at, cell in targets]

    def name_of(self, figure: int) -> str:
        stack = self.placed[figure]
        return f"{stack.side}'s stack of {sum(troop.count for troop in stack.troops)}"


def _rank(troop: Troop) -> tuple[object, ...]:
    values = troop.fire_power, troop.kill_rate, troop.melee_bonus, in_order(troop.kit)
    return troop.role is not Role.LEADER, troop.role, troop.name, *values
