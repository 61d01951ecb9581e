"""`gaolkit rules`: look a rule up, or search for one."""

from typing import Annotated, Any

import typer

from gaolkit.core import MalformedInput, Rule
from gaolkit.core.checks import shown
from gaolkit.core.registry import SYSTEMS
from gaolkit.systems import find_rule, search_rules, system_of_rule
from gaolkit.terminal import AsJson, console, print_json


def rules(
    words: Annotated[
        list[str] | None, typer.Argument(help="A rule's id, a system, or words to search for.")
    ] = None,
    system: Annotated[str | None, typer.Option(help="Look in one system only.")] = None,
    as_json: AsJson = False,
) -> None:
    """Print a rule by its id, or list the rules that match some words."""
    words = words or []
    if words and system is None and words[0].lower() in SYSTEMS:
        system, *words = words
    query = " ".join(words)
    prefixes = tuple(f"{each.prefix}-" for each in SYSTEMS.values())
    is_id = len(words) == 1 and query.lower().startswith(prefixes)
    found = [find_rule(query)] if is_id else search_rules(query, system)
    if as_json:
        print_json([_as_data(rule) for rule in found])
    elif not found:
        raise MalformedInput(f"No rule mentions {shown(query)}.")
    elif len(found) == 1:
        console.print(str(found[0]))
    else:
        for rule in found:
            console.print(f"{rule.id:<22}{rule.title}: {rule.summary}")


def _as_data(rule: Rule) -> dict[str, Any]:
    return {
        "id": rule.id,
        "system": system_of_rule(rule.id).name,
        "number": rule.number,
        "title": rule.title,
        "text": rule.text,
        "summary": rule.summary,
        "rulings": [ruling._asdict() for ruling in rule.rulings],
        "address": rule.address,
    }
