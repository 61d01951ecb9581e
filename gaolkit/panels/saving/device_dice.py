"""Gives the games in a link or a record this device's own dice. See `storage.seeds`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gaolkit.core.fields import hints
from gaolkit.panels.frame.state import FrameState
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table
from gaolkit.panels.saving.codec import encode
from gaolkit.storage.aside import stored_save
from gaolkit.storage.positions import write_position
from gaolkit.storage.schema import Data
from gaolkit.storage.seeds import seed_from, tables_in


def taken_in(panel: Panel, frame: FrameState, secret: str, by_link: bool) -> Panel:
    """The panel with its table, or the tables that it holds, ready to play on in this frame."""
    if isinstance(panel, Table):
        return replace(panel, seed=_seed(panel, frame, secret)).opened_over(frame.now, by_link)
    parts = {name: getattr(panel, name) for name in hints(type(panel))}
    tables: dict[str, Any] = {
        name: taken_in(part, frame, secret, by_link)
        for name, part in parts.items()
        if isinstance(part, Table) and part.full
    }
    return replace(panel, **tables) if tables else panel


def _seed(table: Table[Any], frame: FrameState, secret: str) -> int:
    """A game that was played to this point here goes on with the dice that it had."""
    game = table.whole_game()
    start, steps = write_position(game.start), game.notation.split()
    for held in _held(frame):
        played = f"{held['game']['steps']} {held.get('ahead', '')}".split()
        if held["game"]["start"] == start and played[: len(steps)] == steps:
            return int(held["seed"])
    return seed_from(secret, start)


def _held(frame: FrameState) -> Iterator[Data]:
    for panel in (frame.now, frame.undone):
        yield from tables_in(encode(panel))
    for item in frame.aside:
        yield from tables_in((stored_save(item.save) or {}).get("panel"))
