"""Cuts matches into parts and has them played, here or on an executor.

The parts and their seeds depend only on the games asked for, never on who plays them.
"""

import logging
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing, contextmanager, suppress
from typing import Any, NamedTuple, TypeVar

import loky

from gaolkit.balance.match import Match
from gaolkit.bots import Tally
from gaolkit.core import MalformedInput
from gaolkit.core.checks import shown, whole

R = TypeVar("R")

MOST_GAMES = 10**12
MOST_JOBS = 4096
MOST_SEED = 2**63 - 1

_QUEUED_PER_JOB = 4
_JOBS_ON_AN_EXECUTOR = 64


class Leg(NamedTuple):
    match: Match
    games: int


class Part(NamedTuple):
    leg: int
    match: Match
    seed: int
    numbers: range


def checked_games(games: object, least: int = 1) -> int:
    return whole(games, "The number of games", least, MOST_GAMES)


def checked_seed(seed: object) -> int:
    return whole(seed, "The seed", 0, MOST_SEED)


def both_ways(match: Match, games: int) -> list[Leg]:
    """Half of the games as they stand, and half with the forces in each other's seats."""
    return [Leg(match, games - games // 2), Leg(match.swapped(), games // 2)]


def turned(tally: Tally) -> Tally:
    """The opponent's record."""
    return Tally(tally.losses, tally.draws, tally.wins)


def run(
    legs: Sequence[Leg],
    report: Callable[[Sequence[Tally]], R],
    seed: int,
    jobs: int | None,
    executor: Executor | None,
    progress: Callable[[R], object] | None,
) -> R:
    """Report on the first seat's record in each leg. If it is cut short, on the games so far."""
    if jobs is not None:
        jobs = whole(jobs, "The number of jobs", 1, MOST_JOBS)
    if executor is not None and not hasattr(executor, "submit"):
        cure = "With a Dask client, pass client.get_executor()."
        raise MalformedInput(f"{shown(executor)} is not a concurrent.futures executor. {cure}")
    if progress is not None and not callable(progress):
        raise MalformedInput(f"Progress must be a function, not {shown(progress)}.")
    if executor is not None:
        played = _on_executor(parts(legs, seed), executor, jobs or _JOBS_ON_AN_EXECUTOR)
    else:
        played = _on_this_machine(legs, seed, jobs or loky.cpu_count())
    tallies = [Tally()] * len(legs)
    try:
        with suppress(KeyboardInterrupt), closing(played):
            for leg, tally in played:
                tallies[leg] += tally
                if progress is not None:
                    progress(report(tallies))
    except BrokenExecutor:
        logging.getLogger("gaolkit").warning(
            "A worker was killed, perhaps for want of memory, so the run stops here."
        )
    return report(tallies)


def parts(legs: Sequence[Leg], seed: int) -> Iterator[Part]:
    """The legs take turns, so a run that is stopped early has played each about as much."""
    size = legs[0].match.part_size
    for start in range(0, max(leg.games for leg in legs), size):
        for index, (match, games) in enumerate(legs):
            if numbers := range(start, min(start + size, games)):
                yield Part(index, match, seed, numbers)


def _play(part: Part) -> tuple[int, Tally]:
    return part.leg, part.match.play((part.leg, part.seed), part.numbers)


def _on_this_machine(legs: Sequence[Leg], seed: int, jobs: int) -> Generator[tuple[int, Tally]]:
    # A worker takes longer to start than one part takes to play.
    jobs = min(jobs, sum(leg.games for leg in legs) // legs[0].match.part_size)
    if jobs <= 1:
        yield from map(_play, parts(legs, seed))
        return
    # Unlike the standard pool, loky's needs no `__main__` guard in the caller's script.
    pool = loky.get_reusable_executor(jobs, initializer=_ignore_ctrl_c)
    queue: deque[Future[tuple[int, Tally]]] = deque()
    try:
        yield from _in_order(parts(legs, seed), pool, jobs, queue)
    finally:
        if queue:
            _kill(pool)


def _kill(pool: Any) -> None:
    pool.shutdown(kill_workers=True)
    # loky leaves this thread freeing its locks, and warns of a leak if Python exits meanwhile.
    for thread in threading.enumerate():
        if thread.name == "QueueFeederThread":
            thread.join(timeout=1)


def _on_executor(
    work: Iterator[Part], executor: Executor, jobs: int
) -> Generator[tuple[int, Tally]]:
    queue: deque[Future[tuple[int, Tally]]] = deque()
    try:
        yield from _in_order(work, executor, jobs, queue)
    finally:
        for future in queue:
            future.cancel()


def _in_order(
    work: Iterator[Part], executor: Executor, jobs: int, queue: deque[Future[tuple[int, Tally]]]
) -> Iterator[tuple[int, Tally]]:
    """The queue of unfinished parts is short, so memory does not grow with the games."""
    while True:
        while len(queue) < jobs * _QUEUED_PER_JOB and (part := next(work, None)):
            with _ctrl_c_held():
                queue.append(executor.submit(_play, part))
        if not queue:
            return
        yield queue[0].result()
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
