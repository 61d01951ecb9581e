"""Tables for the quick reference."""

from gaolkit.core.words import percent, signed
from gaolkit.ghosts import Options, Role, odds
from gaolkit.ghosts.engine.forces import SAMPLE_ARMIES
from gaolkit.ghosts.engine.tables import LONG_SHOT_GAP
from gaolkit.ghosts.panels.armies import in_words
from gaolkit.panels.controls.charts import data_table
from gaolkit.panels.edition.redrawn_sheets import follows
from gaolkit.panels.sheet import Sheet


def fight_table() -> Sheet:
    chances = {signed(lead): odds.pairing(lead, 0) for lead in range(LONG_SHOT_GAP + 1)}
    table = data_table(
        "Winning one fight", ["Lead", *chances], [["Chance", *map(percent, chances.values())]]
    )
    return Sheet(
        table, ", ".join(f"{lead} wins {chance}" for lead, chance in chances.items()), "ghosts"
    )


@follows("ghosts")
def forces(options: Options) -> Sheet:
    tables = [
        data_table(
            f"{army.name}, with house values",
            ["Figure", "Number", "Fire", "Kill", "Melee"],
            (
                [
                    troop.name if troop.role is Role.TROOPER else f"{troop.name} ({troop.role})",
                    *map(str, (troop.count, troop.fire_power, troop.kill_rate)),
                    signed(troop.melee_bonus),
                ]
                for troop in army.troops
            ),
        )
        for army in SAMPLE_ARMIES
    ]
    return Sheet(tables, "\n".join(in_words(army, options) for army in SAMPLE_ARMIES), "ghosts")
