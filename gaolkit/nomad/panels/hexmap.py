"""A map of hexes. It knows no rules: it is told what to mark and what stands where."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from math import ceil, sqrt
from operator import itemgetter
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from gaolkit.kit.boards import Layout, Marks, arrows, markable, taps_on
from gaolkit.kit.text import counted
from gaolkit.nomad import Hex
from gaolkit.nomad.engine.amendments import Axial, distance
from gaolkit.nomad.engine.ground import HERE, WAYS
from gaolkit.nomad.panels.counters import ENEMY, FRIEND, more
from gaolkit.nomad.panels.scenery import captions, scenery

FLOWER: dict[str, Axial] = {
    "nw": (0, -1),
    "ne": (1, -1),
    "w": (-1, 0),
    HERE: (0, 0),
    "e": (1, 0),
    "sw": (-1, 1),
    "se": (0, 1),
}
"""A hex and its neighbours, in reading order."""

_ROW = sqrt(3) / 2  # from one row to the next, in hex widths
_HEIGHT = 2 / sqrt(3)
_MOST_SHOWN = 8
_WIDTH = 6  # in squares, so that arrows are as thick as on any other board
_SIZES = {1: 0.42, 2: 0.37, 3: 0.28, 4: 0.24}  # of a counter, by how many stand in a line


class Counter(NamedTuple):
    key: str
    """The same from one view to the next, so that the counter slides."""
    art: Markup
    label: str
    style: str = ""
    """"held" for the one that can be dragged, or "disrupted"."""


class Tile(NamedTuple):
    name: str
    ground: Hex = Hex()
    counters: Sequence[Counter] = ()
    style: str = ""
    """"legal", "selected" or "dim"."""
    note: str = ""
    meaning: str = ""
    """What the style means, for a screen reader."""


def hex_map(tiles: Mapping[Axial, Tile], label: str, live: bool = True) -> h.Element:
    """A tap sends "hex:ne", and a drag "drag:here ne". One that is not `live` is a picture."""
    radius = max(distance(at, (0, 0)) for at in tiles)
    across, down = 2 * radius + 1, 2 * radius * _ROW + _HEIGHT
    order = sorted(tiles, key=lambda at: at[::-1])
    entry = next((at for at in order if tiles[at].style in ("legal", "selected")), (0, 0))
    held = next((t.name for t in tiles.values() for c in t.counters if c.style == "held"), "")

    def spot(at: Axial, x: float = 0, y: float = 0) -> tuple[float, float]:
        """As shares of the map's width and height."""
        return (at[0] + at[1] / 2 + x) / across + 0.5, (at[1] * _ROW + y) / down + 0.5

    def placed(at: Axial, x: float, y: float, size: float) -> str:
        left, top = spot(at, x, y)
        return f"left:{left:.2%};top:{top:.2%};width:{size / across:.2%}"

    def cell(at: Axial, ringed: str) -> h.Element:
        tile = tiles[at]
        control = {
            "role": "gridcell",
            "tabindex": "0" if at == entry else "-1",
            "aria-selected": "true" if tile.style == "selected" else None,
            "data-event": f"hex:{tile.name}",
            "data-square": tile.name,
            "data-drag": tile.name == held,
            "data-pointed": tile.name == ringed,
        }
        heading = "" if tile.name == HERE else tile.name.upper()
        return h.div(
            control if live else {}, class_=["hex", tile.style], style=placed(at, 0, 0, 1)
        )[scenery(tile.ground, heading, tile.note), live and h.span(".ng-spoken")[_spoken(tile)]]

    laid = [(at, *each) for at, tile in tiles.items() for each in _laid_out(tile)]
    pieces = {
        counter.key: h.div(
            class_=["chit", counter.style],
            data_key=counter.key,
            data_on=counter.style == "held" and held,
            style=placed(at, *offset),
        )[counter.art]
        for at, counter, offset in laid
    }
    spoken = label if live else "; ".join([label, *(_spoken(tiles[at]) for at in order)])
    height = _WIDTH * down / across
    spots = {tile.name: spot(at) for at, tile in tiles.items()}
    spots |= {counter.key: spot(at, x, y) for at, counter, (x, y, _) in laid}
    centres = {name: (x * _WIDTH, y * height) for name, (x, y) in spots.items()}
    places = {counter.key: tile.name for tile in tiles.values() for counter in tile.counters}
    layout = Layout((_WIDTH, height), centres, places, held)

    def draw(marks: Marks) -> h.Node:
        rows = ([cell(at, marks.ringed) for at in row] for _, row in groupby(order, itemgetter(1)))
        return [
            h.div(role="grid" if live else "img", aria_label=spoken)[
                (h.div(role=live and "row")[row] for row in rows)
            ],
            # A counter that changed its place in the document would jump instead of sliding.
            h.div(aria_hidden="true")[(pieces[key] for key in sorted(pieces))],
            arrows(layout, marks),
        ]

    style, shape = ["board", "hexmap", radius > 1 and "wide"], f"aspect-ratio:{across / down:.4f}"
    names = {tile.name: _spoken(tile).partition(", ")[0] for tile in tiles.values()}
    taps = taps_on("hex:", names, [held] if held else []) if live else ()
    return h.div(class_=style, style=shape)[markable(layout, draw, taps)]


def _spoken(tile: Tile) -> str:
    friends = tile.ground.friends and counted(tile.ground.friends, "friend")
    words = [
        "centre" if tile.name == HERE else tile.name.upper(),
        WAYS.get(tile.name),
        *captions(tile.ground),
        friends,
        *(counter.label for counter in tile.counters),
        tile.note,
        tile.meaning,
    ]
    return ", ".join(word for word in words if word)


def _laid_out(tile: Tile) -> Iterator[tuple[Counter, tuple[float, float, float]]]:
    """Each counter with its offset from the hex's centre and its size, in hex widths."""
    if tile.ground.closed == "enemy":
        others = [Counter(f"enemy {tile.name}", ENEMY, "")]
    else:
        friends = 0 if tile.ground.closed == "off-map" else tile.ground.friends
        others = [Counter(f"friend {tile.name} {n}", FRIEND, "") for n in range(friends)]
    shown = [*others, *tile.counters]
    if len(shown) > _MOST_SHOWN:
        shown = sorted([*tile.counters, *others], key=lambda counter: counter.style != "held")
        rest = Counter(f"more {tile.name}", more(len(shown) - _MOST_SHOWN + 1), "")
        shown = [*shown[: _MOST_SHOWN - 1], rest]
    lines = 1 if len(shown) <= 3 else 2
    wide = ceil(len(shown) / lines)
    for n, counter in enumerate(shown):
        line, column = divmod(n, wide)
        size = min(_SIZES[wide], 0.42 if lines == 1 else 0.29)
        in_line = min(wide, len(shown) - line * wide)
        x, y = column - (in_line - 1) / 2, line - (lines - 1) / 2
        yield counter, (x * size * 1.04, y * size * 1.04 - 0.03 * lines, size)
