"""What the network sees of the board: each fighter's traits, and each side's openings and attacks.

This only feeds the network. What is legal is always asked of the engine.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from gaolkit.gaol28 import Faction, Fighter, Options, Perk
from gaolkit.gaol28.bots.bitboards import BIT, bitboards
from gaolkit.gaol28.bots.bonuses import banish_chances, head_start, stance_bonuses
from gaolkit.gaol28.bots.greedy_weights import LATER_WANDERS, risks
from gaolkit.gaol28.engine.profiles import CHARGE, NO_STANCE, STANCES, WITHDRAW
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.kit.rules import Side, Square

TRAITS = (
    "on the board",
    "die",
    "held",  # by an enemy next to it
    "friends",  # next to it
    "held friends",  # the same, if both are held
    "enemies",  # next to it
    "leaving",  # the chance that its coming wander leads off
    "loose",  # the later wander risk, unless it is held
    "exposed",  # how near it is to the edge, where enemies return
    "nearest enemy",
    "danger",  # the best chance that any enemy has against it
    "attack",  # its own best chance, from the board
    "near friends",  # within two squares
    "alone",  # with no friend next to it
    "barely held",  # by just one enemy
    "on the edge",
    "room",  # the empty squares that its coming wander can lead to
    "danger at grips",  # its danger, times the enemies next to it
    "danger as an anchor",  # and times those that nobody else holds
    "returning attack",  # its best chance, from the Ether
)
_AWAY = (0,) * (len(TRAITS) - 1)
_STANCES = list(STANCES.values())
GROUPS = len(_STANCES) + 1
"""Traits are summed for each printed type, and once more for the hero."""
BEST_ATTACKS = 7
"""From the board, by a return and by the hero's return, on a follower and then on the hero; and
last, any attack on a fighter that will not wander first."""

OPENINGS = 6
"""The empty inland squares next to one, two and three friends; and those also next to an enemy."""

SIDE = GROUPS * len(TRAITS) + OPENINGS + BEST_ATTACKS

SURE = 120
FAR = 6
EDGE = 3
"""How exposed an edge square is."""
COARSE = 2
"""Chances lose so many bits as traits, so that a warband's add up within a byte."""


def groups(fighter: Fighter, options: Options) -> list[int]:
    """An edition's type counts with the printed one of its stance, or else with Skirmishers."""
    stance = fighter.profile(options).stance
    return [
        _STANCES.index(WITHDRAW if stance is NO_STANCE else stance),
        *[GROUPS - 1] * fighter.hero,
    ]


@cache
def chances(attack_die: int, defence_die: int) -> dict[int, int]:
    """The chance to banish, out of SURE, by twice the bonus."""
    exact = banish_chances(attack_die, defence_die)
    return {round(2 * bonus): round(SURE * chance) for bonus, chance in exact.items()}


def ground(faction: Faction, options: Options) -> dict[Square, tuple[int, int, int]]:
    """Each square's "leaving", "loose" and "exposed"."""
    now, later = risks(1, faction, options), risks(LATER_WANDERS, faction, options)
    last = options.board_size - 1
    return {
        square: (
            round(64 * now[square]),
            round(32 * later[square]),
            max(EDGE - min(x, y, last - x, last - y), 0),
        )
        for square, (x, y) in options.board.xy.items()
    }


def beside(rings: Iterable[Any]) -> tuple[Any, Any, Any]:
    """The squares that are in at least one, two and three of the rings."""
    one = two = three = 0
    for ring in rings:
        one, two, three = one | ring, two | one & ring, three | two & ring
    return one, two, three


