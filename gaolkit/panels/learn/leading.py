"""How a script leads a reader: the ring on the next control, what to do, and the dice to see."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import groupby

import htpy as h
from markupsafe import Markup, escape

from gaolkit.core import Line
from gaolkit.panels.boards.marks import Drawing, Marks, drawing
from gaolkit.panels.controls.dice import die_picture
from gaolkit.panels.controls.log import log
from gaolkit.panels.controls.reading import control_for
from gaolkit.panels.learn.script import Moment, Tap
from gaolkit.panels.panel import Panel

_FIGURES = re.compile(r"(?<=\D): .*\d.*")
"""The odds or the price that end a button's name."""
_STEPPER = re.compile(r"(.*): (?:more|less|fewer)")
MOST_ROLLS_IN_WORDS = 2


@lru_cache(maxsize=64)
def drawn(panel: Panel, marks: Marks = Marks()) -> Drawing:  # noqa: B008
    return drawing(panel.view(), marks)


def offers(panel: Panel, event: str) -> bool:
    """Whether a control in the panel's view sends an event."""
    return control_for(event, drawn(panel).html) is not None


def ring_for(event: str) -> str:
    """The place on a board where a tap or a drag starts, if the event is one."""
    name, _, path = event.partition(":")
    return path.partition(" ")[0] if name in ("square", "hex", "drag") else ""


def pointed(shown: Drawing, event: str) -> Markup:
    """A drawing with a ring on the button or field for an event. A board rings its own places."""
    if not event or ring_for(event) in shown.layout.centres:
        return shown.html
    control = control_for(event, shown.html)
    sends = f' data-event="{escape(control.event if control else event)}"'
    return Markup(str.replace(shown.html, sends, f"{sends} data-pointed", 1))


def instruction(tap: Tap, panel: Panel) -> str:
    """What the reader has to do, such as "tap e4". A control is called what the view calls it."""
    name, _, argument = tap.event.partition(":")
    if tap.do or name in ("square", "drag"):
        return tap.do or f"{'tap' if name == 'square' else name} {argument.replace(' ', ' to ')}"
    control = control_for(tap.event, drawn(panel).html)
    if control is None:
        return tap.event
    if control.is_field:
        return f"set “{control.name}” to {tap.event.removeprefix(control.event)}"
    if "toggle" in control.given.get("class", ""):
        is_on = control.given["aria-pressed"] == "true"
        return f"switch “{control.name}” {'off' if is_on else 'on'}"
    value = argument.rpartition("=")[2]
    if stepped := _STEPPER.fullmatch(control.name):
        return f"set “{stepped[1]}” to {value}"
    if control.group and "=" in argument:
        return f"set “{control.group}” to {control.name or value}"
    if name == "dice":
        return f"choose a {argument}"
    if control.tag == "button":
        name = _FIGURES.sub("", control.name)
        return f"press “{name}”" if control.text.strip() else f"tap {name.replace(',', '')}"
    return f"tap {control.name.partition(', ')[0]}"


def directions(taps: Sequence[Tap], moments: Iterable[Moment]) -> str:
    """A sentence that takes the reader through every tap, from the moment before each."""
    orders = [
        instruction(tap, moment.panel) + (" (and be refused)" if tap.is_refused else "")
        for tap, moment in zip(taps, moments, strict=False)
    ]
    runs = [(order, len(list(run))) for order, run in groupby(orders)]
    *first, last = (order + {1: "", 2: " twice"}.get(n, f" {n} times") for order, n in runs)
    sentence = f"{', '.join(first)}, then {last}" if first else last
    return f"{sentence[0].upper()}{sentence[1:]}."


def rolls_shown(lines: Sequence[Line], rules: str, only: str | None = None) -> h.Node:
    """The dice that a caption about some `rules` speaks of: all, or `only` those of other rules.

    Many rolls stand in one row, beside what came of them under the caption's rules.
    """
    rolls = [line for line in lines if line.dice and (only is None or _cites(line, only.split()))]
    if len(rolls) <= MOST_ROLLS_IN_WORDS:
        return log(rolls, "The dice")
    outcome = [lines[-1], *(line for line in lines if _cites(line, rules.split()))][-1]
    return h.ol(".log", aria_label="The dice")[h.li[dice_row(rolls), outcome.text]]


def dice_row(lines: Iterable[Line]) -> h.Element:
    rolls = ([die_picture(*each) for each in line.dice] for line in lines if line.dice)
    return h.span(".dice-row")[(h.span(".dice")[dice] for dice in rolls)]


def _cites(line: Line, rules: Collection[str]) -> bool:
    return line.rule in rules or line.rule.partition("-")[2] in rules
