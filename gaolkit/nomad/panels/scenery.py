"""The drawing of one hex, in a box 100 wide with its centre at the origin."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from gaolkit.nomad import Hex
from gaolkit.nomad.engine.ground import terrain_name
from gaolkit.nomad.panels.counters import PATHS

_GLYPHS = {
    "clear": ("grass",),
    "forest": ("tree",),
    "hill": ("hump",),
    "marsh": ("reeds",),
    "devils-marsh": ("wisp", "reeds"),
    "hill-forest": ("tree", "hump"),
    "mountain": ("peak",),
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
    glyphs, lines = [PATHS[name] for name in _GLYPHS[ground.terrain]], captions(ground)
    if len(lines) > 1 and not note:  # a second line below is a tight fit
        note = lines.pop()
    terrain = (
        h.path(d="M0 0" + glyphs[(n + n // 2) % len(glyphs)], transform=f"translate({x} {y})")
        for n, (x, y) in enumerate(_SPOTS)
    )
    top, style = 32 - (len(lines) - 1) * 2, [ground.terrain, ground.closed]
    return Markup(
        h.svg(class_=style, viewBox="-50 -57.7 100 115.4", aria_hidden="true")[
            h.path(".ground", d=PATHS["outline"]),
            h.g(".terrain")[terrain],
            ground.closed == "barred" and h.path(".hatching", d=PATHS["hatching"]),
            ground.structure and h.path(".wall", d=PATHS["ring"]),
            h.path(".ring", d=PATHS["ring"]),
            heading and h.text(".heading", y="-39")[heading],
            note and h.text(y="-27" if heading else "-31")[note],
            (h.text(y=str(top + 11 * n))[line] for n, line in enumerate(lines)),
        ]
    )
