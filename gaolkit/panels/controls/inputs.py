"""Buttons and fields. A field's value is added to the end of its event."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import htpy as h
from markupsafe import Markup

from gaolkit.core.rules.options import BaseOptions, Option, written

_FLIPS = re.compile(r'<fieldset class="flips".*?</fieldset>', re.DOTALL)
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
) -> h.Element:
    """`style` is "primary", "quiet" or nothing. With `random`, the event ends in a fresh seed.

    A double tap counts once, unless the button `repeats`.
    """
    return h.button(
        type="button",
        class_=style or None,
        data_event=event,
        data_random=random,
        data_repeats=repeats,
        aria_label=label or None,
        aria_pressed=None if pressed is None else str(pressed).lower(),
    )[content]


def buttons(*content: h.Node) -> h.Element:
    return h.div(".buttons")[content]


def controls(*content: h.Node) -> h.Element:
    return h.div(".controls")[content]


def labelled(label: str, *content: h.Node) -> h.Element:
    return h.div(".control", role="group", aria_label=label)[
        h.span(".control-label", aria_hidden="true")[label], content
    ]


def segments(event: str, current: Any, choices: Mapping[Any, h.Node]) -> h.Element:
    return h.div(".segments")[
        (
            button(content, event + written(value), pressed=value == current)
            for value, content in choices.items()
        )
    ]


def choice(label: str, event: str, current: Any, choices: Mapping[Any, h.Node]) -> h.Element:
    """One of a few values: `choice("Cover", "set:cover=", self.cover, {...})`."""
    return labelled(label, segments(event, current, choices))


def toggle(label: str, event: str, on: bool) -> h.Element:
    return button(label, event + written(not on), "toggle", pressed=on)


def stepper(label: str, event: str, value: int, low: int, high: int) -> h.Element:
    """A whole number: a button for each of a few, or else a field between − and +."""
    if high - low < _MOST_SEGMENTS:
        return choice(label, event, value, {n: str(n) for n in range(low, high + 1)})
    return labelled(
        label,
        h.div(".segments.stepper")[
            button("−", f"{event}{max(value - 1, low)}", label=f"{label}: less"),
            h.input(
                type="text",
                inputmode="numeric" if low >= 0 else None,
                value=str(value),
                data_event=event,
                aria_label=label,
            ),
            button("+", f"{event}{min(value + 1, high)}", label=f"{label}: more"),
        ],
    )


def text_field(label: str, event: str, value: str, placeholder: str = "") -> h.VoidElement:
    """Sends its event when the reader leaves it or presses Enter."""
    return h.input(
        type="text",
        value=value,
        placeholder=placeholder or label,
        data_event=event,
        aria_label=label,
        autocomplete="off",
    )


def option_flips(options: BaseOptions, names: Iterable[str], prefix: str = "option:") -> h.Node:
    """Controls for some of a system's rule options: readings first, and many numbers folded."""

    def flips(chosen: list[Option]) -> h.Node:
        each = [_flip(about, prefix, getattr(options, about.name)) for about in chosen]
        return h.div(".controls.options")[each] if each else None

    catalogue = options.catalogue()
    chosen = [catalogue[name] for name in dict.fromkeys(names)]
    readings = [about for about in chosen if not about.is_number]
    numbers = [about for about in chosen if about.is_number]
    group = h.fieldset(".flips", aria_label="Rule options")
    if len(numbers) <= _MOST_NUMBERS_SHOWN:
        return group[flips(readings + numbers)] if chosen else None
    changed = sum(getattr(options, about.name) != about.default for about in numbers)
    summary = f"Numbers ({changed} changed)" if changed else "Numbers"
    return group[flips(readings), folded(summary, flips(numbers))]


def without_flips(html: Markup) -> tuple[Markup, Markup]:
    """A view with its `option_flips` taken out, and then those."""
    return Markup(_FLIPS.sub("", html)), Markup("".join(_FLIPS.findall(html)))


def _flip(about: Option, prefix: str, value: Any) -> h.Element:
    event = f"{prefix}{about.name}="
    if list(about.choices.values()) == list(map(str, about.choices)) and type(value) is int:
        return stepper(about.label, event, value, min(about.choices), max(about.choices))
    return choice(about.label, event, value, about.choices)


def folded(summary: h.Node, *content: h.Node) -> h.Element:
    return h.details(".folded")[h.summary[summary], content]
