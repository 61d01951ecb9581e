"""The stack as a list: its prices while they are being spent, and afterwards its fates."""

import htpy as h

from gaolkit.kit.controls import button, cite
from gaolkit.kit.text import listed
from gaolkit.nomad import Fate, Result, State
from gaolkit.nomad.engine.amounts import mixed, points_in_words
from gaolkit.nomad.engine.fates import DESTROYED
from gaolkit.nomad.engine.ground import HERE, WAYS
from gaolkit.nomad.engine.steps import Select
from gaolkit.nomad.panels.counters import nameplate, sign_of
from gaolkit.nomad.text.narration import way_in_words

_FATES = {
    Fate.UNHARMED: "stays",
    Fate.REFUSED: "refused, stays",
    Fate.RETREATING: "must retreat",
    Fate.TRAPPED: "trapped, destroyed",
}


def price_list(state: State) -> h.Element:
    combat, open_to = state.combat, set(state.actions())

    def price(index: int, result: Result) -> h.Node:
        step, chosen = Select(index + 1, result), state.selected[index]
        cost = combat.prices[index].of(result)
        barred = combat.spirit and result is Result.RETREAT
        swappable = chosen and cost <= state.unspent + combat.prices[index].of(chosen)
        label = f"{result.title()} {combat.names[index]}"
        return button(
            "–" if barred else mixed(cost),
            f"pick:{step}",
            "" if not barred and (step in open_to or swappable) else "dear",
            label=f"{label}: {'not in spirit magic' if barred else points_in_words(cost)}",
            pressed=chosen is result,
        )

    head = h.tr[h.td, (h.th(scope="col")[sign_of(r), r.title()] for r in Result)]
    rows = (
        h.tr[_heading(state, index), (h.td[price(index, result)] for result in Result)]
        for index in range(len(state.units))
    )
    return h.div(".stack-list", data_key="prices")[
        h.table(".ng-prices")[h.thead[head], h.tbody[rows]],
        combat.defence != 1
        and h.p(".small")[f"These prices take CF ×{mixed(combat.defence)}. ", cite("ng-terrain")],
        _points_left(state),
    ]


def _points_left(state: State) -> h.Element:
    share = float(state.spent / state.points) if state.points else 0
    return h.p(".ng-purse")[
        h.span(".ng-gauge")[h.span(style=f"width:{share:.1%}")],
        h.span[h.b[mixed(state.unspent)], f" of {state.points} left"],
    ]


def cautions(state: State) -> h.Node:
    """What a retreat would run into, said while there is still time to choose something else."""
    combat = state.combat
    if combat.spirit:
        return None
    free = [name for index, name in enumerate(combat.names) if combat.right_to_refuse(index)]
    who = "any of these units" if len(free) == len(combat.names) > 1 else listed(free)
    room = sum(map(state.room, WAYS))
    squeeze = f"Only {room} can retreat, and any more" if room else "There is no way out, so units"
    return [
        free and h.p(".small")[f"The owner may refuse a retreat for {who}. ", cite("ng-decline")],
        room < len(state.units)
        and h.p(".small")[f"{squeeze} that must go are destroyed. ", cite("ng-no-path")],
    ]


def fate_in_words(state: State, index: int) -> str:
    fate, place = state.fates[index], state.places[index]
    if place == HERE:
        return _FATES.get(fate, str(fate))
    if fate is Fate.RETREATED:
        return f"retreated {way_in_words(state, place)}"
    return f"{'disrupted, ' if fate is Fate.DISRUPTED else ''}carried {way_in_words(state, place)}"


def fate_list(state: State) -> h.Element:
    def row(index: int) -> h.Node:
        styles = [index == state.in_hand and "held", state.fates[index] in DESTROYED and "gone"]
        return h.tr(class_=styles)[_heading(state, index), h.td[fate_in_words(state, index)]]

    caption = h.caption["On your own board" if state.is_over else "So far"]
    rows = map(row, range(len(state.units)))
    return h.table(".ng-fates", data_key="fates")[caption, h.tbody[rows]]


def _heading(state: State, index: int) -> h.Node:
    combat = state.combat
    return h.th(scope="row")[nameplate(state.units[index], combat.names[index], combat.spirit)]
