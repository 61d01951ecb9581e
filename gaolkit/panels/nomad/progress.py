"""The stages of the procedure in a row, and what each face of the die is worth."""

from collections.abc import Callable

import htpy as h

from gaolkit.core import Die
from gaolkit.nomad import State
from gaolkit.nomad.fates import Stage
from gaolkit.nomad.tables import POINTS_DIE, POINTS_SHARES
from gaolkit.panels.dice import die_picture

_NAMES = {
    Stage.SELECTING: "Select",
    Stage.REFUSING: "Refuse",
    Stage.LOSING: "Lose",
    Stage.RETREATING: "Retreat",
    Stage.CARRYING: "Carry",
}


def stages(state: State) -> h.Element:
    return h.ol(".stages", aria_label="The stages")[
        (h.li(aria_current=stage is state.stage and "step")[name] for stage, name in _NAMES.items())
    ]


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
