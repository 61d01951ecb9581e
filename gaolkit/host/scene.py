"""A live table's board and words, drawn once for everyone who is at it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import htpy as h
from markupsafe import Markup

from gaolkit.core import Side
from gaolkit.core.sides import SIDES
from gaolkit.host import referee
from gaolkit.host.links import play_page
from gaolkit.host.live_table import LiveTable
from gaolkit.panels.controls.log import log
from gaolkit.panels.controls.transfer import Way, download_button
from gaolkit.panels.frame.toolbar import record_name
from gaolkit.panels.play.new_game import NewGame
from gaolkit.panels.play.table import Table
from gaolkit.panels.saving.saves import link_to, record_of
from gaolkit.systems.registry import system_named

_NOTHING = Markup()


class Scene(NamedTuple):
    picture: Markup
    prompt: Markup = _NOTHING
    choices: Markup = _NOTHING
    recent: Markup = _NOTHING
    notes: Markup = _NOTHING
    movers: Mapping[str, Markup] = {}
    """The picture and the notes as the player to move sees them."""
    may_take_back: tuple[Side, ...] = ()
    ending: Markup = _NOTHING
    """The ways on from a finished game."""


def scene_of(table: LiveTable) -> Scene:
    if isinstance(lobby := table.panel, NewGame):
        return Scene(_html(lobby.table(lobby.first_position()).picture(live=False)))
    if table.free_sides and isinstance(table.panel, Table):
        return Scene(_html(table.panel.picture(live=False)))
    board = table.board
    recent = _html(log(board.recent_lines(), "What just happened"))
    scene = Scene(_picture(board), _html(board.prompt()), recent=recent)
    if (side := board.state.to_act) is None:
        return scene._replace(ending=_html(_ways_on(table)))
    # A board that waits for a bot leaves out what is only for the player to move.
    waiting = replace(board, opponent="random", opponent_side=side)
    return scene._replace(
        picture=_picture(waiting),
        notes=_html(waiting.notes()),
        may_take_back=tuple(each for each in SIDES if referee.taken_back(board, each)),
        movers={"picture": scene.picture, "notes": _html(board.notes())},
        choices=_html(board.choosers_controls()),
    )


def _picture(board: Table[Any]) -> Markup:
    return _html([board.chances_bar(), board.picture()])


def _ways_on(table: LiveTable) -> h.Node:
    board = replace(referee.with_coach(table.board, True), undo_limit=None)
    review = play_page(table) + link_to(system_named(board.system).lobby.kind, board)
    name, record = record_name(board.game), record_of(board, board.game)
    return [Way("Review the game", review).view(), download_button("Save the game", name, record)]


def _html(node: h.Node) -> Markup:
    return Markup(h.fragment[node])
