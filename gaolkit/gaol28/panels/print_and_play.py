"""A board, tokens and the wander compass, to print and cut out."""

import htpy as h

from gaolkit.core import Die
from gaolkit.core.grid import Grid
from gaolkit.core.sides import SIDES
from gaolkit.gaol28 import Fighter, FighterType, Options
from gaolkit.gaol28.engine.tables import WANDER_DIE
from gaolkit.gaol28.panels.figures import figure
from gaolkit.panels.boards.squares import squares
from gaolkit.panels.controls.cut_outs import cut_outs, to_print
from gaolkit.panels.controls.dice import die_picture
from gaolkit.panels.edition.redrawn_sheets import follows
from gaolkit.panels.sheet import Sheet

_AROUND = Grid(3)


@follows("gaol28")
def compass(options: Options) -> Sheet:
    faces = {square: face for face, square in enumerate(_AROUND.compass["b2"], 1)}
    die = Die(WANDER_DIE)
    rose = h.figure(".compass")[
        h.figcaption[f"Wandering: ↑ is rank {options.board.size}"],
        h.div[
            (
                die_picture(die, faces[square]) if square in faces else h.span["↑"]
                for row in _AROUND.rows
                for square in row
            )
        ],
    ]
    rows = (" ".join(str(faces.get(square, "·")) for square in row) for row in _AROUND.rows)
    return Sheet(rose, "\n".join(rows), "gaol28")


@follows("gaol28")
def print_and_play(options: Options) -> Sheet:
    """Enough tokens for any warband: each type under each number, as a hero and not."""
    fighters = [
        (Fighter(kind, hero=is_hero), number)
        for kind in FighterType
        for is_hero in (True, False)
        for number in range(1, options.warband_size + 1)
    ]
    tokens = (
        cut_outs(f"{side}'s tokens", (figure(fighter, side, n) for fighter, n in fighters))
        for side in SIDES
    )
    rose = compass(options)
    return Sheet(
        to_print(
            squares(options.board, {}, label="An empty board", live=False), rose.content, tokens
        ),
        f"A board of {len(options.board.squares)} squares, and {len(fighters)} tokens a "
        f"side\n{rose.text}",
        "gaol28",
    )
