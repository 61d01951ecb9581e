"""Things to print: a battlefield, tokens, an army's cards and the quick reference's tables."""

from collections.abc import Iterator

import htpy as h

from gaolkit.ghosts import SKIRMISH_ARMIES, Army, Options, Role, Troop, odds
from gaolkit.ghosts.engine.forces import SAMPLE_ARMIES, sample_cover
from gaolkit.ghosts.engine.kit import EFFECTS, in_order
from gaolkit.ghosts.engine.tables import LONG_SHOT_GAP
from gaolkit.ghosts.panels.armies import in_words
from gaolkit.ghosts.panels.figures import cover_art, cover_label, troop_token
from gaolkit.kit.boards import Cell, board_key, squares, token
from gaolkit.kit.calculators import data_table
from gaolkit.kit.rules import SIDES, WHITE, Side
from gaolkit.kit.sheets import Card, Sheet, cut_outs, follows, to_print
from gaolkit.kit.text import percent, signed

_COLUMNS = "Token", "Figures", "Fire Power", "Kill Rate", "Melee Bonus"


@follows("ghosts")
def table_sheets(options: Options) -> Sheet:
    """A token for each figure. Its number is that of its row in the army's list."""
    armies = dict(zip(SIDES, SKIRMISH_ARMIES, strict=True))
    cover = sample_cover(options)
    cells = {at: Cell(art=cover_art(kind), label=f"{kind} cover") for at, kind in cover.items()}
    key = ((cover_art(kind), cover_label(kind, options)) for kind in options.saves)
    content = to_print(
        h.div(".ghost-field")[squares(options.board, cells, label="The battlefield", live=False)],
        board_key(*key),
        (_army(side, army) for side, army in armies.items()),
    )
    lines = [f"A board of {len(options.board.squares)} squares, {len(cover)} with cover"]
    lines += [f"{side}: {army.name}, {army.figures} tokens" for side, army in armies.items()]
    return Sheet(content, "\n".join(lines), "ghosts")


def _army(side: Side, army: Army) -> h.Node:
    troops = list(enumerate(army.troops, 1))
    tokens = (troop_token(troop, side, str(n)) for n, troop in troops for _ in range(troop.count))
    rows = ([f"{n}. {troop.name} ({troop.role})", *_numbers(troop)] for n, troop in troops)
    return [
        cut_outs(f"{side}'s tokens", tokens, small=True),
        data_table(f"{side}: {army.name}", _COLUMNS, rows),
    ]


def cards(army: Army, options: Options) -> Iterator[Card]:
    for letter, listed in army.letters.items():
        troop = listed.equipped()
        kit = "".join(f" {item.title()}: {EFFECTS[item]}." for item in in_order(troop.kit))
        stats = {"Fire": troop.fire_power, "Kill": troop.kill_rate}
        yield Card(
            token(WHITE, badge=letter, crowned=troop.role is Role.LEADER),
            troop.name,
            f"{troop.count} × {troop.role}",
            {**stats, "Melee": signed(troop.melee_bonus)},
            f"Each counts {troop.counts(options)} when sides are compared.{kit}",
        )


def fight_table() -> Sheet:
    chances = {signed(lead): odds.pairing(lead, 0) for lead in range(LONG_SHOT_GAP + 1)}
    rows = [["Chance", *map(percent, chances.values())]]
    text = ", ".join(f"{lead} wins {chance}" for lead, chance in chances.items())
    return Sheet(data_table("Winning one fight", ["Lead", *chances], rows), text, "ghosts")


@follows("ghosts")
def forces(options: Options) -> Sheet:
    def row(troop: Troop) -> list[h.Node]:
        name = troop.name if troop.role is Role.TROOPER else f"{troop.name} ({troop.role})"
        return [name, *_numbers(troop)]

    columns = "Figure", "Number", "Fire", "Kill", "Melee"
    tables = [
        data_table(f"{army.name}, with house values", columns, map(row, army.troops))
        for army in SAMPLE_ARMIES
    ]
    return Sheet(tables, "\n".join(in_words(army, options) for army in SAMPLE_ARMIES), "ghosts")


def _numbers(troop: Troop) -> list[str]:
    return [*map(str, (troop.count, troop.fire_power, troop.kill_rate)), signed(troop.melee_bonus)]
