"""A live table before both players have sat down: its invitation, its rules and the forces."""

import htpy as h

from gaolkit.core import Side
from gaolkit.core.sides import SIDES
from gaolkit.host.links import offered
from gaolkit.host.live_table import LiveTable, Role, invitation_of
from gaolkit.host.scene import Scene
from gaolkit.panels.controls.inputs import button, buttons, choice, folded, text_field
from gaolkit.panels.play.new_game import NewGame
from gaolkit.panels.play.rosters import loader
from gaolkit.systems.registry import system_of


def waiting_view(table: LiveTable, scene: Scene, role: Role, address: str) -> h.Node:
    own = table.sides_prepared_by(role)
    sides = sorted(SIDES, key=lambda side: side not in own)
    return [
        role.is_opener and _invitation(table, role, address),
        h.p(".house-banner")[rules_in_words(table)],
        h.div(".pair")[(_seat(table, side, role, side in own) for side in sides)],
        h.div(".diagram")[scene.picture],
    ]


def rules_in_words(table: LiveTable) -> h.Node:
    options, edition = table.panel.current_options(), table.panel.edition_named()
    changes = "; ".join(options.in_words()) if options else ""
    title = f"This table plays {edition or ('house rules' if changes else 'the printed rules')}."
    return [h.b[title], changes and f" {changes}."]


def _invitation(table: LiveTable, role: Role, address: str) -> h.Node:
    sides = {side.name.lower(): str(side) for side in SIDES} | {"none": "Neither"}
    whom = "your friend" if role.side else "the players"
    return [
        h.p[f"Send this link to {whom}, or let them scan it."],
        offered("The invitation", f"{address}/{invitation_of(role.key)}", is_invitation=True),
        choice("You play", "sit:", role.side.name.lower() if role.side else "none", sides),
    ]


def _seat(table: LiveTable, side: Side, role: Role, is_own: bool) -> h.Node:
    lobby, is_free = table.panel, side in table.free_sides
    who = "You" if side is role.side else table.player(side)
    title = f"{side}'s seat is free" if is_free else f"{who} will play"
    name = text_field(f"{side}'s name", f"name:{side} ", table.seats[side].name, "Your name")
    sit = button(f"Sit down as {side}", f"sit:{side} ", "primary")
    return h.div(".aside.seat", data_key=str(side))[
        h.p[h.b[title, side is role.side and f" {side}"]],
        is_own and (role.side or role.is_invited) and buttons(name, role.is_invited and sit),
        isinstance(lobby, NewGame) and side in lobby.chosen and _force(lobby, side, is_own),
    ]


def _force(lobby: NewGame, side: Side, is_own: bool) -> h.Node:
    force, system = lobby.chosen[side], system_of(lobby.options)
    return [
        h.p(".small")[lobby.force_in_words(force, side)],
        is_own
        and folded(
            "Change this force",
            buttons(button("Bring mine from Play", f"bring:{side} ")),
            lobby.force_controls(force, side, f"edit:{side} "),
            bool(system.roster) and loader(system.name, side.name.lower(), f"{side}'s", force),
        ),
    ]
