"""Turns whatever a player's program saved into text with plain line ends."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from gaolkit.core import BrokenRule, GaolkitError, MalformedInput, TooLarge
from gaolkit.core.checks import shown

LARGEST_FILE = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_FENCE = re.compile(r"^[ \t]*+```\w*+[ \t]*+$", re.M)  # which a chat puts round pasted text
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")


def file_bytes(path: str | PathLike[str]) -> bytes:
    """No more of a file than it takes to see that it is too large."""
    with Path(path).open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def as_text(data: str | bytes) -> str:
    if not isinstance(data, str | bytes):
        raise MalformedInput(f"Expected text or bytes, not {shown(data)}.")
    if len(data) > LARGEST_FILE:
        raise TooLarge(f"A file or a paste can be at most {LARGEST_FILE:,} bytes long.")
    text = _decoded(data) if isinstance(data, bytes) else data
    text = _LINE_END.sub("\n", text.replace("\ufeff", "").rstrip("\x1a\x00"))
    if found := _NOT_TEXT.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise MalformedInput(f"Line {line}: this is not text, as it holds {shown(found[0])}.")
    return _FENCE.sub("", text)


def _decoded(data: bytes) -> str:
    if data.startswith(_WORKBOOKS):
        raise MalformedInput(
            "That is a workbook or an archive, not text. Save it as CSV, or paste its cells."
        )
    if encoding := _declared(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise MalformedInput(f"The file is cut off or damaged {encoding.upper()}.") from None
    old_mac = b"\r" in data and b"\n" not in data
    for encoding in "utf-8", "mac-roman" if old_mac else "cp1252":
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise MalformedInput("The file is not text in an encoding that is known. Save it as UTF-8.")


def _declared(data: bytes) -> str | None:
    """The encoding that a byte-order mark gives, or that a zero in most letters betrays."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    for half, encoding in (data[1::2], "utf-16-le"), (data[::2], "utf-16-be"):
        if half.count(0) * 2 > len(half) > 1:
            return encoding
    return None


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put a place, such as "Line 4", in front of any refusal."""
    try:
        yield
    except BrokenRule as error:
        raise type(error)(error.rule, f"{place}: {error.reason}") from None
    except GaolkitError as error:
        raise type(error)(f"{place}: {error}") from None
