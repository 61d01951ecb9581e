"""Plays a walkthrough's taps on its panel, with its set dice."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from gaolkit.core import BrokenRule, GaolkitError, Line, MalformedInput
from gaolkit.core.words import counted
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table
from gaolkit.panels.walk.script import Tap, Walkthrough, filled


class Moment(NamedTuple):
    """How things stand after some of the taps."""

    panel: Panel
    caption: str
    lines: tuple[Line, ...] = ()
    """What the last tap added to the log."""
    refusal: Line | None = None


@lru_cache(maxsize=64)
def moments(walk: Walkthrough) -> tuple[Moment, ...]:
    """The start, and a moment for each tap, whether or not it goes as its author expects."""
    found = [Moment(walk.start(), walk.answer)]
    for tap in walk.taps:
        before, refusal = found[-1].panel, None
        try:
            after = _pressed(before, tap)
        except BrokenRule as error:
            after, refusal = before, Line(error.reason, error.rule)
        except GaolkitError as error:
            after, refusal = before, Line(str(error), "")
        if callable(tap.caption):
            caption = tap.caption(after)
        else:
            caption = filled(tap.caption, after.current_options() or walk.options)
        found.append(Moment(after, caption, _news(before, after), refusal))
    return tuple(found)


def _pressed(panel: Panel, tap: Tap) -> Panel:
    if not tap.dice:
        return panel.handle(tap.event)
    if not isinstance(panel, Table):
        raise MalformedInput("Only a board's dice can be set.")
    # A table that expects real dice stops at every roll.
    table: Any = replace(panel, real_dice=True)
    table = table if tap.event == "roll" else table.handle(tap.event)
    faces = tap.dice
    while faces:
        wanted = len(table.state.dice()) if table.state.is_chance else 0
        if not 0 < wanted <= len(faces):
            raise MalformedInput(f"The next roll takes {counted(wanted, 'die', 'dice')}: {faces}.")
        table, faces = table.play(table.state.step_for(faces[:wanted])), faces[wanted:]
    after: Panel = replace(table, real_dice=panel.real_dice).settled()
    return after


def _news(before: Panel, after: Panel) -> tuple[Line, ...]:
    if not (isinstance(before, Table) and isinstance(after, Table)):
        return ()
    pairs = enumerate(zip(before.game.steps, after.game.steps, strict=False))
    shared = next((n for n, (old, new) in pairs if old != new), len(before.game.steps))
    return tuple(after.lines_from(shared))
