"""A game taken apart into luck and choices.

Every figure is a change in `Chances.score`. A roll's luck is how far it left the chances from the
average of all rolls. A choice's cost is how far it fell short of the best step.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.analysis import is_before_play, is_exact, step_values, valuer
from gaolkit.gaol28.bots.hints import Hint, hint
from gaolkit.gaol28.bots.prospects import Share, as_chances, chances
from gaolkit.gaol28.bots.values import average
from gaolkit.kit.bots import check_system
from gaolkit.kit.checks import MalformedInput, shown, whole
from gaolkit.kit.rules import WHITE, Game, Side, Step, side_named
from gaolkit.kit.text import as_html, pandas

# An estimated loss below these could be the estimate's own error, so it is not called a slip.
NOTICEABLE = 0.02
NOTICEABLE_IN_DEPLOYMENT = 0.05


class Moment(NamedTuple):
    """A step, and what it did to the chances."""

    state: State
    """The position before the step."""
    step: Step
    chooser: Side | None
    """None for a roll."""
    swing: Share
    """What it gave White, and so took from Black."""
    exact: bool

    def gain(self, side: Side | str) -> Share:
        return self.swing if side_named(side) is WHITE else -self.swing

    @property
    def cost(self) -> Share:
        """What a choice gave away. A roll costs nothing."""
        return 0 if self.chooser is None else -self.gain(self.chooser)

    @property
    def better(self) -> Hint | None:
        """The advice that a costly choice went against."""
        return hint(self.state) if self.cost else None


class Account(NamedTuple):
    """How one side's chances went from `start` to `end`. The other four add up to the change."""

    start: Share
    luck: Share
    own_choices: Share
    """Never above zero."""
    their_choices: Share
    """Never below zero."""
    revisions: Share
    """How far the coach corrected its own estimates as it saw further."""
    end: Share


@dataclass(frozen=True)
class Review:
    game: Game[State]
    moments: tuple[Moment, ...]
    """One for each of the game's steps, in order."""

    def account(self, side: Side | str) -> Account:
        side = side_named(side)
        start, end = (chances(state, side).score for state in (self.game.start, self.game.state))
        luck, own, theirs = (
            sum(moment.gain(side) for moment in self.moments if moment.chooser is chooser)
            for chooser in (None, side, side.other)
        )
        return Account(start, luck, own, theirs, end - start - luck - own - theirs, end)

    def costliest(self, side: Side | str, most: int = 3) -> list[tuple[int, Moment]]:
        """A side's worst choices, worst first, each with its index in the game's steps."""
        side = side_named(side)
        slips = [
            (index, moment)
            for index, moment in enumerate(self.moments)
            if moment.chooser is side and moment.cost > _doubt(moment)
        ]
        return sorted(slips, key=lambda slip: -slip[1].cost)[: _how_many(most)]

    def luckiest(self, side: Side | str, most: int = 3) -> list[tuple[int, Moment]]:
        """The rolls that helped a side most, each with its index in the game's steps."""
        side = side_named(side)
        rolls = [
            (index, moment)
            for index, moment in enumerate(self.moments)
            if moment.chooser is None and moment.gain(side) > 0
        ]
        return sorted(rolls, key=lambda roll: -roll[1].gain(side))[: _how_many(most)]

    def to_pandas(self) -> Any:
        """A pandas `DataFrame` with a row for each step. `swing` is what it gave White."""
        rows = [
            (
                str(each.step),
                "dice" if each.chooser is None else str(each.chooser),
                float(each.swing),
                float(each.cost),
                each.exact,
            )
            for each in self.moments
        ]
        return pandas().DataFrame(rows, columns=["step", "by", "swing", "cost", "exact"])

    def __repr__(self) -> str:
        return f"<Review of {len(self.moments)} steps>"

    _repr_html_ = as_html


def _doubt(moment: Moment) -> float:
    if is_before_play(moment.state):
        return NOTICEABLE_IN_DEPLOYMENT
    return 0 if moment.exact else NOTICEABLE


def _how_many(most: int) -> int:
    return whole(most, "The number of moments", 0, 1000)


def review(game: Game[State]) -> Review:
    """Assess every step of a game, finished or not."""
    if not isinstance(game, Game):
        raise MalformedInput(f"Expected a Game to review, not {shown(game)}.")
    check_system(game.start, "gaol28")
    return Review(game, tuple(map(assess, game.states, game.steps)))


def assess(state: State, step: Step | str) -> Moment:
    """One step of a review. Recent answers are kept, so a review can be spread over a game."""
    check_system(state, "gaol28")
    return _assess(state, state.parse_step(step) if isinstance(step, str) else step)


@lru_cache(maxsize=512)
def _assess(state: State, step: Any) -> Moment:
    exact, chooser, after = is_exact(state), state.to_act, state.apply(step)
    if chooser is None:
        value, outcomes = valuer(state), state.chances().map(state.apply).weights
        got, par = value(after), average((n, value(s)) for s, n in outcomes.items())
    else:
        values = step_values(state)
        got, par = values[step], max(values.values())
    gain = as_chances(got, exact).score - as_chances(par, exact).score
    for_white = (state.active if chooser is None else chooser) is WHITE
    return Moment(state, step, chooser, gain if for_white else -gain, exact)
