"""The picture of a `Position` on its grid, with a key, and the same to print and cut out."""

from collections.abc import Container, Mapping, Sequence
from typing import Any

import htpy as h
from markupsafe import Markup

from gaolkit.core import Side
from gaolkit.core.grid import Square
from gaolkit.core.position import Figure, Position
from gaolkit.core.sides import BLACK, SIDES, WHITE
from gaolkit.core.text.words import counted
from gaolkit.panels.boards.squares import Cell, Piece, overlaid, squares
from gaolkit.panels.boards.tokens import board_key, token
from gaolkit.panels.controls.cut_outs import cut_outs, to_print
from gaolkit.panels.sheet import Sheet
from gaolkit.systems.registry import system_of


def figures(state: Position) -> dict[Square, Figure]:
    standing = state.pieces().items()
    return {at: each if isinstance(each, Figure) else Figure(each) for at, each in standing}


def plain_picture(
    states: Sequence[Position],
    marks: Mapping[Square, Cell],
    draggable: Container[Square] = (),
    **drawing: Any,
) -> h.Node:
    """The last of a game's positions. `drawing` is passed on to `squares`."""
    state, keys = states[-1], _keys(states)
    assert state.grid is not None
    standing = sorted(figures(state).items(), key=lambda placed: keys[placed[0]])
    pieces = (
        Piece(keys[at], at, _art(each), f"{each.side} {each.label}".strip(), "", at in draggable)
        for at, each in standing
    )
    board = squares(state.grid, _on_terrain(state, marks), pieces, **drawing)
    return [_tray(state, BLACK), board, _tray(state, WHITE)]


def _art(figure: Figure) -> Markup:
    return token(figure.side, figure.glyph, figure.badge)


def _on_terrain(state: Position, marks: Mapping[Square, Cell]) -> dict[Square, Cell]:
    return overlaid({at: Cell(word, label=word) for at, word in state.terrain().items()}, marks)


def _tray(state: Position, side: Side) -> h.Node:
    words, on_turn = state.score_line(side), state.turn is side and not state.is_over
    return (
        bool(words)
        and h.div(class_=["tray plain", on_turn and "on-turn"], data_key=str(side))[
            h.b[str(side)], h.span[words]
        ]
    )


def _keys(states: Sequence[Position]) -> dict[Square, str]:
    """A key for the piece on each square, which follows it from move to move so that it slides."""
    keys: dict[tuple[Square, Side, str], str] = {}
    for number, state in enumerate(states):
        now = {(at, each.side, each.glyph): each.key for at, each in figures(state).items()}
        gone = [piece for piece in keys if piece not in now]
        for piece in now:
            if piece not in keys:
                was = next((old for old in gone if old[1:] == piece[1:] and old in keys), None)
                keys[piece] = keys.pop(was) if was else f"{number} {piece[0]}"
        keys = {piece: given or keys[piece] for piece, given in now.items()}
    return {square: key for (square, _, _), key in keys.items()}


def legend(state: Position) -> h.Node:
    """What each glyph and each kind of ground means."""
    glyphs = {each.legend: token(WHITE, each.glyph) for each in figures(state).values()}
    grounds = {ground: h.i(class_=ground) for ground in state.terrain().values()}
    keys = ([(art, words) for words, art in each.items() if words] for each in (glyphs, grounds))
    return [board_key(*entries) for entries in keys if entries]


def print_and_play(start: Position) -> Sheet:
    """A position's empty board with its terrain, and its pieces to cut out."""
    assert start.grid is not None
    standing = figures(start).values()
    content = to_print(
        squares(start.grid, _on_terrain(start, {}), label="The board", live=False),
        legend(start),
        (cut_outs(f"{s}'s tokens", (_art(f) for f in standing if f.side is s)) for s in SIDES),
    )
    words = f"A board of {len(start.grid.squares)} spaces, and {counted(len(standing), 'token')}"
    return Sheet(content, words, system_of(start).name)
