"""Assorted starts, so that the bots are not tuned to one pair of warbands."""

from contextlib import suppress
from random import Random

from gaolkit import MalformedInput, gaol28, gaol72
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol72.engine.tables import ATTACKS, SPEEDS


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


def assorted_gaol72_game(rng: Random, options: gaol72.Options | None = None) -> gaol72.State:
    """A new game between two warbands whose stats are drawn at random."""
    options = options or gaol72.Options()
    minis = [
        gaol72.Mini(rng.choice(ATTACKS), rng.choice(SPEEDS))
        for _ in range(2 * options.warband_size)
    ]
    white, black = (gaol72.Warband("", minis[half::2]) for half in (0, 1))
    return gaol72.new_game(white, black, options=options)


def gaol72_house_rules(rng: Random) -> gaol72.Options:
    """Four options are drawn afresh."""
    catalogue = gaol72.Options.catalogue()
    while True:
        names = rng.sample(list(catalogue), 4)
        with suppress(MalformedInput):  # a small board may have no room
            return gaol72.Options(**{n: rng.choice(list(catalogue[n].choices)) for n in names})
