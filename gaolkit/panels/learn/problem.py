"""A teacher's problem: the board on which a pupil solves it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import htpy as h

from gaolkit.core import Game, MalformedInput, Side, Step
from gaolkit.core.options import BaseOptions
from gaolkit.panels.controls.inputs import button, buttons
from gaolkit.panels.controls.log import lines_since, log
from gaolkit.panels.learn import goals, layout
from gaolkit.panels.learn.judging import TAPS, played_on
from gaolkit.panels.learn.lessons import Verdict, first_choice
from gaolkit.panels.learn.setter import Setter, answer_lines
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table
from gaolkit.panels.registry import board

_MOST_LINES = 8


@dataclass(frozen=True)
class Problem(Panel, kind="learn.problem"):
    """With a goal it is judged as a lesson is. Without one it is a game to play on."""

    setter: Setter
    playing: Table[Any]
    hinted: bool = False
    revealed: bool = False

    kept = True

    @classmethod
    def of(cls, setter: Setter) -> Self:
        table = board(setter.state)
        if not (aim := setter.checked_aim[0]):
            return cls(setter, replace(table, **setter.seating("")).settled())
        # A table that expects real dice stops at every roll, which leaves the dice to the problem.
        start = cls(setter, replace(table, real_dice=True, full=False))
        return start._answered(start.playing, aim)

    def __post_init__(self) -> None:
        if self.playing.system != self.setter.system_name():
            raise MalformedInput("That game belongs to another system.")

    @property
    def game(self) -> Game[Any]:
        return self.playing.game

    @property
    def aim(self) -> goals.Aim | None:
        return self.setter.checked_aim[0] if self.game.start == self.setter.state else None

    @cached_property
    def verdict(self) -> Verdict | None:
        return self.aim.judge(self.game) if self.aim else None

    # Solving.

    def handle(self, event: str) -> Panel:
        if event in ("hint", "reveal", "again", "edit:set"):
            return super().handle(event)
        if self.verdict:
            raise MalformedInput("This try is over. Press “Try again”.")
        if self.aim and event.partition(":")[0] not in TAPS:
            raise MalformedInput("A problem keeps its own dice and rules.")
        table = self.playing.handle(event)
        if not isinstance(table, Table):
            return table
        return self._answered(table, self.aim) if self.aim else replace(self, playing=table)

    def _answered(self, table: Table[Any], aim: goals.Aim) -> Self:
        line = Game(table.game.start, aim.answer)
        given = dict(zip(line.states, line.steps, strict=False))

        def other(game: Game[Any]) -> Step:
            if (state := game.state) in given:
                return given[state]
            if not state.is_chance:
                return first_choice(state)
            step: Step = state.chances().sample(table.rng(game, "dice"))
            return step

        return replace(self, playing=played_on(table, 0, aim.judge, aim.side, other))

    def on_hint(self, _: str) -> Self:
        return replace(self, hinted=True)

    def on_reveal(self, _: str) -> Self:
        return replace(self, revealed=True)

    def on_again(self, _: str) -> Self:
        return replace(self, playing=self.of(self.setter).playing)

    def on_edit(self, _: str) -> Panel:
        return self.setter

    # Keeping it.

    def shown_game(self) -> Game[Any]:
        return self.game

    def whole_game(self) -> Game[Any]:
        return self.playing.whole_game()

    def current_options(self) -> BaseOptions:
        return self.playing.current_options()

    @property
    def follows_house_rules(self) -> bool:
        return False

    def bot_seat(self) -> tuple[str, Side] | None:
        return self.playing.bot_seat()

    def summary(self, start: Panel) -> str:
        return f"{self._question() or 'A problem:'} {self.playing.summary(start)}"

    def reset_to(self, start: Panel) -> Panel:
        return self.of(self.setter)

    # Showing it.

    def _question(self) -> str:
        return " ".join(filter(None, [self.setter.task, self.aim.words if self.aim else ""]))

    def view(self) -> h.Node:
        table, aim, task = self.playing, self.aim, self.setter.task
        question = task and h.p(".task", data_key="task")[task]
        edit = button("Edit this problem", "edit:set", "quiet")
        if not aim:
            return [question, table.view(), self._hint(), buttons(self._hint_button(), edit)]
        lines = lines_since(table.game, 0)[-_MOST_LINES:]
        return layout.desk(
            h.div(".lesson-head")[question, aim.words and h.p(".goal")[aim.words]],
            table.picture(live=not self.verdict),
            self._card(),
            self.revealed
            and h.div[h.p[h.b["The answer"]], answer_lines(table.game.start, aim.answer)],
            not self.verdict and table.notes(),
            not self.revealed and h.div(data_key="recent")[log(lines, "What just happened")],
            buttons(edit),
        )

    def _hint(self) -> h.Node:
        return self.hinted and layout.hint_given(self.setter.hint)

    def _hint_button(self) -> h.Node:
        return layout.hint_button(self.hinted, bool(self.setter.hint))

    def _card(self) -> h.Element:
        table = self.playing
        if verdict := self.verdict:
            stuck = not (verdict.passed or self.revealed)
            return layout.card(
                layout.verdict_words("", verdict),
                not verdict.passed and self._hint(),
                buttons(
                    button("Try again", "again", "" if verdict.passed else "primary"),
                    stuck and [self._hint_button(), button("Show the answer", "reveal", "quiet")],
                ),
                passed=verdict.passed,
            )
        has_begun = table != self.of(self.setter).playing
        return layout.card(
            h.p(".prompt")[table.state.prompt().text],
            self._hint(),
            buttons(
                table.choices(),
                self._hint_button(),
                has_begun and button("Start again", "again", "quiet"),
            ),
            pinned=has_begun,
        )

    def describe(self) -> str:
        verdict = self.verdict
        judged = [f"{layout.verdict_title(verdict)} {verdict.text}"] if verdict else []
        return "\n".join(filter(None, [self.playing.describe(), self._question(), *judged]))

    def announce(self, before: Panel) -> str:
        if not isinstance(before, Problem) or before.setter != self.setter:
            return f"{self._question()} {self.playing.state.prompt().text}"
        if self.hinted and not before.hinted:
            return self.setter.hint
        if self.revealed and not before.revealed and self.aim:
            return " ".join(line.text for line in Game(self.setter.state, self.aim.answer).log())
        return super().announce(before) if self.verdict else self.playing.announce(before.playing)
