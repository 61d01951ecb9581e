"""A roster as cards to cut out, each with the numbers that its figure needs at the table."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import htpy as h

from gaolkit import gaol28, gaol72, ghosts, nomad
from gaolkit.core import Die
from gaolkit.core.options import BaseOptions
from gaolkit.core.sides import WHITE
from gaolkit.core.words import listed, percent, signed
from gaolkit.files.rosters import Roster
from gaolkit.gaol28.factions import PERK_TEXT
from gaolkit.panels.dice import die_picture
from gaolkit.panels.gaol28.figures import figure as fighter_picture
from gaolkit.panels.gaol72.figures import emblem
from gaolkit.panels.tokens import token
from gaolkit.systems import system_named


class Card(NamedTuple):
    art: h.Node
    name: str
    kind: str
    stats: Mapping[str, h.Node]
    note: str


def _gaol28(warband: gaol28.Warband, options: gaol28.Options) -> Iterator[Card]:
    faction = warband.faction
    perks = "; ".join(PERK_TEXT[perk] for perk in gaol28.Perk if perk in faction.perks)
    for number, fighter in enumerate(warband.fighters, 1):
        die = die_picture(Die(fighter.die(options), WHITE))
        yield Card(
            fighter_picture(fighter, WHITE, number),
            fighter.name or f"Fighter {number}",
            str(fighter).title(),
            {"Die": die, "Range": fighter.range, "Scores": fighter.score},
            f"{faction.name}: {perks or 'no perks'}.",
        )


def _gaol72(warband: gaol72.Warband, _: gaol72.Options) -> Iterator[Card]:
    for number, mini in enumerate(warband.minis, 1):
        hits, saves = gaol72.odds.to_hit(mini.attack), gaol72.odds.to_save(mini.speed)
        yield Card(
            emblem(mini, WHITE),
            mini.name or f"Mini {number}",
            warband.name,
            {"Attack": mini.attack, "Speed": mini.speed},
            f"Hits {percent(hits)} of the time, and saves {percent(saves)}.",
        )


def _ghosts(army: ghosts.Army, _: ghosts.Options) -> Iterator[Card]:
    for letter, troop in army.letters.items():
        stats = {"Fire": troop.fire_power, "Kill": troop.kill_rate}
        yield Card(
            token(WHITE, badge=letter, crowned=troop.role is ghosts.Role.LEADER),
            troop.name,
            f"{troop.count} × {troop.role}",
            {**stats, "Melee": signed(troop.melee_bonus)},
            f"Each counts {troop.size} when sides are compared.",
        )


def _nomad(stack: tuple[nomad.Unit, ...], _: nomad.Options) -> Iterator[Card]:
    for number, unit in enumerate(stack, 1):
        price = nomad.costs(unit.cf)
        yield Card(
            token(WHITE, badge=str(number), crowned=unit.rank != "plain"),
            unit.name,
            "" if unit.rank == "plain" else unit.rank.title(),
            {"CF": unit.cf, "MgF": unit.mgf, "MF": unit.mf},
            f"Melee in the open: eliminate {price.eliminate}, retreat {price.retreat}, "
            f"disrupt {price.disrupt}." + f" Carries {listed(unit.carries)}." * bool(unit.carries),
        )


_DEALERS: dict[str, Callable[[Any, Any], Iterator[Card]]] = {
    "gaol28": _gaol28,
    "gaol72": _gaol72,
    "ghosts": _ghosts,
    "nomad": _nomad,
}


def cards(roster: Roster, options: BaseOptions) -> h.Element:
    title = system_named(roster.system).title
    return h.ul(".cards", aria_label=f"Cards for {title}")[
        (
            h.li[
                h.div(".card-head")[card.art, h.p[h.b[card.name], h.i[card.kind]]],
                h.dl[(h.div[h.dt[label], h.dd[value]] for label, value in card.stats.items())],
                h.p(".small")[card.note],
                h.p(".card-game")[title],
            ]
            for card in _DEALERS[roster.system](roster.force, options)
        )
    ]
