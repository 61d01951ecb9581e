"""How a run is watched: with a progress bar, or by a function that can stop it."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from types import FrameType
from typing import TypeAlias, TypeVar

from tqdm.auto import tqdm

from gaolkit.balance.report import Report
from gaolkit.core import MalformedInput
from gaolkit.core.checks import shown

R = TypeVar("R", bound=Report)

Progress: TypeAlias = Callable[[R], object] | bool | None


@contextmanager
def watching(progress: Progress[R], games: int) -> Iterator[Callable[[R], bool]]:
    """Gives a function that takes the report so far, and says whether the run is to go on."""
    if not (callable(progress) or progress is None or isinstance(progress, bool)):
        raise MalformedInput(f"Progress must be True or a function, not {shown(progress)}.")
    bar = tqdm(total=games, unit=" games", unit_scale=games >= 1000) if progress is True else None

    def goes_on(so_far: R) -> bool:
        try:
            if bar is not None:
                bar.update(so_far.games - bar.n)
            elif callable(progress):
                progress(so_far)
        except KeyboardInterrupt:
            if pressed.is_set():
                raise
            return False
        return True

    with _noting_ctrl_c() as pressed, nullcontext() if bar is None else bar:
        yield goes_on


@contextmanager
def _noting_ctrl_c() -> Iterator[threading.Event]:
    """Ctrl-C may land inside a callback, and must not be taken for its asking to stop."""
    pressed, before = threading.Event(), signal.getsignal(signal.SIGINT)
    if not callable(before) or threading.current_thread() is not threading.main_thread():
        yield pressed
        return

    def note(number: int, frame: FrameType | None) -> None:
        pressed.set()
        before(number, frame)

    signal.signal(signal.SIGINT, note)
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, before)
