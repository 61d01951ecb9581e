"""The bar of chances, and a hint with its reason."""

import htpy as h

from gaolkit.coach import Chances, Hint
from gaolkit.core import Side
from gaolkit.core.text.words import percent
from gaolkit.panels.text.statements import cite


def certainty(exact: bool) -> str:
    return "exact" if exact else "estimate"


def chances_bar(chances: Chances) -> h.Element:
    white, black = chances.win, chances.loss
    if chances.side is Side.BLACK:
        white, black = black, white
    shares = {"White": white, "draw": chances.draw, "Black": black}
    named = (
        f"{name} {percent(share)}" for name, share in shares.items() if share or name != "draw"
    )
    return h.div(".win-bar", data_key="win-bar", role="group", aria_label="Chances")[
        h.div(aria_hidden="true")[
            (h.i(style=f"width:{float(share) * 100:.1f}%") for share in shares.values())
        ],
        h.p[
            h.span[" · ".join(named)],
            " ",
            h.b(class_=chances.exact and "exact")[certainty(chances.exact)],
        ],
    ]


def advice(hint: Hint, title: str = "Coach") -> h.Element:
    return h.p(".hint.advice")[h.b[title], " ", hint.reason, " ", cite(hint.rule)]
