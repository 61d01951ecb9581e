"""How a script leads a reader: the ring on the next control, what to do, and the dice to see."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import groupby

import htpy as h
from markupsafe import escape

from gaolkit.core import Line
from gaolkit.panels.boards.marks import Drawing, Marks, drawing
from gaolkit.panels.controls.control import Control, control_for
from gaolkit.panels.controls.dice import die_picture
from gaolkit.panels.controls.log import log
from gaolkit.panels.learn.script import Moment, Tap
from gaolkit.panels.panel import Panel

MOST_ROLLS_IN_WORDS = 2


@lru_cache(maxsize=64)
def drawn(panel: Panel, marks: Marks = Marks()) -> Drawing:  # noqa: B008
    return drawing(panel.view(), marks)


def control_in(panel: Panel, event: str) -> Control | None:
    return control_for(event, drawn(panel).controls)


def offers(panel: Panel, event: str) -> bool:
    """Whether a control sends an event. An author's own element does so without being noted."""
    return bool(control_in(panel, event)) or f'data-event="{escape(event)}"' in drawn(panel).html


def _place(event: str) -> str:
    """The place on a board where a tap or a drag starts, if the event is one."""
    name, _, path = event.partition(":")
    return path.partition(" ")[0] if name in ("square", "hex", "drag") else ""


def pointing(event: str, panel: Panel) -> Marks:
    """A ring on the place, the button or the field that sends an event."""
    if place := _place(event):
        return Marks(ringed=place)
    return Marks(pointed=control.event if (control := control_in(panel, event)) else event)


def makes(event: str, tap: Tap, panel: Panel) -> bool:
    """A button that sends a fresh seed stands for the tap, which has the script's."""
    if event == tap.event or _place(event):
        return event == tap.event
    control = control_in(panel, tap.event)
    return bool(control and control.adds == "seed" and event.startswith(control.event))


def instruction(tap: Tap, panel: Panel) -> str:
    """What the reader has to do, such as "tap e4". A control is called what the view calls it."""
    name, _, argument = tap.event.partition(":")
    if tap.do or name == "square":
        return tap.do or f"tap {argument}"
    if (control := control_in(panel, tap.event)) is None:
        return tap.event
    if control.adds == "text":
        return control.order + tap.event.removeprefix(control.event)
    return f"choose a {argument}" if name == "dice" else control.order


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
