"""A quick look at the attacks that a side could make next. Sets of squares are bits of an int.

This only feeds the estimate. What is legal is always asked of the engine.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from gaolkit.core import Side
from gaolkit.core.grid import Square
from gaolkit.gaol28 import Fighter, Perk
from gaolkit.gaol28.matchup import Matchup
from gaolkit.gaol28.phase import ETHER
from gaolkit.gaol28.setup import Setup
from gaolkit.gaol28.tables import ALLY_BONUS, BOARD, STANCE_BONUS
from gaolkit.gaol28.warband import BRAWLER

BIT = {square: 1 << n for n, square in enumerate(BOARD.squares)}


def _bits(squares: Iterable[Square]) -> int:
    return sum([BIT[square] for square in squares])


RING = {square: _bits(around) for square, around in BOARD.neighbours.items()}
_EDGE = _bits(BOARD.edge)


@cache
def _within(reach: int) -> dict[Square, int]:
    return {
        square: _bits(other for other, away in distance.items() if away <= reach)
        for square, distance in BOARD.distance.items()
    }


@cache
def _no_nearer(target: Square, other: Square) -> int:
    """The squares from which `other` does not screen `target`."""
    ours, theirs = BOARD.distance[target], BOARD.distance[other]
    return _bits(square for square in BOARD.squares if ours[square] <= theirs[square])


@cache
def _chances(attack_die: int, defence_die: int) -> dict[float, float]:
    """The chance to banish at each half point of bonus."""
    span = range(-2 * (attack_die + 12), 2 * (defence_die + 12))
    return {
        half / 2: sum(min(max(a + half / 2, 0), defence_die) for a in range(1, attack_die + 1))
        / (attack_die * defence_die)
        for half in span
    }


class Threats:
    """One side's attacks. `hero_worth` is what banishing the enemy hero counts for."""

    def __init__(self, setup: Setup, side: Side, hero_worth: float) -> None:
        self._attackers = [
            (index, fighter.hero, fighter.type is BRAWLER, _within(fighter.range))
            for index, fighter in enumerate(setup.fighters)
            if index in setup.members[side]
        ]
        self._targets = [
            (
                target,
                hero_worth if setup.fighters[target].hero else 1,
                [_chances(die, setup.die_of[target]) for die in setup.die_of],
            )
            for target in setup.members[side.other]
        ]
        self._screened = Perk.ANY_TARGET not in setup.factions[side].perks
        self._options = setup.options
        anyone, factions = Fighter(BRAWLER), (setup.factions[side], setup.factions[side.other])
        self._bonus = Matchup(anyone, anyone, False, 0, 0, *factions, setup.options).lead(0, 0)

    def best(
        self, places: Sequence[str], ours: int, theirs: int, drifting: int
    ) -> tuple[float, float, float]:
        """The best prize of a fighter on the board, of a returning one, and of a returning hero.

        A guard counts half if it, or the fighter it guards, is among the `drifting`.
        """
        free = ~(ours | theirs)
        doors = _EDGE & free if self._options.return_attack else 0
        own_ally = self._options.own_ally
        targets = [(places[t], worth, odds) for t, worth, odds in self._targets if places[t] in BIT]
        attackers = []
        for fighter, hero, charges, reach in self._attackers:
            if (place := places[fighter]) in BIT:
                attackers.append((fighter, BIT[place], RING[place] & free, hero, charges, reach))
            elif place == ETHER:
                attackers.append((fighter, 0, doors, hero, charges, reach))
        best = [0.0, 0.0, 0.0]
        for square, worth, chances in targets:
            ring, clear = RING[square], -1
            if self._screened:
                for other in targets:
                    clear &= _no_nearer(square, other[0])
            guards = ring & theirs
            shaky = guards if BIT[square] & drifting else guards & drifting
            allies = (ring & ours).bit_count() - guards.bit_count() + shaky.bit_count() / 2
            bonus = self._bonus + ALLY_BONUS * allies
            for fighter, here, steps, hero, charges, reach in attackers:
                zone = clear & reach[square]
                if zone & (here | steps):
                    stance = zone & (steps if charges else here)
                    ally = (own_ally and charges) - (here & ring != 0)
                    total = bonus + (STANCE_BONUS if stance else 0) + ALLY_BONUS * ally
                    prize, kind = worth * chances[fighter][total], 0 if here else 1 + hero
                    if prize > best[kind]:
                        best[kind] = prize
        return best[0], best[1], best[2]
