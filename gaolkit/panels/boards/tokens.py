"""Figures. White's are round and Black's have corners, so that colour is never the only clue."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from gaolkit.core import Side

_BASES = ("M20 3a17 17 0 1 0 0 34 17 17 0 0 0 0-34Z", "M10 4h20l6 6v20l-6 6H10l-6-6V10Z")
_CROWN = "M11.5 9.5 10 .8l5.5 3.7L20-1l4.5 5.5L30 .8l-1.5 8.7Z"


@lru_cache(maxsize=512)
def token(side: Side, glyph: str = "", badge: str = "", crowned: bool = False) -> Markup:
    """`glyph` is a letter or two, or a filled SVG path in a box of 40 by 40.

    With none, the badge fills the face.
    """
    if glyph:
        face: h.Node = [
            h.path(".glyph", d=glyph) if len(glyph) > 2 else _text(glyph, 20, 26, "large"),
            badge and [h.circle(".badge", cx="33", cy="33", r="6.5"), _text(badge, 33, 36.5, "")],
        ]
    else:
        face = _text(badge, 20, 26, "large")
    return Markup(
        h.svg(class_=["token", str(side).lower()], viewBox="0 0 40 40", aria_hidden="true")[
            h.path(".base", d=_BASES[side]), face, crowned and h.path(".crown", d=_CROWN)
        ]
    )


def board_key(*entries: tuple[h.Node, h.Node]) -> h.Element:
    """What a board's pictures mean: each is a picture and its words."""
    return h.ul(".board-key.small", aria_label="Key")[
        (h.li[h.span[picture], h.span[words]] for picture, words in entries)
    ]


def _text(words: str, x: float, y: float, style: str) -> h.Element:
    return h.text(class_=style or None, x=str(x), y=str(y))[words]
