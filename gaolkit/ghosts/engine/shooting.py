"""A volley, its saves and its dead: gh-volley, gh-cover."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from gaolkit.ghosts.engine.dice_pools import passes
from gaolkit.ghosts.engine.kit import SIGHTS
from gaolkit.ghosts.engine.phase import Phase
from gaolkit.ghosts.engine.position import P, Position
from gaolkit.ghosts.engine.stacks import Stack
from gaolkit.ghosts.engine.steps import Lose, Saves, Step, Successes
from gaolkit.ghosts.engine.tables import DIE
from gaolkit.kit.rules import Die, Distribution, IllegalStep, Side, Square


class Volley(NamedTuple):
    fire_power: int
    """As far as it counts: the number of dice."""
    kill_rate: int
    distance: int
    cover: str | None = None

    def hits(self, successes: int) -> int:
        return min(successes // self.distance, self.kill_rate)


def volley_from(state: Position, source: Square, target: Square) -> Volley:
    """What the side on turn would fire from one square at another."""
    side = state.active
    firers = state.setup.ready(side, state.stack(side, source))
    return volleys(state, side, firers, source, [target])[target]


def volleys(
    state: Position, side: Side, firers: Stack, source: Square, targets: Iterable[Square]
) -> dict[Square, Volley]:
    """What some figures would fire from a square at each of the targets."""
    setup, enemy = state.setup, state.stacks(side.other)
    troops = [setup.troop(side, figure) for figure in firers]
    power, rate = sum([t.fire_power for t in troops]), sum([t.kill_rate for t in troops])
    distance, nearer = setup.board.distance[source], setup.all_carry(SIGHTS, side, firers)
    return {
        target: Volley(
            setup.options.dice_for(power),
            rate,
            distance[target] - (nearer and distance[target] > 1),
            setup.cover_for(side.other, enemy.get(target, ()), target),
        )
        for target in targets
    }


@dataclass(frozen=True, slots=True)
class Shooting(Phase):
    source: Square
    square: Square
    rule = "gh-volley"
    is_chance = True

    def volley(self, state: Position) -> Volley:
        return volley_from(state, self.source, self.square)

    def dice(self, state: Position) -> tuple[Die, ...]:
        return (Die(DIE, state.active, "Volley"),) * self.volley(state).fire_power

    def chances(self, state: Position) -> Distribution[Successes]:
        return passes(self.volley(state).fire_power, state.options.success).map(Successes)

    def read(self, state: Position, faces: tuple[int, ...]) -> Successes:
        return Successes(sum(face >= state.options.success for face in faces))

    def apply(self, state: P, step: Step) -> P:
        volley = self.volley(state)
        if not isinstance(step, Successes) or not _within(step.count, 0, volley.fire_power):
            raise self.out_of_turn(state)
        firers = state.setup.ready(state.active, state.stack(state.active, self.source))
        state = state._activating(self.source, firers, self.source)
        hits = volley.hits(step.count)
        if hits and volley.cover:
            return state._entering(Saving(self.square, hits))
        return _killing(state, self.square, hits)


@dataclass(frozen=True, slots=True)
class Saving(Phase):
    square: Square
    hits: int
    rule = "gh-cover"
    is_chance = True

    def cover(self, state: Position) -> str | None:
        side = state.active.other
        return state.setup.cover_for(side, state.stack(side, self.square), self.square)

    def needed(self, state: Position) -> int:
        return state.options.saves[self.cover(state) or ""]

    def dice(self, state: Position) -> tuple[Die, ...]:
        return (Die(DIE, state.active.other, "Saves"),) * self.hits

    def chances(self, state: Position) -> Distribution[Saves]:
        return passes(self.hits, self.needed(state)).map(Saves)

    def read(self, state: Position, faces: tuple[int, ...]) -> Saves:
        return Saves(sum(face >= self.needed(state) for face in faces))

    def apply(self, state: P, step: Step) -> P:
        if not isinstance(step, Saves) or not _within(step.count, 0, self.hits):
            raise self.out_of_turn(state)
        return _killing(state, self.square, self.hits - step.count)


@dataclass(frozen=True, slots=True)
class Removing(Phase):
    """The owner chooses the dead. A position stops here only if there is a choice."""

    square: Square
    kills: int
    rule = "gh-volley"

    def to_act(self, state: Position) -> Side:
        return state.active.other

    def actions(self, state: Position) -> list[Lose]:
        there = Counter(state.stack(self.to_act(state), self.square)).items()
        return [Lose(f, n + 1) for f, count in there for n in range(min(count, self.kills))]

    def apply(self, state: P, step: Step) -> P:
        if not isinstance(step, Lose):
            raise self.out_of_turn(state)
        side = self.to_act(state)
        most = min(self.kills, state.stack(side, self.square).count(step.figure))
        if not _within(step.count, 1, most):
            raise IllegalStep(self.rule, f"At most {most} of those figures can fall here.")
        state = state._removing(side, self.square, (step.figure,) * step.count)
        return _killing(state, self.square, self.kills - step.count)


def _within(count: object, low: int, high: int) -> bool:
    return type(count) is int and low <= count <= high


def _killing(state: P, square: Square, kills: int) -> P:
    stack = state.stack(state.active.other, square)
    if 0 < kills < len(stack) and len(set(stack)) > 1:
        return state._entering(Removing(square, kills))
    return state._removing(state.active.other, square, stack[:kills])._end_action()
