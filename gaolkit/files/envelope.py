"""Takes off what chat, mail and forums put round a link, a record, a roster or an edition."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from gaolkit.core import TooLarge
from gaolkit.files.cells import tidy

MOST_LINES = 40_000
QUOTED = r'(?<!\\)"(?:[^"\\]|\\.){0,200}+"'

_QUOTING = re.compile(r"(?:(?: {0,3}>)+ ?)?")
# What follows one of these is a signature or an older mail.
_BELOW = re.compile(r"-- |[-_ ]{5,}+(?:original|forwarded) message[-_ ]*", re.I)
_TAG = r"\[/?(?:code|quote|spoiler|pre)(?:[= ][^\]]{0,200})?\]|</?(?:code|pre)>"
_FENCE = re.compile(rf"^ *+(?:```(?:\w* *$)?|(?:{_TAG})+)|(?:```|{_TAG})(?:{_TAG})? *+$", re.I)
_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]\.?m\.?)?"
_DATE = r"(?:\d{1,4}[./-]\d\d?(?:[./-]\d{1,4})?\.?|today|yesterday|\d\d? [a-z]{3,9})"
_STAMP = rf"(?:(?:{_DATE},? (?:at )?)?{_TIME}(?:,? {_DATE})?)"
_SENDER = r"<[^<>]{1,40}>|(?!\W?(?:faction|army|warband)\b)[^:\"(),]{1,40}:(?= |$)"
_OPENING = re.compile(rf"\u200e?(?:\[{_STAMP}\]|{_STAMP}(?= \S)) ?(?:- )?(?:{_SENDER})? ?", re.I)
_CLOSING = re.compile(
    rf"(?:\(edited\)|\u200e?<this message was edited>|\[{_STAMP}\]|(?<=\) )(?:edited )?{_TIME}) *$",
    re.I,
)
_CURLED = re.compile(r"[“„”]([^“„”]{0,400})[“”](?= {0,9}(?:[,;\t|(\[)\]=#]|$))")
# Dots, arrows, shapes, dingbats, emoji, and the private letters that Word's bullets paste as.
_SIGN = "(?![✕✖])[•‣⁃\u2190-\u21ff\u2300-\u27bf\u2b00-\u2bff\uf000-\uf0ff\U0001f000-\U0001faff]"
_DECORATION = re.compile(
    rf"""(?P<kept>{QUOTED}) | (?:{_SIGN}|\d\ufe0f?\u20e3|(?<![^\s:]):[a-z_]{{2,40}}:)[\ufe0f\u200d]*
    | (?<![^\W_])(?P<mark>\*\*|__|[*_`])(?P<inside>[^\s*\]].{{0,200}}?)(?<!\s)(?P=mark)(?![^\W_])
    | (?i:[<\[]/?(?:[biu*]|em|strong|[uo]l|li|br|list|colou?r|size|font|url|center|h\d)
        (?:=[^\]]{{0,80}})?[>\]]) | &nbsp;""",
    re.X,
)
_BULLET = re.compile(
    r"(?:(?:[-*+–—>·o§]+\s|##+ |[-*–—](?=[^\W\d])|\[[ xX]\]|\(?[a-z][.)]\s"
    r"|#(\d+):? |(\d{1,3})(?:[.)](?!\d)|: ))\s*){0,3}"
)


class NumberedLine(NamedTuple):
    number: int
    text: str


def check_lines(text: str, most: int = MOST_LINES) -> None:
    if text.rstrip("\n,;\t ").count("\n") >= most:
        raise TooLarge(f"That can be at most {most:,} lines long.")


def messages(text: str) -> Iterator[tuple[str, list[NumberedLine]]]:
    """The newest message and the scraps left out of it. Then with each older one that it quotes."""
    check_lines(text)
    text = text.replace(">>> ", "") if text.count(">") == 3 else text  # Discord marks one line
    lines, marks, below = [], [], False
    for number, whole in enumerate(text.split("\n")[:MOST_LINES], 1):
        line = _QUOTING.sub("", whole, 1)
        below = below or bool(_BELOW.fullmatch(line))
        depth = min(whole.count(">") - line.count(">") + below, 9)
        if mark := _OPENING.match(line):
            marks.append(NumberedLine(number, mark[0].strip()))
            line = line[mark.end() :]
        if (":" in line or "edited" in line) and (mark := _CLOSING.search(line, len(line) - 60)):
            marks.append(NumberedLine(number, mark[0].strip()))
            line = line[: mark.start()]
        line = _FENCE.sub("", line)
        lines.append((depth, line if '"' in line else _CURLED.sub(r'"\1"', line)))
    for deepest in sorted({depth for depth, _ in lines}):
        older = [NumberedLine(n, x) for n, (depth, x) in enumerate(lines, 1) if depth > deepest]
        yield "\n".join(line if depth <= deepest else "" for depth, line in lines), marks + older


def message_with(text: str, holds: Callable[[str], bool]) -> str:
    """The newest message that holds what is sought, or else no text. Lines keep their numbers."""
    return next((each for each, _ in messages(text) if holds(each)), "")


def undecorated(text: str, highest: int = 0) -> str:
    """Text with no markup, emoji, bullet or number up to `highest`, except what is in quotes."""
    if '"' not in text:
        text = re.sub(r"(?i)\[/?s(?:trike)?\]|</?(?:s|del|strike)>", "~~", text)
    for _ in range(3):  # as in "**_Name_**"
        text = _DECORATION.sub(lambda found: found["kept"] or found["inside"] or " ", text)
    bullet = _BULLET.match(text := tidy(text))
    return text[bullet.end() :] if bullet and int(bullet[1] or bullet[2] or 0) <= highest else text


def unwrapped(
    cut: Iterable[tuple[int, str]], goes_on: Callable[[str, str], bool]
) -> list[NumberedLine]:
    """The lines that are not blank. One that `goes_on` from the one before is joined to it."""
    lines: list[NumberedLine] = []
    for number, line in cut:
        if line.strip() and lines and goes_on(before := lines[-1].text.rstrip(), line):
            space = "" if re.search(r"[\w,]-$", before[-2:]) else " "
            lines[-1] = NumberedLine(lines[-1].number, before + space + line.strip())
        elif line.strip():
            lines.append(NumberedLine(number, line))
    return lines
