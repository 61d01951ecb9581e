"""How a check says that it has failed, or does not apply."""

from collections.abc import Iterable
from typing import TypeVar

from gaolkit.core import GaolkitError

T = TypeVar("T")


class Fault(GaolkitError):
    """A game does not do what every game must."""


class NotChecked(GaolkitError):
    """What a check needs is not there, and a game may do without it."""


def given(part: T | None, name: str) -> T:
    """An optional part of a game. Without it, the check is skipped."""
    if not part:
        raise NotChecked(f"it has no {name}")
    return part


def need(condition: object, fault: str) -> None:
    if not condition:
        raise Fault(fault)


def none_of(faults: Iterable[str]) -> None:
    need(not (found := list(faults)), "\n".join(found))
