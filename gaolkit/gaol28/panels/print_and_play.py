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
        for kind in options.types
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
