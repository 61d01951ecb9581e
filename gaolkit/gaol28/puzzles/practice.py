"""The puzzles, and which of them a learner meets next."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gaolkit.gaol28 import Fighter, FighterType, State, arrange
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.kit.rules import BLACK, WHITE

_TYPES = {kind.value[0]: kind for kind in FighterType}


class Puzzle(NamedTuple):
    """White has the last turn. A side is written as its faction, its Debts and its fighters.

    A fighter is the letter of its type, a capital for the hero, and any square that it is on.
    """

    number: int
    """Of the game that it was found in. Readers' progress is stored under it."""
    rule: str
    white: str
    black: str

    @property
    def start(self) -> State:
        white, black = self.white.split(), self.black.split()
        return arrange(
            map(_placed, white[2:]),
            map(_placed, black[2:]),
            white_faction=white[0],
            black_faction=black[0],
            debts=(int(white[1]), int(black[1])),
            turn=PRINTED.turns,
            to_play=WHITE,
            first=BLACK,
        )


def _placed(word: str) -> tuple[Fighter, str]:
    return Fighter(_TYPES[word[0].lower()], word[0].isupper()), word[1:] or ETHER


MINED = Path(__file__).with_name("mined.json")
PUZZLES = tuple(Puzzle(*row) for row in json.loads(MINED.read_bytes()))
"""Easiest first, as `benchmarks/mine_puzzles.py` found them."""
BY_NUMBER = {puzzle.number: puzzle for puzzle in PUZZLES}

REST = 8
"""How many other puzzles are tried before a missed one comes round again."""


class Result(NamedTuple):
    puzzle: int
    solved: bool
    """At the first try, and with no hint."""


def recorded(results: Sequence[Result], latest: Result) -> tuple[Result, ...]:
    """Each puzzle's latest result, oldest first."""
    return (*(each for each in results if each.puzzle != latest.puzzle), latest)


def next_puzzle(results: Sequence[Result], level: int = 1, rule: str = "") -> Puzzle:
    """After a miss, another on the same rule. Otherwise an old miss, or else the easiest left.

    `level` is the place in the order that the learner has skipped to, and `rule` one they chose.
    """
    known = [(BY_NUMBER[n], solved) for n, solved in results if n in BY_NUMBER]
    tried, missed = dict(known), [puzzle for puzzle, solved in known if not solved]
    fresh = [each for each in PUZZLES[level - 1 :] + PUZZLES[: level - 1] if each not in tried]
    last = known[-1][0] if known else None
    wanted = rule or (last.rule if last and not tried[last] else "")
    rested = [puzzle for puzzle, solved in known[:-REST] if not solved]
    others = [puzzle for puzzle in missed if puzzle != last]
    # Once all are solved, the one that was solved longest ago comes round.
    queue = [*rested, *fresh, *others, *missed, *tried]
    on_rule = [p for p in [*fresh, *others, *(tried if rule else ())] if p.rule == wanted]
    return (on_rule or queue)[0]
