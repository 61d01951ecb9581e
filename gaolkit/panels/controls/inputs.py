"""Buttons and fields. A field's value is added to the end of its event."""

import re
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

import htpy as h
from markupsafe import Markup

from gaolkit.core.rules.options import BaseOptions, Option, written
from gaolkit.panels.controls.control import NOTING, Control, Noting, noted

_FIGURES = re.compile(r"(?<=\D): .*\d.*")
"""The odds or the price that end a button's name."""
_MOST_SEGMENTS = 6
_MOST_NUMBERS_SHOWN = 3


def button(
    content: h.Node,
    event: str,
    style: str = "",
    *,
    label: str = "",
    pressed: bool | None = None,
    random: bool = False,
    repeats: bool = False,
    order: str = "",
    **attributes: Any,
) -> h.Renderable:
    """`style` is "primary", "quiet" or nothing. With `random`, the event ends in a fresh seed.

    A double tap counts once, unless the button `repeats`. A guide tells the reader to press it
    by its name, unless `order` has better words.
    """
    element = partial(
        h.button,
        type="button",
        class_=style or None,
        data_event=event,
        data_random=random,
        data_repeats=repeats,
        aria_label=label or None,
        aria_pressed=None if pressed is None else str(pressed).lower(),
        **attributes,
    )
    words = _words(content)
    name = _FIGURES.sub("", label or words)
    if style == "toggle":
        order = order or f"switch “{name}” {'off' if pressed else 'on'}"
    order = order or (f"press “{name}”" if words else f"tap {name.replace(',', '') or event}")
    control = Control(event, order, "seed" if random else "")
    return noted(control, lambda ring: element(data_pointed=ring)[content])


def _words(content: h.Node) -> str:
    """The plain text that stands in a button beside any pictures."""
    parts = content if isinstance(content, list | tuple) else [content]
    return " ".join(" ".join(part for part in parts if type(part) is str).split())


def buttons(*content: h.Node) -> h.Element:
    return h.div(".buttons")[content]


def controls(*content: h.Node) -> h.Element:
    return h.div(".controls")[content]


def labelled(label: str, *content: h.Node) -> h.Element:
    return h.div(".control", role="group", aria_label=label)[
        h.span(".control-label", aria_hidden="true")[label], content
    ]


def segments(
    event: str,
    current: Any,
    choices: Mapping[Any, h.Node],
    label: str = "",
    style: str = "segments",
) -> h.Element:
    """A button for each choice. A guide calls them all by the `label`."""

    def segment(value: Any, content: h.Node) -> h.Node:
        order = label and f"set “{label}” to {_words(content) or written(value)}"
        return button(content, event + written(value), pressed=value == current, order=order)

    return h.div(class_=style)[(segment(*each) for each in choices.items())]


def choice(label: str, event: str, current: Any, choices: Mapping[Any, h.Node]) -> h.Element:
    """One of a few values: `choice("Cover", "set:cover=", self.cover, {...})`."""
    return labelled(label, segments(event, current, choices, label))


def toggle(label: str, event: str, on: bool) -> h.Renderable:
    return button(label, event + written(not on), "toggle", pressed=on)


def stepper(label: str, event: str, value: int, low: int, high: int) -> h.Element:
    """A whole number: a button for each of a few, or else a field between − and +."""
    if high - low < _MOST_SEGMENTS:
        return choice(label, event, value, {n: str(n) for n in range(low, high + 1)})
    return labelled(label, plus_and_minus(label, event, value, low, high))


def plus_and_minus(
    label: str, event: str, value: int, low: int, high: int, after: h.Node = None
) -> h.Element:
    """A stepper with no caption. Something can stand `after` its number."""

    def step(sign: str, word: str, to: int) -> h.Node:
        order = f"set “{label}” to {to}"
        return button(sign, f"{event}{to}", label=f"{label}: {word}", order=order)

    field = text_field(label, event, str(value), inputmode=low >= 0 and "numeric")
    return h.div(".segments.stepper")[
        step("−", "less", max(value - 1, low)),
        h.label[field, after] if after else field,
        step("+", "more", min(value + 1, high)),
    ]


def text_field(
    label: str, event: str, value: str, placeholder: str = "", **attributes: Any
) -> h.Renderable:
    """Sends its event when the reader leaves it or presses Enter."""
    element = partial(
        h.input,
        type="text",
        value=value,
        placeholder=placeholder or ("inputmode" not in attributes and label),
        data_event=event,
        aria_label=label,
        autocomplete="off",
        **attributes,
    )
    control = Control(event, f"set “{label}” to ", "text")
    return noted(control, lambda ring: element(data_pointed=ring))


def option_flips(options: BaseOptions, names: Iterable[str], prefix: str = "option:") -> h.Node:
    """Controls for some of a system's rule options: readings first, and many numbers folded."""

    def flips(chosen: list[Option]) -> h.Node:
        each = [_flip(about, prefix, getattr(options, about.name)) for about in chosen]
        return h.div(".controls.options")[each] if each else None

    catalogue = options.catalogue()
    chosen = [catalogue[name] for name in dict.fromkeys(names)]
    readings = [about for about in chosen if not about.is_number]
    numbers = [about for about in chosen if about.is_number]
    if len(numbers) <= _MOST_NUMBERS_SHOWN:
        return _flips(flips(readings + numbers)) if chosen else None
    changed = sum(getattr(options, about.name) != about.default for about in numbers)
    summary = f"Numbers ({changed} changed)" if changed else "Numbers"
    return _flips([flips(readings), folded(summary, flips(numbers))])


@NOTING.consumer
def _flips(noting: Noting | None, /, content: h.Node) -> h.Node:
    group = h.fieldset(".flips", aria_label="Rule options")[content]
    if noting is None or noting.flips is None:
        return group
    noting.flips.append(Markup(NOTING.provider(noting, group)))
    return None


def _flip(about: Option, prefix: str, value: Any) -> h.Element:
    event = f"{prefix}{about.name}="
    if list(about.choices.values()) == list(map(str, about.choices)) and type(value) is int:
        return stepper(about.label, event, value, min(about.choices), max(about.choices))
    return choice(about.label, event, value, about.choices)


def folded(summary: h.Node, *content: h.Node) -> h.Element:
    return h.details(".folded")[h.summary[summary], content]
