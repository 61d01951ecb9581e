"""The choices that a player can make, with their notation. Dice are `gaolkit.core.Roll`."""

import re
from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from gaolkit.kit.checks import MalformedInput, shown
from gaolkit.kit.rules import Grid, Roll, Square, parse_roll
from gaolkit.kit.warbands import Activate, Deploy, Move

__all__ = ["STOP", "Action", "Activate", "Attack", "Deploy", "Move", "Step", "parse_step"]


@dataclass(frozen=True, slots=True)
class Attack:
    square: Square

    def __str__(self) -> str:
        return f"x{self.square}"


class Stop(Enum):
    """Ends an activation, skipping whatever is left of it."""

    STOP = "stop"

    def __str__(self) -> str:
        return self.value


STOP = Stop.STOP

Action: TypeAlias = Deploy | Activate | Move | Attack | Stop
Step: TypeAlias = Action | Roll

_STEP = re.compile(r"#([0-9])|(?:([0-9])@|(x))?([a-z][0-9]{1,2})")


def parse_step(text: str, board: Grid) -> Step:
    word = "".join(text.lower().split()) if isinstance(text, str) else ""
    if word == STOP.value:
        return STOP
    if roll := parse_roll(word):
        return roll
    if not (found := _STEP.fullmatch(word)):
        raise MalformedInput(f"{shown(text)} is not a Gaol72 step, such as #3, e4, xe5 or [4].")
    activated, deployed, attack, name = found.groups()
    if activated:
        return Activate(int(activated))
    square = board.square(name)
    if deployed:
        return Deploy(int(deployed), square)
    return Attack(square) if attack else Move(square)