class Sight:
    """Looks at positions in which `side` has just acted. Whoever is not on the board is away."""

    def __init__(self, setup: Setup, side: Side) -> None:
        self._setup, self._sides = setup, (side, side.other)
        self._board = board = bitboards(setup.board)
        self._grounds = [ground(faction, setup.options) for faction in setup.factions]
        self._chances = [[chances(a, d) for a in setup.die_of] for d in setup.die_of]
        self._screened = [Perk.ANY_TARGET not in faction.perks for faction in setup.factions]
        self._attackers = []
        for fighter, for_stance in enumerate(stance_bonuses(setup)):
            charges, options = setup.stance_of[fighter] is CHARGE, setup.options
            bonus = head_start(setup, setup.side_of[fighter])
            bonus += options.ally_bonus * (options.own_ally and charges)
            reach = board.within[setup.range_of[fighter]]
            self._attackers.append((fighter, charges, reach, 2 * bonus, 2 * for_stance))

    def look(self, places: Sequence[str], drifting: int) -> list[tuple[int, ...]]:
        """For our side and then theirs: each fighter's traits, and then the side's own."""
        setup, board, distance = self._setup, self._board, self._setup.board.distance
        standing = [[places[f] for f in band if places[f] in BIT] for band in setup.members]
        taken = [sum(map(BIT.__getitem__, squares)) for squares in standing]
        near = [beside(map(board.ring.__getitem__, squares)) for squares in standing]
        held, free = taken[0] & near[1][0] | taken[1] & near[0][0], ~(taken[0] | taken[1])
        # Their wanders come before our next attack, as ours do before theirs.
        shaky = drifting | taken[self._sides[1]] & ~held
        by, on = [0] * len(places), [0] * len(places)
        best = [self._attacks(side, places, taken, shaky, by, on) for side in self._sides]
        found: list[tuple[int, ...]] = []
        for side, its_best in zip(self._sides, best, strict=True):
            ours, theirs, foes = taken[side], taken[1 - side], standing[1 - side]
            for fighter in setup.members[side]:
                place, attack, danger = places[fighter], by[fighter] >> COARSE, on[fighter]
                if place not in BIT:
                    found.append((*_AWAY, attack))
                    continue
                leaving, loose, exposed = self._grounds[side][place]
                around, is_shaky = board.ring[place], BIT[place] & shaky != 0
                friends, enemies = (around & ours).bit_count(), (around & theirs).bit_count()
                traits = (
                    1,
                    setup.die_of[fighter],
                    enemies > 0,
                    friends,
                    enemies and (around & ours & held).bit_count(),
                    enemies,
                    is_shaky * leaving,
                    0 if enemies else loose,
                    exposed,
                    1 if enemies else min([FAR, *map(distance[place].__getitem__, foes)]),
                    danger >> COARSE,
                    attack,
                    (board.within[2][place] & ours).bit_count(),
                    friends == 0,
                    enemies == 1,
                    exposed == EDGE,
                    is_shaky * (around & free).bit_count(),
                    (danger >> 3) * enemies >> 1,
                    (danger >> 3) * (around & theirs & ~near[side][1]).bit_count(),
                    0,
                )
                found.append(traits)
            inland = free & ~board.edge
            zones = inland, inland & near[1 - side][0]
            found.append((*[(z & n).bit_count() for z in zones for n in near[side]], *its_best))
        return found

    def _attacks(
        self,
        side: Side,
        places: Sequence[str],
        taken: list[int],
        shaky: int,
        by: list[int],
        on: list[int],
    ) -> list[int]:
        """The side's best attacks. It also raises the best chance `by` and `on` each fighter.

        A guard counts half if it, or the fighter it guards, is about to wander.
        """
        setup, board, for_ally = self._setup, self._board, self._setup.options.ally_bonus
        ours, theirs, band = taken[side], taken[1 - side], setup.members[side]
        free = ~(ours | theirs)
        doors = board.edge & free if setup.options.return_attack else 0
        attackers = []
        for fighter, charges, reach, bonus, for_stance in self._attackers[band.start : band.stop]:
            place = places[fighter]
            here, steps = (BIT[place], board.ring[place] & free) if place in BIT else (0, doors)
            way, poised = (
                0 if here else 1 + setup.fighters[fighter].hero,
                steps if charges else here,
            )
            attackers.append((fighter, here, here | steps, poised, way, reach, bonus, for_stance))
        targets = [(t, places[t]) for t in setup.members[1 - side] if places[t] in BIT]
        best = [0] * BEST_ATTACKS
        for target, square in targets:
            ring, clear, steady = board.ring[square], -1, not BIT[square] & shaky
            for _, other in targets if self._screened[side] else ():
                clear &= board.no_nearer(square, other)
            guards = (ring & theirs).bit_count() + steady * (ring & theirs & ~shaky).bit_count()
            halves = for_ally * (2 * (ring & ours).bit_count() - guards)
            row, odds = 3 * setup.fighters[target].hero, self._chances[target]
            # This is the bots' innermost loop, where `max` would be twice as slow as `if`.
            for fighter, here, stands, poised, way, reach, bonus, for_stance in attackers:
                if (zone := clear & reach[square]) & stands:
                    bonus += halves + (for_stance if zone & poised else 0)
                    chance = odds[fighter][bonus - 2 * for_ally if here & ring else bonus]
                    if chance > by[fighter]:
                        by[fighter] = chance
                    if chance > on[target]:
                        on[target] = chance
                    if chance > best[row + way]:
                        best[row + way] = chance
            if steady and on[target] > best[-1]:
                best[-1] = on[target]
        return best
