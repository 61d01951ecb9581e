"""The frame's guarantee: whatever an event discards of the reader's can be brought back.

No panel has to remember it. The frame compares its contents before and after every event.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeVar

from gaolkit.core.rules.options import BaseOptions
from gaolkit.panels.frame.state import FrameState
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table
from gaolkit.panels.saving.codec import encode
from gaolkit.panels.saving.contents import MUCH, Contents, missing, without_options
from gaolkit.panels.saving.saves import Save, write_save
from gaolkit.storage.aside import Aside, with_aside

F = TypeVar("F", bound=FrameState)

_LONGEST_LABEL = 240


def guarded(before: FrameState, after: F, fresh: Panel, is_replaced: bool) -> F:
    """The frame after an event, with a way back. `fresh` is the panel as the book has it.

    A large loss is set aside, and so is any that a change of rules brings with it. A small one,
    such as a move taken back, is held only until the reader goes on, so that it takes up no place.
    """
    was, now = before.now, after.now
    old, new, book = was.contents(), now.contents(), fresh.contents()
    if not missing(old, new, book):
        return after if old.keys() >= new.keys() else replace(after, undone=None)
    by_rules = was.current_options() != now.current_options() and is_cut(was, now, fresh)
    if is_replaced or by_rules or _is_large(was, now, old, new):
        return put_aside(replace(after, undone=None), was, after.house, fresh)
    # Small losses add up, as when Undo is pressed again and again.
    earlier = before.undone
    if earlier is None or missing(old, earlier.contents()):
        return replace(after, undone=was)
    if missing(earlier.contents(), new) >= MUCH:
        return put_aside(after, earlier, after.house, fresh)
    return after


def is_cut(was: Panel, now: Panel, fresh: Panel) -> bool:
    """Whether a change of rules has cost the reader anything but the old rules themselves."""
    if was == now:
        return False
    return bool(missing(without_options(was.contents()), now.contents(), fresh.contents()))


def _is_large(was: Panel, now: Panel, old: Contents, new: Contents) -> bool:
    gone, come = missing(old, new), missing(new, old)
    if game := was.shown_game():
        sequel = now.shown_game()
        return not sequel or sequel.start != game.start or gone + come >= MUCH
    return gone + come >= MUCH or gone > come + 1


def put_aside(frame: F, panel: Panel, house: tuple[BaseOptions, ...], fresh: Panel) -> F:
    """`house` is the house rules that the panel was following."""
    save = write_save(Save(panel, house))
    if frame.aside and frame.aside[0].save == save and frame.undone:
        return frame
    what = "The game that was here" if panel.shown_game() else "What was here"
    told = f"{frame.told} {what} is under “Set aside”.".strip()
    return shelved(replace(frame, told=told), Aside(_label(panel, fresh), save))


def shelved(frame: F, *items: Aside) -> F:
    return replace(frame, aside=with_aside(frame.aside, *items))


def _label(panel: Panel, fresh: Panel) -> str:
    """The panel's summary, and any names of the reader's that it leaves out."""
    summary = _shortened(" ".join(panel.summary(fresh).split()), _LONGEST_LABEL * 2 // 3)
    forces = panel.lobby() if isinstance(panel, Table) else panel
    usual = set(_names_in(encode(fresh)))
    own = [n for n in dict.fromkeys(_names_in(encode(forces))) if n not in usual]
    names = ", ".join(name for name in own if name not in summary)
    return _shortened(f"{summary} ({names})" if names else summary, _LONGEST_LABEL)


def _names_in(data: Any) -> Iterator[str]:
    if isinstance(data, dict) and isinstance(name := data.get("name"), str):
        yield name
    if isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _names_in(part)


def _shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"
