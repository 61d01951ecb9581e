"""A Gaol28 warband's roster."""

from collections.abc import Sequence

from gaolkit.gaol28 import FACTIONS, Faction, Fighter, FighterType, Options, Perk, Warband
from gaolkit.gaol28.engine.factions import faction_with
from gaolkit.gaol28.notation import parse_faction
from gaolkit.gaol28.text.position_text import faction_text
from gaolkit.kit.rosters import COUNT, NAME, Form, Values, tick_column, title_column, word_column


def read_faction(text: str) -> Faction:
    """A faction by its name, or by its perks, as in "attack+defence"."""
    if ("+" in text and '"' not in text) or text.strip().lower() in list(Perk):
        return faction_with(Faction("", text.split("+")).perks)
    word = "".join(filter(str.isalpha, text.lower())).removeprefix("the")
    return FACTIONS.get(word or text) or parse_faction(text if word else "none")


class WarbandForm(Form):
    system = "gaol28"
    columns = (
        NAME,
        word_column("type", FighterType, "class kind role archetype"),
        tick_column("hero", "ishero leader"),
        title_column("faction", read=read_faction, words=FACTIONS),
        COUNT,
    )
    figure_class = Fighter
    example = "Mother Ash (hero Brawler)"

    def force(self, figures: Sequence[Fighter], rows: Sequence[Values]) -> Warband:
        return Warband(rows[0]["faction"] or None, figures)

    def check(self, force: Warband, options: Options) -> None:
        force.check_full(options)

    def rows(self, force: Warband) -> list[Values]:
        faction = faction_text(force.faction)
        return [
            {"name": f.name, "type": f.type.value, "hero": f.hero, "faction": faction}
            for f in force.fighters
        ]

    def brackets(self, row: Values) -> str:
        return str(Fighter(row["type"], row["hero"]))


FORM = WarbandForm()
