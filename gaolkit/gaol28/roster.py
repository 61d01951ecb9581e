"""A Gaol28 warband's roster."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress

from gaolkit.core import BrokenRule, MalformedInput
from gaolkit.core.checks import plain_name, shown
from gaolkit.core.words import listed
from gaolkit.files import cells
from gaolkit.files.envelope import Line
from gaolkit.files.form import COUNT, NAME, Column, Form, Reading, Values
from gaolkit.gaol28 import FACTIONS, Faction, Fighter, FighterType, Perk, Warband
from gaolkit.gaol28.engine.factions import faction_with
from gaolkit.gaol28.notation import parse_faction
from gaolkit.gaol28.text.position_text import faction_text


def read_faction(text: str, _: str = "") -> Faction:
    if ("+" in text and '"' not in text) or text.strip().lower() in list(Perk):
        return faction_with(Faction("", text.split("+")).perks)
    return FACTIONS.get(cells.squeezed(text).removeprefix("the")) or parse_faction(text)


def _faction_in_title(reading: Reading) -> Faction | None:
    """The faction that "Faction: Chapel", "attack+defence:" or "My Chapel warband" gives."""
    named: dict[str, Line] = {}
    for title in reading.spare:
        label, _, rest = title.text.partition(":")
        is_labelled = rest and cells.squeezed(label) == "faction"
        with nullcontext() if is_labelled else suppress(MalformedInput):
            if is_labelled or (reading.is_above(title) and not rest):
                faction = read_faction(rest.strip() or label)
                reading.spare.remove(title)
                return faction
        words = map(cells.squeezed, title.text.split() * reading.is_above(title))
        named |= {word: title for word in words if word in FACTIONS}
    if len(named) > 1:
        raise MalformedInput(
            f"The title names {listed(sorted(named))}. Add a line such as 'Faction: Chapel'."
        )
    for word, title in named.items():
        reading.spare.remove(title)
        reading.notes.append(f"Line {title.number}: {shown(title.text)} gave the faction.")
        return FACTIONS[word]
    return None


class WarbandForm(Form):
    system = "gaol28"
    columns = (
        NAME,
        Column("type", "Type", plain_name, aliases="class kind role archetype"),
        Column("hero", "Hero", cells.yes_or_no, None, "ishero leader"),
        Column("faction", "Faction", read_faction, None, whole=True),
        COUNT,
    )
    example = "Mother Ash (hero Brawler)"

    def word(self, word: str) -> tuple[str, str] | None:
        if word.removesuffix("s") in list(FighterType):
            return "type", word
        return (
            ("hero", "yes") if word == "hero" else ("faction", word) if word in FACTIONS else None
        )

    def figure(self, values: Values) -> Fighter:
        words = list(filter(None, map(cells.squeezed, values["type"].split())))
        if "hero" in words and values["hero"] is False:
            raise MalformedInput("Type says that this is the hero, but Hero says no.")
        said = " ".join(word for word in words if word != "hero")
        kind = cells.keyword(said, "a type of fighter", FighterType)
        return Fighter(kind, "hero" in words or bool(values["hero"]), values["name"])

    def force(
        self, figures: Sequence[Fighter], rows: Sequence[Values], reading: Reading
    ) -> Warband:
        named = list(dict.fromkeys(row["faction"] for row in rows if row["faction"]))
        if named[1:]:
            reason = f"A warband has one faction, and this one is already {named[0].name}."
            raise BrokenRule("g28-warband", reason)
        if not (faction := named[0] if named else _faction_in_title(reading)):
            reading.notes.append("No faction is named, so the warband has no perks.")
        return Warband(faction, figures)

    def rows(self, force: Warband) -> list[Values]:
        faction = faction_text(force.faction)
        return [
            {"name": f.name, "type": f.type.value, "hero": f.hero, "faction": faction}
            for f in force.fighters
        ]

    def brackets(self, row: Values) -> str:
        return str(Fighter(row["type"], row["hero"]))


FORM = WarbandForm()
