"""A playable battle. It turns taps into steps, and the engine judges them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self

import htpy as h

from gaolkit.ghosts import Options, State, suggest
from gaolkit.ghosts.engine.command import Choosing
from gaolkit.ghosts.engine.deployment import Deploying
from gaolkit.ghosts.engine.melees import FallingBack, Fighting, Pairing, PickingMelee
from gaolkit.ghosts.engine.orders import Ordering
from gaolkit.ghosts.engine.shooting import Removing
from gaolkit.ghosts.engine.stacks import Figure, Stack, holds, minus, plus
from gaolkit.ghosts.engine.steps import (
    Activate,
    Best,
    Fire,
    Go,
    Pair,
    Resolve,
    Saves,
    Successes,
    Take,
)
from gaolkit.ghosts.engine.tables import DIE
from gaolkit.ghosts.panels import aside, cards, marks
from gaolkit.ghosts.panels.field import field
from gaolkit.ghosts.panels.figures import field_key, kinds
from gaolkit.ghosts.starts import under_options
from gaolkit.kit.boards import Cell, aiming
from gaolkit.kit.checks import MalformedInput, one_of, whole
from gaolkit.kit.controls import Panel
from gaolkit.kit.play import StandingAnswer, Table
from gaolkit.kit.rules import Game, IllegalStep, Line, Square, Step


def _suggested(state: State) -> Step | None:
    is_others_turn = (
        isinstance(state.phase, Removing | Pairing) and state.to_act is not state.active
    )
    return suggest.step(state) if is_others_turn else None


_STANDING = {"suggest": StandingAnswer("Suggest my casualties and pairings", _suggested)}


@dataclass(frozen=True)
class Board(Table[State], kind="ghosts.board"):
    system = "ghosts"
    answers_a_roll = (Removing,)
    standing_answers = _STANDING

    staying: Stack = ()
    """The waiting figures that the next tap on the board leaves behind."""
    aimed: Square | None = None
    """An enemy that could be charged or shot, or cannot be hit, while the reader decides."""
    seen: Square | None = None
    """A square that the reader is looking into."""
    spare: Figure = ""
    """The figure to pair next."""
    turns: int | None = None
    """How many turns an example lasts."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not {self.aimed, self.seen} <= {None, *self.state.setup.board.squares}:
            raise MalformedInput("That is not a square of the board.")
        if not holds(self._free(), self.staying):
            raise MalformedInput("Those figures are not waiting for an order.")

    def showing(self, game: Game[State]) -> Self:
        calm = replace(self, staying=(), aimed=None, seen=None)
        return super(Board, calm).showing(game)

    def is_finished(self, state: State) -> bool:
        played = state.turn - self.game.start.turn
        return state.is_over or (self.turns is not None and played >= self.turns)

    def with_options(self, options: Options) -> Self:
        return self.showing(Game(under_options(self.game.start, options), self.opening))

    def last_choice(self) -> int:
        """A split, or a finished pairing, is one choice to the reader, though many steps."""
        number = super().last_choice()
        joined = Take if isinstance(self.state.phase, Pairing) else Take | Pair
        while number and isinstance(self.game.steps[number - 1], joined):
            if self.game.states[number - 1].phase.rule != self.game.states[number].phase.rule:
                break
            number -= 1
        return number

    def on_opponent(self, _: str) -> Self:
        """Play a whole action, or a whole deployment, so that its small steps need no pauses."""
        table = super().on_opponent("")
        while table.opponent_to_act and not isinstance(table.state.phase, Choosing):
            if table.is_finished(table.state):
                break
            table = super(Board, table).on_opponent("")
        return table

    # Who goes.

    @property
    def waiting(self) -> Stack:
        phase = self.state.phase
        return phase.waiting(self.state) if isinstance(phase, Deploying | Ordering) else ()

    @property
    def going(self) -> Stack:
        return minus(self.waiting, self.staying)

    @property
    def next_spare(self) -> Figure:
        assert isinstance(self.state.phase, Pairing)
        lineup = self.state.phase.lineup
        spares = kinds(self.state.setup, lineup.side, lineup.spare)
        return self.spare if self.spare in spares else next(iter(spares))

    def _free(self) -> Stack:
        phase = self.state.phase
        return minus(self.waiting, phase.held) if isinstance(phase, Deploying | Ordering) else ()

    def on_send(self, setting: str) -> Self:
        """Say how many of one kind go: "send:R=4"."""
        name, _, number = setting.partition("=")
        figure = one_of(name, "a waiting figure", {f.lower(): f for f in self.waiting})
        most = self.waiting.count(figure)
        count = whole(number, "The number that go", most - self._free().count(figure), most)
        others = tuple(other for other in self.staying if other != figure)
        return replace(self, staying=plus(others, [figure] * (most - count)))

    def on_share(self, share: str) -> Self:
        free = self._free()
        shares = {"all": (), "half": free[1::2], "none": free}
        return replace(self, staying=one_of(share, "a share", shares))

    def on_spare(self, figure: str) -> Self:
        return replace(self, spare=figure)

    def on_count(self, typed: str) -> Self:
        """Enter a handful of real dice by its result alone."""
        kind = type(next(iter(self.state.chances())))
        if kind is Best:
            return self.play(Best(whole(typed, "The best die", 1, DIE)))
        if kind is Successes or kind is Saves:
            return self.play(kind(whole(typed, "The count", 0, len(self.state.dice()))))
        raise self.state.phase.out_of_turn(self.state)

    def on_suggest(self, _: str) -> Self:
        return self.play(*suggest.steps(self.state))

    # Taps.

    def on_square(self, name: str) -> Self:
        square, state = self.state.setup.board.square(name), self.state
        match state.phase:
            case Deploying():
                return self.on_go(square)
            case Choosing() if state.stack(state.active, square):
                return self.play(Activate(square))
            case Ordering(source):
                return self._order(source, square)
            case PickingMelee() if square in state.unfought:
                return self.play(Resolve(square))
            case FallingBack():
                return self.play(Go(square))
        if square in dict(state.setup.cover) or any(square in dict(s) for s in state.placed):
            return replace(self, seen=None if square == self.seen else square)
        if isinstance(state.phase, Choosing):
            raise IllegalStep(state.prompt().rule, f"First tap one of {state.active}'s stacks.")
        raise IllegalStep(state.prompt().rule, state.prompt().text)

    def on_drag(self, path: str) -> Self:
        start, _, end = path.partition(" ")
        phase, table = self.state.phase, self
        if not isinstance(phase, Ordering | FallingBack) or phase.square != start:
            table = self._put_back().on_square(start)
        return table.on_square(end)

    def on_go(self, name: str) -> Self:
        phase = self.state.phase
        if not isinstance(phase, Deploying | Ordering):
            raise phase.out_of_turn(self.state)
        if not self.going:
            raise IllegalStep(phase.rule, "Choose at least one figure to go.")
        return self.play(
            *marks.sending(phase, self.state, self.going, self.state.setup.board.square(name))
        )

    def _order(self, source: Square, square: Square) -> Self:
        state = self.state
        near, enemy = Go(square) in state.actions(), state.stack(state.active.other, square)
        if square == source:
            return self._put_back()
        if enemy and not near:
            if self.staying:
                raise IllegalStep("gh-fire", "A square's figures all fire together: choose All.")
            if marks.shots(state).get(square) == 0:
                return replace(self, aimed=square)
            return self.play(Fire(square))
        if enemy and not self.staying and square in marks.shots(state):
            return replace(self, aimed=square)
        if not near and state.stack(state.active, square) and self._put_back() is not self:
            return self._put_back().on_square(square)
        return self.on_go(square)

    def _put_back(self) -> Self:
        """Take back an activation that has done nothing yet."""
        fresh = bool(self.game.steps) and isinstance(self.game.steps[-1], Activate)
        return self.showing(self.game.rewound(-1)) if fresh else self

    # Drawing.

    def picture(self, live: bool = True) -> h.Node:
        state, cells = self.state, marks.trail(self.game)
        movable: list[Square] = []
        if not self.is_finished(state):
            offered = self.offered(marks.cells(state, self.going))
            cells = aiming(offered, self.aimed) or cells
            if isinstance(state.phase, Ordering):
                movable = [state.phase.square]
            if self._put_back() is not self or isinstance(state.phase, Choosing):
                movable = [
                    square
                    for square, stack in state.placed[state.active]
                    if state.setup.ready(state.active, stack)
                ]
        if self.seen:
            cells[self.seen] = Cell("selected")
        return field(self.game, self.pointing(cells), () if self.opponent_to_act else movable, live)

    def choices(self) -> h.Node:
        return aside.choices(self)

    def notes(self) -> h.Node:
        return h.div(".notes", data_key="notes")[aside.notes(self), field_key(self.state)]

    def recent_lines(self) -> list[Line]:
        """The cards show each fight, and a side that is giving orders needs the room."""
        if isinstance(self.state.phase, Ordering):
            return []
        lines = super().recent_lines()
        return [line for line in lines if len(line.dice) < 2 or line.rule == "gh-army"]

    def describe(self) -> str:
        state, lines = self.state, []
        if not self.is_finished(state):
            lines = [f"x{square}: {kills}" for square, kills in marks.shots(state).items()]
            phase = state.phase
            if isinstance(phase, Pairing | Fighting) and (
                endings := marks.melee_odds(state, phase.square)
            ):
                lines.append(cards.fates_in_words(endings))
        return "\n".join([str(state), *lines, str(state.prompt())])

    def announce(self, before: Panel) -> str:
        if isinstance(before, Board) and before.game == self.game:
            if self.staying != before.staying:
                return f"{len(self.going)} of {len(self.waiting)} will go."
            if self.aimed:
                return f"Choose what to do about {self.aimed}."
            if self.seen:
                return aside.contents_in_words(self.state, self.seen)
        return super().announce(before)
