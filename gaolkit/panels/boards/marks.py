"""What a guide or a diagram adds to a board of any shape: a ring, arrows and a crop.

They reach the board through an htpy context, so the panel that draws it need not pass them on.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from math import hypot
from typing import Literal, NamedTuple

import htpy as h
from markupsafe import Markup

from gaolkit.panels.controls.control import NOTING, Control, Noting

_HEAD = 0.3


class Arrow(NamedTuple):
    """One that starts where it ends is drawn as a cross."""

    kind: Literal["move", "attack", "refused", "drift", "gone"]
    start: str
    end: str
    piece: str = ""
    """The key of the piece that it is about, for a board that shows several in one place."""


class Marks(NamedTuple):
    ringed: str = ""
    """The place to tap next."""
    arrows: tuple[Arrow, ...] = ()
    crop_to: frozenset[str] | None = None
    """A small board may leave out the ranks that hold none of these, and nothing of its own."""
    pointed: str = ""
    """The event of the button or field to use next."""
    without_flips: bool = False
    """Whether the rule options' controls are to be drawn apart."""


class Layout(NamedTuple):
    """What a board shows, as data. Lengths are in squares, from the top left."""

    extent: tuple[float, float]
    centres: Mapping[str, tuple[float, float]]
    """Of each place, and by its key of any piece that stands off its place's centre."""
    pieces: Mapping[str, str]
    """The place of each piece, by its key."""
    held: str = ""
    """The place of the piece in hand."""
    used: Collection[str] = ()
    """The places that hold a piece or a mark."""


class Drawing(NamedTuple):
    html: Markup
    layout: Layout
    """That of its first board. It has no places if there is none."""
    controls: Sequence[Control]
    flips: Sequence[Markup]


_NO_MARKS, _NO_BOARD = Marks(), Layout((0, 0), {}, {})
_DRAWING: h.Context[tuple[Marks, list[Layout], Noting] | None] = h.Context("marks", default=None)


def drawing(view: h.Node, marks: Marks = _NO_MARKS) -> Drawing:
    """A view as HTML with marks on it, and as data."""
    layouts: list[Layout] = []
    noting = Noting(marks.pointed, flips=[] if marks.without_flips else None)
    html = Markup(_DRAWING.provider((marks, layouts, noting), NOTING.provider(noting, view)))
    return Drawing(html, layouts[0] if layouts else _NO_BOARD, noting.controls, noting.flips or ())


@NOTING.consumer
def marked(noting: Noting | None, /, view: h.Node, marks: Marks) -> h.Node:
    """A view that brings marks of its own. Any drawing round it still learns of its controls."""
    inner = drawing(view, marks)
    if noting:
        noting.controls += inner.controls
    return inner.html


@_DRAWING.consumer
def markable(
    given: tuple[Marks, list[Layout], Noting] | None,
    /,
    layout: Layout,
    draw: Callable[[Marks], h.Node],
    controls: Iterable[Control] = (),
) -> h.Node:
    """A board, which `draw` makes from its marks. `controls` are the taps and drags on it."""
    if given is None:
        return draw(_NO_MARKS)
    marks, layouts, noting = given
    layouts.append(layout)
    noting.controls += controls
    return draw(marks if len(layouts) == 1 else _NO_MARKS)


def taps_on(event: str, names: Mapping[str, str], draggable: Iterable[str]) -> Iterator[Control]:
    """The controls of a live board, from each place's name. A tap sends `event` and its place."""
    yield from (Control(event + place, f"tap {name}") for place, name in names.items())
    yield from (Control(f"drag:{place} ", f"drag {place} to ", "text") for place in draggable)


def arrows(layout: Layout, marks: Marks) -> h.Node:
    """The picture to lay over a board."""
    (width, height), at = layout.extent, layout.centres
    picture = h.svg(".arrows", viewBox=f"0 0 {width:g} {height:g}", aria_hidden="true")

    def shape(kind: str, start: str, end: str, piece: str) -> h.Node:
        tail = at.get(piece, at[start]) if layout.pieces.get(piece) == start else at[start]
        return _shape(kind, *tail, *(tail if end == start else at[end]))

    return bool(marks.arrows) and picture[(shape(*arrow) for arrow in marks.arrows)]


def _shape(kind: str, x: float, y: float, to_x: float, to_y: float) -> h.Node:
    cross = f"M{to_x - 0.3:.2f} {to_y - 0.3:.2f}l.6 .6m0 -.6l-.6 .6"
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
