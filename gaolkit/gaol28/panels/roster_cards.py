"""A warband as cards to cut out."""

from collections.abc import Iterator

from gaolkit import gaol28
from gaolkit.core import Die
from gaolkit.core.sides import WHITE
from gaolkit.gaol28.engine.factions import perk_text
from gaolkit.gaol28.panels.figures import figure as fighter_picture
from gaolkit.panels.controls.cards import Card
from gaolkit.panels.controls.dice import die_picture


def cards(warband: gaol28.Warband, options: gaol28.Options) -> Iterator[Card]:
    faction = warband.faction
    perks = "; ".join(perk_text(perk, options) for perk in gaol28.Perk if perk in faction.perks)
    for number, fighter in enumerate(warband.fighters, 1):
        die = die_picture(Die(fighter.die(options), WHITE))
        yield Card(
            fighter_picture(fighter, WHITE, number),
            fighter.name or f"Fighter {number}",
            str(fighter).title(),
            {"Die": die, "Range": fighter.reach(options), "Scores": fighter.worth(options)},
            f"{faction.name}: {perks or 'no perks'}.",
        )
