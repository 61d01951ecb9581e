"""A Gaol28 warband's roster."""

from collections.abc import Sequence

from gaolkit.core import BrokenRule, MalformedInput
from gaolkit.core.words import listed
from gaolkit.files import cells
from gaolkit.files.form import NAME, Column, Form, Reading, Values
from gaolkit.files.text import at
from gaolkit.gaol28 import FACTIONS, Faction, Fighter, FighterType, Warband
from gaolkit.gaol28.factions import NO_FACTION
from gaolkit.gaol28.notation import faction_text, parse_faction


def _faction(text: str, _: str = "") -> Faction:
    return FACTIONS.get(cells.squeezed(text).removeprefix("the")) or parse_faction(text)


def _faction_above(titles: Sequence[str]) -> Faction | None:
    """The faction that a title gives, as "Faction: Chapel" and "My Chapel warband" do."""
    named = set()
    for title in titles:
        label, colon, rest = title.partition(":")
        if colon and cells.squeezed(label) == "faction":
            return _faction(rest.strip())
        named |= {word for word in map(cells.squeezed, title.split()) if word in FACTIONS}
    if len(named) > 1:
        raise MalformedInput(
            f"The title names {listed(sorted(named))}. Add a line such as 'Faction: Chapel'."
        )
    return FACTIONS[named.pop()] if named else None


class WarbandForm(Form):
    system = "gaol28"
    columns = (
        NAME,
        Column("type", "Type", cells.name, aliases="class kind role archetype"),
        Column("hero", "Hero", cells.yes_or_no, None, "ishero leader"),
        Column("faction", "Faction", _faction, None, whole=True),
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
        faction = None
        for count, (entry, row) in enumerate(zip(reading.entries, rows, strict=True), 1):
            with at(f"Line {entry.line}"):
                if faction and row["faction"] not in (None, faction):
                    reason = f"A warband has one faction, and this one is already {faction.name}."
                    raise BrokenRule("g28-warband", reason)
                faction = faction or row["faction"]
                Warband(None, figures[:count])  # so that one too many is refused on its own line
        if not (faction := faction or _faction_above(reading.titles)):
            reading.notes.append("No faction is named, so the warband has no perks.")
        warband = Warband(faction or NO_FACTION, figures)
        with at(reading.span):
            warband.check_full()
        return warband

    def rows(self, force: Warband) -> list[Values]:
        faction = faction_text(force.faction)
        return [
            {"name": f.name, "type": f.type.value, "hero": f.hero, "faction": faction}
            for f in force.fighters
        ]

    def brackets(self, row: Values) -> str:
        return str(Fighter(row["type"], row["hero"]))


FORM = WarbandForm()
