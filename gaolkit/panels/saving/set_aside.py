"""The frame's guarantee: whatever an event discards of the reader's can be brought back.

No panel has to remember it. The frame compares its contents before and after every event.
"""

from dataclasses import replace
from itertools import count
from typing import TypeVar

from gaolkit.panels.frame.state import FrameState
from gaolkit.panels.panel import Panel
from gaolkit.panels.saving.contents import MUCH, Contents, missing
from gaolkit.panels.saving.saves import Aside, Save, write_save

F = TypeVar("F", bound=FrameState)

MOST_ASIDE = 20
_LONGEST_LABEL = 160


def guarded(before: FrameState, after: F, fresh: Panel, is_replaced: bool) -> F:
    """The frame after an event, with a way back. `fresh` is the panel as the book has it.

    A large loss is set aside. A small one, such as a move taken back, is held only until the
    reader goes on, so that it takes up no place.
    """
    old, new, book = before.now.contents(), after.now.contents(), fresh.contents()
    if not missing(old, new, book):
        return after if old.keys() >= new.keys() else replace(after, undone=None)
    if is_replaced or _is_large(before.now, after.now, old, new):
        return _put_aside(replace(after, undone=None), before.now, fresh)
    # Small losses add up, as when Undo is pressed again and again.
    earlier = before.undone
    if earlier is None or missing(old, earlier.contents()):
        return replace(after, undone=before.now)
    return _put_aside(after, earlier, fresh) if missing(earlier.contents(), new) >= MUCH else after


def _is_large(was: Panel, now: Panel, old: Contents, new: Contents) -> bool:
    gone, come = missing(old, new), missing(new, old)
    if game := was.shown_game():
        sequel = now.shown_game()
        return not sequel or sequel.start != game.start or gone + come >= MUCH
    return gone + come >= MUCH or gone > come + 1


def _put_aside(frame: F, panel: Panel, fresh: Panel) -> F:
    save = write_save(Save(panel, frame.house))
    if frame.aside and frame.aside[0].save == save and frame.undone:
        return frame
    what = "The game that was here" if panel.shown_game() else "What was here"
    told = f"{frame.told} {what} is under “Set aside”.".strip()
    label = " ".join(panel.summary(fresh).split())
    short = label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"
    return shelved(replace(frame, told=told), Aside(short, save))


def shelved(frame: F, *items: Aside) -> F:
    """The frame with more set aside, newest first. Each entry has a label of its own."""
    aside = list(frame.aside)
    for item in reversed(items):
        aside = [each for each in aside if each.save != item.save]
        labels = (f"{item.label} ({n})" if n > 1 else item.label for n in count(1))
        taken = {each.label for each in aside}
        aside.insert(0, item._replace(label=next(each for each in labels if each not in taken)))
    gone = "".join(f" To make room, “{old.label}” was deleted." for old in aside[MOST_ASIDE:])
    return replace(frame, aside=tuple(aside[:MOST_ASIDE]), told=frame.told + gone)
