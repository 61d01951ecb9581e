"""A game taken apart into luck and choices.

Every figure is a change in `Chances.score`. A roll's luck is how far it left the chances from the
average of all rolls. A choice's cost is how far it fell short of the best step.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from gaolkit.coach.advice import Hint, chances, coach_of, hint
from gaolkit.coach.analysis import NOTICEABLE
from gaolkit.coach.prospects import Share
from gaolkit.core import Game, GameState, MalformedInput, Side, Step
from gaolkit.core.checks import shown, whole
from gaolkit.core.sides import WHITE, side_named
from gaolkit.core.text.showing import as_html, pandas

_NOTICEABLE_IN_SETUP = 0.05


class Moment(NamedTuple):
    """A step, and what it did to the chances."""

    state: GameState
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
    def is_slip(self) -> bool:
        """Whether it cost more than the estimate's own error could explain."""
        if coach_of(self.state).is_setup(self.state):
            return self.cost > _NOTICEABLE_IN_SETUP
        return self.cost > (0 if self.exact else NOTICEABLE)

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
    game: Game[Any]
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
            if moment.chooser is side and moment.is_slip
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


def _how_many(most: int) -> int:
    return whole(most, "The number of moments", 0, 1000)


def review(game: Game[Any]) -> Review:
    """Assess every step of a game, finished or not."""
    if not isinstance(game, Game):
        raise MalformedInput(f"Expected a Game to review, not {shown(game)}.")
    coach_of(game.start)
    return Review(game, tuple(map(assess, game.states, game.steps)))


def assess(state: Any, step: Step) -> Moment:
    """One step of a review. Recent answers are kept, so a review can be spread over a game."""
    coach_of(state)
    return _assess(state, state.parse_step(step) if isinstance(step, str) else step)


@lru_cache(maxsize=1024)
def _assess(state: Any, step: Step) -> Moment:
    state.apply(step)  # refuses an illegal one
    analysis, chooser = coach_of(state).analysis, state.to_act
    if chooser is None:
        return Moment(state, step, None, *analysis.luck(state, WHITE, step))
    cost, exact = analysis.cost(state, chooser, step)
    return Moment(state, step, chooser, -cost if chooser is WHITE else cost, exact)
