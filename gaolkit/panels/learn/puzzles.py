"""A game's puzzles, with the learner's record and the verdict on a plan."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Annotated, Any, ClassVar, Self

import htpy as h

from gaolkit.bots.plans import plan_in
from gaolkit.coach.advice import in_words
from gaolkit.core import Game
from gaolkit.core.checks import one_of, whole
from gaolkit.core.fields import LARGEST, Between
from gaolkit.panels.controls.charts import data_table
from gaolkit.panels.controls.inputs import button, buttons, folded, labelled, text_field
from gaolkit.panels.learn import layout
from gaolkit.panels.learn.exercise import Exercise
from gaolkit.panels.learn.goals import compared
from gaolkit.panels.learn.script import Script, Verdict, board_for, shared_steps
from gaolkit.panels.panel import KINDS, Panel
from gaolkit.panels.play.table import Table
from gaolkit.panels.saving.contents import MUCH, Contents
from gaolkit.puzzles.goal import Candidate, Goal
from gaolkit.puzzles.puzzle_set import Puzzle, PuzzleSet, Result, recorded
from gaolkit.systems import find_rule
from gaolkit.systems.system import System

_HINTS = 2

_valued = lru_cache(maxsize=16)(Goal.valued)


@lru_cache(maxsize=4)
def _deciding_rule(goal: Goal[Any], best: Candidate, worse: Candidate) -> str:
    return goal.rule(best, worse) or ""


@dataclass(frozen=True, kw_only=True)
class Puzzles(Exercise):
    """A game extends this with its `puzzle_set`, under the kind "<game>.puzzles"."""

    number: int = 0
    """The puzzle in hand. If there is no such puzzle, it is whichever is due."""
    table: Table[Any] | None = None
    hints: Annotated[int, Between(0, _HINTS)] = 0
    counted: bool = False
    """Whether this puzzle's result is in, so that another try does not change what comes next."""
    results: tuple[Result, ...] = ()
    level: Annotated[int, Between(1, LARGEST)] = 1
    """The place in the order that the learner has skipped to."""
    helped: tuple[int, ...] = ()
    """The puzzles that were solved with a hint or at a later try. They still come round again."""
    revealed: bool = False
    """Whether the answer has been asked for, after a miss."""

    kept = True
    puzzle_set: ClassVar[PuzzleSet]

    def notes(self) -> h.Node:
        """What stands under the card until the verdict."""
        return self.board.notes()

    @cached_property
    def puzzle(self) -> Puzzle:
        known = self.puzzle_set.by_number.get(self.number)
        return known or self.puzzle_set.next_puzzle(self.results, self.level)

    @property
    def goal(self) -> Goal[Any]:
        return self.puzzle_set.goals[self.puzzle.goal]

    @cached_property
    def script(self) -> Script:
        start = board_for(Game(self.puzzle.start), real_dice=True)
        idea = self._moral(self.puzzle.rule)
        hints = idea, lambda: f"{idea} {self._way_in()}"
        return Script(start=start, judge=self._judge, hints=hints)

    def _moral(self, rule: str) -> str:
        return self.puzzle_set.morals.get(rule) or find_rule(rule).summary

    @property
    def board(self) -> Table[Any]:
        start = self.script.board
        return self.table if self.table and self.table.game.start == start.game.start else start

    def _stored(self, plan: str) -> Candidate:
        return _valued(self.goal, self.puzzle.played(plan))

    def _judge(self, game: Game[Any]) -> Verdict | None:
        """The stored plan is proved to be the best, so only two plans need to be worked out."""
        if not (plan := plan_in(game)):
            return None
        best = self._stored(self.puzzle.best)
        return compared(self.goal, _valued(self.goal, plan), best, exact=False)

    def with_board(self, board: Table[Any]) -> Self:
        after = replace(super().with_board(board), number=self.puzzle.number)
        if not (verdict := after.verdict):
            return after
        number, is_unaided = self.puzzle.number, not (self.hints or self.counted)
        if verdict.passed and not is_unaided and number not in self.helped:
            after = replace(after, helped=(*self.helped, number))
        if self.counted:
            return after
        result = Result(number, verdict.passed and is_unaided)
        return replace(after, counted=True, results=recorded(self.results, result))

    def on_again(self, _: str) -> Self:
        return replace(self, table=None, revealed=False)

    def on_reveal(self, _: str) -> Self:
        return replace(self, revealed=bool(self.verdict))

    def _at(self, puzzle: Puzzle) -> Self:
        return replace(self.on_again(""), number=puzzle.number, hints=0, counted=False)

    def on_next(self, rule: str) -> Self:
        """The puzzle that is due, or the next on one rule: "next:g28-score"."""
        rules = {puzzle.rule: puzzle.rule for puzzle in self.puzzle_set.puzzles}
        wanted = rule and one_of(rule, "a rule with puzzles", rules)
        return self._at(self.puzzle_set.next_puzzle(self.results, self.level, wanted))

    def on_go_to(self, typed: str) -> Self:
        place = whole(typed, "The puzzle", 1, len(self.puzzle_set.puzzles))
        return replace(self._at(self.puzzle_set.puzzles[place - 1]), level=place)

    def on_forget(self, _: str) -> Self:
        return type(self)()

    # Keeping it.

    def shown_game(self) -> None:
        """The record is the reader's work, and the try in hand is not."""

    def shown_position(self) -> Any:
        return self.board.state

    def contents(self) -> Contents:
        return {("puzzle", result.puzzle): MUCH for result in self.results}

    def summary(self, start: Panel) -> str:
        return f"Your record of puzzles: {self._score()}"

    def reset_to(self, start: Panel) -> Panel:
        return self.on_again("") if self.admits(start) else start

    def admits(self, other: Panel) -> bool:
        return type(other) is type(self)

    def for_link(self) -> Self:
        """The puzzle alone: a record is the learner's own."""
        return type(self)(number=self.puzzle.number)

    def arriving(self, here: Panel) -> Self:
        return (here if isinstance(here, type(self)) else type(self)())._at(self.puzzle)

    # Showing it.

    def _rivals(self) -> dict[str, Candidate]:
        """The reader's plan once there is a verdict, and any that it can be compared with yet."""
        if not (self.verdict and (plan := plan_in(self.board.game))):
            return {}
        ours = {"Your plan": _valued(self.goal, plan)}
        if self.verdict.passed:
            return ours | {self.puzzle.lure: self._stored(self.puzzle.tempting)}
        return ours | {"The best plan": self._stored(self.puzzle.best)} if self.revealed else ours

    def _way_in(self) -> str:
        """The best plan, past picking a figure and as far as it leaves the tempting one."""
        best, tempting = map(self.puzzle.played, (self.puzzle.best, self.puzzle.tempting))
        steps = best.steps[: max(shared_steps(best, tempting), 1) + 1]
        return f"Begin like this. {in_words(best.start, steps)}"

    def _answer(self) -> str:
        best = self.puzzle.played(self.puzzle.best)
        return f"The answer. {in_words(best.start, best.steps)}"

    def question(self) -> str:
        return self.goal.question

    def verdict_words(self, verdict: Verdict) -> h.Node:
        """A miss cites only a rule that decides between the reader's own plan and the best."""
        rule = self.puzzle.rule
        if not verdict.passed:
            best = self._stored(self.puzzle.best)
            rule = _deciding_rule(self.goal, best, self._rivals()["Your plan"])
        words = layout.verdict_words(rule, verdict, rule and self._moral(rule))
        return [words, self.revealed and h.p[self._answer()]]

    def _solved(self) -> set[int]:
        solved = {n for n, is_solved in self.results if is_solved or n in self.helped}
        return solved & self.puzzle_set.by_number.keys()

    def _score(self) -> str:
        return f"{len(self._solved())} solved of {len(self.results)} tried"

    def _title(self) -> str:
        puzzles = self.puzzle_set.puzzles
        return f"Puzzle {puzzles.index(self.puzzle) + 1} of {len(puzzles)}"

    def heading(self) -> h.Node:
        return h.div(".lesson-head")[
            h.p(".lesson-place")[self._title(), h.span[bool(self.results) and self._score()]],
            h.p[h.b[self.goal.title], ". You are White."],
        ]

    def picture(self) -> h.Node:
        if self.is_passed or not self.revealed:
            return super().picture()
        best = self.puzzle.played(self.puzzle.best).steps
        return self.script.board.cued(0, best).picture(live=False)

    def ways_on(self, verdict: Verdict) -> h.Node:
        if not (verdict.passed or self.revealed):
            return [super().ways_on(verdict), button("Show the answer", "reveal")]
        again = not verdict.passed and button("Try again", "again")
        return [button("Next puzzle", "next:", "primary"), again]

    def aside(self) -> h.Node:
        if rivals := self._rivals():
            return [_side_by_side(self.goal, rivals), self._record()]
        return [self.notes(), self._record()]

    def _record(self) -> h.Node:
        solved, tried = self._solved(), {result.puzzle for result in self.results}
        puzzles, rows = self.puzzle_set.puzzles, list[list[h.Node]]()
        for rule in dict.fromkeys(puzzle.rule for puzzle in puzzles):
            every = {puzzle.number for puzzle in puzzles if puzzle.rule == rule}
            practise = button(find_rule(rule).title, f"next:{rule}", "quiet")
            rows.append([practise, len(every & solved), len(every & tried - solved), len(every)])
        return folded(
            "Your record, and other puzzles",
            data_table("Tap a rule to practise it", ["Rule", "Solved", "Missed", "In all"], rows),
            labelled("Skip to puzzle", text_field("Puzzle", "go_to:", "", f"1 to {len(puzzles)}")),
            bool(self.results) and buttons(button("Start afresh", "forget", "quiet")),
        )

    def describe(self) -> str:
        lines = [f"{self._title()}. {self._score()}.", str(self.puzzle.start), self.goal.question]
        for name, plan in self._rivals().items():
            figures = ", ".join(f"{n} {what}" for what, n in self.goal.shares(plan).items())
            lines.append(f"{name}. {in_words(plan.start, plan.steps)} {figures}.")
        return "\n".join([*lines, str(self.verdict)] if self.verdict else lines)

    def announce(self, before: Panel) -> str:
        if not isinstance(before, Puzzles) or before.puzzle != self.puzzle:
            return f"{self._title()}. {self.goal.title}. {self.goal.question}"
        if self.revealed and not before.revealed:
            return self._answer()
        return super().announce(before)


def _side_by_side(goal: Goal[Any], named: Mapping[str, Candidate]) -> h.Node:
    """Each plan in words, over its exact figures."""

    def entry(name: str, plan: Candidate) -> h.Node:
        shares = goal.shares(plan)
        parts = (h.i(style=f"width:{float(share):.1%}") for share in shares.values())
        return h.li[
            h.p[h.b[name], ". ", in_words(plan.start, plan.steps)],
            goal.is_chance and h.div(".plan-bar", aria_hidden="true")[parts],
            h.p(".plan-figures")[
                (h.span[f"{goal.figure(n)} {what}"] for what, n in shares.items())
            ],
        ]

    return h.div(data_key="plans")[
        h.ul(".rival-plans")[(entry(name, plan) for name, plan in named.items())],
        h.p(".small")["The figures are exact, if both sides choose well from there on."],
    ]


def puzzles_of(system: System) -> PuzzleSet | None:
    panel = system.panels and KINDS.get(f"{system.name}.puzzles")
    return panel.puzzle_set if panel and issubclass(panel, Puzzles) else None
