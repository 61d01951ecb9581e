"""`gaolkit diff`: what changes from one edition to another."""

from typing import Annotated, Any

import typer

from gaolkit.systems.differences import Difference, differences
from gaolkit.terminal import AsJson, console, edition_at, print_json

_EDITION = "An edition's file, or 'printed'."


def diff(
    a: Annotated[str, typer.Argument(help=f"The old rules. {_EDITION}")],
    b: Annotated[str, typer.Argument(help=f"The new rules. {_EDITION}")],
    as_json: AsJson = False,
) -> None:
    """Print each changed rule's old and new words, and the exact odds that moved most."""
    old, new = edition_at(a), edition_at(b)
    found = differences(old, new)
    if as_json:
        return print_json({"a": old.title, "b": new.title, "games": list(map(_as_data, found))})
    parts = list(map(str, found)) or ["Nothing differs."]
    return console.print("\n\n".join([f"{old.title} → {new.title}", *parts]))


def _as_data(found: Difference) -> dict[str, Any]:
    return {
        "system": found.system,
        "rules": [
            {"id": new.id, "title": new.title, "old": was, "new": now}
            for old, new in found.rules
            for was, now in found.sentences(old, new)
        ],
        "added": found.added,
        "dropped": found.dropped,
        "as_printed": [title for title, _ in found.as_printed],
        "odds": [{"case": case, "old": was, "new": now} for case, was, now in found.odds],
    }
