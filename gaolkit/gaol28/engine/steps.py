"""The choices that a player can make, with their notation. Dice are `gaolkit.core.Roll`."""

import re
from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from gaolkit.kit.checks import MalformedInput, shown
from gaolkit.kit.rules import Grid, Roll, Square, parse_roll
from gaolkit.kit.warbands import Activate as Activate
from gaolkit.kit.warbands import Deploy as Deploy
from gaolkit.kit.warbands import Move as Move


@dataclass(frozen=True, slots=True)
class Return:
    square: Square

    def __str__(self) -> str:
        return f"@{self.square}"


@dataclass(frozen=True, slots=True)
class Attack:
    """`claim` takes a Hunter's or Skirmisher's stance bonus. A Brawler's needs no claim."""

    square: Square
    claim: bool = False

    def __str__(self) -> str:
        return f"x{self.square}{'+' if self.claim else ''}"


@dataclass(frozen=True, slots=True)
class TakeRoll:
    """Pick one of two wander rolls."""

    face: int

    def __str__(self) -> str:
        return f"take{self.face}"


class Call(Enum):
    """The steps that need no more than a word."""

    OFF = "off"
    STOP = "stop"
    PASS = "pass"
    BID = "bid"
    DECLINE = "decline"

    def __str__(self) -> str:
        return self.value


OFF, STOP, PASS, BID, DECLINE = Call

Action: TypeAlias = Deploy | Activate | Move | Return | Attack | TakeRoll | Call
Step: TypeAlias = Action | Roll

_CALLS = {call.value: call for call in Call}
_NUMBERED = re.compile(r"(#|take)([0-9])")
_PLACED = re.compile(r"([0-9]?@|x|)([a-z][0-9]{1,2})(\+?)")


def parse_step(text: str, board: Grid) -> Step:
    word = "".join(text.lower().split()) if isinstance(text, str) else ""
    if step := _CALLS.get(word) or parse_roll(word):
        return step
    if found := _NUMBERED.fullmatch(word):
        return Activate(int(found[2])) if found[1] == "#" else TakeRoll(int(found[2]))
    if (found := _PLACED.fullmatch(word)) and (found[1] == "x" or not found[3]):
        square = board.square(found[2])
        match found[1]:
            case "":
                return Move(square)
            case "x":
                return Attack(square, claim=bool(found[3]))
            case "@":
                return Return(square)
            case numbered:
                return Deploy(int(numbered[0]), square)
    raise MalformedInput(f"{shown(text)} is not a Gaol28 step, such as #3, e4, xe5 or [4,2].")
