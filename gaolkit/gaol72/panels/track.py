"""The strips by the board: the order of activation, the minis to be placed, and the score."""

import htpy as h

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

    def marker(mini: int) -> h.Element:
        if mini == state.actor:
            style, status = "acting", "acting now"
        elif mini in state.acted or state.is_over:
            style, status = "spent", "has acted"
        else:
            style, status = "", "to act"
        label = f"{setup.name(mini)}, {status}"
        initials = label_of(setup.minis[mini], setup.number(mini))[:2]
        return h.span(class_=style or None, role="img", aria_label=label, title=label)[
            token(setup.side_of[mini], badge=initials)
        ]

    def step(speed: int) -> h.Element:
        minis = [
            mini
            for mini, place in enumerate(state.places)
            if setup.minis[mini].speed == speed and place in state.setup.board.xy
        ]
        word = h.span(class_=speed != state.speed and "unseen")["Speed "]
        return h.li(aria_current=speed == state.speed and "step", style=f"--minis:{len(minis)}")[
            h.b[word, speed], h.span(".markers")[map(marker, minis)]
        ]

    return h.ol(".g72-track", aria_label="Order of activation", data_key="strip")[
        map(step, reversed(SPEEDS))
    ]


def reserve(state: State, picked: int | None, live: bool) -> h.Element:
    """The minis that the side to act has still to place."""
    side = state.to_act

    def shown(mini: int) -> h.Element:
        art, label = figure_of(state, mini), f"{full_name(state, mini)}, to be placed"
        if not live:
            return h.span(role="img", aria_label=label)[art]
        return button([art, h.span(".unseen")[label]], f"fighter:{mini}", pressed=mini == picked)

    members = () if side is None else state.setup.members[side]
    return h.div(".g72-reserve", data_key="strip")[
        (shown(mini) for mini in members if state.places[mini] == RESERVE)
    ]


def scores(state: State) -> h.Element:
    def tally(side: Side) -> h.Element:
        band = state.setup.black if side is BLACK else state.setup.white
        held = f"{side} holds {counted(state.score(side), 'objective')}"
        return h.p(class_=state.to_act is side and "on-turn")[
            token(side),
            h.span[h.b[str(side)], band.name and h.small[band.name]],
            h.span(".held", role="img", aria_label=held, title=held)[FLAG, state.score(side)],
        ]

    stage = f"Round {state.round} of {state.options.rounds}"
    return h.div(".g72-scores")[
        tally(WHITE), h.span["Setting up" if RESERVE in state.places else stage], tally(BLACK)
    ]
