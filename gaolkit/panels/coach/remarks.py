"""A review as a table stores it, so that it can grow a slice at a time and outlive a reload.

Each step has a line: the step, White's score before it, its swing to White, "=" if that is exact
or else "~", and any better plan. Figures are in hundredths of a point.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from gaolkit import coach
from gaolkit.coach.advice import best_plan
from gaolkit.coach.analysis import NOTICEABLE
from gaolkit.core import Game, MalformedInput
from gaolkit.core.checks import whole

_PARTS = 10_000
_SLICE = 12
"""How many rolls' worth of work the page waits for at a time."""


class Remark(NamedTuple):
    moment: coach.Moment
    score: float
    """White's, before the step."""
    better: tuple[str, ...]


def steps_in(text: str) -> list[str]:
    return [line.partition(" ")[0] for line in text.splitlines()]


@lru_cache(maxsize=8)
def remarks(game: Game[Any], text: str) -> tuple[Remark, ...]:
    """Those of the lines that are about this game's steps, from its first."""
    return tuple(_read(game, text))


def _read(game: Game[Any], text: str) -> Iterator[Remark]:
    for state, step, line in zip(game.states, game.steps, text.splitlines(), strict=False):
        match line.split():
            case played, *_ if played != str(step):
                return
            case _, score, swing, "=" | "~" as sign, *better:
                before = whole(score, "A review's score", 0, _PARTS) / _PARTS
                gain = whole(swing, "A review's swing", -_PARTS, _PARTS) / _PARTS
                moment = coach.Moment(state, step, state.to_act, gain, sign == "=")
                yield Remark(moment, before, tuple(better))
            case _:
                raise MalformedInput("Part of this review is missing.")


def extended(game: Game[Any], text: str) -> str:
    """The text with a slice more of a game's steps."""
    lines, work = text.splitlines()[: len(remarks(game, text))], 0
    while work < _SLICE and len(lines) < len(game.steps):
        state, step = game.states[len(lines)], game.steps[len(lines)]
        moment = coach.assess(state, step)
        figures = (round(each * _PARTS) for each in (coach.chances(state).score, moment.swing))
        better = best_plan(state).steps if moment.is_slip else ()
        lines.append(" ".join(map(str, (step, *figures, "=" if moment.exact else "~", *better))))
        work += _work(state, state.apply(step))
    return "\n".join(lines)


def _work(before: Any, after: Any) -> int:
    """A choice that lowered the chances may have had a whole search, which fills a slice."""
    if len(before.actions()) < 2:
        return 1
    had, left = (coach.chances(state, before.to_act).score for state in (before, after))
    return _SLICE if had - left > NOTICEABLE / 2 else _SLICE // 3
