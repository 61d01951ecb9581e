"""Assorted starts for Gaol28, so that the bots are not tuned to one pair of warbands."""

from random import Random

from gaolkit import gaol28
from gaolkit.gaol28.engine.options import PRINTED


def assorted_game(rng: Random, options: gaol28.Options = PRINTED) -> gaol28.State:
    """A new game between two warbands that are drawn at random."""
    warbands = []
    for faction in rng.choices(list(gaol28.FACTIONS), k=2):
        kinds = rng.choices(list(gaol28.FighterType), k=options.warband_size)
        fighters = [gaol28.Fighter(kind, n == 0) for n, kind in enumerate(kinds)]
        warbands.append(gaol28.Warband(faction, fighters))
    return gaol28.new_game(*warbands, options=options)


def house_rules(rng: Random) -> gaol28.Options:
    """Five options are drawn afresh."""
    catalogue = gaol28.Options.catalogue()
    names = rng.sample(list(catalogue), 5)
    return gaol28.Options(**{name: rng.choice(list(catalogue[name].choices)) for name in names})
