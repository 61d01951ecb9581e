"""How a run is watched: with a progress bar, or by a function that can stop it."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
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
    if callable(progress):
        with _noting_ctrl_c() as pressed:

            def tell(so_far: R) -> bool:
                try:
                    progress(so_far)
                except KeyboardInterrupt:
                    if pressed.is_set():
                        raise
                    return False
                return True

            yield tell
    elif progress is True:
        with tqdm(total=games, unit=" games", unit_scale=games >= 1000) as bar:

            def advance(so_far: R) -> bool:
                bar.update(so_far.games - bar.n)
                return True

            yield advance
    elif progress is None or progress is False:
        yield lambda _: True
    else:
        raise MalformedInput(f"Progress must be True or a function, not {shown(progress)}.")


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
