"""The analysis as a player reads it: the chances of a win, a draw and a loss."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple, TypeAlias

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.analysis import is_exact, position_value, step_values
from gaolkit.gaol28.bots.values import ONE, Value, opposite
from gaolkit.gaol28.engine.steps import DECLINE, PASS, STOP, Action
from gaolkit.kit.bots import check_choice, check_system
from gaolkit.kit.rules import WHITE, Side, side_named
from gaolkit.kit.text import as_html, percent

Share: TypeAlias = Fraction | float
"""A `Fraction` when it is exact, and a float when it is an estimate."""


class _Shares(NamedTuple):
    win: Share
    draw: Share
    loss: Share
    exact: bool


class Chances(_Shares):
    """One side's chances if both play well from here: `win`, `draw`, `loss` and `exact`."""

    # Not a field, so that it still unpacks into four.
    side: Side | None = None
    """Whose they are."""

    @property
    def score(self) -> Share:
        """The chance of a win, and half that of a draw. It is what the coach tries to raise."""
        return self.win + self.draw / 2

    def __str__(self) -> str:
        figures = f"win {percent(self.win)}, draw {percent(self.draw)}, loss {percent(self.loss)}"
        whose = "" if self.side is None else f"{self.side}: "
        return f"{whose}{figures} ({'exact' if self.exact else 'an estimate'})"

    def __repr__(self) -> str:
        return super().__repr__() if self.side is None else f"<{self.side}'s {super().__repr__()}>"

    _repr_html_ = as_html


def as_chances(value: Value, exact: bool, side: Side | None = None) -> Chances:
    edge, wins, _ = value
    losses = wins - edge
    win, draw, loss = (
        Fraction(part, ONE) if exact else part / ONE for part in (wins, ONE - wins - losses, losses)
    )
    found = Chances(win, draw, loss, exact)
    found.side = side
    return found


def chances(state: State, side: Side | str = WHITE) -> Chances:
    """A side's chances in any position. They are exact from the start of the final turn."""
    check_system(state, "gaol28")
    side, value = side_named(side), position_value(state)
    return as_chances(value if side is state.active else opposite(value), is_exact(state), side)


def rank(state: State) -> dict[Action, Chances]:
    """Every open step, best first, with the chances it leaves the player who is choosing."""
    check_system(state, "gaol28")
    check_choice(state)
    values = step_values(state)
    # Where it makes no difference, doing nothing is the easiest advice to follow.
    order = sorted(values, key=lambda s: (values[s], s in (PASS, STOP, DECLINE)), reverse=True)
    return {step: as_chances(values[step], is_exact(state), state.to_act) for step in order}
