"""The pytest plugin that a book needs under nbval. Name it in a conftest's `pytest_plugins`."""

from difflib import SequenceMatcher
from typing import Any

from gaolkit.panels.walk.transcript import CASE

_MOST_CHANGES = 6


def pytest_collectstart(collector: Any) -> None:
    """Notebooks store text alone, and nbval compares all of it."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", "application/vnd.jupyter.widget-view+json")


def pytest_itemcollected(item: Any) -> None:
    """A failing cell names its rule and its case, in place of two whole texts."""
    if hasattr(item, "format_output_compare"):
        item.format_output_compare = lambda _kind, stored, now: item.comparison_traceback.append(
            changes(str(stored), str(now))
        )


def changes(stored: str, now: str) -> str:
    """What changed between a cell's stored text and what the engine now gives."""
    old, new = _cases(stored), _cases(now)
    found = [
        change
        for title in old | new
        for change in _differences(title, old.get(title, []), new.get(title, []))
    ]
    if (more := len(found) - _MOST_CHANGES) > 0:
        found[_MOST_CHANGES:] = [f"…and {more} more."]
    return "\n".join([*found, "If the change is meant, `make refresh` accepts it."])


def _cases(text: str) -> dict[str, list[str]]:
    """The lines of each walkthrough, by its title. What comes before the first has none."""
    found: dict[str, list[str]] = {"": []}
    lines = found[""]
    for line in text.splitlines():
        if line.startswith(CASE):
            lines = found.setdefault(line.removeprefix(CASE), [])
        else:
            lines += line.strip().removeprefix("= ").split(" | ")
    return found


def _differences(title: str, old: list[str], new: list[str]) -> list[str]:
    def shown(label: str, lines: list[str]) -> str:
        return f"  {label} " + "\n       ".join(lines or ["(nothing)"])

    return [
        "\n".join([title or "The cell's text", shown("was:", old[a:b]), shown("now:", new[c:d])])
        for kind, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        if kind != "equal"
    ]
