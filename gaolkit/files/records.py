"""A saved game: its starting position and its steps, as text that a person can read."""

import re
import unicodedata
import zlib
from os import PathLike
from typing import Any

from gaolkit.core import Game, MalformedInput, TooLarge
from gaolkit.core.checks import instance, shown
from gaolkit.files.text import LARGEST_FILE, as_text, at, file_bytes
from gaolkit.storage.formats import check_format
from gaolkit.storage.positions import read_position, write_position

FORMAT = 1
MOST_STEPS = 10_000

_REMARK = "//"
_HEADING = re.compile(r"gaolkit\s+record,?\s+format\s+([0-9]{1,9})", re.I)
_END = re.compile(r"end(?::\s*([0-9]{1,9})\s+steps?,\s*check\s+([0-9a-f]{8}))?", re.I)
_BY_HAND = "If you changed it on purpose, make its last line just 'End'."


def write_record(game: Game[Any]) -> str:
    """The text of a saved game, with what happened written beside each step."""
    position, steps = write_position(instance(game, Game).start), list(map(str, game.steps))
    told = [
        f"{step!s:<9} {_REMARK} {words}" if words else str(step)
        for state, step in zip(game.states, game.steps, strict=False)
        for words in [" ".join(line.text for line in state.narrate(step))]
    ]
    opening = f"gaolkit record, format {FORMAT}\n\n{position}\n\nSteps:\n"
    closing = f"\n\nEnd: {len(steps)} steps, check {_check(position, steps)}\n"
    text = opening + "\n".join(told) + closing
    # Remarks must never make a record too large to open again, even as UTF-16.
    return text if len(text) < LARGEST_FILE // 4 else opening + "\n".join(steps) + closing


def read_record(data: str | bytes) -> Game[Any]:
    """The game in a record. Every step is checked against the rules."""
    numbered = enumerate(map(str.strip, as_text(data).split("\n")), 1)
    lines = [(number, line) for number, line in numbered if line and not line.startswith(_REMARK)]
    _check_heading(lines[0][1] if lines else "")
    end = _END.fullmatch(lines[-1][1])
    middle = next((n for n, (_, line) in enumerate(lines) if line.lower() == "steps:"), None)
    if not end:
        raise MalformedInput(
            f"Line {lines[-1][0]}: the record is cut off or has text after its end. "
            "Its last line should be like 'End: 96 steps, check 0a1b2c3d'."
        )
    if middle is None:
        raise MalformedInput("The record has no line 'Steps:' after its position.")
    steps = [
        (number, step)
        for number, line in lines[middle + 1 : -1]
        for step in line.partition(_REMARK)[0].split()
    ]
    check_length(len(steps))
    position = "\n".join(line for _, line in lines[1:middle])
    with at(f"In the position, lines {lines[1][0]} to {lines[middle][0]}"):
        game = Game(read_position(position))
    for number, step in steps:
        with at(f"Line {number}, step {shown(step)}"):
            game = game.play(step)
    if end[1] and int(end[1]) != len(steps):
        raise MalformedInput(
            f"The record should have {int(end[1])} steps, but has {len(steps)}. {_BY_HAND}"
        )
    if end[2] and end[2].lower() != _check(position, [step for _, step in steps]):
        raise MalformedInput(f"The record was altered after it was saved. {_BY_HAND}")
    return game


def load_record(path: str | PathLike[str]) -> Game[Any]:
    """The game in a record's file."""
    return read_record(file_bytes(path))


def check_length(steps: int) -> None:
    if steps > MOST_STEPS:
        raise TooLarge(f"A game can have at most {MOST_STEPS:,} steps, and this has {steps:,}.")


def _check_heading(line: str) -> None:
    if not (heading := _HEADING.fullmatch(line)):
        raise MalformedInput(
            f"This is not a saved game, which starts with 'gaolkit record, format {FORMAT}'."
        )
    check_format("record", int(heading[1]), FORMAT)


def _check(position: str, steps: list[str]) -> str:
    """Covers the words alone, as mail and editors change spaces and how accents are stored."""
    words = unicodedata.normalize("NFC", " ".join([*position.split(), *steps]))
    return f"{zlib.crc32(words.encode()):08x}"
