"""A board of squares or hexes. It knows no rules: it is told what to mark and what stands where."""

from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from gaolkit.core.grid import Grid, Square
from gaolkit.panels.boards.marks import Layout, Marks, arrows, markable, taps_on

_FEWEST_RANKS_CROPPED = 2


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


def overlaid(cells: Mapping[Square, Cell], more: Mapping[Square, Cell]) -> dict[Square, Cell]:
    """Two layers of cells as one. Styles and labels add up, and otherwise the later layer wins."""
    merged = dict(cells)
    for square, top in more.items():
        under = cells.get(square, _PLAIN)
        merged[square] = Cell(
            f"{under.style} {top.style}".strip(),
            top.note or under.note,
            ", ".join(filter(None, [under.label, top.label])),
            top.heat or under.heat,
            top.art or under.art,
        )
    return merged


def aiming(cells: Mapping[Square, Cell], target: Square | None) -> dict[Square, Cell]:
    """The cells, with sights on the target that the reader has chosen."""
    return overlaid(cells, {at: Cell("aimed", label="chosen") for at in cells if at == target})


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
) -> h.Node:
    """A tap sends "square:e4", and a drag "drag:e4 e5". One that is not `live` is a picture."""
    pieces = list(pieces)
    standing: dict[Square, list[Piece]] = {}
    for piece in pieces:
        standing.setdefault(piece.square, []).append(piece)
    # The keyboard enters where there is something to do.
    held = next((square for square, cell in cells.items() if "selected" in cell.style), "")
    entry = held or next((piece.square for piece in pieces if piece.draggable), grid.rows[0][0])
    if not live:
        figures = (f"{piece.label} on {piece.square}" for piece in pieces)
        scenery = (f"{each.label} on {at}" for at, each in cells.items() if each.art and each.label)
        label = "; ".join([label, *figures, *scenery])
    places = {piece.key: piece.square for piece in pieces}
    layout = Layout(grid.extent, grid.centres, places, held, {*cells, *standing})

    def cell(square: Square, is_ringed: bool) -> Markup:
        names, draggable = "", False
        if here := standing.get(square):
            names = ", ".join([piece.label for piece in here])
            draggable = any(piece.draggable for piece in here)
        shown = cells.get(square, _PLAIN)
        return _cell(square, shown, names, draggable, square == entry, is_ringed, live)

    def draw(marks: Marks) -> h.Element:
        crop = "" if marks.crop_to is None else _crop(grid, {*layout.used, *marks.crop_to})
        size = "--size:{:g};--depth:{:g}".format(*grid.extent)
        rows = ("".join([cell(at, at == marks.ringed) for at in row]) for row in grid.rows)
        # Joined as text, because a host draws hundreds of boards a second.
        role = ' role="row"' if live else ""
        ranks = Markup("".join(f"<div{role}>{row}</div>" for row in rows))
        figures = Markup("".join(_piece(piece, grid) for piece in pieces))
        return h.div(class_=["board", grid.shape], style=size + crop, data_cropped=bool(crop))[
            _coordinates(grid),
            h.div(".squares", role="grid" if live else "img", aria_label=label)[ranks],
            h.div(".pieces", aria_hidden="true")[figures],
            arrows(layout, marks),
        ]

    draggable = (piece.square for piece in pieces if piece.draggable)
    taps = taps_on("square:", {at: at for at in grid.squares}, draggable) if live else ()
    return markable(layout, draw, taps)


def _crop(grid: Grid, kept: Collection[Square]) -> str:
    """The style that cuts a board of squares down to some ranks, if that spares enough."""
    ranks = [grid.xy[square][1] + 1 for square in kept if square in grid.xy]
    lowest, highest = min(ranks, default=1), max(ranks, default=grid.height)
    if grid.shape or grid.height - (highest - lowest + 1) < _FEWEST_RANKS_CROPPED:
        return ""
    return f";--lowest:{lowest};--highest:{highest}"


@lru_cache(maxsize=4096)
def _cell(
    square: Square, cell: Cell, names: str, draggable: bool, entry: bool, ringed: bool, live: bool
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
        "data-pointed": ringed,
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
    x, y = grid.centres[piece.square]
    return Markup(
        h.div(
            class_=["piece", piece.style],
            data_key=piece.key,
            data_on=piece.square,
            style=f"--x:{x - 0.5:g};--y:{y - 0.5:g}",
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
