"""The drawing of one hex, in a box 100 wide with its centre at the origin."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from gaolkit.nomad import Hex
from gaolkit.nomad.engine.ground import terrain_name

_OUTLINE = "M0-57.7 50-28.9v57.8L0 57.7-50 28.9v-57.8Z"
_RING = "M0-53 46-26.5v53L0 53-46 26.5v-53Z"
_HATCHING = "".join(
    f"M{x} {-57.7 + abs(x) * 0.577:.1f}V{57.7 - abs(x) * 0.577:.1f}" for x in range(-45, 50, 9)
)

_GRASS = "m-3 2-1-3m4 3v-4m3 4 1-3"
_TREE = "m0 8V4h-6l4-6h-2.5L0-9l4.5 7H2l4 6H0"
_HUMP = "m-10 4q10-15 20 0m-7-5 2 5"
_REEDS = "m-7 4h14m-11 3h8M0 4v-10m-2 10-3-7m7 7 3-7"
_PEAK = "m-11 7 9-16 4 7 3-4 7 13M-2-9l1 8-3 4"
_WISP = "m-8 7q2-2 4 0t4 0 4 0 4 0M0 3c-7-2-3-7 0-12 0 4 7 10 0 12"
_GLYPHS = {
    "clear": (_GRASS,),
    "forest": (_TREE,),
    "hill": (_HUMP,),
    "marsh": (_REEDS,),
    "devils-marsh": (_WISP, _REEDS),
    "hill-forest": (_TREE, _HUMP),
    "mountain": (_PEAK,),
}
_SPOTS = ((-32, -17), (32, -17), (-34, 10), (34, 10), (-11, -13), (12, -7), (-10, 11), (14, 14))
_CLOSED = {"enemy": "enemy", "barred": "barred", "off-map": "off the map"}


def captions(ground: Hex) -> list[str]:
    """What is printed on a hex. Clear ground goes without saying."""
    if ground.closed == "off-map":
        return [_CLOSED[ground.closed]]
    words = [
        ground.terrain != "clear" and terrain_name(ground.terrain),
        ground.structure,
        ground.closed and _CLOSED[ground.closed],
    ]
    return [word for word in words if word]


@lru_cache(maxsize=1024)
def scenery(ground: Hex, heading: str, note: str) -> Markup:
    glyphs, lines = _GLYPHS[ground.terrain], captions(ground)
    if len(lines) > 1 and not note:  # a second line below is a tight fit
        note = lines.pop()
    return Markup(
        h.svg(
            class_=[ground.terrain, ground.closed],
            viewBox="-50 -57.7 100 115.4",
            aria_hidden="true",
        )[
            h.path(".ground", d=_OUTLINE),
            h.g(".terrain")[
                (
                    h.path(
                        d="M0 0" + glyphs[(n + n // 2) % len(glyphs)],
                        transform=f"translate({x} {y})",
                    )
                    for n, (x, y) in enumerate(_SPOTS)
                )
            ],
            ground.closed == "barred" and h.path(".hatching", d=_HATCHING),
            ground.structure and h.path(".wall", d=_RING),
            h.path(".ring", d=_RING),
            heading and h.text(".heading", y="-39")[heading],
            note and h.text(y="-27" if heading else "-31")[note],
            (
                h.text(y=str(32 - (len(lines) - 1) * 2 + 11 * n))[line]
                for n, line in enumerate(lines)
            ),
        ]
    )
