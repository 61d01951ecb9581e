"""Whether a loss is worth setting aside, and what to call it there."""

from collections.abc import Iterator
from typing import Any

from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table
from gaolkit.panels.saving.codec import encode
from gaolkit.panels.saving.contents import MUCH, Contents, missing, without_options

_LONGEST_LABEL = 240


def is_cut(was: Panel, now: Panel, fresh: Panel) -> bool:
    """Whether a change of rules has cost the reader anything but the old rules themselves."""
    if was == now:
        return False
    return bool(missing(without_options(was.contents()), now.contents(), fresh.contents()))


def is_large(was: Panel, now: Panel, old: Contents, new: Contents) -> bool:
    gone, come = missing(old, new), missing(new, old)
    if game := was.shown_game():
        sequel = now.shown_game()
        return not sequel or sequel.start != game.start or gone + come >= MUCH
    return gone + come >= MUCH or gone > come + 1


def label_of(panel: Panel, fresh: Panel) -> str:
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
