"""A board, tokens, the terrain and a warband's cards, to print and cut out."""

from collections.abc import Iterator

import htpy as h

from gaolkit.gaol72 import Options, Warband, new_game, odds
from gaolkit.gaol72.panels.figures import SCENERY, emblem, figure, key
from gaolkit.kit.boards import squares, token
from gaolkit.kit.calculators import data_table
from gaolkit.kit.rules import SIDES, WHITE
from gaolkit.kit.sheets import Card, Sheet, cut_outs, follows, to_print
from gaolkit.kit.text import counted, percent

_STATS = "Attack", "Speed"


@follows("gaol72")
def table_sheets(options: Options) -> Sheet:
    """The author's warbands with their stats, and numbered tokens for warbands of your own."""
    setup, numbers = new_game(options=options).setup, range(1, options.warband_size + 1)
    bands = dict(zip(SIDES, (setup.white, setup.black), strict=True))
    terrain = {"objective": options.objectives, "obstruction": options.obstructions}
    minis = (
        figure(mini, side, number)
        for side, band in bands.items()
        for number, mini in enumerate(band.minis, 1)
    )
    numbered = (token(side, badge=str(number)) for side in SIDES for number in numbers)
    blanks = ([f"{side}'s {stat}", *[""] * len(numbers)] for side in SIDES for stat in _STATS)
    content = to_print(
        squares(options.board, {}, label="An empty board", live=False),
        cut_outs("The ready-made warbands", minis),
        cut_outs("Terrain", (SCENERY[kind] for kind, n in terrain.items() for _ in range(n))),
        key(),
        cut_outs("Numbered tokens", numbered),
        data_table("Warbands of your own", ["Token", *numbers], blanks),
    )
    lines = [f"A board of {len(options.board.squares)} squares"]
    lines += [counted(number, kind) for kind, number in terrain.items()]
    lines += [f"{side}: {', '.join(map(str, band.minis))}" for side, band in bands.items()]
    return Sheet(h.div(".g72")[content], "\n".join(lines), "gaol72")


def cards(warband: Warband, options: Options) -> Iterator[Card]:
    for number, mini in enumerate(warband.minis, 1):
        hits = odds.to_hit(mini, options=options)
        saves = odds.to_save(mini, options=options)
        yield Card(
            emblem(mini, WHITE),
            mini.name or f"Mini {number}",
            warband.name,
            {"Attack": mini.attack, "Speed": mini.speed},
            f"Hits {percent(hits)} of the time, and saves {percent(saves)}.",
        )
