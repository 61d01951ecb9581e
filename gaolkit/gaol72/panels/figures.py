"""Gaol72's minis and terrain as pictures. A mini wears its Attack, its Speed and its name."""

from collections.abc import Container
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from gaolkit.gaol72 import Mini, State
from gaolkit.kit.boards import Piece, board_key, drawings, token
from gaolkit.kit.rules import Side

_LONGEST_LABEL = 8
_PATHS = drawings(__file__)


def _art(style: str, *parts: h.Node) -> Markup:
    return Markup(h.svg(class_=style, viewBox="0 0 40 40", aria_hidden="true")[parts])


_PENNANT = h.path(".pole", d=_PATHS["pole"]), h.path(".cloth", d=_PATHS["cloth"])
_PLOT = h.rect(".plot", x="1.5", y="1.5", width="37", height="37")
_WALL = h.rect(x="2", y="2", width="36", height="36", rx="1.5")
FLAG = _art("flag", *_PENNANT)
SCENERY = {
    "objective": _art("objective", _PLOT, *_PENNANT),
    "obstruction": _art("obstruction", _WALL, h.path(d=_PATHS["mortar"])),
}


def label_of(mini: Mini, number: int | str = "") -> str:
    """As much of a name as fits under a figure: Stabby Jim is Jim."""
    words = mini.name.split()
    word = next((w for w in reversed(words) if not w.isdigit()), words[0] if words else str(number))
    return word if len(word) <= _LONGEST_LABEL else word[: _LONGEST_LABEL - 1] + "…"


def emblem(mini: Mini, side: Side) -> Markup:
    return token(side, _PATHS["blade" if mini.attack == 1 else "crossbow"])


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
        styles = {"spent": spent, "holding": place in state.terrain.objectives}
        style = " ".join(name for name, applies in styles.items() if applies)
        art = figure_of(state, mini)
        label = full_name(state, mini) + (", has acted" if spent else "")
        return Piece(state.setup.tag(mini), place, art, label, style, mini in draggable)

    return [piece(mini) for mini, place in enumerate(state.places) if place in state.setup.board.xy]


@lru_cache
def key() -> Markup:
    """What the marks on the board mean."""
    scenery = ((art, name) for name, art in SCENERY.items())
    return Markup(board_key((h.i(".attack"), "Attack"), (h.i(".speed"), "Speed"), *scenery))
