"""The strip by each side of the board: faction, score, Debts, and who is off the board."""

from collections.abc import Container

import htpy as h

from gaolkit.core import Side, Step
from gaolkit.core.steps import Activate
from gaolkit.core.words import counted
from gaolkit.gaol28 import State
from gaolkit.gaol28.engine.deployment import Deploying, RollingOff
from gaolkit.gaol28.engine.factions import NO_FACTION
from gaolkit.gaol28.engine.phase import ETHER, RESERVE
from gaolkit.gaol28.engine.turns import turn_number
from gaolkit.gaol28.panels.figures import figure_of, full_name
from gaolkit.panels.controls.inputs import button


def tray(
    state: State, side: Side, picked: int | None, live: bool, advised: Container[Step] = ()
) -> h.Element:
    faction = state.setup.factions[side]
    playing = not isinstance(state.phase, Deploying | RollingOff)
    on_turn = playing and state.active is side and state.turn < 2 * state.options.turns
    facts = [
        f"turn {turn_number(state)} of {state.options.turns}" if on_turn else "",
        f"score {state.score(side)}",
        counted(state.debts[side], "Debt"),
    ]
    return h.div(class_=["tray", on_turn and "on-turn"], data_key=str(side))[
        h.p[
            h.b[str(side), faction != NO_FACTION and f" · {faction.name}"],
            h.span[" · ".join(filter(None, facts)) if playing else ""],
        ],
        _off_board(
            state, side, RESERVE if RESERVE in state.places else ETHER, picked, live, advised
        ),
    ]


def _off_board(
    state: State, side: Side, place: str, picked: int | None, live: bool, advised: Container[Step]
) -> h.Node:
    title, where = ("Ether", "in the Ether") if place == ETHER else ("To place", "to be placed")

    def shown(fighter: int) -> h.Element:
        art, label = figure_of(state, fighter), f"{full_name(state, fighter)}, {where}"
        if not live:
            return h.span(role="img", aria_label=label)[art]
        ringed = side is state.to_act and Activate(state.setup.number(fighter)) in advised
        return button(
            art, f"fighter:{fighter}", "pointed" * ringed, label=label, pressed=fighter == picked
        )

    waiting = [shown(f) for f in state.setup.members[side] if state.places[f] == place]
    return h.div(class_=["off-board", place])[h.span(".off-title")[title], waiting]
