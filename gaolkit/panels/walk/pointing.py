"""Finds the control in a view that sends an event, points at it, and says how to work it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from html.parser import HTMLParser
from itertools import groupby

import htpy as h
from markupsafe import escape

from gaolkit.panels.panel import Panel
from gaolkit.panels.walk.script import Tap

_FIELDS = ("input", "textarea", "select")
_FIGURES = re.compile(r"(?<=\D): .*\d.*")
"""The odds or the price that end a button's name."""
_STEPPER = re.compile(r"(.*): (?:more|less|fewer)")
_VOID = ("input", "br", "hr", "img", "col", "wbr")


@dataclass
class Control:
    tag: str
    given: dict[str, str]
    group: str
    """The label of the group of controls that it is in."""
    text: str = ""

    @property
    def event(self) -> str:
        return self.given["data-event"]

    @property
    def is_open_ended(self) -> bool:
        """Whether the reader's text or a fresh seed is added to its event."""
        return self.tag in _FIELDS or "data-random" in self.given

    @property
    def name(self) -> str:
        return " ".join((self.given.get("aria-label") or self.text).split())


class _Controls(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.found: list[Control] = []
        self._open: list[tuple[str, Control | None]] = [("", None)]
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        group, control = self._open[-1]
        if "data-event" in given:
            self.found.append(control := Control(tag, given, group))
        elif tag == "svg":
            control = None  # the letters in a picture are not its name
        elif given.get("class") == "control":
            group = given.get("aria-label", "")
        if tag not in _VOID:
            self._open.append((group, control))

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID:
            self._open.pop()

    def handle_data(self, data: str) -> None:
        if control := self._open[-1][1]:
            control.text += f" {data}"


@lru_cache(maxsize=32)
def controls_in(html: str) -> list[Control]:
    return _Controls(html).found


def control_for(event: str, html: str) -> Control | None:
    """The control that sends an event. For a drag, it is the place to start from."""
    controls = controls_in(html)
    name, _, path = event.partition(":")
    if name == "drag":
        start = path.partition(" ")[0]
        held = (each for each in controls if "data-drag" in each.given)
        return next((each for each in held if each.given.get("data-square") == start), None)
    fields = (each for each in controls if each.is_open_ended and event.startswith(each.event))
    return next((each for each in controls if each.event == event), next(fields, None))


@lru_cache(maxsize=32)
def drawn(panel: Panel) -> str:
    return str(h.fragment[panel.view()])


def pointed(html: str, control: Control) -> str:
    sends = f' data-event="{escape(control.event)}"'
    return str.replace(html, sends, f"{sends} data-pointed", 1)


def instruction(tap: Tap, control: Control | None) -> str:
    """What the reader has to do, such as "tap e4"."""
    if tap.do or control is None:
        return tap.do or tap.event
    name, _, argument = tap.event.partition(":")
    if name == "drag":
        return f"drag {argument.replace(' ', ' to ')}"
    if name == "square":
        return f"tap {argument}"
    if control.tag in _FIELDS:
        return f"set “{control.name}” to {tap.event.removeprefix(control.event)}"
    if "toggle" in control.given.get("class", ""):
        return (
            f"switch “{control.name}” {'off' if control.given['aria-pressed'] == 'true' else 'on'}"
        )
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


def directions(taps: Sequence[Tap], views: Sequence[str]) -> str:
    """A sentence that takes the reader through every tap, from the view before each."""
    orders = [
        instruction(tap, control_for(tap.event, html)) + " (and be refused)" * tap.is_refused
        for tap, html in zip(taps, views, strict=False)
    ]
    runs = [(order, len(list(run))) for order, run in groupby(orders)]
    *first, last = (order + {1: "", 2: " twice"}.get(n, f" {n} times") for order, n in runs)
    sentence = f"{', '.join(first)}, then {last}" if first else last
    return f"{sentence[0].upper()}{sentence[1:]}."
