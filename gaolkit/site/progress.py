"""Carries a build's progress from Jupyter Book's process to the command that started it."""

from collections.abc import Callable, Iterable

Report = Callable[[str, int, int], None]
"""Is told what is being done, and how many of how many steps are finished."""

_MARK = "gaolkit: "


def announce(doing: str, done: int = 0, steps: int = 1) -> None:
    print(f"{_MARK}{doing} {done}/{steps}", flush=True)


def relay(lines: Iterable[str], report: Report) -> None:
    for line in lines:
        if line.startswith(_MARK):
            doing, _, count = line.removeprefix(_MARK).rpartition(" ")
            done, steps = map(int, count.split("/"))
            report(doing, done, steps)
