"""A board, two warbands, spare tokens and the terrain, to print and cut out."""

import htpy as h

from gaolkit.core.sides import SIDES
from gaolkit.core.words import counted
from gaolkit.gaol72 import Options, new_game
from gaolkit.gaol72.panels.figures import SCENERY, figure, key
from gaolkit.panels.boards.squares import squares
from gaolkit.panels.boards.tokens import token
from gaolkit.panels.controls.charts import data_table
from gaolkit.panels.controls.cut_outs import cut_outs, to_print
from gaolkit.panels.edition.redrawn_sheets import follows
from gaolkit.panels.sheet import Sheet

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
