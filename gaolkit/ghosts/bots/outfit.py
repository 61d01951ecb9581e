"""How a bot spends its points on kit: gh-kit."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from gaolkit.ghosts import Army, Kit, State
from gaolkit.ghosts.bots.scoring import GhostsScoring
from gaolkit.ghosts.engine.army import kit_for
from gaolkit.kit.rules import Side


@lru_cache(maxsize=8)
def outfitted(start: State, side: Side) -> Army:
    """A side's army in a new game, after it has bought what most raises its chances, over again."""
    scoring, army = GhostsScoring(), start.setup.army(side)

    def chances(army: Army) -> float:
        white, black = side.pair(army, start.setup.army(side.other))
        setup = replace(start.setup, white=white, black=black)
        return round(scoring.value(start._replace(setup=setup), side, effort=0).score, 6)

    while offers := [a for a in _purchases(army) if a.kit_cost <= start.options.kit_points]:
        army = max(offers, key=lambda offer: (chances(offer), -offer.kit_cost))
    return army


def _purchases(army: Army) -> Iterator[Army]:
    """The army with one more item, for all who lack it or for the most numerous kinds of them."""
    for item in Kit:
        lacking = [t for t in army.troops if item in kit_for(t.role) and item not in t.kit]
        lacking.sort(key=lambda troop: -troop.count)
        for buyers in filter(None, [lacking, *([troop] for troop in lacking[:3])]):
            troops = (replace(t, kit=t.kit | {item}) if t in buyers else t for t in army.troops)
            yield Army(army.name, troops)
