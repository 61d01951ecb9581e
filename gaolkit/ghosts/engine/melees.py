"""The course of the melees that follow a move: pairing, the fights, and falling back."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache

from gaolkit.ghosts.engine.fights import FACES, we_win
from gaolkit.ghosts.engine.pairing import Lineup
from gaolkit.ghosts.engine.phase import Phase
from gaolkit.ghosts.engine.position import P, Position
from gaolkit.ghosts.engine.steps import Fight, Go, Pair, Resolve, Step
from gaolkit.ghosts.engine.tables import DIE
from gaolkit.ghosts.engine.verdict import Verdict, judge
from gaolkit.kit.rules import (
    BLACK,
    SIDES,
    WHITE,
    Die,
    Distribution,
    IllegalStep,
    Roll,
    Side,
    Square,
    faces_of,
    uniform,
)


def begin(state: P) -> P:
    """Every contested square fights after a move: gh-move."""
    return _next_melee(state._replace(unfought=state.contested()))


def lineup_at(state: Position, square: Square) -> Lineup:
    return Lineup.between(state.stack(WHITE, square), state.stack(BLACK, square), state.active)


def retreats(state: Position, side: Side, square: Square) -> list[Square]:
    enemy = state.stacks(side.other)
    return [near for near in state.setup.board.neighbours[square] if near not in enemy]


@dataclass(frozen=True, slots=True)
class PickingMelee(Phase):
    rule = "gh-move"

    def actions(self, state: Position) -> list[Resolve]:
        return [*map(Resolve, state.unfought)]

    def apply(self, state: P, step: Step) -> P:
        if not isinstance(step, Resolve) or step.square not in state.unfought:
            raise self.out_of_turn(state)
        return _starting(state, step.square)


@dataclass(frozen=True, slots=True)
class Pairing(Phase):
    """A position stops here only while there is a choice."""

    square: Square
    lineup: Lineup
    rule = "gh-pairing"

    def to_act(self, state: Position) -> Side:
        return self.lineup.side

    def actions(self, state: Position) -> list[Pair]:
        return self.lineup.pairs()

    def apply(self, state: P, step: Step) -> P:
        if not isinstance(step, Pair):
            raise self.out_of_turn(state)
        return _lined_up(state, self.square, self.lineup.paired(step))


@dataclass(frozen=True, slots=True)
class Fighting(Phase):
    """The dead stay in the square until the last fight is over."""

    square: Square
    lineup: Lineup
    winners: tuple[Side, ...] = ()
    rule = "gh-fight"
    is_chance = True

    @property
    def fight(self) -> Fight:
        return self.lineup.fights[len(self.winners)]

    def lead(self, state: Position) -> int:
        """White's bonus in this fight, less Black's."""
        white, black = self.lineup.bonuses(self.fight, state.setup)
        return white - black

    def dice(self, state: Position) -> tuple[Die, ...]:
        return tuple(Die(DIE, side, str(side)) for side in SIDES)

    def chances(self, state: Position) -> Distribution[Roll]:
        return _decisive(self.lead(state))

    def after(self, state: Position, step: Step) -> tuple[Side, ...]:
        """The winners so far, once this fight is rolled."""
        white, black = faces_of(step, (DIE, DIE), self.rule)
        white_wins = we_win(white, black, self.lead(state))
        if white_wins is None:
            raise IllegalStep(self.rule, "The totals are tied: roll both dice again.")
        return *self.winners, WHITE if white_wins else BLACK

    def verdict(self, state: Position, step: Step) -> Verdict | None:
        """How the melee ends, if this roll is its last."""
        winners = self.after(state, step)
        done = len(winners) == len(self.lineup.fights)
        return judge(state.setup, self.lineup, winners) if done else None

    def apply(self, state: P, step: Step) -> P:
        if not (verdict := self.verdict(state, step)):
            return state._entering(replace(self, winners=self.after(state, step)))
        square, loser = self.square, verdict.loser
        for side in SIDES:
            state = state._removing(side, square, verdict[side].dead)
        if loser is None:
            again = state.options.equal_losses == "again"
            return _starting(state, square) if again else _next_melee(state)
        if verdict.wiped_out or not retreats(state, loser, square):
            return _next_melee(state._removing(loser, square, verdict[loser].alive))
        return state._entering(FallingBack(square, loser))


@dataclass(frozen=True, slots=True)
class FallingBack(Phase):
    square: Square
    side: Side
    rule = "gh-fall-back"

    def to_act(self, state: Position) -> Side:
        return self.side

    def actions(self, state: Position) -> list[Go]:
        return [*map(Go, retreats(state, self.side, self.square))]

    def apply(self, state: P, step: Step) -> P:
        side, square = self.side, self.square
        if not isinstance(step, Go):
            raise self.out_of_turn(state)
        if step.square not in state.setup.board.neighbours[square]:
            raise IllegalStep(self.rule, f"Fall back one square, to one that is next to {square}.")
        if state.stack(side.other, step.square):
            raise IllegalStep(self.rule, f"The enemy holds {step.square}.")
        stack = state.stack(side, square)
        return _next_melee(state._removing(side, square, stack)._adding(side, step.square, stack))


@cache
def _decisive(lead: int) -> Distribution[Roll]:
    # Ties are rolled again, so leaving them out gives the same odds in one step.
    return uniform(Roll(faces) for faces in FACES if we_win(faces[0], faces[1], lead) is not None)


def _next_melee(state: P) -> P:
    if len(state.unfought) > 1:
        return state._entering(PickingMelee())
    return _starting(state, state.unfought[0]) if state.unfought else state._end_action()


def _starting(state: P, square: Square) -> P:
    state = state._replace(unfought=tuple(other for other in state.unfought if other != square))
    return _lined_up(state, square, lineup_at(state, square).settled())


def _lined_up(state: P, square: Square, lineup: Lineup) -> P:
    return state._entering((Pairing if lineup.spare else Fighting)(square, lineup))
