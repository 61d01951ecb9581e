"""The exact odds of a whole melee, in time polynomial in the number of figures.

The verdict reads only the two numbers of dead and the difference in size. So fights are grouped
by what they do to those three numbers, each group is one binomial, and the groups are convolved.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from gaolkit.ghosts.engine.dice_pools import binomial
from gaolkit.ghosts.engine.fights import ways
from gaolkit.ghosts.engine.options import Options
from gaolkit.ghosts.engine.pairing import Lineup
from gaolkit.ghosts.engine.setup import Setup
from gaolkit.ghosts.engine.stacks import Stack, plus
from gaolkit.ghosts.engine.steps import Fight
from gaolkit.ghosts.engine.verdict import size_of_dead
from gaolkit.kit.rules import BLACK, SIDES, WHITE, Distribution, Side, ahead, certain


class Ending(NamedTuple):
    """How a melee ends. `white` and `black` are the survivors, after any wipe-out."""

    white: int
    black: int
    loser: Side | None

    @property
    def wiped_out(self) -> bool:
        """Whether the loser has nobody left. If it has, it falls back."""
        return not (self.white and self.black)


class _Stake(NamedTuple):
    """One fight: White's lead in bonus, each side's figures, and the size each would lose."""

    lead: int
    white: int
    black: int
    white_size: int
    black_size: int


@lru_cache(maxsize=32)  # a page asks again at every event
def plain(white: int, black: int, lead: int, options: Options) -> Distribution[Ending]:
    """Troopers of one kind on each side, where White's bonus is `lead` more than Black's."""
    known: dict[int, Distribution[Ending]] = {}

    def fought(white: int, black: int) -> Distribution[Ending]:
        few = min(white, black)
        each, spares = divmod(max(white, black), few)
        stakes: dict[_Stake, int] = {}
        for group, fights in (each, few - spares), (each + 1, spares):
            ours, theirs = (group, 1) if white > black else (1, group)
            bonus = lead + options.outnumber_bonus * (ours - theirs)
            stakes[_Stake(bonus, ours, theirs, ours, theirs)] = fights
        endings = _round(stakes, (white, black), white - black)
        return endings.then(follow) if options.equal_losses == "again" else endings

    def follow(ending: Ending) -> Distribution[Ending]:
        if ending.loser is not None:
            return certain(ending)
        if ending.white not in known:  # equal losses keep the difference in numbers
            known[ending.white] = fought(ending.white, ending.black)
        return known[ending.white]

    return fought(white, black)


@lru_cache(maxsize=32)
def one_round(setup: Setup, lineup: Lineup, winners: tuple[Side, ...] = ()) -> Distribution[Ending]:
    """The odds of a finished line-up, of which the first fights may have their `winners`."""
    stakes: Counter[_Stake] = Counter()
    heads, size_lead = [0, 0], 0
    for fight, count in Counter(lineup.fights).items():
        for side, stack in zip(SIDES, lineup.sides(fight), strict=True):
            heads[side] += count * len(stack)
            size_lead += count * setup.size(side, stack) * (-1 if side is BLACK else 1)
    for fight, count in Counter(lineup.fights[len(winners) :]).items():
        stakes[_stake(setup, lineup, fight)] += count
    settled = [(_stake(setup, lineup, f), w) for f, w in zip(lineup.fights, winners, strict=False)]
    return _round(stakes, (heads[WHITE], heads[BLACK]), size_lead, settled)


@lru_cache(maxsize=4096)
def to_a_finish(
    setup: Setup, lineup: Lineup, mover: Side, winners: tuple[Side, ...] = ()
) -> Distribution[Ending]:
    """The odds when equal losses are fought again, which depend on exactly who is left."""
    decided = {WHITE: Counter[Fight](), BLACK: Counter[Fight]()}
    for fight, winner in zip(lineup.fights, winners, strict=False):
        decided[winner][fight] += 1
    kinds = Counter(lineup.fights[len(winners) :])
    splits = [
        list(enumerate(binomial(n, *ways(_stake(setup, lineup, fight).lead))))
        for fight, n in kinds.items()
    ]
    heads = [sum(len(lineup.sides(f)[side]) for f in lineup.fights) for side in SIDES]
    ties: Counter[tuple[Stack, Stack]] = Counter()
    for split in product(*splits):
        won = Counter({fight: wins for fight, (wins, _) in zip(kinds, split, strict=True)})
        white = _figures(lineup, WHITE, won + decided[WHITE])
        black = _figures(lineup, BLACK, kinds - won + decided[BLACK])
        if heads[WHITE] - len(white) == heads[BLACK] - len(black):
            ties[white, black] += prod(weight for _, weight in split)

    def refought(left: tuple[Stack, Stack]) -> Distribution[Ending]:
        return to_a_finish(setup, Lineup.between(*left, mover).completed(setup), mover)

    def follow(ending: Ending) -> Distribution[Ending]:
        if ending.loser is not None:
            return certain(ending)
        alike = {left: n for left, n in ties.items() if len(left[WHITE]) == ending.white}
        return Distribution(alike).then(refought)

    return one_round(setup, lineup, winners).then(follow)


def _figures(lineup: Lineup, side: Side, fights: Counter[Fight]) -> Stack:
    return plus((), [f for fight in fights.elements() for f in lineup.sides(fight)[side]])


def _stake(setup: Setup, lineup: Lineup, fight: Fight) -> _Stake:
    white, black = lineup.sides(fight)
    ours, theirs = lineup.bonuses(fight, setup)
    return _Stake(
        ours - theirs,
        len(white),
        len(black),
        setup.size(WHITE, white) - size_of_dead(setup, WHITE, white),
        setup.size(BLACK, black) - size_of_dead(setup, BLACK, black),
    )


def _totals(stakes: Mapping[_Stake, int], base: int) -> Iterator[tuple[int, int, int, int]]:
    """White's dead, Black's dead, White's gain in size over Black, and the weight of that."""
    weights = {0: 1}
    # The commonest fights go first, while there are few totals to combine them with.
    for stake, count in sorted(stakes.items(), key=lambda item: -item[1]):
        # The three numbers share one integer, so that a fight's effect is a single addition.
        win = (stake.black_size * base + stake.black) * base
        loss = -stake.white_size * base * base + stake.white
        grown: dict[int, int] = {}
        for wins, share in enumerate(binomial(count, *ways(stake.lead))):
            shift = wins * win + (count - wins) * loss
            for total, weight in weights.items():
                grown[total + shift] = grown.get(total + shift, 0) + weight * share
        weights = grown
    for total, weight in weights.items():
        yield total % base, total // base % base, total // base // base, weight


