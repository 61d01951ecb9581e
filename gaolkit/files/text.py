"""Turns whatever a player's program saved into text with plain line ends."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from os import PathLike
from pathlib import Path

from gaolkit.core import BrokenRule, GaolkitError, MalformedInput, TooLarge
from gaolkit.core.checks import shown

LARGEST_FILE = 1_000_000
LARGEST_WORKBOOK = 10_000_000
"""With its pictures and formats, which are not read."""

_CERTAIN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A few names are too little to tell these from more. With cp1250 too, "Zoë" is often misread.
_CANDIDATES = (*_CERTAIN, "cp1252", "mac-roman", "cp1251", "cp932")
_LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")


def file_bytes(path: str | PathLike[str]) -> bytes:
    """No more of a file than it takes to see that it is too large."""
    with Path(path).open("rb") as file:
        return file.read(LARGEST_WORKBOOK + 1)


def check_size(size: int, what: str = "A file or a paste", most: int = LARGEST_FILE) -> None:
    if size > most:
        raise TooLarge(f"{what} can be at most {most:,} bytes long.")


def as_text(data: str | bytes, encoding: str | None = None, notes: list[str] | None = None) -> str:
    """The text in a file or a paste. An encoding that had to be guessed is named in `notes`."""
    if not isinstance(data, str | bytes):
        raise MalformedInput(f"Expected text or bytes, not {shown(data)}.")
    check_size(len(data))
    if isinstance(data, bytes):
        import chardet  # here, so that a browser fetches it only once a file is chosen

        guess = partial(chardet.detect, max_bytes=LARGEST_FILE, include_encodings=_CANDIDATES)
        chosen = encoding or guess(data)["encoding"] or "utf-8"
        try:
            data = data.decode(chosen)
        except LookupError:
            raise MalformedInput(f"{shown(chosen)} is not an encoding, such as cp1250.") from None
        except ValueError:
            raise MalformedInput(f"The file is damaged, or is not text in {chosen}.") from None
        if notes is not None and not encoding and chosen.lower() not in _CERTAIN:
            notes.append(f"The encoding was guessed to be {chosen}. Saved as UTF-8, it is certain.")
    # A byte-order mark that starts a line is a file's. Anywhere else it may be a name's own.
    text = re.sub("(?m)^\ufeff+", "", _LINE_END.sub("\n", data.rstrip("\x1a\x00")))
    if found := _NOT_TEXT.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise MalformedInput(f"Line {line}: this is not text, as it holds {shown(found[0])}.")
    return text


@contextmanager
def at(place: str, *after: str) -> Iterator[None]:
    """Put a place, such as "Line 4", in front of any refusal, and more after a rule's."""
    try:
        yield
    except BrokenRule as error:
        raise type(error)(error.rule, " ".join([f"{place}: {error.reason}", *after])) from None
    except GaolkitError as error:
        raise type(error)(f"{place}: {error}") from None
