"""A Gaol28 warband's roster."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

from gaolkit.gaol28 import Faction, Fighter, Options, Perk, Warband
from gaolkit.gaol28.engine.factions import faction_with, factions_under
from gaolkit.gaol28.notation import parse_faction
from gaolkit.gaol28.text.position_text import faction_text
from gaolkit.kit.rosters import COUNT, NAME, Form, Values, tick_column, title_column, word_column


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower())).removeprefix("the") or name


def read_faction(text: str, options: Options) -> Faction:
    """A faction by its name, or by its perks, as in "attack+defence"."""
    factions = factions_under(options)
    known = {_letters(name): faction for name, faction in factions.items()}
    if faction := factions.get(text.strip().lower()) or known.get(_letters(text)):
        return faction
    if ("+" in text and '"' not in text) or text.strip().lower() in list(Perk):
        return faction_with(Faction("", text.split("+")).perks)
    faction = parse_faction(text if any(map(str.isalpha, text)) else "none", options)
    return faction.fitted(options)


class WarbandForm(Form):
    system = "gaol28"
    figure_class = Fighter
    example = "Mother Ash (hero Brawler)"

    def __init__(self, options: Options) -> None:
        names = [name for name in factions_under(options) if name not in options.types]
        self.columns = (
            NAME,
            word_column("type", options.types, "class kind role archetype"),
            tick_column("hero", "ishero leader"),
            title_column("faction", read=partial(read_faction, options=options), words=names),
            COUNT,
        )

    def under(self, options: Options) -> Form:
        return _form_for(options.enforced().own)

    def force(self, figures: Sequence[Fighter], rows: Sequence[Values]) -> Warband:
        return Warband(rows[0]["faction"] or None, figures)

    def check(self, force: Warband, options: Options) -> None:
        force.check_full(options)

    def rows(self, force: Warband) -> list[Values]:
        faction = faction_text(force.faction)
        return [
            {"name": f.name, "type": str(f.type), "hero": f.hero, "faction": faction}
            for f in force.fighters
        ]

    def brackets(self, row: Values) -> str:
        return str(Fighter(row["type"], row["hero"]))


@lru_cache(maxsize=16)
def _form_for(own: tuple[Any, ...]) -> Form:
    return WarbandForm(Options(own=own))


FORM = _form_for(())
