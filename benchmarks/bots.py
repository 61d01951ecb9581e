"""How strong and how quick the bots are. docs/figures.md gives the figures.

    python benchmarks/bots.py [ROW ...] [--scale X] [--list]

A row is named GAME/BOT-RIVAL/START, and may be given as a glob, such as "gaol72/*". Its name is
its seed, which no tuning uses. It exits with 1 if a score is under its target.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from fnmatch import fnmatch
from itertools import pairwise
from random import Random

from bots_contest import HEADING, Row, measure
from bots_starts import assorted_game, assorted_gaol72_game, gaol72_house_rules
from ghosts_plans import PLANS, assorted_armies

from gaolkit import bots, gaol28, gaol72, ghosts
from gaolkit.core import GameState

FULL_ARMIES = ghosts.PARATROOPS, ghosts.BASHI_BAZOUKS
STARTS: dict[str, dict[str, Callable[[Random], GameState]]] = {
    "gaol28": {"samples": lambda _: gaol28.new_game(), "assorted": assorted_game},
    "gaol72": {
        "samples": lambda _: gaol72.new_game(),
        "assorted": assorted_gaol72_game,
        "house": lambda rng: assorted_gaol72_game(rng, gaol72_house_rules(rng)),
    },
    "ghosts": {
        "skirmish": lambda _: ghosts.new_game(*ghosts.SKIRMISH_ARMIES),
        "full": lambda _: ghosts.new_game(*FULL_ARMIES),
        "mirror": lambda rng: ghosts.new_game(*[rng.choice(ghosts.SKIRMISH_ARMIES)] * 2),
        "full-mirror": lambda rng: ghosts.new_game(*[rng.choice(FULL_ARMIES)] * 2),
        "assorted": lambda rng: ghosts.new_game(
            *[assorted_armies(rng, rng.randint(10, 24))[0]] * 2
        ),
    },
}
"""The levels are measured on each game's first."""

GHOSTS_GAMES = {"skirmish": 200, "mirror": 200, "assorted": 200, "full": 60, "full-mirror": 60}
GHOSTS_RIVALS = ("greedy", 1, 0.8), ("one stack", 1, 0.6), ("rush", 1, 0.6), ("line", 0.3, 0.6)
"""Each with its share of those games, and its target."""

# Each is a game, a bot, its rival, a start, a number of games and a target.
Match = tuple[str, str, str, str, int, float]
MATCHES: list[Match] = [
    ("gaol28", "search", "greedy", "samples", 600, 0.6),
    ("gaol28", "search", "greedy", "assorted", 400, 0.6),
    ("gaol28", "expert", "search", "samples", 400, 0.57),
    ("gaol28", "expert", "search", "assorted", 400, 0.57),
    ("gaol72", "expert", "search", "samples", 100, 0.6),
    ("gaol72", "expert", "search", "assorted", 100, 0.6),
    ("gaol72", "expert", "search", "house", 30, 0.6),
    *(
        ("ghosts", "expert", rival, start, round(share * games), target)
        for rival, share, target in GHOSTS_RIVALS
        for start, games in GHOSTS_GAMES.items()
    ),
]


def ladder(system: str) -> Iterator[Match]:
    """Each level against the one below it, and the first against `random`."""
    for rival, name in pairwise(("random", *bots.levels(system))):
        games = 100 if rival == "random" else 300
        yield system, name, rival, next(iter(STARTS[system])), games, 0.6


def rows() -> dict[str, Row]:
    found = {}
    for each in STARTS:
        for system, name, rival, start, games, target in [*ladder(each), *MATCHES]:
            if system == each:
                pair = bots.make(system, name), PLANS.get(rival) or bots.make(system, rival)
                less_luck = (system, name) == ("gaol72", "expert")
                row = Row(*pair, STARTS[system][start], games, target, less_luck)
                found[f"{system}/{name}-{rival.replace(' ', '-')}/{start}"] = row
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the bots.")
    parser.add_argument("rows", nargs="*", metavar="ROW", default=["*"])
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of games")
    parser.add_argument("--list", action="store_true", help="names the rows, and plays nothing")
    arguments, every = parser.parse_args(), rows()
    for pattern in arguments.rows:
        if not any(fnmatch(name, pattern) for name in every):
            parser.error(f"no row is named {pattern}. --list names them.")
    chosen = [name for name in every if any(fnmatch(name, each) for each in arguments.rows)]
    if arguments.list:
        print(*chosen, sep="\n")
        return
    print(HEADING)
    met = [measure(name, every[name], arguments.scale) for name in chosen]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
