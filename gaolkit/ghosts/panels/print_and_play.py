"""A battlefield and the two armies of the skirmish, to print and cut out."""

import htpy as h

from gaolkit.core import Side
from gaolkit.core.sides import SIDES
from gaolkit.core.words import signed
from gaolkit.ghosts import SKIRMISH_ARMIES, Army, Options
from gaolkit.ghosts.engine.forces import sample_cover
from gaolkit.ghosts.panels.figures import cover_art, cover_label, troop_token
from gaolkit.panels.boards.squares import Cell, squares
from gaolkit.panels.controls.charts import data_table
from gaolkit.panels.controls.cut_outs import cut_outs, to_print
from gaolkit.panels.edition.redrawn_sheets import follows
from gaolkit.panels.sheet import Sheet

_COLUMNS = "Token", "Figures", "Fire Power", "Kill Rate", "Melee Bonus"


@follows("ghosts")
def table_sheets(options: Options) -> Sheet:
    """A token for each figure. Its number is that of its row in the army's list."""
    armies = dict(zip(SIDES, SKIRMISH_ARMIES, strict=True))
    cover = sample_cover(options)
    cells = {at: Cell(art=cover_art(kind), label=f"{kind} cover") for at, kind in cover.items()}
    key = (h.span[h.i[cover_art(kind)], cover_label(kind, options)] for kind in options.saves)
    content = to_print(
        h.div(".ghost-field")[squares(options.board, cells, label="The battlefield", live=False)],
        h.p(".ghost-key")[key],
        (_army(side, army) for side, army in armies.items()),
    )
    lines = [f"A board of {len(options.board.squares)} squares, {len(cover)} with cover"]
    lines += [f"{side}: {army.name}, {army.figures} tokens" for side, army in armies.items()]
    return Sheet(content, "\n".join(lines), "ghosts")


def _army(side: Side, army: Army) -> h.Node:
    troops = list(enumerate(army.troops, 1))
    tokens = (troop_token(troop, side, str(n)) for n, troop in troops for _ in range(troop.count))
    rows: list[list[h.Node]] = [
        [f"{n}. {t.name} ({t.role})", t.count, t.fire_power, t.kill_rate, signed(t.melee_bonus)]
        for n, t in troops
    ]
    return [
        cut_outs(f"{side}'s tokens", tokens, small=True),
        data_table(f"{side}: {army.name}", _COLUMNS, rows),
    ]
