"""`gaolkit rules`: look a rule up, or search for one."""

from typing import Annotated, Any

import typer

from gaolkit.cli.editions import EditionFile, edition_at
from gaolkit.core import MalformedInput, Rule
from gaolkit.core.checks import shown
from gaolkit.systems import find_rule, search_rules, system_of_rule
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import SYSTEMS
from gaolkit.terminal import AsJson, Settings, console, print_json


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
    found = [find_rule(query)] if is_id else search_rules(query, system)
    found = _reworded(found, edition_at(edition), option or [])
    if as_json:
        print_json([_as_data(rule) for rule in found])
    elif not found:
        raise MalformedInput(f"No rule mentions {shown(query)}.")
    elif len(found) == 1:
        console.print(str(found[0]) + "\n(Changed from the printed rule.)" * bool(found[0].printed))
    else:
        for rule in found:
            console.print(
                f"{rule.id:<22}{rule.title}: {rule.summary}{' (changed)' * bool(rule.printed)}"
            )


def _reworded(rules: list[Rule], edition: Edition, settings: list[str]) -> list[Rule]:
    """The rules under an edition and further settings. Each game takes the settings that it has."""
    settings = " ".join(settings).replace(",", " ").split()
    options = {
        name: edition.options_for(name) for name in (system_of_rule(r.id).name for r in rules)
    }
    theirs: dict[str, list[str]] = {name: [] for name in options}
    for setting in settings:
        key = setting.partition("=")[0].replace("-", "_").lower()
        # An option that none of them has is for the first to refuse.
        for name in [n for n in options if key in options[n].catalogue()] or list(options)[:1]:
            theirs[name].append(setting)
    options = {name: each.updated(theirs[name]) for name, each in options.items()}
    return [find_rule(rule.id, options[system_of_rule(rule.id).name]) for rule in rules]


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
        "address": rule.address,
    }
