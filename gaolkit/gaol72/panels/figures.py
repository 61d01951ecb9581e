"""Gaol72's minis and terrain as pictures. A mini wears its Attack, its Speed and its name."""

from collections.abc import Container
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from gaolkit.gaol72 import Mini, State
from gaolkit.kit.boards import Piece, board_key, token
from gaolkit.kit.rules import Side

_LONGEST_LABEL = 8
_BLADE = "M20 5.5l2.7 4.2v12.8h3.8V25h-5v4.5h1.2V32h-5.4v-2.5h1.2V25h-5v-2.5h3.8V9.7Z"
_CROSSBOW = (
    "M20 6l2.8 4.5h-1.4v1c4 .4 7.2 2.5 9.1 6l-1.2.9c-2-2.5-4.6-3.8-7.9-4.1V32h-2.8"
    "V14.3c-3.3.3-5.9 1.6-7.9 4.1l-1.2-.9c1.9-3.5 5.1-5.6 9.1-6v-1h-1.4Z"
    "M10.5 17.5l8.1 5v1.2l-8.6-5.3ZM29.5 17.5l.5.9-8.6 5.3v-1.2Z"
)


def _art(style: str, *parts: h.Node) -> Markup:
    return Markup(h.svg(class_=style, viewBox="0 0 40 40", aria_hidden="true")[parts])


_PENNANT = [h.path(".pole", d="M15 32V8M11 32h8"), h.path(".cloth", d="M15 9l15 5.5L15 20Z")]
FLAG = _art("flag", *_PENNANT)
SCENERY = {
    "objective": _art(
        "objective", h.rect(".plot", x="1.5", y="1.5", width="37", height="37"), *_PENNANT
    ),
    "obstruction": _art(
        "obstruction",
        h.rect(x="2", y="2", width="36", height="36", rx="1.5"),
        h.path(d="M2 11h36M2 20h36M2 29h36M14 2v9m12-9v9M8 11v9m12-9v9m12-9v9M14 20v9m12-9v9"),
        h.path(d="M8 29v9m12-9v9m12-9v9"),
    ),
}


def label_of(mini: Mini, number: int | str = "") -> str:
    """As much of a name as fits under a figure: Stabby Jim is Jim."""
    words = mini.name.split()
    word = next((w for w in reversed(words) if not w.isdigit()), words[0] if words else str(number))
    return word if len(word) <= _LONGEST_LABEL else word[: _LONGEST_LABEL - 1] + "…"


def emblem(mini: Mini, side: Side) -> Markup:
    return token(side, _BLADE if mini.attack == 1 else _CROSSBOW)


@lru_cache(maxsize=512)
def figure(mini: Mini, side: Side, number: int | str = "") -> Markup:
    label = label_of(mini, number)
    return Markup(
        h.span(class_=["mini", str(side).lower()], aria_hidden="true")[
            emblem(mini, side),
            h.b(".attack")[mini.attack],
            h.b(".speed")[mini.speed],
            label and h.span(".name")[label],
        ]
    )


def figure_of(state: State, mini: int) -> Markup:
    setup = state.setup
    return figure(setup.minis[mini], setup.side_of[mini], setup.number(mini))


def full_name(state: State, mini: int) -> str:
    """All that the picture shows, for a screen reader."""
    setup = state.setup
    stats = f"Attack {setup.minis[mini].attack}, Speed {setup.minis[mini].speed}"
    return f"{setup.name(mini)} ({setup.side_of[mini]}, {stats})"


def pieces(state: State, draggable: Container[int] = ()) -> list[Piece]:
    def piece(mini: int) -> Piece:
        spent = mini in state.acted and mini != state.actor
        place = state.places[mini]
        styles = ["spent" * spent, "holding" * (place in state.terrain.objectives)]
        return Piece(
            state.setup.tag(mini),
            place,
            figure_of(state, mini),
            full_name(state, mini) + ", has acted" * spent,
            " ".join(filter(None, styles)),
            mini in draggable,
        )

    return [piece(mini) for mini, place in enumerate(state.places) if place in state.setup.board.xy]


@lru_cache
def key() -> Markup:
    """What the marks on the board mean."""
    scenery = ((art, name) for name, art in SCENERY.items())
    return Markup(board_key((h.i(".attack"), "Attack"), (h.i(".speed"), "Speed"), *scenery))
