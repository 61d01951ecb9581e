"""The coach at the table: the bar of chances, and a hint with its reason."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

import htpy as h

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots import coach
from gaolkit.gaol28.engine.steps import Activate, Attack, Deploy, Move, Return, TakeRoll
from gaolkit.gaol28.engine.wandering import Steering, destination
from gaolkit.kit.boards import Cell, overlaid
from gaolkit.kit.controls import cite
from gaolkit.kit.rules import Side, Square
from gaolkit.kit.text import percent

hint = lru_cache(maxsize=32)(coach.hint)


def certainty(exact: bool) -> str:
    return "exact" if exact else "estimate"


def chances_bar(state: State) -> h.Element:
    return bar_of(coach.chances(state))


def bar_of(chances: coach.Chances) -> h.Element:
    white, black = chances.win, chances.loss
    if chances.side is Side.BLACK:
        white, black = black, white
    shares = {"White": white, "draw": chances.draw, "Black": black}
    return h.div(".win-bar", data_key="win-bar", role="group", aria_label="Chances")[
        h.div(aria_hidden="true")[
            (h.i(style=f"width:{float(share) * 100:.1f}%") for share in shares.values())
        ],
        h.p[
            h.span[" · ".join(f"{name} {percent(share)}" for name, share in shares.items())],
            " ",
            h.b(class_=chances.exact and "exact", title="The last turn is solved exactly.")[
                certainty(chances.exact)
            ],
        ],
    ]


def advice(state: State, title: str = "Coach") -> h.Element:
    return in_words(hint(state), title)


def in_words(found: coach.Hint, title: str = "Coach") -> h.Element:
    return h.p(".hint.advice")[h.b[title], " ", found.reason, " ", cite(found.rule)]


def squares_of(state: State, steps: Iterable[object]) -> list[Square]:
    """The squares that the player to act taps to make these steps."""
    places = []
    for step in steps:
        match step, state.phase:
            case Activate(number), _:
                places.append(state.places[state.setup.numbered(state.active, number)])
            case TakeRoll(face), Steering(queue):
                places.append(destination(state, queue[0], face))
            case (((Deploy() | Move() | Return() | Attack()) as aimed), _):
                places.append(aimed.square)
    return [place for place in places if place in state.setup.board.xy]


def pointing(cells: Mapping[Square, Cell], pointed: Iterable[Square]) -> dict[Square, Cell]:
    return overlaid(cells, dict.fromkeys(pointed, Cell("pointed", label="suggested")))
