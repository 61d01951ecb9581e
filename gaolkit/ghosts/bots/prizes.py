"""What a volley or a melee is likely to gain, in troopers.

These are quick approximations. A step weighs dozens of attacks, and exact odds would take too long.
"""

from functools import lru_cache
from math import sqrt
from statistics import NormalDist

from gaolkit.ghosts import State
from gaolkit.ghosts.engine.army import LEADER
from gaolkit.ghosts.engine.dice_pools import passes
from gaolkit.ghosts.engine.fights import ways
from gaolkit.ghosts.engine.pairing import Lineup
from gaolkit.ghosts.engine.shooting import Volley
from gaolkit.ghosts.engine.stacks import Stack, rested
from gaolkit.ghosts.engine.tables import DIE
from gaolkit.ghosts.engine.verdict import size_of_dead
from gaolkit.kit.rules import SIDES, Side

COMMAND = 30
"""Shared among a side's leaders, on top of their size: losing them all loses the battle."""

_below = NormalDist().cdf


@lru_cache(maxsize=4096)
def _kills(volley: Volley, success: int, save: int | None) -> float:
    unsaved = (save - 1) / DIE if save else 1
    return unsaved * float(passes(volley.fire_power, success).mean(volley.hits))


def _over(mean: float, variance: float, line: float) -> float:
    return _below((mean - line) / sqrt(variance))


class Prizes:
    """The attacks of one side, at the worth that figures have in one position."""

    def __init__(self, state: State, side: Side) -> None:
        self._setup, self._side, self._saves = state.setup, side, state.options.saves
        self._worth = [
            {
                letter: troop.counts(state.options)
                + (troop.role is LEADER) * COMMAND / max(state.leaders(each), 1)
                for letter, troop in state.setup.troops[each].items()
            }
            for each in SIDES
        ]
        self._melees: dict[tuple[Stack, Stack], float] = {}

    def worth(self, side: Side, stack: Stack) -> float:
        return sum([self._worth[side][figure[0]] for figure in stack])

    def volley(self, volley: Volley, target: Stack) -> float:
        """The enemy gives up its cheapest figures first."""
        kills = _kills(volley, self._setup.options.success, self._saves.get(volley.cover or ""))
        worth = self._worth[self._side.other]
        queue = sorted([worth[figure[0]] for figure in target])[: int(kills) + 1]
        return sum([min(kills - n, 1) * each for n, each in enumerate(queue)])

    def melee(self, ours: Stack, theirs: Stack) -> float:
        key = rested(ours), rested(theirs)
        if key not in self._melees:
            self._melees[key] = self._melee(*key)
        return self._melees[key]

    def _melee(self, ours: Stack, theirs: Stack) -> float:
        setup, us, them = self._setup, self._side, self._side.other
        white, black = us.pair(ours, theirs)
        lineup = Lineup.between(white, black, us).completed(setup)
        lost = taken = heads = heads_spread = size_spread = 0.0
        size = float(setup.size(us, ours) - setup.size(them, theirs))
        for fight in lineup.fights:
            stacks, bonuses = lineup.sides(fight), list(lineup.bonuses(fight, setup))
            wins, losses = ways(bonuses[us] - bonuses[them])
            win, loss = wins / (wins + losses), losses / (wins + losses)
            falls = [setup.size(s, stacks[s]) - size_of_dead(setup, s, stacks[s]) for s in SIDES]
            lost += loss * self.worth(us, stacks[us])
            taken += win * self.worth(them, stacks[them])
            heads += win * len(stacks[them]) - loss * len(stacks[us])
            size += win * falls[them] - loss * falls[us]
            heads_spread += win * loss * sum(map(len, stacks)) ** 2
            size_spread += win * loss * sum(falls) ** 2
        # More dead and a smaller size go together, so the rarer of the two decides a wipe-out.
        rout = min(_over(heads, heads_spread, 0.5), _over(size, size_spread, 0.5))
        routed = min(_over(-heads, heads_spread, 0.5), _over(-size, size_spread, 0.5))
        taken += rout * (self.worth(them, theirs) - taken)
        lost += routed * (self.worth(us, ours) - lost)
        return taken - lost
