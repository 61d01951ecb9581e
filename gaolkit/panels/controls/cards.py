"""A roster as cards to cut out, each with the numbers that its figure needs at the table."""

from collections.abc import Mapping
from typing import NamedTuple

import htpy as h

from gaolkit.core.rules.options import BaseOptions
from gaolkit.files.rosters import Roster
from gaolkit.systems.registry import system_named


class Card(NamedTuple):
    art: h.Node
    name: str
    kind: str
    stats: Mapping[str, h.Node]
    note: str


def cards(roster: Roster, options: BaseOptions) -> h.Element:
    system = system_named(roster.system)
    title = system.title
    return h.ul(".cards", aria_label=f"Cards for {title}")[
        (
            h.li[
                h.div(".card-head")[card.art, h.p[h.b[card.name], h.i[card.kind]]],
                h.dl[(h.div[h.dt[label], h.dd[value]] for label, value in card.stats.items())],
                h.p(".small")[card.note],
                h.p(".card-game")[title],
            ]
            for card in (system.cards(roster.force, options) if system.cards else ())
        )
    ]
