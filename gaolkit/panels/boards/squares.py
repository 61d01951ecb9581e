"""A board of squares. It knows no rules: it is told what to mark and what stands where."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from gaolkit.core.grid import Grid, Square


class Cell(NamedTuple):
    style: str = ""
    """Any of "legal", "target", "aimed", "selected", "zone", "banned", "trail", or a game's own."""
    note: str = ""
    """A few characters to print on the square."""
    label: str = ""
    """What the style and the note mean, for a screen reader and as a tooltip."""
    heat: Fraction | float = 0
    """From 0 to 1: how strongly the square is tinted."""
    art: Markup | None = None
    """Scenery, drawn under any piece."""


def aiming(cells: Mapping[Square, Cell], target: Square | None) -> dict[Square, Cell]:
    """The cells, with sights on the target that the reader has chosen."""
    return {
        square: cell._replace(style=f"{cell.style} aimed", label=f"{cell.label}, chosen")
        if square == target
        else cell
        for square, cell in cells.items()
    }


class Piece(NamedTuple):
    key: str
    """The same from one view to the next, so that the piece slides."""
    square: Square
    art: Markup
    label: str
    style: str = ""
    draggable: bool = False


_PLAIN = Cell()


def squares(
    grid: Grid,
    cells: Mapping[Square, Cell],
    pieces: Iterable[Piece] = (),
    *,
    label: str = "Board",
    live: bool = True,
) -> h.Element:
    """A tap sends "square:e4", and a drag "drag:e4 e5". One that is not `live` is a picture."""
    pieces = list(pieces)
    standing: dict[Square, list[Piece]] = {}
    for piece in pieces:
        standing.setdefault(piece.square, []).append(piece)
    # The keyboard enters where there is something to do.
    entries = [square for square, cell in cells.items() if "selected" in cell.style]
    entry = (entries + [p.square for p in pieces if p.draggable] + [grid.rows[0][0]])[0]

    def cell(square: Square) -> Markup:
        here = standing.get(square, ())
        names = ", ".join([piece.label for piece in here])
        draggable = any(piece.draggable for piece in here)
        return _cell(square, cells.get(square, _PLAIN), names, draggable, square == entry, live)

    if not live:
        figures = (f"{piece.label} on {piece.square}" for piece in pieces)
        scenery = (f"{each.label} on {at}" for at, each in cells.items() if each.art and each.label)
        label = "; ".join([label, *figures, *scenery])
    used = [grid.xy[each][1] + 1 for each in (*cells, *standing) if each in grid.xy]
    ranks = f"--lowest:{min(used, default=1)};--highest:{max(used, default=grid.size)}"
    return h.div(".board", style=f"--size:{grid.size};{ranks}")[
        _coordinates(grid),
        h.div(".squares", role="grid" if live else "img", aria_label=label)[
            (h.div(role=live and "row")[Markup("".join(map(cell, row)))] for row in grid.rows)
        ],
        h.div(".pieces", aria_hidden="true")[(_piece(piece, grid) for piece in pieces)],
    ]


@lru_cache(maxsize=4096)
def _cell(
    square: Square, cell: Cell, names: str, draggable: bool, entry: bool, live: bool
) -> Markup:
    # What is printed on a square has to be in its name too, for those who speak to the page.
    unsaid = "" if cell.note in cell.label.split() else cell.note
    control = {
        "role": "gridcell",
        "tabindex": "0" if entry else "-1",
        "aria-label": ", ".join(filter(None, (square, names, unsaid, cell.label))),
        "aria-selected": "true" if "selected" in cell.style else None,
        "data-event": f"square:{square}",
        "data-square": square,
        "data-drag": draggable,
    }
    return Markup(
        h.div(
            control if live else {},
            class_=[cell.style, bool(names) and "taken"],
            title=cell.label or None,
            style=f"--heat:{float(cell.heat):.2f}" if cell.heat else None,
        )[cell.art, cell.note and h.span(".note")[cell.note]]
    )


@lru_cache(maxsize=1024)
def _piece(piece: Piece, grid: Grid) -> Markup:
    x, y = grid.xy[piece.square]
    return Markup(
        h.div(
            class_=["piece", piece.style],
            data_key=piece.key,
            data_on=piece.square,
            style=f"--x:{x};--y:{grid.size - 1 - y}",
        )[piece.art]
    )


@lru_cache
def _coordinates(grid: Grid) -> Markup:
    return Markup(
        h.fragment[
            h.div(".ranks", aria_hidden="true")[(h.span[row[0][1:]] for row in grid.rows)],
            h.div(".files", aria_hidden="true", translate="no")[(h.span[f] for f in grid.files)],
        ]
    )
