"""Building an army."""

from dataclasses import dataclass, replace
from typing import Any, Self

import htpy as h

from gaolkit.ghosts import PARATROOPS, Army, Options, Role, Troop
from gaolkit.ghosts.engine.army import ROLES, kit_for
from gaolkit.ghosts.engine.forces import SAMPLE_ARMIES
from gaolkit.ghosts.engine.options import PRINTED
from gaolkit.ghosts.engine.tables import HIGHEST_VALUE, LOWEST_BONUS, MOST_FIGURES
from gaolkit.ghosts.panels.figures import troop_token, values
from gaolkit.ghosts.panels.kit import kitted, shop, under
from gaolkit.kit.checks import one_of, whole
from gaolkit.kit.controls import (
    Panel,
    button,
    buttons,
    choice,
    controls,
    labelled,
    stepper,
    text_field,
)
from gaolkit.kit.rules import WHITE, Side
from gaolkit.kit.text import counted

_ROLES = {role: role.title() for role in Role}
_PARTS = {
    part: part for part in ("name", "count", "role", "fire_power", "kill_rate", "melee_bonus")
}


def edited(army: Army, edit: str, options: Options) -> Army:
    """Apply "title=Guards", "add=leader", "kit 2=boots" or "count 2=9". 0 drops the troop."""
    target, _, value = edit.partition("=")
    if edit.startswith("kit "):
        return kitted(army, edit.removeprefix("kit "), options)
    if target == "title":
        return Army(value, army.troops)
    if target == "add":
        return Army(army.name, [*army.troops, Troop(role=value)])
    part, _, number = target.partition(" ")
    index, troops = whole(number, "The troop", 1, len(army.troops)) - 1, list(army.troops)
    if (part, value.strip()) == ("count", "0"):
        del troops[index]
    else:
        changes: dict[str, Any] = {
            one_of(part, "a part of a troop", _PARTS): value.replace("−", "-")
            if part != "name"
            else value
        }
        if part == "role":
            changes["kit"] = troops[index].kit & {*kit_for(one_of(value, "a role", ROLES))}
        troops[index] = replace(troops[index], **changes)
    return Army(army.name, troops)


def totals(army: Army, options: Options) -> str:
    fire = sum(troop.count * troop.fire_power for troop in army.troops)
    parts = (
        counted(army.figures, "figure"),
        counted(army.leaders, "leader"),
        f"size {army.counts(options)}",
    )
    return " · ".join([*parts, f"Fire Power {fire}"])


def troop_rows(army: Army, side: Side, event: str) -> h.Node:
    """A roster whose rows open to be changed."""

    def row(number: int, troop: Troop) -> h.Element:
        def setting(part: str) -> str:
            return f"{event}{part} {number}="

        return h.details(".troop", data_key=f"{number} of {len(army.troops)}")[
            h.summary[
                troop_token(troop, side),
                h.span[troop.name, h.small[values(troop)]],
                h.b[troop.count],
            ],
            controls(
                stepper("Figures", setting("count"), troop.count, 1, MOST_FIGURES),
                stepper("Fire Power", setting("fire_power"), troop.fire_power, 0, HIGHEST_VALUE),
                stepper("Kill Rate", setting("kill_rate"), troop.kill_rate, 0, HIGHEST_VALUE),
                bonus_stepper(setting("melee_bonus"), troop),
                choice("Role", setting("role"), troop.role, _ROLES),
                labelled(
                    "Name",
                    text_field(f"Name of {side} troop {number}", setting("name"), troop.name),
                ),
                button("Remove", setting("count") + "0", "quiet", label=f"Remove {troop.name}"),
            ),
        ]

    return [
        h.div[(row(number, troop) for number, troop in enumerate(army.troops, 1))],
        adders(event),
    ]


def editor(army: Army, side: Side, options: Options, event: str) -> h.Element:
    return h.div(".army", role="group", aria_label=f"{side}'s army")[
        labelled(
            f"{side}'s army", text_field(f"Name of {side}'s army", f"{event}title=", army.name)
        ),
        h.p(".small")[totals(army, options)],
        troop_rows(army, side, event),
    ]


def bonus_stepper(event: str, troop: Troop) -> h.Element:
    return stepper("Melee Bonus", event, troop.melee_bonus, LOWEST_BONUS, HIGHEST_VALUE)


def adders(event: str) -> h.Element:
    return h.div(".buttons.adders")[
        (button(f"+ {role}", f"{event}add={role}", label=f"Add a {role}") for role in Role)
    ]


def in_words(army: Army, options: Options) -> str:
    troops = (
        f"  {troop.count} {troop.name}, {troop.role}: {values(troop)}" for troop in army.troops
    )
    return "\n".join([*troops, f"{army.name or 'The army'}: {totals(army, options)}"])


@dataclass(frozen=True)
class ArmyBuilder(Panel, kind="ghosts.army"):
    army: Army = PARATROOPS
    options: Options = PRINTED

    def with_options(self, options: Options) -> Self:
        return replace(self, army=under(self.army, options), options=options)

    def on_edit(self, edit: str) -> Self:
        army = edited(self.army, edit, self.options)
        army.check_full(self.options)
        return replace(self, army=army)

    def on_sample(self, number: str) -> Self:
        return replace(
            self, army=SAMPLE_ARMIES[whole(number, "The army", 0, len(SAMPLE_ARMIES) - 1)]
        )

    def view(self) -> h.Node:
        samples = (button(army.name, f"sample:{n}") for n, army in enumerate(SAMPLE_ARMIES))
        return [
            buttons(samples),
            editor(self.army, WHITE, self.options, "edit:"),
            shop("Kit", self.army, self.options, "edit:"),
        ]

    def describe(self) -> str:
        return in_words(self.army, self.options)
