"""A live table's board and words, drawn once for everyone who is at it."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

import htpy as h
from markupsafe import Markup

from gaolkit import bots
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
_CONTROL = re.compile(r'(?<! hidden) data-event="(?!cite:)')


class Scene(NamedTuple):
    picture: Markup
    prompt: Markup = _NOTHING
    choices: Markup = _NOTHING
    recent: Markup = _NOTHING
    notes: Markup = _NOTHING
    others_notes: Markup = _NOTHING
    """The notes for whoever is not to move."""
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
    scene = Scene(_html(board.picture()), _html(board.prompt()), recent=recent)
    if (side := board.state.to_act) is None:
        return scene._replace(ending=_html(_ways_on(table)))
    notes = others_notes = _notes(board)
    if _CONTROL.search(notes):
        # A board that waits for a bot leaves out what is only for the player to move.
        bot = bots.names(board.system)[0]
        others_notes = _notes(replace(board, opponent=bot, opponent_side=side))
    return scene._replace(
        choices=_html([board.roll_in_question(), board.choices()]),
        notes=notes,
        others_notes=others_notes,
        may_take_back=tuple(each for each in SIDES if referee.taken_back(board, each)),
    )


def _ways_on(table: LiveTable) -> h.Node:
    board = replace(referee.with_aids(table.board, True), undo_limit=None)
    review = play_page(table) + link_to(system_named(board.system).lobby.kind, board)
    name, record = record_name(board.game), record_of(board, board.game)
    return [Way("Review the game", review).view(), download_button("Save the game", name, record)]


def _notes(board: Table[Any]) -> Markup:
    """Without the switches for its aids, which take both players' consent here."""
    html = str(_html(board.notes()))
    for aid in board.aids:
        html = html.replace(f' data-event="set:{aid}=', f' hidden data-event="set:{aid}=')
    return Markup(html)


def _html(node: h.Node) -> Markup:
    return Markup(h.fragment[node])
