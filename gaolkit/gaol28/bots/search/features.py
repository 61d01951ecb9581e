"""What the estimate notices about one side of a position."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from gaolkit.gaol28 import Perk
from gaolkit.gaol28.bots.bitboards import BIT, bitboards
from gaolkit.gaol28.bots.endgame import scores
from gaolkit.gaol28.bots.greedy_weights import LATER_WANDERS, risks
from gaolkit.gaol28.bots.search.threats import Threats
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.gaol28.odds import Standing
from gaolkit.kit.rules import Side

FEATURES = (
    "leaving",  # the score expected to wander off before the next turn
    "loose",  # the later wander risk of fighters that no enemy holds still
    "held",  # fighters with an enemy next to them
    "guards",  # pairs of friends side by side
    "held guards",  # the same, where neither will wander
    "hero",  # whether the hero is on the board
    "dice",  # the average size of the warband's dice, from a D8
    "perks",  # how many of +1 attacking and +1 defending it has
    "any target",  # whether it may pick any enemy in range
    "returning threat",  # as below, for a fighter that comes back from the Ether
    "threat",  # the best chance to banish next turn, times the target's worth
    "kept",  # the score expected after collection, as things stand
    "debt price",  # what one more Debt would take from that
    "later debts",  # and one more for each of its turns
    "away",  # whether anybody is in the Ether
    "return",  # what the best return would add to the score kept
    "later returns",  # and returns on the turns after that
    "best turn",  # the threat, or a return and its attack, whichever gains more
)

RETURNING_HERO_WORTH = 1.25
"""A banished hero that has a turn left comes back, mostly in place of some other return."""


Ledger: TypeAlias = tuple[tuple[float, ...], float]
"""The features that follow from numbers and Debts alone, and the gain or loss from a return."""


class Look(NamedTuple):
    """A side's features that do not depend on Debts, and what the others are worked out from."""

    features: tuple[float, ...]
    on_board: int
    hero: bool
    threat: float
    returning_threat: float


@lru_cache(maxsize=4096)
def _kept(side: Standing) -> float:
    return sum(score * ways for score, ways in scores(side)) / sum(n for _, n in scores(side))


class Observer:
    """Watches one side, when `turns_left` turns remain and it does or does not play the next."""

    def __init__(self, setup: Setup, side: Side, turns_left: int, is_next: bool) -> None:
        options, band = setup.options, [setup.fighters[f] for f in setup.members[side]]
        self._band = list(zip(setup.members[side], (fighter.hero for fighter in band), strict=True))
        self._options, self._rings = options, bitboards(setup.board).ring
        self._has_hero = any(fighter.hero for fighter in band)
        self._faction = faction = setup.factions[side]
        # The turns left after each of its own.
        self._turns = range(turns_left - (1 if is_next else 2), -1, -2)
        self._return_debts = [
            options.return_debt if later else options.last_return_debt for later in self._turns
        ]
        final = not self._turns or not self._turns[0]
        hero_worth = options.hero_score if final else min(RETURNING_HERO_WORTH, options.hero_score)
        self._threats = Threats(setup, side, hero_worth)
        self._now = risks(1, faction, options)
        self._later = risks(min(len(self._turns), LATER_WANDERS), faction, options)
        self._quality = (
            sum(fighter.die(options) - 8 for fighter in band) / max(len(band), 1),
            len(faction.perks & {Perk.ATTACK, Perk.DEFENCE}) * options.perk_bonus,
            Perk.ANY_TARGET in faction.perks,
        )
        self._ledgers: dict[tuple[int, bool, int], Ledger] = {}

    def occupied(self, places: tuple[str, ...]) -> int:
        return sum([BIT.get(places[fighter], 0) for fighter, _ in self._band])

    def look(self, places: tuple[str, ...], ours: int, theirs: int, drifting: int) -> Look:
        """A fighter that is still to be deployed counts as safely on the board."""
        leaving = loose = 0.0
        on_board = guards = held_guards = held = 0
        hero_here = False
        for fighter, hero in self._band:
            if (place := places[fighter]) == ETHER:
                continue
            on_board += 1
            hero_here = hero_here or hero
            if place in BIT:
                ring = self._rings[place]
                guards += (ring & ours).bit_count()
                if ring & theirs:
                    held_guards += (ring & held).bit_count()
                    held |= BIT[place]
                else:
                    loose += self._later[place]
                    if BIT[place] & drifting:
                        leaving += self._now[place] * (self._options.hero_score if hero else 1)
        threat = returning = 0.0
        if self._turns:
            threat, returning, hero_returning = self._threats.best(places, ours, theirs, drifting)
            if self._has_hero and not hero_here:
                returning = hero_returning
        shape = leaving, loose, held.bit_count(), guards / 2, held_guards
        features = (*shape, hero_here, *self._quality, returning, threat)
        return Look(features, on_board, hero_here, threat, returning)

    def features(self, look: Look, debts: int) -> tuple[float, ...]:
        """The values of FEATURES."""
        key = look.on_board, look.hero, debts
        if (ledger := self._ledgers.get(key)) is None:
            ledger = self._ledgers[key] = self._ledger(*key)
        owed, first_return = ledger
        return (*look.features, *owed, max(look.threat, first_return + look.returning_threat))

    def _ledger(self, on_board: int, hero: bool, debts: int) -> Ledger:
        side = Standing(on_board, hero, debts, self._faction, self._options)
        kept = _kept(side)
        prices = [kept - _kept(side._replace(debts=debts + n)) for n in (1, 1 + len(self._turns))]
        gains = []
        for cost in self._return_debts[: len(self._band) - on_board]:
            back = side._replace(
                on_board=side.on_board + 1, hero=self._has_hero, debts=side.debts + cost
            )
            gains.append(_kept(back) - _kept(side))
            side = back
        first = gains[0] if gains else 0
        later = sum(max(gain, 0) for gain in gains[1:])
        return (kept, *prices, bool(gains), max(first, 0), later), first
