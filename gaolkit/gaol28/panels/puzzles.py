"""The puzzles, one at a time, with the learner's record."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Self

import htpy as h

from gaolkit.bots.plans import plan_in
from gaolkit.core import Game, MalformedInput
from gaolkit.core.checks import one_of, whole
from gaolkit.gaol28 import RULES, Options, State
from gaolkit.gaol28.engine.factions import Perk, perk_text
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.panels import plan_verdicts as verdicts
from gaolkit.gaol28.panels.board import Board
from gaolkit.gaol28.puzzles.plans import Plan, plans
from gaolkit.gaol28.puzzles.practice import BY_NUMBER, PUZZLES, Result, next_puzzle, recorded
from gaolkit.gaol28.puzzles.puzzle import Puzzle
from gaolkit.gaol28.puzzles.traps import trap_in
from gaolkit.panels.controls.charts import data_table
from gaolkit.panels.controls.inputs import button, buttons, folded, labelled, text_field
from gaolkit.panels.fields import LARGEST, Between
from gaolkit.panels.learn import layout
from gaolkit.panels.learn.judging import TAPS
from gaolkit.panels.learn.lessons import Verdict
from gaolkit.panels.panel import Panel
from gaolkit.panels.saving.contents import MUCH, Contents
from gaolkit.panels.text.statements import cite

_HINTS = 2
_RULES = [rule for rule in RULES if any(puzzle.rule == rule for puzzle in PUZZLES)]


@dataclass(frozen=True, kw_only=True)
class Puzzles(Panel, kind="gaol28.puzzles"):
    """Last turns of Gaol28 to solve. Each verdict is exact, and a miss steers what comes next."""

    number: int = 0
    """The puzzle in hand. If there is no such puzzle, it is whichever is due."""
    table: Board | None = None
    hints: Annotated[int, Between(0, _HINTS)] = 0
    counted: bool = False
    """Whether this puzzle's result is in, so that another try changes nothing."""
    results: tuple[Result, ...] = ()
    level: Annotated[int, Between(1, LARGEST)] = 1
    """The place in the order that the learner has skipped to."""

    kept = True

    @cached_property
    def puzzle(self) -> Puzzle:
        return BY_NUMBER.get(self.number) or next_puzzle(self.results, self.level)

    @cached_property
    def board(self) -> Board:
        # A table that expects real dice stops at the first roll, which is where a plan ends.
        start = self.puzzle.start
        if self.table and self.table.game.start == start:
            return self.table
        return Board(Game(start), real_dice=True, full=False)

    @cached_property
    def plan(self) -> Plan | None:
        return verdicts.plan_made(self.board.game)

    @property
    def verdict(self) -> Verdict | None:
        return verdicts.verdict_on(self.plan) if self.plan else None

    # Solving.

    def handle(self, event: str) -> Panel:
        if event.partition(":")[0] not in TAPS:
            return super().handle(event)
        if self.plan:
            raise MalformedInput("This try is over. Go on to the next puzzle, or try again.")
        table = self.board.handle(event)
        assert isinstance(table, Board)
        table = table.showing(made) if (made := plan_in(table.game)) else table
        after = replace(self, number=self.puzzle.number, table=table)
        if self.counted or not (verdict := after.verdict):
            return after
        result = Result(self.puzzle.number, verdict.passed and not self.hints)
        return replace(after, counted=True, results=recorded(self.results, result))

    def on_hint(self, _: str) -> Self:
        return replace(self, hints=min(self.hints + 1, _HINTS))

    def on_again(self, _: str) -> Self:
        return replace(self, table=None)

    def _at(self, puzzle: Puzzle) -> Self:
        return replace(self, number=puzzle.number, table=None, hints=0, counted=False)

    def on_next(self, rule: str) -> Self:
        """The puzzle that is due, or the next on one rule: "next:g28-score"."""
        wanted = rule and one_of(rule, "a rule with puzzles", {each: each for each in _RULES})
        return self._at(next_puzzle(self.results, self.level, wanted))

    def on_go_to(self, typed: str) -> Self:
        place = whole(typed, "The puzzle", 1, len(PUZZLES))
        return replace(self._at(PUZZLES[place - 1]), level=place)

    def on_forget(self, _: str) -> Self:
        return type(self)()

    # Keeping it.

    def shown_position(self) -> State:
        return self.board.state

    def current_options(self) -> Options:
        return PRINTED

    @property
    def follows_house_rules(self) -> bool:
        return False  # the answers are proved under the printed rules

    def with_options(self, options: Options) -> Self:
        if options != PRINTED:
            raise MalformedInput("The puzzles keep to the printed rules.")
        return self

    def contents(self) -> Contents:
        return {("puzzle", result.puzzle): MUCH for result in self.results}

    def summary(self, start: Panel) -> str:
        return f"Your record of puzzles: {self._score()}"

    def reset_to(self, start: Panel) -> Panel:
        return self.on_again("") if isinstance(start, Puzzles) else start

    def admits(self, other: Panel) -> bool:
        return isinstance(other, Puzzles)

    def for_link(self) -> Self:
        """The puzzle alone: a record is the learner's own."""
        return type(self)(number=self.puzzle.number)

    def arriving(self, here: Panel) -> Self:
        ours = here if isinstance(here, Puzzles) else Puzzles()
        return replace(self._at(self.puzzle), results=ours.results, level=ours.level)

    # Showing it.

    def _compared(self, plan: Plan) -> dict[str, Plan]:
        ranked = plans(plan.start)
        trap = trap_in(ranked)
        assert trap is not None
        if verdicts.verdict_on(plan).passed:
            return {"Your plan": plan, trap.lure: trap.tempting}
        return {"Your plan": plan, "The best plan, ringed on the board": ranked[0]}

    def _hint(self) -> str:
        if self.hints < _HINTS:
            return verdicts.moral(self.puzzle.rule, PRINTED) * self.hints
        best = plans(self.puzzle.start)[0]
        if best.fighter is None:
            return "You need not activate anybody."
        where = "in the Ether" if best.returns else f"on {best.start.places[best.fighter]}"
        return f"Look at your {best.start.setup.fighters[best.fighter]} {where}."

    def _solved(self) -> list[Puzzle]:
        return [BY_NUMBER[n] for n, solved in self.results if solved and n in BY_NUMBER]

    def _score(self) -> str:
        return f"{len(self._solved())} solved of {len(self.results)} tried"

    def _title(self) -> str:
        return f"Puzzle {PUZZLES.index(self.puzzle) + 1} of {len(PUZZLES)}"

    def view(self) -> h.Node:
        board, plan, verdict = self.board, self.plan, self.verdict
        if plan and verdict and not verdict.passed:
            board = board.showing(Game(plan.start)).cued(0, plans(plan.start)[0].steps)
        return layout.desk(
            h.div(".lesson-head")[
                h.p(".lesson-place")[self._title(), h.span[bool(self.results) and self._score()]],
                h.p(".goal")["You are White, and this is the last turn. ", verdicts.QUESTION],
            ],
            board.picture(live=not plan),
            self._card(),
            verdicts.compared(self._compared(plan)) if plan else [board.notes(), self._perks()],
            self._record(),
        )

    def _card(self) -> h.Element:
        board, rule = self.board, self.puzzle.rule
        if verdict := self.verdict:
            return layout.card(
                layout.verdict_words(rule, verdict, verdicts.moral(rule, PRINTED)),
                buttons(
                    button("Next puzzle", "next:", "primary"),
                    not verdict.passed and button("Try again", "again"),
                ),
                passed=verdict.passed,
            )
        return layout.card(
            h.p(".prompt")[board.state.prompt().text],
            layout.hint_given(self._hint()),
            buttons(
                board.choices(),
                layout.hint_button(self.hints, _HINTS),
                bool(board.game.steps) and button("Undo", "undo", "quiet"),
            ),
            pinned=bool(board.game.steps),
        )

    def _perks(self) -> h.Node:
        """A plan can turn on a perk, and a stranger's faction is only a name."""
        return [
            h.p(".small")[
                h.b[f"{faction.name}: "],
                "; ".join(perk_text(perk, PRINTED) for perk in Perk if perk in faction.perks),
                ". ",
                cite(f"g28-{faction.name.lower()}"),
            ]
            for faction in dict.fromkeys(self.board.state.setup.factions)
        ]

    def _record(self) -> h.Element:
        solved = [puzzle.rule for puzzle in self._solved()]
        tried = [BY_NUMBER[n].rule for n, _ in self.results if n in BY_NUMBER]
        every = [puzzle.rule for puzzle in PUZZLES]
        rows: list[list[h.Node]] = [
            [
                button(RULES[rule].title, f"next:{rule}", "quiet"),
                solved.count(rule),
                tried.count(rule) - solved.count(rule),
                every.count(rule),
            ]
            for rule in _RULES
        ]
        return folded(
            "Your record, and other puzzles",
            data_table("Tap a rule to practise it", ["Rule", "Solved", "Missed", "In all"], rows),
            labelled("Skip to puzzle", text_field("Puzzle", "go_to:", "", f"1 to {len(PUZZLES)}")),
            bool(self.results) and buttons(button("Start afresh", "forget", "quiet")),
        )

    def describe(self) -> str:
        lines = [f"{self._title()}. {self._score()}.", str(self.puzzle.start), verdicts.QUESTION]
        if self.plan and (verdict := self.verdict):
            lines += verdicts.compared_in_words(self._compared(self.plan))
            lines.append(f"{layout.verdict_title(verdict)} {verdict.text}")
        return "\n".join(lines)

    def announce(self, before: Panel) -> str:
        if not isinstance(before, Puzzles) or before.puzzle != self.puzzle:
            return f"{self._title()}. {verdicts.QUESTION}"
        if self.hints > before.hints:
            return self._hint()
        return super().announce(before) if self.plan else self.board.announce(before.board)