def _round(
    stakes: Mapping[_Stake, int],
    heads: tuple[int, int],
    size_lead: int,
    settled: Sequence[tuple[_Stake, Side]] = (),
) -> Distribution[Ending]:
    lost_white = sum(stake.white for stake, winner in settled if winner is BLACK)
    lost_black = sum(stake.black for stake, winner in settled if winner is WHITE)
    size_lead += sum(
        -stake.white_size if won is BLACK else stake.black_size for stake, won in settled
    )
    # Among troopers the dead fix the size, so only the few other fights need a spread of sizes.
    common = {s: n for s, n in stakes.items() if (s.white, s.black) == (s.white_size, s.black_size)}
    rare = {stake: count for stake, count in stakes.items() if stake not in common}
    spreads: dict[tuple[int, int], tuple[list[int], list[int]]] = {}
    for white_dead, black_dead, gain, weight in sorted(_totals(rare, max(heads) + 1)):
        gains, below = spreads.setdefault(
            (lost_white + white_dead, lost_black + black_dead), ([], [0])
        )
        gains.append(size_lead + gain)
        below.append(below[-1] + weight)

    endings: defaultdict[tuple[int, int, Side | None], int] = defaultdict(int)
    for white_dead, black_dead, gain, weight in _totals(common, max(heads) + 1):
        for (white_more, black_more), (leads, below) in spreads.items():
            loser = ahead(white_dead + white_more, black_dead + black_more)
            white, black = heads[0] - white_dead - white_more, heads[1] - black_dead - black_more
            # A loser is wiped out if it is strictly the smaller.
            wiped = 0
            if loser is WHITE:
                wiped = below[bisect_left(leads, -gain)]
                endings[0, black, loser] += weight * wiped
            elif loser is BLACK:
                wiped = below[-1] - below[bisect_right(leads, -gain)]
                endings[white, 0, loser] += weight * wiped
            if wiped < below[-1]:
                endings[white, black, loser] += weight * (below[-1] - wiped)
    return Distribution({Ending(*ending): weight for ending, weight in endings.items()})
