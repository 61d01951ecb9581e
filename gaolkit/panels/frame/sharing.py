"""What the Link drawer offers for a blog or a forum: a panel to embed, or a position's picture."""

import re
from html import escape, unescape
from urllib.parse import quote

import htpy as h

from gaolkit.core import GameState
from gaolkit.panels.controls.inputs import button, folded
from gaolkit.panels.controls.transfer import copy_button, shown_text
from gaolkit.panels.frame.state import FrameState
from gaolkit.panels.registry import board
from gaolkit.systems import find_rule
from gaolkit.systems.registry import system_of

_HEIGHT = 680
_IMAGE = re.compile(r'<[^<>]* role="img"[^<>]*>')
_LABEL = re.compile(r' aria-label="([^"]*)"')


def for_a_blog(frame: FrameState, fragment: str) -> h.Node:
    position = frame.now.shown_position()
    return folded(
        "For a blog or a forum",
        h.div(".sharing")[
            h.p(".small")["Paste this into a post's HTML, and its readers can play this there."],
            shown_text("The snippet", _snippet(frame, fragment), copy_button("Copy HTML")),
            _picture(position) if position else None,
        ],
    )


def _snippet(frame: FrameState, fragment: str) -> h.Node:
    # An untouched panel needs no data, and so is there before Python is.
    address = f"?embed={quote(frame.place)}{'' if frame.now == frame.start else fragment}"
    title = find_rule(frame.rule).title if frame.rule else "A game to play"
    sizes = f'width="100%" height="{_HEIGHT}" style="border:0" loading="lazy"'
    rest = f'{escape(address)}" title="{escape(title)}" {sizes}></iframe>'
    return ['<iframe src="', h.span(data_link=True), rest]


def _picture(position: GameState) -> h.Node:
    """`widgets/pictures.mjs` lays the diagram out, and traces it."""
    system = system_of(position)
    diagram = board(position).diagram().content
    saves = [_save_button(system.name, kind) for kind in ("PNG", "SVG")]
    return h.div(".sharing", data_diagram=str(diagram), data_system=system.name)[
        h.p(".small")["Or post a picture, with these words as its text alternative."],
        shown_text(
            "The text alternative", in_words(position, diagram), saves, copy_button("Copy words")
        ),
    ]


def _save_button(system: str, kind: str) -> h.Node:
    # The two send one event, so their labels keep a tap on each from passing for a double tap.
    label, name = f"Save as {kind}", f"{system}.{kind.lower()}"
    return button(label, "keep:did:downloaded", label=label, data_picture=name)


def in_words(position: GameState, diagram: str) -> str:
    """What the diagram tells a screen reader, or else the position's own text."""
    labels = [unescape(label) for tag in _IMAGE.findall(diagram) for label in _LABEL.findall(tag)]
    if not labels:
        return str(position)
    said = [f"A position in {system_of(position).title}", *labels]
    return " ".join([*(f"{each.rstrip('.')}." for each in said), position.prompt().text])
