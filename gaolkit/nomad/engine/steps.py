"""The steps of the procedure and their notation. A unit is its number in the stack, from 1.

`[4]` rolls for points. `#1x`, `#2r` and `#3d` select for elimination, retreat and disruption, and
`announce` ends the selection. Then come `#2refuse` or `#2accept`, `#2lost`, the retreat `#2>ne`,
and for baggage `#4+ne` or `#4stay`.
"""

import re
from dataclasses import dataclass
from typing import TypeAlias

from gaolkit.kit.checks import MalformedInput, shown
from gaolkit.kit.rules import Roll, parse_roll
from gaolkit.nomad.engine.ground import WAYS
from gaolkit.nomad.engine.prices import Result

_LETTERS = {Result.ELIMINATE: "x", Result.RETREAT: "r", Result.DISRUPT: "d"}
_UNIT_STEP = re.compile(r"#([0-9]{1,3})([^0-9].*)")


@dataclass(frozen=True, slots=True)
class Select:
    unit: int
    result: Result

    def __str__(self) -> str:
        return f"#{self.unit}{_LETTERS[self.result]}"


@dataclass(frozen=True, slots=True)
class Announce:
    def __str__(self) -> str:
        return "announce"


@dataclass(frozen=True, slots=True)
class Answer:
    """The owner's answer for a unit that may refuse its retreat."""

    unit: int
    refuses: bool

    def __str__(self) -> str:
        return f"#{self.unit}{'refuse' if self.refuses else 'accept'}"


@dataclass(frozen=True, slots=True)
class Lose:
    unit: int

    def __str__(self) -> str:
        return f"#{self.unit}lost"


@dataclass(frozen=True, slots=True)
class Retreat:
    unit: int
    way: str

    def __str__(self) -> str:
        return f"#{self.unit}>{self.way}"


@dataclass(frozen=True, slots=True)
class Carry:
    """Baggage goes after a carrier, or with no `way` it stays."""

    unit: int
    way: str | None

    def __str__(self) -> str:
        return f"#{self.unit}{f'+{self.way}' if self.way else 'stay'}"


Action: TypeAlias = Select | Announce | Answer | Lose | Retreat | Carry
Step: TypeAlias = Action | Roll


def parse_step(text: str) -> Step:
    word = text.strip().lower() if isinstance(text, str) else ""
    if word == str(Announce()):
        return Announce()
    if roll := parse_roll(word):
        return roll
    if found := _UNIT_STEP.fullmatch(word):
        unit = int(found[1])
        steps: list[Step] = [Answer(unit, True), Answer(unit, False), Lose(unit), Carry(unit, None)]
        steps += [Select(unit, result) for result in Result]
        steps += [kind(unit, way) for way in WAYS for kind in (Retreat, Carry)]
        for step in steps:
            if str(step) == f"#{unit}{found[2]}":
                return step
    raise MalformedInput(
        f"{shown(text)} is not a step. Steps look like #1x, #2r, #3d, announce, #2refuse, "
        "#2accept, #2lost, #2>ne, #4+ne, #4stay or [4]."
    )
