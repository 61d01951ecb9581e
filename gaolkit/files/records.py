"""A saved game: its starting position and its steps, as text that a person can read."""

import re
import textwrap
import unicodedata
import zlib
from contextlib import suppress
from itertools import islice
from os import PathLike
from typing import Any

from gaolkit.core import Game, GaolkitError, MalformedInput, TooLarge
from gaolkit.core.checks import instance, shown
from gaolkit.files.envelope import NumberedLine, check_lines, message_with, unwrapped
from gaolkit.files.text import LARGEST_FILE, as_text, at, file_bytes
from gaolkit.storage.formats import check_format
from gaolkit.storage.positions import read_position, write_position

FORMAT = 1
MOST_STEPS = 10_000

_WIDTH = 64
"""Leaves room within mail's 72 columns for the quotation marks of a few replies."""
_REMARK, _FOLD = "//", "\\"
_PIECE = re.compile(rf".{{1,{_WIDTH - 3}}}(?<=\S)(?= |$)|.{{0,{_WIDTH - 4}}}\S|\s+\S")
_FIELD = re.compile(r"[A-Za-z][A-Za-z0-9 ]*:(?!\S)")
_STEP = re.compile(r"(?:\[[\d, ]{1,200}+\]|\S)++")
_STEP_LINE = re.compile(r"\S+\s+//.*|\S*[^\s.!?]|.{200,}")
_HEADING = re.compile(r"gaolkit\s+record,?\s+format\s+([0-9]{1,9})", re.I)
_EDITION = re.compile(rf"{_REMARK} Edition: ([^\x00-\x1f]{{1,{_WIDTH}}})")
_END = re.compile(r"end(?::\s*([0-9]{1,9})\s+steps?,\s*check\s+([0-9a-f]{8}))?", re.I)
_TYPED = re.compile(r'(?P<name>".*)|^(?P<capital>A)(?= +b )|[–—−](?=\d)')
_UNCURLED = [str.maketrans(*marks) for marks in [("", ""), ("“”", '""'), ("“”‘’", "\"\"''")]]
_BY_HAND = "If you changed it on purpose, make its last line just 'End'."

Lines = list[NumberedLine]
Parts = tuple[Lines, Lines, re.Match[str], Lines]


def write_record(game: Game[Any], *, edition: str = "") -> str:
    """The text of a saved game, with what happened written beside each step.

    `edition` is the title of the one that it was played under.
    """
    position, steps = write_position(instance(game, Game).start), list(map(str, game.steps))
    told = [
        _with_remark(str(step), " ".join(line.text for line in state.narrate(step)))
        for state, step in zip(game.states, game.steps, strict=False)
    ]
    folded = "\n".join(map(_folded, position.split("\n")))
    named = f"{_REMARK} Edition: {' '.join(edition.split())}"[:_WIDTH] + "\n" if edition else ""
    opening = f"gaolkit record, format {FORMAT}\n{named}\n{folded}\n\nSteps:\n"
    closing = f"\n\nEnd: {len(steps)} steps, check {_check(position, steps)}\n"
    text = opening + "\n".join(told) + closing
    # Remarks must never make a record too large to open again, even as UTF-16.
    return text if len(text) < LARGEST_FILE // 4 else opening + "\n".join(steps) + closing


def _folded(line: str) -> str:
    return f"\n  {_FOLD}".join(_PIECE.findall(line)) if len(line) > _WIDTH else line


def _with_remark(step: str, words: str) -> str:
    first, others = f"{step:<9} {_REMARK} ", f"{'':<9} {_REMARK} "
    return textwrap.fill(words, _WIDTH, initial_indent=first, subsequent_indent=others) or step


def edition_in(record: str) -> str:
    """The title of the edition that a record names, if any."""
    return found[1].strip() if (found := _EDITION.search(record)) else ""


def is_record(text: str) -> bool:
    """Whether a record starts anywhere in the text."""
    return bool(_HEADING.search(text))


def read_record(data: str | bytes, *, encoding: str | None = None) -> Game[Any]:
    """The game in a record, wherever it stands in a message. Every step is checked."""
    notes: list[str] = []
    text = as_text(data, encoding, notes)
    position, steps, end, below = _as_saved(text) or _parts(message_with(text, is_record))
    check_length(len(steps))
    with at(f"In the position, lines {position[0].number} to {position[-1].number}"):
        game = Game(read_position("\n".join(text for _, text in position)))
    for number, step in steps:
        with at(f"Line {number}, step {shown(step)}"):
            game = _after(game, step)
    for number, line in (each for each in below[:50] if _is_step(game, each)):
        cure = "Put every step above one last line that is just 'End'."
        raise MalformedInput(f"Line {number}: {shown(line)} is a step below the end. {cure}")
    if end[1] and int(end[1]) != len(game.steps):
        raise MalformedInput(
            f"The record should have {int(end[1])} steps, but has {len(game.steps)}. {_BY_HAND}"
        )
    # Written out again, a game has lost any capitals and commas that its record gained.
    own = _check(write_position(game.start), list(map(str, game.steps)))
    if end[2] and end[2].lower() != own and not _agrees(position, steps, end[2]):
        altered = "The record was altered after it was saved."
        raise MalformedInput(" ".join([altered, *notes, _BY_HAND]))
    return game


