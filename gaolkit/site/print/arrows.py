"""Arrows on a board, read from its views before and after a tap. No game has to draw them."""

import re
from collections.abc import Iterable, Iterator
from math import dist, hypot
from typing import Literal, NamedTuple

import htpy as h
from bs4 import Tag

_HEAD = 0.3  # squares
_MAP_WIDTH = 6  # in the same squares, so that arrows are alike everywhere
_SPOT = re.compile(r"left:([\d.]+)%;top:([\d.]+)%")
_SQUARE = re.compile(r"\b[a-z]\d+\b")


class Arrow(NamedTuple):
    kind: Literal["move", "attack", "refused", "drift", "gone"]
    start: str
    end: str


def arrows(before: Tag, event: str, after: Tag, is_refused: bool) -> Iterator[Arrow]:
    """The tap itself, whatever else moved because of it, and whatever left the board."""
    old, new = _pieces(before), _pieces(after)
    named = _SQUARE.findall(event) if event.startswith(("square:", "drag:", "go:")) else []
    held = [str(cell["data-square"]) for cell in before.select(".selected[data-square]")]
    path = tuple([*held[:1], *named][-2:]) if named else ()
    moves = {(square, new[key]) for key, square in old.items() if new.get(key, square) != square}
    if len(set(path)) == 2:
        is_attack = path[1] in old.values() and path not in moves
        yield Arrow("refused" if is_refused else "attack" if is_attack else "move", *path)
    elif named and is_refused:
        yield Arrow("refused", named[0], named[0])
    yield from (Arrow("drift", *move) for move in sorted(moves - {path}))
    emptied = {square for key, square in old.items() if key not in new} - set(new.values())
    yield from (Arrow("gone", square, square) for square in sorted(emptied - set(path[:1])))


def _pieces(view: Tag) -> dict[str, str]:
    return {str(piece["data-key"]): str(piece["data-on"]) for piece in view.select(".piece")}


def overlay(view: Tag, drawn: Iterable[Arrow]) -> h.Element:
    rows = view.select(".squares > div")
    centres = {
        str(cell["data-square"]): (x + 0.5, y + 0.5)
        for y, row in enumerate(rows)
        for x, cell in enumerate(row.select("[data-square]"))
    }
    size = len(rows)
    return h.svg(".arrows", viewBox=f"0 0 {size} {size}", aria_hidden="true")[
        (_shape(each.kind, *centres[each.start], *centres[each.end]) for each in drawn)
    ]


def slides(before: Tag, after: Tag) -> h.Element | None:
    """The same for a map that has no squares, and places its pieces by percentages."""
    board = before.select_one(".board[style^=aspect-ratio]")
    if board is None:
        return None
    height = _MAP_WIDTH / float(str(board["style"]).partition(":")[2])

    def spots(view: Tag) -> dict[str, tuple[float, float]]:
        return {
            str(piece["data-key"]): (float(at[1]) * _MAP_WIDTH / 100, float(at[2]) * height / 100)
            for piece in view.select(".board [data-key][style]")
            if (at := _SPOT.match(str(piece["style"])))
        }

    old, new = spots(before), spots(after)
    # Those that stay in a place shuffle a little to close the gap.
    moves = [(*old[key], *new[key]) for key in old if key in new and dist(old[key], new[key]) > 0.9]
    picture = h.svg(".arrows.laid-over", viewBox=f"0 0 {_MAP_WIDTH} {height:.2f}")
    return picture[(_shape("move", *move) for move in moves)] if moves else None


def _shape(kind: str, x: float, y: float, to_x: float, to_y: float) -> h.Node:
    cross = f"M{to_x - 0.3} {to_y - 0.3}l.6 .6m0 -.6l-.6 .6"
    if not (length := hypot(to_x - x, to_y - y)):
        return h.g(class_=kind)[h.path(".halo", d=cross), h.path(d=cross)]
    dx, dy = (to_x - x) / length, (to_y - y) / length

    def point(along: float, aside: float = 0) -> str:
        return f"{x + dx * along - dy * aside:.2f} {y + dy * along + dx * aside:.2f}"

    tip = length - (0.2 if kind in ("attack", "refused") else 0.05)
    neck = tip - _HEAD
    shaft = f"M{point(0.3)}L{point(tip if kind == 'refused' else neck)}"
    if kind == "refused":  # a bar in place of a head
        head = f"M{point(tip, -0.25)}L{point(tip, 0.25)}"
    else:
        head = f"M{point(tip)}L{point(neck, -0.17)}L{point(neck, 0.17)}Z"
    return h.g(class_=kind)[
        h.path(".halo", d=shaft + head), h.path(".shaft", d=shaft), h.path(".head", d=head)
    ]
