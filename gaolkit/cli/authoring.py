"""`gaolkit new` and `gaolkit check`: commands for a game's author."""

from pathlib import Path
from textwrap import indent
from typing import Annotated

import typer

from gaolkit.core import MalformedInput
from gaolkit.core.text.words import counted
from gaolkit.storage.schema import schema_of
from gaolkit.systems.registry import SYSTEMS, system_named
from gaolkit.terminal import console, errors


def new(
    name: Annotated[str, typer.Argument(help="Such as moat or river_war.")],
    skirmish: Annotated[
        bool, typer.Option("--skirmish", help="Hexes, units, a roster, a lesson and a guided game.")
    ] = False,
) -> None:
    """Write ./NAME: a small working game with its book and tests, to turn into your own."""
    from gaolkit.authoring.new import write_game
    from gaolkit.authoring.origin import running_origin

    origin = running_origin()
    write_game(name, Path(), origin, skirmish)
    console.print(f"Wrote {name}. Its README says what to read first. To play it:\n")
    console.print(f"  pip install -e ./{name}\n  gaolkit book --book {name}/book")
    if not origin.is_public:
        errors.print(
            f"\ngaolkit: note: before you publish, {name}/requirements.txt needs an address "
            "for gaolkit that another computer can reach."
        )


def check(
    name: Annotated[str, typer.Argument(help="The name of an installed game.")],
    record: Annotated[
        bool, typer.Option("--record", help="First pin what links and saves mean, in its schema.")
    ] = False,
    quick: Annotated[bool, typer.Option("--quick", help="Do not build its book.")] = False,
) -> None:
    """Run the checks that every game must pass."""
    from gaolkit.authoring.checks import CHECKS, check_build, outcome
    from gaolkit.panels.schema_check import review

    if name not in SYSTEMS.declared and Path(name, "pyproject.toml").exists():
        raise MalformedInput(f"Give an installed game's name. To install it: pip install -e {name}")
    system, failures = system_named(name), 0
    if record and system.schema is None:
        raise MalformedInput(f"{system.title} declares no schema, so there is nothing to record.")
    if record and not (found := review(system)).breaks:
        found.record()
        schema_of.cache_clear()
    for each in (*CHECKS, check_build):
        if each is check_build and (quick or failures):
            break
        title, result, why = outcome(each, system)
        failures += result == "failed"
        detail = f"\n{indent(why, ' ' * 11)}" if result == "failed" else why and f" ({why})"
        console.print(f"{result:9}{title}{detail}", style="bold" if result == "failed" else None)
    if failures:
        raise MalformedInput(f"{system.title} failed {counted(failures, 'check')}.")
