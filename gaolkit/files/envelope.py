"""Takes off what chat and mail put round a link, a record or a roster. Lines keep their numbers."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

_QUOTING = re.compile(r"(?:(?: {0,3}>)+ ?)?")
# What follows one of these is a signature or an older mail.
_BELOW = re.compile(r"-- |[-_ ]{5,}(?:original|forwarded) message[-_ ]*", re.I)
_FENCE = re.compile(r"^ *```(?:\w* *$)?|``` *$")
_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]\.?m\.?)?"
_DATE = r"\d{1,4}[./-]\d\d?[./-]\d{1,4}"
_STAMP = rf"(?:(?:{_DATE},? )?{_TIME}(?:,? {_DATE})?)"
_SENDER = r"<[^<>]{1,40}>|(?!\W?(?:faction|army|warband)\b)[^:\"(),]{1,40}:(?= |$)"
_MARKS = re.compile(
    rf"""^\u200e?(?:\[{_STAMP}\]|{_STAMP}(?=[ ]\S))[ ]?(?:-[ ])?(?:{_SENDER})?[ ]?
    | (?:\(edited\) | \u200e?<this[ ]message[ ]was[ ]edited> | \[{_STAMP}\]
        | (?<=\)[ ])(?:edited[ ])?{_TIME})[ ]*$""".replace(",? ", ",?[ ]"),
    re.I | re.X,
)
_CURLED = re.compile(r"[“„”]([^“„”]*)[“”](?= *(?:[,;\t|(\[)]|$))")


class Line(NamedTuple):
    number: int
    text: str


def messages(text: str) -> Iterator[tuple[str, list[Line]]]:
    """The newest message and the scraps left out of it. Then with each older one that it quotes."""
    text = text.replace(">>> ", "") if text.count(">") == 3 else text  # Discord marks one line
    lines, marks, below, fenced = [], [], 0, False
    for number, whole in enumerate(text.split("\n"), 1):
        line = _QUOTING.sub("", whole, 1)
        below = below or bool(_BELOW.fullmatch(line))
        depth = min(whole.count(">") - line.count(">") + below, 9)
        marks += [Line(number, mark.strip()) for mark in _MARKS.findall(line)]
        line = _MARKS.sub("", line)
        if fenced := fenced or line.lstrip().startswith("```"):
            line = _FENCE.sub("", line)
        lines.append((depth, line if '"' in line else _CURLED.sub(r'"\1"', line)))
    for deepest in sorted({depth for depth, _ in lines}):
        older = [Line(n, line) for n, (depth, line) in enumerate(lines, 1) if depth > deepest]
        yield "\n".join(line * (depth <= deepest) for depth, line in lines), marks + older


def message_with(text: str, holds: Callable[[str], bool]) -> str:
    """The newest message that holds what is sought, or else no text."""
    return next((each for each, _ in messages(text) if holds(each)), "")


def unwrapped(cut: Iterable[tuple[int, str]], goes_on: Callable[[str, str], bool]) -> list[Line]:
    """The lines that are not blank. One that `goes_on` from the one before is joined to it."""
    lines: list[Line] = []
    for number, line in cut:
        if line and lines and goes_on(before := lines[-1].text, line):
            space = "" if re.search(r"[\w,]-$", before[-2:]) else " "
            lines[-1] = Line(lines[-1].number, before + space + line)
        elif line:
            lines.append(Line(number, line))
    return lines
