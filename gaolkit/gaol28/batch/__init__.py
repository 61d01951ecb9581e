"""Gaol28 in NumPy, thousands of games at a time. Tests replay its games in the engine."""

import numpy as np

from gaolkit.gaol28 import Options, Warband
from gaolkit.gaol28.batch import game
from gaolkit.gaol28.batch.census import measures
from gaolkit.gaol28.batch.chance import Chance
from gaolkit.gaol28.batch.expert.luck import Umpire
from gaolkit.gaol28.batch.expert.policy import Expert
from gaolkit.gaol28.batch.greedy import Greedy, Miser, Spendthrift
from gaolkit.gaol28.batch.policy import Policy
from gaolkit.gaol28.batch.table import Event, Table, Watcher
from gaolkit.kit.rules import Step
from gaolkit.kit.simulation import Batch, Batches, Measures, Tally

POLICIES: dict[str, type[Policy]] = {
    "random": Policy,
    "greedy": Greedy,
    "expert": Expert,
    "miser": Miser,
    "spendthrift": Spendthrift,
}
"""The bots that can play in batches. The last two exist only here, to put a value on Debt."""


def play(
    bots: tuple[str, str],
    warbands: tuple[Warband, Warband],
    options: Options,
    games: int,
    seed: tuple[int, ...],
    log: list[Event] | None = None,
    watcher: Watcher | None = None,
) -> Table:
    """The final positions. Each pair holds the first seat's value and then the second's."""
    # Once it has freed a block this large, glibc keeps smaller ones for reuse. Otherwise it hands
    # each temporary array back to the system, and page faults take a quarter of the time.
    np.empty(30 << 20, np.int8)
    table = Table(warbands, options, games, Chance(*seed), log, watcher)
    policies = [POLICIES[bot](table, seat) for seat, bot in enumerate(bots)]
    game.deploy(table, policies)
    game.play(table, policies)
    return table


def _tally(batch: Batch[Warband, Options]) -> Tally:
    first, second = (band.score for band in play(*batch).bands)
    return Tally(*(int(won.sum()) for won in (first > second, first == second, first < second)))


def _census(batch: Batch[Warband, Options]) -> Measures:
    umpire = Umpire(batch.games)
    return measures(play(*batch, watcher=umpire), umpire.scores)


BATCHES = Batches({name: policy.at_once for name, policy in POLICIES.items()}, _tally, _census)


def transcripts(log: list[Event], games: int) -> list[list[Step]]:
    """Each game's steps as the engine takes them, with White in the first seat."""
    steps: list[list[Step]] = [[] for _ in range(games)]
    for event in log:
        for number, *values in zip(
            *(v.tolist() for v in (event.games, *event.values)), strict=True
        ):
            steps[number].append(event.step(*values))
    return steps
