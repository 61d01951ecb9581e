"""An army as cards to cut out."""

from collections.abc import Iterator

from gaolkit import ghosts
from gaolkit.core.sides import WHITE
from gaolkit.core.words import signed
from gaolkit.ghosts.engine.kit import EFFECTS, in_order
from gaolkit.panels.boards.tokens import token
from gaolkit.panels.controls.cards import Card


def cards(army: ghosts.Army, options: ghosts.Options) -> Iterator[Card]:
    for letter, listed in army.letters.items():
        troop = listed.equipped()
        kit = "".join(f" {item.title()}: {EFFECTS[item]}." for item in in_order(troop.kit))
        stats = {"Fire": troop.fire_power, "Kill": troop.kill_rate}
        yield Card(
            token(WHITE, badge=letter, crowned=troop.role is ghosts.Role.LEADER),
            troop.name,
            f"{troop.count} × {troop.role}",
            {**stats, "Melee": signed(troop.melee_bonus)},
            f"Each counts {troop.counts(options)} when sides are compared.{kit}",
        )
