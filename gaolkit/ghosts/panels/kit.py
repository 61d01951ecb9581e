"""Spending an army's points on kit."""

from dataclasses import dataclass, replace
from typing import Self

import htpy as h

from gaolkit.ghosts import SKIRMISH_ARMIES, Army, Options, Troop
from gaolkit.ghosts.engine.army import kit_for
from gaolkit.ghosts.engine.kit import EFFECTS, PRICES, Kit, kit_named
from gaolkit.ghosts.engine.options import PRINTED
from gaolkit.ghosts.panels.figures import values
from gaolkit.kit.checks import whole
from gaolkit.kit.controls import Panel, button, buttons, folded, option_flips
from gaolkit.kit.text import counted


def kitted(army: Army, edit: str, options: Options) -> Army:
    """Apply "2=boots": give the second troop that item if the points allow, or take it back."""
    number, _, name = edit.partition("=")
    index, troops = whole(number, "The troop", 1, len(army.troops)) - 1, list(army.troops)
    troops[index] = replace(troops[index], kit=troops[index].kit ^ kit_named([name]))
    changed = Army(army.name, troops)
    if changed.kit_cost > army.kit_cost:
        changed.check_kit(options)
    return changed


def under(army: Army, options: Options) -> Army:
    return army if options.kit_points else army.without_kit()


def spent(army: Army, options: Options) -> str:
    if not options.kit_points:
        return "This game is played without kit."
    return f"{army.kit_cost} of {options.kit_points} points spent."


def kit_controls(army: Army, event: str) -> h.Node:
    """What each item does, and a switch with its price for each troop that could carry it."""

    def switch(item: Kit, number: int, troop: Troop) -> h.Node:
        offer = f"{troop.count} × {troop.name}: {counted(troop.count * PRICES[item], 'point')}"
        label, bought = f"{item.title()} for {offer}", item in troop.kit
        return button(offer, f"{event}{number}={item}", "toggle", label=label, pressed=bought)

    def shelf(item: Kit) -> h.Node:
        troops = enumerate(army.troops, 1)
        switches = [switch(item, n, troop) for n, troop in troops if item in kit_for(troop.role)]
        about = h.p(".small")[h.b[item.title()], f": {EFFECTS[item]}."]
        return bool(switches) and h.div[about, buttons(switches)]

    return [shelf(item) for item in Kit]


def shop(title: str, army: Army, options: Options, event: str) -> h.Node:
    """An army's kit in a fold, if the game has any."""
    summary = f"{title}: {spent(army, options)}"
    return bool(options.kit_points) and folded(summary, kit_controls(army, f"{event}kit "))


@dataclass(frozen=True)
class KitList(Panel, kind="ghosts.kit"):
    army: Army = SKIRMISH_ARMIES[0]
    options: Options = PRINTED

    def with_options(self, options: Options) -> Self:
        return replace(self, army=under(self.army, options), options=options)

    def on_kit(self, edit: str) -> Self:
        return replace(self, army=kitted(self.army, edit, self.options))

    def _carried(self) -> list[str]:
        carriers = (troop for troop in self.army.troops if troop.kit)
        return [f"{troop.name}: {values(troop.equipped())}" for troop in carriers]

    def view(self) -> h.Node:
        return [
            option_flips(self.options, ["kit_points"]),
            h.p(".prompt")[spent(self.army, self.options)],
            kit_controls(self.army, "kit:"),
            (h.p(".small")[line] for line in self._carried()),
        ]

    def describe(self) -> str:
        return "\n".join([*self._carried(), spent(self.army, self.options)])
