"""A quick look at the attacks that a side could make next.

This only feeds the estimate. What is legal is always asked of the engine.
"""

from collections.abc import Sequence

from gaolkit.gaol28 import Perk
from gaolkit.gaol28.bots.bitboards import BIT, bitboards
from gaolkit.gaol28.bots.bonuses import banish_chances, head_start, stance_bonuses
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.engine.profiles import CHARGE
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.kit.rules import Side


class Threats:
    """One side's attacks. `hero_worth` is what banishing the enemy hero counts for."""

    def __init__(self, setup: Setup, side: Side, hero_worth: float) -> None:
        self._board = board = bitboards(setup.board)
        self._attackers = [
            (
                index,
                setup.fighters[index].hero,
                stance is CHARGE,
                board.within[setup.range_of[index]],
            )
            for index, stance in enumerate(setup.stance_of)
            if index in setup.members[side]
        ]
        self._targets = [
            (
                target,
                hero_worth if setup.fighters[target].hero else 1,
                [banish_chances(die, setup.die_of[target]) for die in setup.die_of],
            )
            for target in setup.members[side.other]
        ]
        self._screened = Perk.ANY_TARGET not in setup.factions[side].perks
        self._options = setup.options
        self._for_stance = stance_bonuses(setup)
        self._bonus = head_start(setup, side)

    def best(
        self, places: Sequence[str], ours: int, theirs: int, drifting: int
    ) -> tuple[float, float, float]:
        """The best prize of a fighter on the board, of a returning one, and of a returning hero.

        A guard counts half if it, or the fighter it guards, is among the `drifting`.
        """
        board, options, free = self._board, self._options, ~(ours | theirs)
        doors = board.edge & free if options.return_attack else 0
        own_ally, for_ally, for_stance = options.own_ally, options.ally_bonus, self._for_stance
        targets = [(places[t], worth, odds) for t, worth, odds in self._targets if places[t] in BIT]
        attackers = []
        for fighter, hero, charges, reach in self._attackers:
            if (place := places[fighter]) in BIT:
                steps = board.ring[place] & free
                attackers.append((fighter, BIT[place], steps, hero, charges, reach))
            elif place == ETHER:
                attackers.append((fighter, 0, doors, hero, charges, reach))
        best = [0.0, 0.0, 0.0]
        for square, worth, chances in targets:
            ring, clear = board.ring[square], -1
            if self._screened:
                for other in targets:
                    clear &= board.no_nearer(square, other[0])
            guards = ring & theirs
            shaky = guards if BIT[square] & drifting else guards & drifting
            allies = (ring & ours).bit_count() - guards.bit_count() + shaky.bit_count() / 2
            bonus = self._bonus + for_ally * allies
            for fighter, here, steps, hero, charges, reach in attackers:
                zone = clear & reach[square]
                if zone & (here | steps):
                    stance = zone & (steps if charges else here)
                    ally = (own_ally and charges) - (here & ring != 0)
                    total = bonus + (for_stance[fighter] if stance else 0) + for_ally * ally
                    prize, kind = worth * chances[fighter][total], 0 if here else 1 + hero
                    if prize > best[kind]:
                        best[kind] = prize
        return best[0], best[1], best[2]
