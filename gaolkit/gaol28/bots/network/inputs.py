"""What the network is told, apart from where fighters stand. Every input fits in a byte.

"Our" side has just acted, and "their" side acts next.
"""

from functools import lru_cache

from gaolkit.gaol28 import FighterType, Options, Perk
from gaolkit.gaol28.bots.bonuses import head_start
from gaolkit.gaol28.bots.endgame import scores
from gaolkit.gaol28.bots.network.sight import groups
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.gaol28.odds import Standing
from gaolkit.kit.rules import Side

_LEVEL = 8
"""Added to a number that could be negative."""
_PARTS_OF_A_POINT = 16
_FURTHER_DEBTS = 0, 1, 2, 4

LEDGER = 2 + len(_FURTHER_DEBTS)


def setting(setup: Setup, side: Side, turns_left: int) -> list[int]:
    """The stage of the game, the rules and the two warbands. It starts with a 1, for the bias."""
    options = setup.options
    found = [1, turns_left, turns_left % 2, *(turns_left == n for n in range(1, 5))]
    for kind in FighterType:
        found += options.types[kind].die, options.types[kind].range
    found += options.board_size, options.stance_bonus, options.ally_bonus, options.hero_score
    found += options.bids, options.return_debt, options.last_return_debt, options.return_attack
    found += options.own_ally, options.influence == "adjacent"
    for each in side, side.other:
        band, perks = [setup.fighters[f] for f in setup.members[each]], setup.factions[each].perks
        for group in range(len(FighterType)):
            heroes = [fighter.hero for fighter in band if groups(fighter, options)[0] == group]
            found += len(heroes), sum(heroes)
        found += Perk.ANY_TARGET in perks, Perk.TWO_WANDER_ROLLS in perks
        found.append(_LEVEL + head_start(setup, each))
    return found


def collection(setup: Setup, side: Side) -> Options:
    """The only rules that bear on a side's ledger, with its own die as everybody's."""
    options = setup.options
    return Options(
        collection_die=setup.factions[side].collects_on(options),
        collection_threshold=options.collection_threshold,
        hero_score=options.hero_score,
        warband_size=options.warband_size,
    )


def ruinous_debts(options: Options) -> int:
    """So many take every fighter, and more make no difference."""
    return options.collection_threshold + options.warband_size


@lru_cache(maxsize=4096)
def ledger(side: Standing) -> tuple[int, ...]:
    """A side's score, how near it is to paying, and what it stands to lose with further Debts."""
    options = side.options
    points = side.on_board + (options.hero_score - 1) * side.hero
    exposure = side.debts + options.collection_die - options.collection_threshold
    losses = []
    for more in _FURTHER_DEBTS:
        left = scores(side._replace(debts=side.debts + more))
        lost = sum((points - score) * ways for score, ways in left)
        losses.append(_PARTS_OF_A_POINT * lost // sum(ways for _, ways in left))
    return points, _LEVEL + min(exposure, _LEVEL), *losses
