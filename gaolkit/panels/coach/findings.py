"""A review as a table stores it, so that it can grow a slice at a time and outlive a reload.

Each step has a line: the step, White's score before it, its swing to White, "=" if that is exact
or else "~", and any better plan. Figures are in hundredths of a point.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from gaolkit import coach
from gaolkit.coach.advice import best_plan
from gaolkit.core import Game, MalformedInput
from gaolkit.core.checks import whole

_PARTS = 10_000


class Finding(NamedTuple):
    moment: coach.Moment
    score: float
    """White's, before the step."""
    better: tuple[str, ...]


def steps_in(text: str) -> list[str]:
    return [line.partition(" ")[0] for line in text.splitlines()]


@lru_cache(maxsize=8)
def findings(game: Game[Any], text: str) -> tuple[Finding, ...]:
    """Those of the lines that are about this game's steps, from its first."""
    return tuple(_read(game, text))


def _read(game: Game[Any], text: str) -> Iterator[Finding]:
    for state, step, line in zip(game.states, game.steps, text.splitlines(), strict=False):
        match line.split():
            case played, *_ if played != str(step):
                return
            case _, score, swing, "=" | "~" as sign, *better:
                before = whole(score, "A review's score", 0, _PARTS) / _PARTS
                gain = whole(swing, "A review's swing", -_PARTS, _PARTS) / _PARTS
                moment = coach.Moment(state, step, state.to_act, gain, sign == "=")
                yield Finding(moment, before, tuple(better))
            case _:
                raise MalformedInput("Part of this review is missing.")


def extended(game: Game[Any], text: str, work: int) -> str:
    """The text with more of a game's steps. A roll is one unit of work, and a choice is four."""
    lines = text.splitlines()[: len(findings(game, text))]
    while work > 0 and len(lines) < len(game.steps):
        state, step = game.states[len(lines)], game.steps[len(lines)]
        moment = coach.assess(state, step)
        figures = (round(each * _PARTS) for each in (coach.chances(state).score, moment.swing))
        better = best_plan(state).steps if moment.is_slip else ()
        lines.append(" ".join(map(str, (step, *figures, "=" if moment.exact else "~", *better))))
        # A slip has had a whole search, which is enough for one slice.
        work -= work if better else 4 if len(state.actions()) > 1 else 1
    return "\n".join(lines)
