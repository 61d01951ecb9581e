"""A limit on work that is counted and not timed, so that it is the same on any device."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from gaolkit.core.errors import TooLarge

_left: ContextVar[list[int] | None] = ContextVar("work", default=None)


class _Spent(BaseException):
    """Not an `Exception`, so that no handler on the way up can swallow it."""


def spend(units: int) -> None:
    """Count work before doing it. A unit is about what one outcome of a distribution costs."""
    if left := _left.get():
        left[0] -= units
        if left[0] < 0:
            raise _Spent


@contextmanager
def at_most(units: int, refusal: str) -> Iterator[None]:
    outer = _left.set([units])
    try:
        yield
    except _Spent:
        raise TooLarge(refusal) from None
    finally:
        _left.reset(outer)
