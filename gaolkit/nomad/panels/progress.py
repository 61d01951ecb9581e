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

_NAMES = {
    Stage.SELECTING: "Select",
    Stage.REFUSING: "Refuse",
    Stage.LOSING: "Lose",
    Stage.RETREATING: "Retreat",
    Stage.CARRYING: "Carry",
}
_TASKS = {
    Stage.SELECTING: "announces every result",
    Stage.REFUSING: "answers for those that may refuse",
    Stage.LOSING: "picks which trapped units to lose",
    Stage.RETREATING: "moves the rest one hex",
    Stage.CARRYING: "sends baggage along, or not",
}


def stages(state: State) -> h.Element:
    return h.ol(".ng-stages", aria_label="The stages")[
        (h.li(aria_current=stage is state.stage and "step")[name] for stage, name in _NAMES.items())
    ]


def order_of_play() -> Sheet:
    rows = [
        (f"{n}. {name}", f"{ROLES[DECIDED_BY[stage]]} {_TASKS[stage]}")
        for n, (stage, name) in enumerate(_NAMES.items(), 1)
    ]
    table = data_table("The order of play", ["Stage", "Who decides what"], rows)
    return Sheet(h.div(".ng-words")[table], "\n".join(map(": ".join, rows)), "nomad")


def by_roll(
    title: str, rows: dict[str, Callable[[int], h.Node]], good: Callable[[int], bool] | None = None
) -> h.Element:
    """A column for each face of the die. The `good` ones are accented."""
    return h.table(".by-roll")[
        h.caption[title],
        h.thead[
            h.tr[
                h.td,
                (
                    h.th(scope="col", class_=bool(good and good(face)) and "good")[
                        die_picture(Die(POINTS_DIE), face)
                    ]
                    for face in POINTS_SHARES
                ),
            ]
        ],
        h.tbody[
            (
                h.tr[h.th(scope="row")[name], (h.td[cell(face)] for face in POINTS_SHARES)]
                for name, cell in rows.items()
            )
        ],
    ]
