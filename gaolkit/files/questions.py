"""What a reader asks when a roster could mean two things."""

import zlib
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from gaolkit.core import GaolkitError, MalformedInput
from gaolkit.core.checks import shown

T = TypeVar("T")

A_REMARK = {"a remark": "put # before it"}


class Reading(NamedTuple):
    """One thing that a roster could mean. Its `key` among a reader's `answers` chooses it."""

    key: str
    meaning: str
    cure: str


class Unclear(MalformedInput):
    """A `question` about a roster, with the `readings` that would answer it."""

    def __init__(self, question: str, readings: list[Reading], always: bool = False) -> None:
        super().__init__(question, readings, always)
        self.question, self.readings, self.always = question, readings, always

    def __str__(self) -> str:
        return " ".join([self.question, *(f"For {r.meaning}, {r.cure}." for r in self.readings)])


@dataclass
class Asker:
    """The answers that one attempt at a roster has, and the notes that it makes."""

    answers: Collection[str]
    notes: list[str] = field(default_factory=list)

    def ask(self, topic: str, question: str, cures: Mapping[str, str], always: bool = False) -> int:
        """Which of some meanings holds. One answer serves every question with the same `topic`.

        Unless it is `always` asked, the rules may answer: see `settled`. They should not where a
        force can be of any size, as it would be legal with anything left out.
        """
        mark = zlib.crc32(topic.encode())
        readings = [Reading(f"{mark:x}-{n}", *each) for n, each in enumerate(cures.items())]
        for n, reading in enumerate(readings):
            if reading.key in self.answers:
                self.notes.append(f"{question} It was read as {reading.meaning}.")
                return n
        raise Unclear(question, readings, always or len(readings) == 1)

    def skip(self, line: int, text: str, cause: str) -> None:
        """Have the player agree that something which seems to matter is left out."""
        cure = {"a remark, to be left out": "put # before it"}
        self.ask(f"{line} {text}", f"Line {line}: {shown(text)} {cause}", cure)

    def unused(self, line: int, text: str) -> None:
        if any(map(str.isalnum, text)):
            self.notes.append(f"Line {line}: {shown(text)} was not used.")


def settled(read: Callable[[Asker], T], answers: Collection[str], tries: Iterator[int]) -> T:
    """What `read` gives. A question is put only if its legal readings differ, or `tries` end."""
    try:
        return read(Asker(answers))
    except Unclear as error:
        unclear = error
    outcomes: list[T | GaolkitError] = []
    for reading in unclear.readings:
        if unclear.always or next(tries, None) is None:
            raise unclear
        try:
            outcomes.append(settled(read, {*answers, reading.key}, tries))
        except GaolkitError as refusal:
            outcomes.append(refusal)
    refusals = [x for x in outcomes if isinstance(x, GaolkitError) and not isinstance(x, Unclear)]
    if len(refusals) == len(outcomes):
        raise min(refusals, key=lambda refusal: len(str(refusal)))
    first, *others = (outcome for outcome in outcomes if outcome not in refusals)
    if any(other != first for other in others):
        raise unclear
    if isinstance(first, GaolkitError):
        raise first
    return first
