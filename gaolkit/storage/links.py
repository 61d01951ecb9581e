"""Plain data in the fragment of an address, and JSON that is safe to read from anybody."""

import base64
import json
import re
import zlib
from itertools import accumulate
from typing import Any
from urllib.parse import unquote

from gaolkit.core import MalformedInput, TooLarge
from gaolkit.storage.formats import LARGEST_DATA, check_format

FORMAT = 1
LONGEST_LINK = 100_000
DEEPEST = 24
_MOST_LINKS = 20

_START = "#gaol/"
_VERSION = re.compile(r"([0-9]{1,9})/")
_BODY = re.compile(r"([^/]*)/([^/]*)/end")
_BREAKS = re.compile(r"=\n|[\s>\\\u00ad\u200b]")  # none of which a link has of its own
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.S)
_ALTERED = "This link was altered on its way, so it cannot be opened. Ask for it again."


def write_json(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def read_json(text: str) -> Any:
    # Depth is counted first, because a stack that overflows takes the browser's Python with it.
    brackets = re.findall(r"[][{}]", _STRING.sub("", text))
    if any(depth > DEEPEST for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
        raise TooLarge(f"The data is nested more than {DEEPEST} deep.")
    try:
        data = json.loads(text)
        write_json(data).encode()  # refuses half of a surrogate pair
    except ValueError:
        raise MalformedInput("The data is damaged.") from None
    return data


def write_link(place: str, data: Any) -> str:
    """A fragment that holds `data` for the panel that its page knows as `place`."""
    plain = write_json([place, data]).encode()
    link = f"{_START}{FORMAT}/{place}/{_letters(zlib.compress(plain, 9))}/end"
    if len(link) > LONGEST_LINK or len(plain) > LARGEST_DATA:
        raise TooLarge("This is too large for a link. Save it as a file.")
    return link


def is_link(text: str) -> bool:
    """Whether a link, or the start of one, stands anywhere in the text."""
    return bool(_fragments(text))


def read_link(text: str) -> Any:
    return read_placed(text)[1]


def read_placed(text: str) -> tuple[str, Any]:
    """The place and data of the one intact link in a text, even if it is wrapped or escaped."""
    found, refusals = [], []
    for fragment in _fragments(text)[:_MOST_LINKS] or [""]:
        try:
            found.append(_read_fragment(fragment))
        except MalformedInput as refusal:  # a chat's preview shows a link cut short
            refusals.append(refusal)
    if any(data != found[0] for data in found):
        raise MalformedInput("There are several different links here. Paste only one of them.")
    if not found:
        raise refusals[0]
    return found[0]


def _fragments(text: str) -> list[str]:
    return unquote(_BREAKS.sub("", text)).split(_START)[1:]


def _read_fragment(fragment: str) -> tuple[str, Any]:
    fragment = _BREAKS.sub("", fragment)
    if len(fragment.partition("/end")[0]) > LONGEST_LINK:
        raise TooLarge(f"A link can be at most {LONGEST_LINK:,} characters long.")
    if version := _VERSION.match(fragment):
        check_format("link", int(version[1]), FORMAT)
    if not version or not (body := _BODY.match(fragment, version.end())):
        if "/end" in fragment:
            raise MalformedInput(_ALTERED)
        raise MalformedInput("This link is cut off: a whole one ends in “/end”. Copy all of it.")
    match read_json(_inflated(body[2])):
        case [place, data] if place == body[1]:
            return place, data
    raise MalformedInput(_ALTERED)


def _letters(packed: bytes) -> str:
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def _inflated(letters: str) -> str:
    inflater = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(letters + "==")
        plain = inflater.decompress(packed, LARGEST_DATA + 1)
        text = plain.decode() if len(plain) <= LARGEST_DATA else None
    except (ValueError, zlib.error):
        raise MalformedInput(_ALTERED) from None
    if text is None:
        raise TooLarge(f"A link can unpack to at most {LARGEST_DATA:,} bytes.")
    if not inflater.eof or inflater.unused_data or _letters(packed) != letters:
        raise MalformedInput(_ALTERED)
    return text
