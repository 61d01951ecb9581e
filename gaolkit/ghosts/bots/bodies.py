"""A stack as the forecast sees it, and what a volley or a melee does to it on average."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from math import comb, erf, floor, sqrt
from typing import NamedTuple

from gaolkit.ghosts.engine.army import LEADER
from gaolkit.ghosts.engine.dice_pools import passes
from gaolkit.ghosts.engine.fights import ways
from gaolkit.ghosts.engine.kit import SIGHTS
from gaolkit.ghosts.engine.setup import Setup
from gaolkit.ghosts.engine.shooting import Volley
from gaolkit.ghosts.engine.stacks import Stack
from gaolkit.ghosts.engine.tables import DIE
from gaolkit.kit.rules import Side, Square

_MOST_DICE_COUNTED = 30
_MOST_FIGHTS_COUNTED = 3
_TIE = 0.6
"""A lead of less than this, in figures, is taken for a tie."""


class Ranks:
    """What is left of a stack after any losses. Each list is indexed by the figures that remain."""

    def __init__(self, setup: Setup, side: Side, stack: Stack) -> None:
        """The stack comes with the figure that is given up last at its head."""
        troops, options = [setup.troop(side, figure) for figure in stack], setup.options

        def totals(values: Iterator[int]) -> list[int]:
            return [*accumulate([0, *values, 0])]  # the last is there to interpolate towards

        self.side, self.full, self._success = side, len(stack), options.success
        self.power = [*map(options.dice_for, totals(troop.fire_power for troop in troops))]
        self.rate = totals(troop.kill_rate for troop in troops)
        self.bonus = totals(troop.melee_bonus for troop in troops)
        self.size = totals(troop.counts(options) for troop in troops)
        self.leaders = totals(troop.role is LEADER for troop in troops)
        self.command = setup.command_dice(side, stack)
        self.shares = shares(setup, side, stack)
        self._sights = setup.all_carry(SIGHTS, side, stack)
        self._hits: dict[int, list[float]] = {}
        self.unsaved = cache(lambda square: unsaved(setup, side, stack, square))

    def hits(self, count: float, distance: int) -> float:
        if distance not in self._hits:
            divisor = max(distance - self._sights, 1)
            totals = zip(self.power, self.rate, strict=True)
            self._hits[distance] = [_mean_hits(*each, divisor, self._success) for each in totals]
        return at(self._hits[distance], count)


ranks_of = lru_cache(maxsize=512)(Ranks)


class Body(NamedTuple):
    """A stack that may have lost part of a figure, as averages do."""

    square: Square
    ranks: Ranks
    count: float  # type: ignore[assignment]  # hides the tuple's method


def at(totals: Sequence[float], count: float) -> float:
    whole = int(count)
    return totals[whole] + (count - whole) * (totals[whole + 1] - totals[whole])


def normal(deviations: float) -> float:
    """The chance that a normal variable falls below this."""
    return 0.5 + erf(deviations / sqrt(2)) / 2


def unsaved(setup: Setup, side: Side, stack: Stack, square: Square) -> float:
    """The share of hits that kill."""
    save = setup.options.saves.get(setup.cover_for(side, stack, square) or "")
    return (save - 1) / DIE if save else 1


def shares(setup: Setup, side: Side, stack: Stack) -> tuple[float, ...]:
    """The share of a stack that can take each further activation in this turn."""
    left = [setup.activations[side][figure[0]] + 1 - len(figure) for figure in stack]
    return tuple(sum(n > used for n in left) / len(left) for used in range(max(left)))


@lru_cache(maxsize=8192)
def _mean_hits(power: int, rate: int, distance: int, success: int) -> float:
    if power <= _MOST_DICE_COUNTED:
        return float(passes(power, success).mean(Volley(power, rate, distance).hits))
    return min((power * (DIE + 1 - success) / DIE - (distance - 1) / 2) / distance, rate)


def capped(kills: float, count: float) -> float:
    """The mean of the dead, when a volley that kills so many on average has only `count` to hit."""
    if kills < 0.3 * count or not kills:
        return kills
    low, high = sorted((kills, count))
    sharpness = 1.5 + count / 2
    return float(low / (1 + (low / high) ** sharpness) ** (1 / sharpness))


class Fate(NamedTuple):
    """One way in which a melee ends, with the survivors of the smaller side and of the larger."""

    chance: float
    few: float
    many: float
    few_won: bool


def fates(
    setup: Setup, few: Body, many: Body, edge: float = 0, rolled: int = 0, won: int = 0
) -> list[Fate]:
    """A melee as so many like fights, of which `few` has won `won` of the first `rolled`.

    `edge` is what `many` gains by making the pairs well, in standard deviations.
    """
    options, fights = setup.options, few.count
    lead = at(few.ranks.bonus, fights) / fights - at(many.ranks.bonus, many.count) / many.count
    group, spare = divmod(many.count / fights, 1)
    lead -= options.outnumber_bonus * (group - 1)
    larger = spare * _fight_chance(lead - options.outnumber_bonus)
    chance = (1 - spare) * _fight_chance(lead) + larger
    group += larger / chance  # the mean size of a group that loses
    sizes = [at(body.ranks.size, body.count) for body in (few, many)]
    few_falls, many_falls = (
        (size - options.killed_leader * at(body.ranks.leaders, body.count)) / body.count
        for size, body in zip(sizes, (few, many), strict=True)
    )
    # The numbers of fights that the few must win to have fewer dead, and to be the larger.
    to_win = fights / (group + 1)
    to_outgrow = (sizes[1] - sizes[0] + fights * few_falls) / (few_falls + group * many_falls)

    margin = _TIE / (group + 1)
    low, high = min(to_win, to_outgrow) - margin, max(to_win, to_outgrow) + margin

    def fate(chance: float, wins: float) -> Fate:
        wins = min(max(wins, 0), fights)
        left = max(many.count - wins * group, 0)
        return Fate(chance, 0 if wins < low else wins, 0 if wins > high else left, wins > to_win)

    if (rest := max(round(fights) - rolled, 1)) <= _MOST_FIGHTS_COUNTED:
        scale = fights / (rest + rolled)
        return [
            fate(comb(rest, n) * chance**n * (1 - chance) ** (rest - n), (won + n) * scale)
            for n in range(rest + 1)
        ]
    mean, spread = won + (fights - rolled) * chance, sqrt(rest * chance * (1 - chance))
    mean -= edge * spread
    under, over = normal((low - mean) / spread), normal((mean - high) / spread)
    return [
        fate(under, min(mean, low - spread / 2)),
        fate(1 - under - over, min(max(mean, (3 * low + high) / 4), (low + 3 * high) / 4)),
        fate(over, max(mean, high + spread / 2)),
    ]


def _fight_chance(lead: float) -> float:
    (wins, losses), (more, fewer) = ways(floor(lead)), ways(floor(lead) + 1)
    return at([wins / (wins + losses), more / (more + fewer)], min(lead % 1, 0.999))
