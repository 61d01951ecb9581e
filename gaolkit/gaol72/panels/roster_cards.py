"""A warband as cards to cut out."""

from collections.abc import Iterator

from gaolkit import gaol72
from gaolkit.core.sides import WHITE
from gaolkit.core.words import percent
from gaolkit.gaol72.panels.figures import emblem
from gaolkit.panels.controls.cards import Card


def cards(warband: gaol72.Warband, options: gaol72.Options) -> Iterator[Card]:
    for number, mini in enumerate(warband.minis, 1):
        hits = gaol72.odds.to_hit(mini, options=options)
        saves = gaol72.odds.to_save(mini, options=options)
        yield Card(
            emblem(mini, WHITE),
            mini.name or f"Mini {number}",
            warband.name,
            {"Attack": mini.attack, "Speed": mini.speed},
            f"Hits {percent(hits)} of the time, and saves {percent(saves)}.",
        )
