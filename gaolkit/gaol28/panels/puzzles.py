"""Last turns to solve: the puzzles with the learner's record, and the verdict on a plan."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, Self

import htpy as h

from gaolkit.gaol28 import RULES, Options, State
from gaolkit.gaol28.engine import turns
from gaolkit.gaol28.engine.factions import Perk, perk_text
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.panels.board import Board
from gaolkit.gaol28.puzzles.plans import Plan, is_best, plan_of, plans
from gaolkit.gaol28.puzzles.practice import (
    BY_NUMBER,
    PUZZLES,
    Puzzle,
    Result,
    next_puzzle,
    recorded,
)
from gaolkit.gaol28.puzzles.traps import trap_in
from gaolkit.kit.bots import plan_in
from gaolkit.kit.calculators import data_table, fraction
from gaolkit.kit.checks import MalformedInput, one_of, whole
from gaolkit.kit.controls import (
    LARGEST,
    MUCH,
    Between,
    Contents,
    Panel,
    button,
    buttons,
    cite,
    folded,
    labelled,
    text_field,
)
from gaolkit.kit.play import Table
from gaolkit.kit.rules import Game
from gaolkit.kit.teaching import Aim, Exercise, Script, Verdict
from gaolkit.kit.text import counted, percent, signed

_QUESTION = "Play the plan with the best chances. A draw counts as half a win."
_HINTS = 2
_RULES = [rule for rule in RULES if any(puzzle.rule == rule for puzzle in PUZZLES)]


@dataclass(frozen=True, kw_only=True)
class Puzzles(Exercise, kind="gaol28.puzzles"):
    """Last turns of Gaol28 to solve. Each verdict is exact, and a miss steers what comes next."""

    number: int = 0
    """The puzzle in hand. If there is no such puzzle, it is whichever is due."""
    table: Board | None = None
    hints: Annotated[int, Between(0, _HINTS)] = 0
    counted: bool = False
    """Whether this puzzle's result is in, so that another try does not change what comes next."""
    results: tuple[Result, ...] = ()
    level: Annotated[int, Between(1, LARGEST)] = 1
    """The place in the order that the learner has skipped to."""
    helped: tuple[int, ...] = ()
    """The puzzles that were solved with a hint or at a later try. They still come round again."""

    kept = True

    @cached_property
    def puzzle(self) -> Puzzle:
        return BY_NUMBER.get(self.number) or next_puzzle(self.results, self.level)

    @cached_property
    def script(self) -> Script:
        rule, why = self.puzzle.rule, moral(self.puzzle.rule, PRINTED)
        start = Board(Game(self.puzzle.start), real_dice=True, full=False)
        hints = why, self._whom_to_activate
        return Script(start=start, judge=_judge, hints=hints, rule=rule, why=why)

    @property
    def board(self) -> Board:
        start = self.script.board
        assert isinstance(start, Board)
        return self.table if self.table and self.table.game.start == start.game.start else start

    @cached_property
    def plan(self) -> Plan | None:
        return _plan_made(self.board.game)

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

    def shown_game(self) -> None:
        """The record is the reader's work, and the try in hand is not."""

    def shown_position(self) -> State:
        return self.board.state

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
        return replace(
            self._at(self.puzzle), results=ours.results, level=ours.level, helped=ours.helped
        )

    # Showing it.

    def _rivals(self, plan: Plan) -> dict[str, Plan]:
        ranked = plans(plan.start)
        trap = trap_in(ranked)
        assert trap is not None
        if is_best(plan):
            return {"Your plan": plan, trap.lure: trap.tempting}
        return {"Your plan": plan, "The best plan, ringed on the board": ranked[0]}

    def _whom_to_activate(self) -> str:
        best = plans(self.puzzle.start)[0]
        if best.fighter is None:
            return "You need not activate anybody."
        where = "in the Ether" if best.returns else f"on {best.start.places[best.fighter]}"
        return f"Look at your {best.start.setup.fighters[best.fighter]} {where}."

    def _solved(self) -> list[Puzzle]:
        solved = (n for n, is_solved in self.results if is_solved or n in self.helped)
        return [BY_NUMBER[n] for n in solved if n in BY_NUMBER]

    def _score(self) -> str:
        return f"{len(self._solved())} solved of {len(self.results)} tried"

    def _title(self) -> str:
        return f"Puzzle {PUZZLES.index(self.puzzle) + 1} of {len(PUZZLES)}"

    def heading(self) -> h.Node:
        return h.div(".lesson-head")[
            h.p(".lesson-place")[self._title(), h.span[bool(self.results) and self._score()]],
            h.p(".goal")["You are White, and this is the last turn. ", _QUESTION],
        ]

    def picture(self) -> h.Node:
        if not self.verdict or self.verdict.passed:
            return super().picture()
        return self.script.board.cued(0, plans(self.puzzle.start)[0].steps).picture(live=False)

    def ways_on(self, verdict: Verdict) -> h.Node:
        again = not verdict.passed and button("Try again", "again")
        return [button("Next puzzle", "next:", "primary"), again]

    def aside(self) -> h.Node:
        if self.plan:
            return [_compared(self._rivals(self.plan)), self._record()]
        return [self.board.notes(), self._perks(), self._record()]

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
        lines = [f"{self._title()}. {self._score()}.", str(self.puzzle.start), _QUESTION]
        if self.plan and (verdict := self.verdict):
            lines += [*_compared_in_words(self._rivals(self.plan)), str(verdict)]
        return "\n".join(lines)

    def announce(self, before: Panel) -> str:
        if not isinstance(before, Puzzles) or before.puzzle != self.puzzle:
            return f"{self._title()}. {_QUESTION}"
        return super().announce(before)


