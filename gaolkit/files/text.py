"""Turns whatever a player's program saved into text with plain line ends."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from gaolkit.core import BrokenRule, GaolkitError, MalformedInput, TooLarge
from gaolkit.core.checks import shown

LARGEST_FILE = 1_000_000
GUESSED = "The encoding was guessed"

_CERTAIN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")


def file_bytes(path: str | PathLike[str]) -> bytes:
    """No more of a file than it takes to see that it is too large."""
    with Path(path).open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def check_size(size: int, what: str = "A file or a paste") -> None:
    if size > LARGEST_FILE:
        raise TooLarge(f"{what} can be at most {LARGEST_FILE:,} bytes long.")


def as_text(data: str | bytes, encoding: str | None = None, notes: list[str] | None = None) -> str:
    """The text in a file or a paste. An encoding that had to be guessed is named in `notes`."""
    if not isinstance(data, str | bytes):
        raise MalformedInput(f"Expected text or bytes, not {shown(data)}.")
    check_size(len(data))
    if isinstance(data, bytes):
        chosen = encoding or _detected(data.rstrip(b"\x1a"))
        try:
            data = data.decode(chosen)
        except LookupError:
            raise MalformedInput(f"{shown(chosen)} is not an encoding, such as cp1250.") from None
        except ValueError:
            raise MalformedInput(f"The file is damaged, or is not text in {chosen}.") from None
        if notes is not None and not encoding and chosen.lower() not in _CERTAIN:
            notes.append(f"{GUESSED} to be {chosen}. If a name looks wrong, give another.")
    text = _LINE_END.sub("\n", data.replace("\ufeff", "").rstrip("\x1a\x00"))
    if found := _NOT_TEXT.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise MalformedInput(f"Line {line}: this is not text, as it holds {shown(found[0])}.")
    return text


def _detected(data: bytes) -> str:
    import chardet  # here, so that a browser fetches it only once a file is chosen

    # A few names are too little to tell code pages apart, so only the likeliest is a candidate.
    page = "mac-roman" if b"\r" in data and b"\n" not in data else "cp1252"
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=[*_CERTAIN, page], no_match_encoding=page
    )
    return found["encoding"] or "utf-8"


@contextmanager
def at(place: str, *after: str) -> Iterator[None]:
    """Put a place, such as "Line 4", in front of any refusal, and more after a rule's."""
    try:
        yield
    except BrokenRule as error:
        raise type(error)(error.rule, " ".join([f"{place}: {error.reason}", *after])) from None
    except GaolkitError as error:
        raise type(error)(f"{place}: {error}") from None
