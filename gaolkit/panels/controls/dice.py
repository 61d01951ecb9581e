"""Dice, drawn as their polyhedra, and read from what a player types."""

import re
from collections.abc import Container, Mapping, Sequence
from functools import cache

import htpy as h
from markupsafe import Markup

from gaolkit.core import Die, MalformedInput
from gaolkit.core.checks import whole
from gaolkit.core.text.words import counted
from gaolkit.panels.controls.inputs import button

# Each die's outline, the edges inside it, and the baseline of its number.
_SHAPES = {
    4: ("M20 3 38 35H2Z", "", 30),
    6: ("M8 4h24l4 4v24l-4 4H8l-4-4V8Z", "M9 9h22v22H9Z", 25.5),
    8: ("M20 1.5 36.5 11v18.5L20 38.5 3.5 29.5V11Z", "M20 1.5 36.5 29.5h-33Z", 26),
    10: (
        "M20 1.5 38 18v6L20 38.5 2 24v-6Z",
        "M20 1.5 31 25 20 31 9 25ZM2 24l7 1m29-1-7 1M20 31v7.5",
        25.5,
    ),
    12: (
        "M20 1.5l11 3.5 7 9.5v11L31 35l-11 3.5L9 35l-7-9.5v-11L9 5Z",
        "M20 7.5 32 16l-4.5 14h-15L8 16ZM20 1.5v6M38 14.5 32 16m-1 19-3.5-5M9 35l3.5-5M2 14.5 8 16",
        25.5,
    ),
    20: (
        "M20 1.5 36.5 11v18.5L20 38.5 3.5 29.5V11Z",
        "M20 8 32 28H8ZM20 1.5V8L3.5 11 8 28l12 10.5L32 28l4.5-17L20 8",
        26,
    ),
}


@cache
def die_picture(die: Die, face: int | None = None) -> Markup:
    """A die showing a face, or else its size."""
    outline, edges, baseline = _SHAPES[die.sides]
    return Markup(
        h.svg(
            class_=["die", die.owner is not None and str(die.owner).lower(), not face and "blank"],
            viewBox="0 0 40 40",
            role="img",
            aria_label=f"{die} showing {face}" if face else str(die),
        )[
            h.path(".solid", d=outline),
            edges and h.path(".edges", d=edges),
            h.text(x="20", y=str(baseline - (0 if face else 1)))[face or str(die)],
        ]
    )


def typed_faces(typed: str, dice: Sequence[Die]) -> tuple[int, ...]:
    """The faces of the first few of `dice`. Those of one digit need no spaces, as in `4162`."""
    words = re.findall(r"[^\s,;/]+", typed)
    if len(dice) > 1 and all(die.sides < 10 for die in dice):
        words = [face for word in words for face in (word if word.isdecimal() else [word])]
    if len(words) > len(dice):
        wanted = counted(len(dice), "die", "dice")
        raise MalformedInput(f"This roll takes {wanted}, and that is {len(words)}.")
    return tuple(whole(w, f"A {d}", 1, d.sides) for w, d in zip(words, dice, strict=False))


def face_results(
    die: Die,
    results: Mapping[int, str],
    bad: Container[int],
    event: str = "",
    chosen: int | None = None,
) -> h.Element:
    """What each face means, with the `bad` ones in red. With an `event`, a face can be chosen."""

    def shown(face: int) -> h.Node:
        content, style = [die_picture(die, face), results[face]], "bad" if face in bad else ""
        if event:
            return button(content, f"{event}{face}", style, pressed=face == chosen)
        return h.span(class_=style or None)[content]

    return h.div(".face-results")[map(shown, results)]
