"""`gaolkit roster`: read a roster in any form, check it, and write it out again."""

from typing import Annotated

import typer

from gaolkit.core import MalformedInput
from gaolkit.files import read_roster
from gaolkit.files.form import form_of
from gaolkit.systems.registry import system_named
from gaolkit.terminal import (
    AsJson,
    EditionFile,
    Settings,
    console,
    edition_at,
    errors,
    input_bytes,
    print_json,
    with_settings,
)


def roster(
    file: Annotated[str, typer.Argument(help="A workbook, CSV or a list; - is standard input.")],
    system: Annotated[str | None, typer.Option(help="Needed only if it could be either.")] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    as_json: AsJson = False,
    settings: Settings = None,
    encoding: Annotated[str | None, typer.Option(help="If the guess is wrong: cp1250…")] = None,
    sheet: Annotated[str | None, typer.Option(help="Which of a workbook's sheets.")] = None,
    edition: EditionFile = None,
) -> None:
    """Check a warband, an army or a stack, and print it as a list, CSV or JSON."""
    if as_csv and as_json:
        raise MalformedInput("Choose one of --csv and --json.")
    if settings and not system:
        raise MalformedInput("Say with --system which game the options are for.")
    options = with_settings(
        edition_at(edition), settings, [system_named(system).name] if system else []
    )
    found = read_roster(input_bytes(file), system, options=options, encoding=encoding, sheet=sheet)
    for note in found.notes:
        errors.print(f"gaolkit: note: {note}")
    if as_json:
        form = form_of(found.system)
        first = form.rows(found.force)[0]
        facts = {column.key: first[column.key] for column in form.columns if column.kind == "title"}
        print_json({"system": found.system, **facts, "figures": found.figures})
    elif as_csv:
        typer.echo(found.to_csv().encode(), nl=False)
    else:
        console.print(str(found))
