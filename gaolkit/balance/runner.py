"""Cuts matches into parts and has them played, here or on an executor.

The parts and their seeds depend only on the games asked for, never on who plays them.
"""

import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing, contextmanager
from math import ceil
from typing import NamedTuple, TypeAlias, TypeVar
from weakref import WeakSet

import loky

from gaolkit.balance.kept import kept
from gaolkit.balance.match import Match
from gaolkit.balance.progress import Progress, watching
from gaolkit.balance.report import Report
from gaolkit.bots import Tally
from gaolkit.core import MalformedInput
from gaolkit.core.checks import shown, whole

R = TypeVar("R", bound=Report)

GAMES = 10_000
MOST_GAMES = 10**12
MOST_JOBS = 4096
MOST_SEED = 2**63 - 1

_ROUNDS = 12
"""A run aims for at least this many. Changing it changes the games that every seed gives."""
_QUEUED_PER_JOB = 4
_JOBS_ON_AN_EXECUTOR = 64

_pool_threads: WeakSet[threading.Thread] = WeakSet()


class Leg(NamedTuple):
    match: Match
    games: int


class Part(NamedTuple):
    leg: int
    match: Match
    seed: int
    numbers: range
    ends_a_round: bool


_Queue: TypeAlias = deque[tuple[Part, Future[Tally]]]
_Played: TypeAlias = Generator[tuple[Part, Tally]]


def checked_games(games: object, least: int = 1) -> int:
    return whole(games, "The number of games", least, MOST_GAMES)


def checked_seed(seed: object) -> int:
    return whole(seed, "The seed", 0, MOST_SEED)


def both_ways(match: Match, games: int) -> list[Leg]:
    """Half of the games as they stand, and half with the forces in each other's seats."""
    return [Leg(match, games - games // 2), Leg(match.swapped(), games // 2)]


def run(
    groups: Sequence[Sequence[Leg]],
    report: Callable[[Sequence[Tally]], R],
    seed: int,
    jobs: int | None,
    executor: Executor | None,
    progress: Progress[R],
) -> R:
    """Report on the first seat's record in each leg.

    A round is one part from each leg of a group. Only whole rounds are ever reported, so a run that
    is cut short has played every seating as often as the others.
    """
    if jobs is not None:
        jobs = whole(jobs, "The number of jobs", 1, MOST_JOBS)
    if executor is not None and not hasattr(executor, "submit"):
        cure = "With a Dask client, pass client.get_executor()."
        raise MalformedInput(f"{shown(executor)} is not a concurrent.futures executor. {cure}")
    legs = [leg for group in groups for leg in group]
    match, games = legs[0].match, sum(leg.games for leg in legs)
    size = max(ceil(games / len(groups[0]) / _ROUNDS), match.smallest_part)
    work = parts(groups, seed, min(size, match.largest_part))
    if executor is not None:
        played = _on_executor(work, executor, jobs or _JOBS_ON_AN_EXECUTOR)
    else:
        # A worker takes longer to start than the largest part takes to play.
        played = _on_this_machine(work, min(jobs or loky.cpu_count(), games // match.largest_part))
    tallies = [Tally()] * len(legs)
    so_far = report(tallies)
    try:
        with watching(progress, games) as goes_on, closing(played):
            for part, tally in played:
                tallies[part.leg] += tally
                if part.ends_a_round and not goes_on(so_far := report(tallies)):
                    break
    except (KeyboardInterrupt, BrokenExecutor) as error:
        # Only a plain KeyboardInterrupt ends Python as a shell expects, so it gets no subclass.
        vars(error)["report"] = so_far
        error.add_note(f"This exception's `report` holds the {so_far.games:,} games so far.")
        raise
    return so_far


def parts(groups: Sequence[Sequence[Leg]], seed: int, size: int) -> Iterator[Part]:
    """The groups take turns to play a round. Legs are numbered straight through them."""
    for start in range(0, max(leg.games for group in groups for leg in group), size):
        first = 0
        for group in groups:
            due = [(at, leg) for at, leg in enumerate(group, first) if leg.games > start]
            for at, (match, games) in due:
                numbers = range(start, min(start + size, games))
                yield Part(at, match, seed, numbers, ends_a_round=at == due[-1][0])
            first += len(group)


def _play(part: Part) -> Tally:
    return kept(part.match.system.name, part.match.play, (part.leg, part.seed), part.numbers)


def _on_this_machine(work: Iterator[Part], jobs: int) -> _Played:
    if jobs <= 1:
        yield from ((part, _play(part)) for part in work)
        return
    # Unlike the standard pool, loky's needs no `__main__` guard in the caller's script.
    pool = loky.get_reusable_executor(jobs, initializer=_ignore_ctrl_c)
    others, queue = set(threading.enumerate()), _Queue()
    try:
        yield from _in_order(work, pool, jobs, queue)
    finally:
        _pool_threads.update(set(threading.enumerate()) - others)
        if queue:
            pool.shutdown(kill_workers=True)
            # Its threads are still freeing locks, and would report a leak if Python exited now.
            for thread in set(_pool_threads) - {threading.current_thread()}:
                thread.join(timeout=1)
            _pool_threads.clear()


def _on_executor(work: Iterator[Part], executor: Executor, jobs: int) -> _Played:
    queue = _Queue()
    try:
        yield from _in_order(work, executor, jobs, queue)
    finally:
        for _, future in queue:
            future.cancel()


def _in_order(work: Iterator[Part], executor: Executor, jobs: int, queue: _Queue) -> _Played:
    """The queue of unfinished parts is short, so memory does not grow with the games."""
    while True:
        while len(queue) < jobs * _QUEUED_PER_JOB and (part := next(work, None)):
            with _ctrl_c_held():
                queue.append((part, executor.submit(_play, part)))
        if not queue:
            return
        yield queue[0][0], queue[0][1].result()
        queue.popleft()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker that starts meanwhile inherits the hold, so Ctrl-C cannot hit it as it loads."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