def _after(game: Game[Any], word: str) -> Game[Any]:
    """The game after a step as it is written, or else with no capitals, dashes or commas."""
    try:
        return game.play(word)
    except GaolkitError:
        for plain in word, re.sub("[–—−]", "-", word.lower()):
            with suppress(GaolkitError):
                return game.play(*re.findall(r"(?:\[.*?\]|[^,;])+", plain))
        raise


def _is_step(game: Game[Any], line: NumberedLine) -> bool:
    """Whether a line starts with a step that is open, or is one in notation, legal or not."""
    with suppress(GaolkitError):
        first, *others = (step.text.rstrip(",") for step in _steps([line]))
        if others or first.isalpha():
            return _after(game, first) != game
        return bool(re.search(r"\d", first) and game.state.parse_step(first.lower()) is not None)
    return False


def _as_saved(text: str) -> Parts | None:
    """A record that is just as it was saved, so that no name in it is taken for an envelope."""
    with suppress(GaolkitError):
        position, steps, end, _ = parts = _parts(text if _HEADING.match(text) else "")
        return parts if end[2] and _agrees(position, steps, end[2]) else None
    return None


def load_record(path: str | PathLike[str], *, encoding: str | None = None) -> Game[Any]:
    """The game in a record's file."""
    return read_record(file_bytes(path), encoding=encoding)


def _parts(text: str) -> Parts:
    """The position, the steps, the end and what is below it, with mail's changes undone."""
    if not (heading := _HEADING.search(text)):
        raise MalformedInput(
            f"This is not a saved game, which starts with 'gaolkit record, format {FORMAT}'."
        )
    check_lines(text)
    check_format("record", int(heading[1]), FORMAT)
    text = "\n" * text.count("\n", 0, heading.end()) + text[heading.end() :]
    lines = _unfolded(text)
    # "end" is also a step, so a bare one must be the last line or have its capital.
    ends = [(n, end) for n, line in enumerate(lines) if (end := _END.fullmatch(line.text))]
    ends = [x for x in ends if x[1][2]] or [
        (n, end) for n, end in reversed(ends) if end[0] == "End" or n == len(lines) - 1
    ]
    if not ends:
        raise MalformedInput(
            f"Line {text.rstrip().count(chr(10)) + 1}: the record is cut off. "
            "Its last line should be like 'End: 96 steps, check 0a1b2c3d'."
        )
    if len({end[2] for _, end in ends}) > 1:
        raise MalformedInput("There are several different records here. Paste only one of them.")
    last, end = ends[0]
    middle = next((n for n, line in enumerate(lines[:last]) if line.text.lower() == "steps:"), 0)
    if not middle:
        raise MalformedInput("The record has no line 'Steps:' after its position.")
    position, told, below = lines[:middle], lines[middle + 1 : last], lines[last + 1 :]
    # As written, a line has one step. Any other is the rest of a remark that mail has wrapped.
    unwrapped_steps = _steps([line for line in told if _STEP_LINE.fullmatch(line.text)])
    is_short = middle < 500 and sum(len(line.text) for line in position) < 30_000
    for steps in (_steps(told), unwrapped_steps) if end[2] and is_short else ():
        for marks in _UNCURLED:
            mended = _rejoined([NumberedLine(n, line.translate(marks)) for n, line in position])
            if _agrees(mended, steps, end[2]):
                return mended, steps, end, below
    position = [x._replace(text=_TYPED.sub(_untyped, x.text)) for x in position]
    return position, _steps(told), end, below


def _untyped(found: re.Match[str]) -> str:
    return found["name"] or ("a" if found["capital"] else "-")


def _unfolded(text: str) -> Lines:
    lines: list[tuple[int, list[str]]] = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith(_FOLD) and lines:
            lines[-1][1].append(line[1:])
        elif line and not line.startswith(_REMARK):
            lines.append((number, [line]))
    return [NumberedLine(number, "".join(pieces)) for number, pieces in lines]


def _rejoined(position: Lines) -> Lines:
    def goes_on(before: str, line: str) -> bool:
        is_in_a_name = re.sub(r"\\.", "", before).count('"') % 2 == 1
        return is_in_a_name or bool(_FIELD.match(before) and not _FIELD.match(line))

    return unwrapped(position, goes_on)


def _steps(lines: Lines) -> Lines:
    words = ((n, x) for n, line in lines for x in _STEP.findall(line.partition(_REMARK)[0]))
    return [NumberedLine(n, "".join(x.split())) for n, x in islice(words, 2 * MOST_STEPS)]


def _agrees(position: Lines, steps: Lines, check: str) -> bool:
    return check.lower() == _check(" ".join(x.text for x in position), [x.text for x in steps])


def check_length(steps: int) -> None:
    if steps > MOST_STEPS:
        raise TooLarge(f"A game can have at most {MOST_STEPS:,} steps.")


def _check(position: str, steps: list[str]) -> str:
    """Covers the words alone, as mail and editors change spaces and how accents are stored."""
    words = unicodedata.normalize("NFC", " ".join([*position.split(), *steps]))
    return f"{zlib.crc32(words.encode()):08x}"
