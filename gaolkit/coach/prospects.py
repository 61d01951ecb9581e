"""A side's chances of a win, a draw and a loss, as a player reads them."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple, TypeAlias

from gaolkit.core import Side
from gaolkit.core.text.showing import as_html
from gaolkit.core.text.words import percent

Share: TypeAlias = Fraction | float
"""A `Fraction` when it is exact, and a float when it is an estimate."""


class _Shares(NamedTuple):
    win: Share
    draw: Share
    loss: Share
    exact: bool


class Chances(_Shares):
    """One side's chances if both play well from here: `win`, `draw`, `loss` and `exact`.

    An estimate that is made from a game's score has no `draw`: it gives half to each side.
    """

    # Not a field, so that it still unpacks into four.
    side: Side | None = None
    """Whose they are."""

    @classmethod
    def of(cls, side: Side | None, win: Share, draw: Share, loss: Share, exact: bool) -> Chances:
        """Chances that say whose they are."""
        found = cls(win, draw, loss, exact)
        found.side = side
        return found

    @property
    def score(self) -> Share:
        """The chance of a win, and half that of a draw. It is what the coach tries to raise."""
        return self.win + self.draw / 2

    def __str__(self) -> str:
        figures = f"win {percent(self.win)}, draw {percent(self.draw)}, loss {percent(self.loss)}"
        if not (self.exact or self.draw):
            figures = f"{percent(self.score)}, a draw counting half"
        whose = "" if self.side is None else f"{self.side}: "
        return f"{whose}{figures} ({'exact' if self.exact else 'an estimate'})"

    def __repr__(self) -> str:
        return super().__repr__() if self.side is None else f"<{self.side}'s {super().__repr__()}>"

    _repr_html_ = as_html
