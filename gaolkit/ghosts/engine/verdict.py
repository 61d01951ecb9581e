"""Who has lost a melee, and how badly: gh-loser, gh-wipe-out, gh-size."""

from collections.abc import Sequence
from typing import NamedTuple

from gaolkit.ghosts.engine.pairing import Lineup
from gaolkit.ghosts.engine.setup import Setup
from gaolkit.ghosts.engine.stacks import Stack, plus
from gaolkit.kit.rules import SIDES, Side, ahead


def size_of_dead(setup: Setup, side: Side, dead: Stack) -> int:
    return setup.options.killed_leader * setup.leaders(side, dead)


class Tally(NamedTuple):
    """One side's part in a melee."""

    alive: Stack
    dead: Stack
    size: int


def tally(setup: Setup, side: Side, alive: Stack, dead: Stack) -> Tally:
    return Tally(alive, dead, setup.size(side, alive) + size_of_dead(setup, side, dead))


class Verdict(NamedTuple):
    white: Tally
    black: Tally

    @property
    def loser(self) -> Side | None:
        """The side with more dead."""
        return ahead(len(self.white.dead), len(self.black.dead))

    @property
    def wiped_out(self) -> bool:
        """Whether the loser is destroyed, or has nobody left in any case."""
        loser = self.loser
        if loser is None:
            return False
        return not self[loser].alive or self[loser].size < self[loser.other].size


def judge(setup: Setup, lineup: Lineup, winners: Sequence[Side]) -> Verdict:
    """The verdict once every fight has its winner."""
    tallies = []
    for side in SIDES:
        fates = [
            (lineup.sides(f)[side], won) for f, won in zip(lineup.fights, winners, strict=True)
        ]
        alive = plus((), [f for stack, won in fates if won is side for f in stack])
        dead = plus((), [f for stack, won in fates if won is not side for f in stack])
        tallies.append(tally(setup, side, alive, dead))
    return Verdict(*tallies)
