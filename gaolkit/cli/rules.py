"""`gaolkit rules`: look a rule up, or search for one."""

from typing import Annotated, Any

import typer

from gaolkit.core import MalformedInput, Rule
from gaolkit.core.checks import shown
from gaolkit.systems import find_rule, search_rules, system_of_rule
from gaolkit.systems.registry import SYSTEMS
from gaolkit.terminal import (
    AsJson,
    EditionFile,
    Settings,
    console,
    edition_at,
    print_json,
    with_settings,
)


def rules(
    words: Annotated[
        list[str] | None, typer.Argument(help="A rule's id, a system, or words to search for.")
    ] = None,
    system: Annotated[str | None, typer.Option(help="Look in one system only.")] = None,
    as_json: AsJson = False,
    option: Settings = None,
    edition: EditionFile = None,
) -> None:
    """Print a rule by its id, or list the rules that match some words."""
    words = words or []
    if words and system is None and words[0].lower() in SYSTEMS:
        system, *words = words
    query = " ".join(words)
    prefixes = tuple(f"{each.prefix}-" for each in SYSTEMS.values())
    is_id = len(words) == 1 and query.lower().startswith(prefixes)
    house = edition_at(edition)
    found = [find_rule(query, house)] if is_id else search_rules(query, system, house)
    house = with_settings(house, option, (system_of_rule(rule.id).name for rule in found))
    found = [find_rule(rule.id, house) for rule in found]
    if as_json:
        print_json([_as_data(rule) for rule in found])
    elif not found:
        raise MalformedInput(f"No rule mentions {shown(query)}.")
    elif len(found) == 1:
        console.print(str(found[0]))
        if found[0].printed:
            console.print("(Changed from the printed rule.)")
    else:
        for rule in found:
            mark = f" ({rule.ours or 'changed'})".lower() if rule.ours or rule.printed else ""
            console.print(f"{rule.id:<21} {rule.title}: {rule.summary}{mark}")


def _as_data(rule: Rule) -> dict[str, Any]:
    return {
        "id": rule.id,
        "system": system_of_rule(rule.id).name,
        "number": rule.number,
        "title": rule.title,
        "text": rule.text,
        "summary": rule.summary,
        "rulings": [ruling._asdict() for ruling in rule.rulings],
        "changed": rule.printed is not None,
        "ours": rule.ours,
        "address": rule.address,
    }
