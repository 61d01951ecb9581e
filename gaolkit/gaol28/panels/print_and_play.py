"""A board, tokens, the wander compass and a warband's cards, to print and cut out."""

from collections.abc import Iterator

import htpy as h

from gaolkit.gaol28 import Fighter, Options, Warband
from gaolkit.gaol28.engine.tables import WANDER_DIE
from gaolkit.gaol28.panels.figures import figure
from gaolkit.kit.boards import die_picture, squares
from gaolkit.kit.rules import SIDES, WHITE, Die, Grid
from gaolkit.kit.sheets import Card, Sheet, cut_outs, follows, to_print

_AROUND = Grid(3)


@follows("gaol28")
def compass(options: Options) -> Sheet:
    faces = {square: face for face, square in enumerate(_AROUND.compass["b2"], 1)}
    around = (square for row in _AROUND.rows for square in row)
    cells = (die_picture(Die(WANDER_DIE), faces[s]) if s in faces else h.span["↑"] for s in around)
    caption = h.figcaption[f"Wandering: ↑ is rank {options.board.size}"]
    rose = h.figure(".compass")[caption, h.div[cells]]
    rows = (" ".join(str(faces.get(square, "·")) for square in row) for row in _AROUND.rows)
    return Sheet(rose, "\n".join(rows), "gaol28")


@follows("gaol28")
def print_and_play(options: Options) -> Sheet:
    """Enough tokens for any warband: each type under each number, as a hero and not."""
    fighters = [
        (Fighter(kind, hero=is_hero), number)
        for kind in options.types
        for is_hero in (True, False)
        for number in range(1, options.warband_size + 1)
    ]
    tokens = (
        cut_outs(f"{side}'s tokens", (figure(fighter, side, n) for fighter, n in fighters))
        for side in SIDES
    )
    rose, board = compass(options), squares(options.board, {}, label="An empty board", live=False)
    text = f"A board of {len(options.board.squares)} squares, and {len(fighters)} tokens a side"
    return Sheet(to_print(board, rose.content, tokens), f"{text}\n{rose.text}", "gaol28")


def cards(warband: Warband, options: Options) -> Iterator[Card]:
    faction = warband.faction
    for number, fighter in enumerate(warband.fighters, 1):
        die = die_picture(Die(fighter.die(options), WHITE))
        yield Card(
            figure(fighter, WHITE, number),
            fighter.name or f"Fighter {number}",
            str(fighter).title(),
            {"Die": die, "Range": fighter.reach(options), "Scores": fighter.worth(options)},
            f"{faction.name}: {faction.in_words(options)}.",
        )