def _plan_made(game: Game[State]) -> Plan | None:
    made = plan_in(game)
    return plan_of(game.start, made.steps) if made else None


def _judge(game: Game[State]) -> Verdict | None:
    if not (plan := _plan_made(game)):
        return None
    if is_best(plan):
        return Verdict(True, "No plan does better, whatever the dice now do.")
    ours, best = (percent(each.chances.score, 1) for each in (plan, plans(plan.start)[0]))
    return Verdict(False, f"Your plan is worth {ours}, and the best is worth {best}.")


def best_plan(start: State) -> Aim:
    if not turns.is_last(start):
        raise MalformedInput(
            "Only the game's very last turn is solved exactly. Set “Turn” to "
            f"{start.options.turns}, with the side that went second to play."
        )

    return Aim(_QUESTION, start.active, _judge, plans(start)[0].steps)


def _shares(plan: Plan) -> dict[str, Fraction]:
    win, draw, loss, _ = plan.chances
    return {"win": Fraction(win), "draw": Fraction(draw), "loss": Fraction(loss)}


def _compared(named: Mapping[str, Plan]) -> h.Element:
    """Each plan in words, over a bar of its exact chances."""

    def entry(name: str, plan: Plan) -> h.Element:
        shares = _shares(plan)
        widths = (f"width:{float(share) * 100:.1f}%" for share in shares.values())
        return h.li[
            h.p[h.b[name], ". ", str(plan)],
            h.div(".split", aria_hidden="true")[(h.i(style=width) for width in widths)],
            h.p(".shares-of")[
                (
                    h.span[f"{result} {percent(share, 1)} ", h.span(".fraction")[fraction(share)]]
                    for result, share in shares.items()
                )
            ],
        ]

    return h.div(data_key="plans")[
        h.ul(".plans")[(entry(name, plan) for name, plan in named.items())],
        h.p(".small")["The chances are exact, if both sides choose well from there on."],
    ]


def _compared_in_words(named: Mapping[str, Plan]) -> list[str]:
    return [
        f"{name}. {plan} {', '.join(f'{result} {n}' for result, n in _shares(plan).items())}."
        for name, plan in named.items()
    ]


def moral(rule: str, o: Options) -> str:
    """What a puzzle that turns on a rule is there to teach."""
    stance, ally = signed(o.stance_bonus), signed(o.ally_bonus)
    return {
        "g28-return": "A fighter that comes back scores at once, with no roll to make.",
        "g28-last-return": f"A return now costs {counted(o.last_return_debt, 'Debt')}, which can "
        "lose you more than the fighter is worth.",
        "g28-collect": "The Debts already owed decide how much of a score will be left to count.",
        "g28-score": f"A hero scores {o.hero_score}, so count the points and not just the odds.",
        "g28-wander-who": "Your other fighters still wander, and may leave the board.",
        "g28-debt-bid": "The bids that follow a close roll change what an attack is worth.",
        "g28-brawler": f"A Brawler that moves first gets {stance}.",
        "g28-skirmisher": f"A Skirmisher that promises to withdraw gets {stance}.",
        "g28-hunter": f"A Hunter that stays put gets {stance}.",
        "g28-attack-allies": f"Each ally next to the target adds {ally} to the attack.",
        "g28-defence-allies": f"Each ally next to the defender adds {ally} to its roll.",
    }[rule]
