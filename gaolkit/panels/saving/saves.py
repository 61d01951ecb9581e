"""A panel as a link or as a save in the browser, and whatever a reader opens as a panel."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from gaolkit import bots
from gaolkit.bots.catalogue import titles
from gaolkit.core import Game, MalformedInput
from gaolkit.core.checks import whole
from gaolkit.core.fields import LARGEST
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.sides import side_named
from gaolkit.files.editions import built_in
from gaolkit.files.envelope import message_with
from gaolkit.files.records import edition_in, is_record, read_record, write_record
from gaolkit.files.text import as_text
from gaolkit.panels.edition.house_rules import HouseRules
from gaolkit.panels.learn.exercise import LessonChanged
from gaolkit.panels.panel import Panel
from gaolkit.panels.registry import board
from gaolkit.panels.saving.codec import decode, encode
from gaolkit.panels.saving.vetting import vetted
from gaolkit.storage import links
from gaolkit.storage.aside import SAVE_FORMAT, Aside
from gaolkit.storage.formats import check_format
from gaolkit.storage.seeds import without_seeds
from gaolkit.systems.edition import Edition

_LESSON_CHANGED = "The lesson has changed since it was made, so this is a plain board."
_BOT = re.compile(r"// (White|Black) is played by the ([\w-]{1,40}) bot")


class Save(NamedTuple):
    panel: Panel
    house: tuple[BaseOptions, ...] = ()
    """The house rules that the panel was following."""
    aside: tuple[Aside, ...] = ()
    undone: Panel | None = None


def write_save(save: Save) -> str:
    data = {name: part for name, part in encode(save).items() if part is not None}
    return links.write_json({"format": SAVE_FORMAT, **data})


def read_save(text: str) -> Save:
    data = links.read_json(text)
    if not isinstance(data, dict):
        raise MalformedInput("The data is damaged.")
    check_format("save", whole(data.get("format"), "A save's format", 0, LARGEST), SAVE_FORMAT)
    # It has been drawn before, and a slow phone must never cost a reader their own game.
    panel = _stored_panel(data.get("panel"), limited=False).panel
    house = decode(tuple[BaseOptions, ...], data.get("house", []))
    undone = data.get("undone") and _stored_panel(data["undone"], limited=False).panel
    return Save(panel, house, decode(tuple[Aside, ...], data.get("aside", [])), undone or None)


def saved_edition(save: str) -> Edition:
    """The edition in the save of its page. No text means the book's own."""
    if not save:
        return built_in()
    panel = read_save(save).panel
    if not isinstance(panel, HouseRules):
        raise MalformedInput("The data is damaged.")
    return panel.edition


def record_of(panel: Panel, game: Game[Any]) -> str:
    """A panel's game as a record. Who plays is a remark, as it is no part of the game."""
    heading, _, rest = write_record(game, edition=panel.edition_named()).partition("\n")
    seat = panel.bot_seat()
    remark = [f"// {seat[1]} is played by the {seat[0]} bot."] if seat else []
    return "\n".join([heading, *remark, rest])


def link_to(place: str, panel: Panel, with_seed: bool = False) -> str:
    """Only an example's or a lesson's link has its seed, which is the book's and no secret."""
    return links.write_link(place, encode(panel) if with_seed else without_seeds(encode(panel)))


class Opened(NamedTuple):
    panel: Panel
    remark: str = ""
    """How it differs from what was stored."""
    place: str = ""
    """For a link, the panel that it was made for."""


def holds_game(text: str) -> bool:
    return links.is_link(text) or is_record(text)


def opened(data: str | bytes) -> Panel:
    """The panel in a link, or a board for the game in a record."""
    return opening(data).panel


def opening(data: str | bytes) -> Opened:
    text = as_text(data)
    if not text.strip():
        raise MalformedInput("There is nothing to open. Paste a saved game or a link first.")
    if links.is_link(message := message_with(text, holds_game)) and not is_record(message):
        place, stored = links.read_placed(message)
        return _stored_panel(stored)._replace(place=place)
    table = vetted(lambda: _board_for(text))
    return Opened(table, _who_plays(table))


def _who_plays(table: Panel) -> str:
    game = table.whole_game()
    if not game or game.state.is_over or not bots.names(table.system_name()):
        return ""
    if seat := table.bot_seat():
        return f"The {titles(table.system_name())[seat[0]]} plays {seat[1]}."
    return "It names no bot, so two people play. For a bot, see “Who plays”."


def _stored_panel(data: Any, limited: bool = True) -> Opened:
    try:
        return Opened(vetted(lambda: decode(Panel, data), limited))
    except LessonChanged as changed:
        table = changed.table
        return Opened(vetted(table.settled, limited), _LESSON_CHANGED)


def _board_for(record: str) -> Panel:
    game = read_record(record)
    table = replace(board(game), edition=edition_in(record))
    seat = _BOT.search(record)
    if seat and seat[2] in bots.names(table.system):
        table = replace(table, opponent=seat[2], opponent_side=side_named(seat[1]))
    return table
