"""Assorted starts for Gaol28, so that the bots are not tuned to one pair of warbands."""

from random import Random

from gaolkit import Side, gaol28
from gaolkit.gaol28.options import PRINTED


def _fighters(rng: Random, size: int, hero: bool) -> list[gaol28.Fighter]:
    kinds = rng.choices(list(gaol28.FighterType), k=size)
    return [gaol28.Fighter(kind, hero and n == 0) for n, kind in enumerate(kinds)]


def assorted_game(rng: Random) -> gaol28.State:
    """A new game between two warbands that are drawn at random."""
    factions = rng.choices(list(gaol28.FACTIONS), k=2)
    return gaol28.new_game(
        *(gaol28.Warband(f, _fighters(rng, PRINTED.warband_size, True)) for f in factions)
    )


def set_position(rng: Random) -> gaol28.State:
    """A position such as a lesson might set: any numbers, anywhere, and some house rules."""
    changes = {
        name: rng.choice(list(about.choices))
        for name, about in gaol28.Options.catalogue().items()
        if name != "turns" and rng.random() < 0.08
    }
    options = gaol28.Options(**changes)
    most = options.warband_size
    squares, size = rng.sample(options.board.squares, 2 * most), rng.randint(1, most)
    sizes = size, min(max(size + rng.randint(-1, 1), 1), most)
    white, black = (
        ", ".join(
            f"{fighter} {'ether' if rng.random() < 0.15 else squares.pop()}"
            for fighter in _fighters(rng, size, rng.random() < 0.6)
        )
        for size in sizes
    )
    white_faction, black_faction = rng.choices([None, *gaol28.FACTIONS], k=2)
    return gaol28.arrange(
        white,
        black,
        white_faction=white_faction,
        black_faction=black_faction,
        debts=(rng.choice((0, 0, 1, 2, 3)), rng.choice((0, 0, 1, 2, 3))),
        turn=rng.choice((1, 1, 1, 2, 3, 4)),
        first=rng.choice(list(Side)),
        options=options,
    )
