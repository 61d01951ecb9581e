"""A panel as a link or as a save in the browser, and whatever a reader opens as a panel."""

import zlib
from dataclasses import replace
from typing import Any, NamedTuple

from gaolkit.core import MalformedInput
from gaolkit.core.checks import whole
from gaolkit.core.edition import Edition
from gaolkit.core.options import BaseOptions
from gaolkit.core.registry import system_of
from gaolkit.core.words import counted
from gaolkit.files.editions import built_in
from gaolkit.files.envelope import message_with
from gaolkit.files.records import edition_in, is_record, read_record
from gaolkit.files.text import as_text
from gaolkit.panels.codec import decode, encode
from gaolkit.panels.fields import LARGEST
from gaolkit.panels.house_rules import HouseRules
from gaolkit.panels.learn.exercise import LessonChanged
from gaolkit.panels.panel import Panel
from gaolkit.panels.registry import board
from gaolkit.panels.vetting import vetted
from gaolkit.storage import links
from gaolkit.storage.formats import check_format

FORMAT = 1
_LONGEST_LABEL = 120
_LESSON_CHANGED = "The lesson has changed since it was made, so this is a plain board."
_NO_SEATS = "A saved game does not say who played: you now play both sides."


class Aside(NamedTuple):
    """Something that was replaced. It stays as text, so even one that cannot be read is kept."""

    label: str
    save: str


class Save(NamedTuple):
    panel: Panel
    house: tuple[BaseOptions, ...] = ()
    """The house rules that the panel was following."""
    aside: tuple[Aside, ...] = ()


def write_save(save: Save) -> str:
    return links.write_json({"format": FORMAT, **encode(save)})


def read_save(text: str) -> Save:
    data = links.read_json(text)
    if not isinstance(data, dict):
        raise MalformedInput("The data is damaged.")
    check_format("save", whole(data.pop("format", None), "A save's format", 0, LARGEST), FORMAT)
    # It has been drawn before, and a slow phone must never cost a reader their own game.
    panel = _stored_panel(data.get("panel"), limited=False).panel
    house = decode(tuple[BaseOptions, ...], data.get("house", []))
    return Save(panel, house, decode(tuple[Aside, ...], data.get("aside", [])))


def saved_edition(save: str) -> Edition:
    """The edition in the save of its page. No text means the book's own."""
    if not save:
        return built_in()
    panel = read_save(save).panel
    if not isinstance(panel, HouseRules):
        raise MalformedInput("The data is damaged.")
    return panel.edition


def as_aside(save: Save) -> Aside:
    label = save.panel.describe().rpartition("\n")[2]
    if game := save.panel.whole_game():
        length = counted(len(game.steps), "step")
        label = f"{system_of(game.start).title}, {length}. {game.state.prompt().text}"
    short = label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"
    return Aside(short, write_save(save))


def link_to(place: str, panel: Panel) -> str:
    return links.write_link(place, encode(panel))


class Opened(NamedTuple):
    panel: Panel
    remark: str = ""
    """How it differs from what was stored."""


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
        return _stored_panel(links.read_link(message))
    return Opened(vetted(lambda: _board_for(text)), _NO_SEATS)


def _stored_panel(data: Any, limited: bool = True) -> Opened:
    try:
        return Opened(vetted(lambda: decode(Panel, data), limited))
    except LessonChanged as changed:
        table = changed.table
        return Opened(vetted(table.settled, limited), _LESSON_CHANGED)


def _board_for(record: str) -> Panel:
    game = read_record(record)
    table: Any = board(game)
    # A record holds no seed. Taking one from its text keeps games from sharing their dice.
    seeded: Panel = replace(table, seed=zlib.crc32(record.encode()), edition=edition_in(record))
    return seeded
