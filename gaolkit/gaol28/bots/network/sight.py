"""What the network sees of the board: the traits of each fighter, and each side's best attacks.

This only feeds the network. What is legal is always asked of the engine.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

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
    "returning attack",  # or from the Ether
)
_STANCES = list(STANCES.values())
GROUPS = len(_STANCES) + 1
"""Traits are summed for each printed type, and once more for the hero."""
BEST_ATTACKS = 7
"""From the board, by a return and by the hero's return, on a follower and then on the hero; and
last, any attack on a fighter that will not wander first."""

SIDE = GROUPS * len(TRAITS) + BEST_ATTACKS

FAR = 6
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
    """The chance to banish, out of 120, by twice the bonus."""
    exact = banish_chances(attack_die, defence_die)
    return {round(2 * bonus): round(120 * chance) for bonus, chance in exact.items()}


def ground(faction: Faction, options: Options) -> dict[Square, tuple[int, int, int]]:
    """Each square's "leaving", "loose" and "exposed"."""
    now, later = risks(1, faction, options), risks(LATER_WANDERS, faction, options)
    last = options.board_size - 1
    return {
        square: (
            round(64 * now[square]),
            round(32 * later[square]),
            max(3 - min(x, y, last - x, last - y), 0),
        )
        for square, (x, y) in options.board.xy.items()
    }


class _Attacks(NamedTuple):
    by: list[int]
    """Each fighter's best chance."""
    on: list[int]
    """The best chance against each fighter."""


class Sight:
    """Looks at positions in which `side` has just acted. Whoever is not on the board is away."""

    def __init__(self, setup: Setup, side: Side) -> None:
        self._setup, self._sides = setup, (side, side.other)
        self._board = bitboards(setup.board)
        self._grounds = [ground(faction, setup.options) for faction in setup.factions]
        self._head_starts = [head_start(setup, each) for each in Side]
        self._for_stance = stance_bonuses(setup)
        self._chances = [[chances(a, d) for a in setup.die_of] for d in setup.die_of]

    def look(self, places: Sequence[str], drifting: int) -> list[int]:
        """For our side and then theirs: each fighter's traits, and then the best attacks."""
        members, ring = self._setup.members, self._board.ring
        taken = [sum([BIT.get(places[f], 0) for f in members[side]]) for side in Side]
        held = sum(
            [
                BIT[place]
                for place, side in zip(places, self._setup.side_of, strict=True)
                if ring.get(place, 0) & taken[1 - side]
            ]
        )
        # Their wanders come before our next attack, as ours do before theirs.
        shaky = drifting | taken[self._sides[1]] & ~held
        attacks = _Attacks([0] * len(places), [0] * len(places))
        best = [self._attacks(side, places, taken, shaky, attacks) for side in self._sides]
        found = []
        for side, its_best in zip(self._sides, best, strict=True):
            ours, theirs = taken[side], taken[1 - side]
            foes = [places[foe] for foe in members[1 - side] if places[foe] in BIT]
            for fighter in members[side]:
                place, attack = places[fighter], attacks.by[fighter] >> COARSE
                if place not in BIT:
                    found += [0] * (len(TRAITS) - 1) + [attack]
                    continue
                leaving, loose, exposed = self._grounds[side][place]
                around, is_held = ring[place], BIT[place] & held != 0
                found += (
                    1,
                    self._setup.die_of[fighter],
                    is_held,
                    (around & ours).bit_count(),
                    is_held * (around & ours & held).bit_count(),
                    (around & theirs).bit_count(),
                    leaving if BIT[place] & shaky else 0,
                    0 if is_held else loose,
                    exposed,
                    min([FAR, *map(self._setup.board.distance[place].__getitem__, foes)]),
                    attacks.on[fighter] >> COARSE,
                    attack,
                    0,
                )
            found += its_best
        return found

    def _attacks(
        self, side: Side, places: Sequence[str], taken: list[int], shaky: int, found: _Attacks
    ) -> list[int]:
        """A guard counts half if it, or the fighter it guards, is about to wander."""
        setup, board, options = self._setup, self._board, self._setup.options
        ours, theirs = taken[side], taken[1 - side]
        free = ~(ours | theirs)
        doors = board.edge & free if options.return_attack else 0
        attackers = []
        for fighter in setup.members[side]:
            place, figure = places[fighter], setup.fighters[fighter]
            here, steps = (BIT[place], board.ring[place] & free) if place in BIT else (0, doors)
            way = 0 if here else 1 + figure.hero
            reach = board.within[setup.range_of[fighter]]
            attackers.append((fighter, here, steps, way, setup.stance_of[fighter] is CHARGE, reach))
        targets = [(t, places[t]) for t in setup.members[1 - side] if places[t] in BIT]
        screens = [] if Perk.ANY_TARGET in setup.factions[side].perks else targets
        best, (by, on) = [0] * BEST_ATTACKS, found
        for target, square in targets:
            ring, clear, steady = board.ring[square], -1, not BIT[square] & shaky
            for _, other in screens:
                clear &= board.no_nearer(square, other)
            guards = (ring & theirs).bit_count() + steady * (ring & theirs & ~shaky).bit_count()
            halves = 2 * (ring & ours).bit_count() - guards
            row = 3 * setup.fighters[target].hero
            for fighter, here, steps, way, charges, reach in attackers:
                zone = clear & reach[square]
                if not zone & (here | steps):
                    continue
                stance = zone & (steps if charges else here) != 0
                ally = (options.own_ally and charges) - (here & ring != 0)
                whole = self._head_starts[side] + self._for_stance[fighter] * stance
                bonus = 2 * whole + options.ally_bonus * (halves + 2 * ally)
                chance = self._chances[target][fighter][bonus]
                by[fighter] = max(by[fighter], chance)
                on[target] = max(on[target], chance)
                best[row + way] = max(best[row + way], chance)
            if steady:
                best[-1] = max(best[-1], on[target])
        return best
