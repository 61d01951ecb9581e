"""The coach after the game: how much was luck, how much was choices, and where."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import htpy as h
from markupsafe import Markup

from gaolkit import coach
from gaolkit.coach.advice import coach_of, in_words
from gaolkit.core import Game, Side
from gaolkit.panels.coach.account import Sums, points
from gaolkit.panels.coach.advice import certainty
from gaolkit.panels.coach.remarks import Remark, remarks
from gaolkit.panels.controls.inputs import button, buttons, folded

_SLIPS_SHOWN, _ALL = 3, 1000
_WIDTH, _HEIGHT = 300, 44


def progress(done: int, steps: int) -> h.Element:
    """It asks for the next slice by itself."""
    return h.section(".review", data_key="review", data_auto="review", data_pause="0")[
        h.label[
            f"The coach is going over the game: step {done} of {steps}.",
            h.progress(value=done, max=steps),
        ]
    ]


@lru_cache(maxsize=4)
def review(
    game: Game[Any], text: str, players: tuple[Side, ...], shown: int | None = None
) -> Markup:
    """`players` are the sides whose choices are picked over. All figures are the first one's.

    `shown` is how many steps the board beside it shows. With no board it has no buttons.
    """
    return Markup(_Review(game, remarks(game, text), players[0], shown).view(players))


def retry_notice(remark: Remark, index: int) -> h.Element:
    """It stands in the review's place while a moment is played again."""
    state, better = remark.moment.state, remark.better
    return h.div(".advice.retry", data_key="retry")[
        h.p[h.b[f"Playing a moment again: {_when(state, index)}"]],
        bool(better) and h.p[h.i["The better move."], " ", in_words(state, better)],
        buttons(button("Back to the review", "to_review")),
    ]


def _when(state: Any, index: int) -> str:
    return coach_of(state).when(state) or f"Step {index}"


class _Review(NamedTuple):
    game: Game[Any]
    found: Sequence[Remark]
    side: Side
    shown: int | None

    def view(self, players: tuple[Side, ...]) -> h.Element:
        whole = coach.Review(self.game, tuple(each.moment for each in self.found))
        sides = self.side, self.side.other
        slips = {side: self._in_play(whole.costliest(side, _ALL)) for side in players}
        rolls = {side: self._in_play(whole.luckiest(side, _ALL))[:1] for side in sides}
        worst, luckiest = ([n for at in of.values() for n in at[:1]] for of in (slips, rolls))
        scores = [*(each.score for each in self.found), float(coach.chances(self.game.state).score)]
        scores = scores if self.side is Side.WHITE else [1 - score for score in scores]
        sums = self._sums(scores)
        return h.section(".review", data_key="review", aria_label="The coach's review")[
            h.p(".outcome")[h.b["Luck or choices?"], " ", sums.verdict(self.game.state.winner)],
            self._graph(scores, worst, luckiest),
            sums.view(),
            (self._slips(side, at[:_SLIPS_SHOWN]) for side, at in slips.items()),
            (self._entries(f"{side}'s luckiest roll", at) for side, at in rolls.items()),
        ]

    def _in_play(self, moments: list[tuple[int, coach.Moment]]) -> list[int]:
        """The set-up is not picked over, because it is so often made at random."""
        return [index for index, _ in moments if not self._is_setup(index)]

    def _is_setup(self, index: int) -> bool:
        return coach_of(self.game.start).is_setup(self.game.states[index])

    def _graph(self, scores: Sequence[float], slips: list[int], rolls: list[int]) -> h.Node:
        across = _WIDTH / max(len(scores) - 1, 1)
        spots = [(round(n * across, 1), round((1 - s) * _HEIGHT, 1)) for n, s in enumerate(scores)]
        line = "L".join(f"{x:g} {y:g}" for x, y in spots)
        marked = [*(("slip", n) for n in slips), *(("roll", n) for n in rolls)]
        is_stepping = self.shown is not None and self.shown < len(self.found)
        label = f"{self.side}'s chances, step by step"
        return h.figure(".course")[
            h.svg(viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=label)[
                h.path(".share", d=f"M0 {_HEIGHT}L{line}V{_HEIGHT}z"),
                h.path(".level", d=f"M0 {_HEIGHT // 2}H{_WIDTH}"),
                h.path(".line", d=f"M{line}"),
                is_stepping and h.path(".now", d=f"M{spots[self.shown or 0][0]:g} 0V{_HEIGHT}"),
                (
                    h.circle(class_=kind, r=3, cx=f"{spots[n][0]:g}", cy=f"{spots[n][1]:g}")
                    for kind, n in marked
                ),
            ],
            h.figcaption(".small")[
                bool(slips) and h.span(".slip")["costliest choice"],
                bool(rolls) and h.span(".roll")["luckiest rolls"],
            ],
        ]

    def _sums(self, scores: Sequence[float]) -> Sums:
        side, steps = self.side, range(len(self.found))
        begun = next((n for n in steps if not self._is_setup(n)), len(steps))
        moments = [each.moment for each in self.found[begun:]]
        luck, own, theirs = (
            float(sum(moment.gain(side) for moment in moments if moment.chooser is chooser))
            for chooser in (None, side, side.other)
        )
        set_up = scores[begun] - scores[0] if begun else None
        start = coach.chances(self.game.start, side)
        return Sums(side, start, set_up, luck, own, theirs, scores[-1])

    def _slips(self, side: Side, indices: list[int]) -> h.Node:
        worst, others = indices[:1], indices[1:]
        return [
            self._entries(f"{side}'s costliest choice", worst),
            bool(others) and folded(f"{side}'s next costliest", self._entries("", others)),
        ]

    def _entries(self, title: str, indices: list[int]) -> h.Node:
        entries = h.ol(".turning-points")[(self._entry(index) for index in indices)]
        return [title and h.p[h.b[title]], entries if indices else h.p["None stands out."]]

    def _entry(self, index: int) -> h.Element:
        moment, _, better = self.found[index]
        words, state = coach_of(moment.state), moment.state
        swing, when = points(float(moment.gain(self.side))), _when(state, index)
        if moment.chooser is None:
            told: h.Node = h.p[words.rolled(state, moment.step)]
        else:
            told = [
                h.p[h.i["Played."], " ", in_words(state, self.game.steps[index:])],
                bool(better) and h.p[h.i["Better."], " ", in_words(state, better)],
            ]
        which = f"{when}, {swing}"
        ways = buttons(
            button("Show", f"seek:{index}", "reveals", label=f"Show {which}"),
            button(
                "Play that moment again",
                f"retry:{index} ",
                "reveals",
                label=f"Play that moment again from {which}",
                random=True,
            ),
        )
        whose = f" to {self.side}'s chances ({certainty(moment.exact)})"
        heading = h.p[f"{when}: ", h.b[swing], whose]
        return h.li[heading, told, self.shown is not None and ways]
