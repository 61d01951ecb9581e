"""The strips by the board: the order of activation, the minis to be placed, and the score."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from gaolkit.gaol72 import State
from gaolkit.gaol72.engine.phase import RESERVE
from gaolkit.gaol72.engine.tables import SPEEDS
from gaolkit.gaol72.panels.figures import FLAG, figure_of, full_name, label_of
from gaolkit.kit.boards import token
from gaolkit.kit.controls import button
from gaolkit.kit.rules import BLACK, WHITE, Side
from gaolkit.kit.text import counted


def track(state: State) -> h.Element:
    """Every mini on the board under its Speed, fastest first."""
    setup = state.setup

    def marker(mini: int) -> Markup:
        if mini == state.actor:
            style, status = "acting", "acting now"
        elif mini in state.acted or state.is_over:
            style, status = "spent", "has acted"
        else:
            style, status = "", "to act"
        label = f"{setup.name(mini)}, {status}"
        initials = label_of(setup.minis[mini], setup.number(mini))[:2]
        return _marker(setup.side_of[mini], initials, label, style)

    def step(speed: int) -> Markup:
        minis = [
            mini
            for mini, place in enumerate(state.places)
            if setup.minis[mini].speed == speed and place in state.setup.board.xy
        ]
        return _speed(speed, speed == state.speed, tuple(map(marker, minis)))

    return h.ol(".g72-track", aria_label="Order of activation", data_key="strip")[
        map(step, reversed(SPEEDS))
    ]


@lru_cache(maxsize=1024)
def _marker(side: Side, initials: str, label: str, style: str) -> Markup:
    marker = h.span(class_=style or None, role="img", aria_label=label, title=label)
    return Markup(marker[token(side, badge=initials)])


@lru_cache(maxsize=1024)
def _speed(speed: int, is_current: bool, markers: tuple[Markup, ...]) -> Markup:
    word = h.span(class_=not is_current and "unseen")["Speed "]
    item = h.li(aria_current=is_current and "step", style=f"--minis:{len(markers)}")
    return Markup(item[h.b[word, speed], h.span(".markers")[markers]])


def reserve(state: State, picked: int | None, live: bool) -> h.Element:
    """The minis that the side to act has still to place."""
    side = state.to_act

    def shown(mini: int) -> h.Node:
        art, label = figure_of(state, mini), f"{full_name(state, mini)}, to be placed"
        if not live:
            return h.span(role="img", aria_label=label)[art]
        return button([art, h.span(".unseen")[label]], f"fighter:{mini}", pressed=mini == picked)

    members = () if side is None else state.setup.members[side]
    return h.div(".g72-reserve", data_key="strip")[
        (shown(mini) for mini in members if state.places[mini] == RESERVE)
    ]


def scores(state: State) -> h.Element:
    def tally(side: Side) -> Markup:
        band = state.setup.black if side is BLACK else state.setup.white
        return _tally(side, band.name, state.score(side), state.to_act is side)

    stage = f"Round {state.round} of {state.options.rounds}"
    return h.div(".g72-scores")[
        tally(WHITE), h.span["Setting up" if RESERVE in state.places else stage], tally(BLACK)
    ]


@lru_cache(maxsize=256)
def _tally(side: Side, name: str, score: int, is_on_turn: bool) -> Markup:
    held = f"{side} holds {counted(score, 'objective')}"
    return Markup(
        h.p(class_=is_on_turn and "on-turn")[
            token(side),
            h.span[h.b[str(side)], name and h.small[name]],
            h.span(".held", role="img", aria_label=held, title=held)[FLAG, score],
        ]
    )
