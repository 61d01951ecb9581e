"""The stages of the procedure in a row, and what each face of the die is worth."""

from collections.abc import Callable

import htpy as h

from gaolkit.kit.boards import die_picture
from gaolkit.kit.calculators import data_table
from gaolkit.kit.rules import Die
from gaolkit.kit.sheets import Sheet
from gaolkit.nomad import State
from gaolkit.nomad.engine.fates import DECIDED_BY, ROLES, Stage
from gaolkit.nomad.engine.tables import POINTS_DIE, POINTS_SHARES

_STAGES = {
    Stage.SELECTING: ("Select", "announces every result"),
    Stage.REFUSING: ("Refuse", "answers for those that may refuse"),
    Stage.LOSING: ("Lose", "picks which trapped units to lose"),
    Stage.RETREATING: ("Retreat", "moves the rest one hex"),
    Stage.CARRYING: ("Carry", "sends baggage along, or not"),
}


def stages(state: State) -> h.Element:
    items = (h.li(aria_current=s is state.stage and "step")[_STAGES[s][0]] for s in _STAGES)
    return h.ol(".ng-stages", aria_label="The stages")[items]


def order_of_play() -> Sheet:
    rows = [
        (f"{n}. {name}", f"{ROLES[DECIDED_BY[stage]]} {task}")
        for n, (stage, (name, task)) in enumerate(_STAGES.items(), 1)
    ]
    table = data_table("The order of play", ["Stage", "Who decides what"], rows)
    return Sheet(h.div(".ng-words")[table], "\n".join(map(": ".join, rows)), "nomad")


def by_roll(
    title: str, rows: dict[str, Callable[[int], h.Node]], good: Callable[[int], bool] | None = None
) -> h.Element:
    """A column for each face of the die. The `good` ones are accented."""

    def heading(face: int) -> h.Node:
        style = bool(good and good(face)) and "good"
        return h.th(scope="col", class_=style)[die_picture(Die(POINTS_DIE), face)]

    head = h.tr[h.td, map(heading, POINTS_SHARES)]
    body = (
        h.tr[h.th(scope="row")[name], (h.td[cell(face)] for face in POINTS_SHARES)]
        for name, cell in rows.items()
    )
    return h.table(".by-roll")[h.caption[title], h.thead[head], h.tbody[body]]
