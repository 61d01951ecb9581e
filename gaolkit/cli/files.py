"""`gaolkit roster`, `replay` and `diff`: commands that read players' own files."""

from typing import Annotated, Any

import typer

from gaolkit.core import MalformedInput
from gaolkit.files import read_record, read_roster
from gaolkit.files.form import form_of
from gaolkit.files.text import as_text
from gaolkit.storage.links import is_link
from gaolkit.systems.differences import Difference, differences
from gaolkit.systems.registry import system_named, system_of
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

Encoding = Annotated[str | None, typer.Option(help="If the guess is wrong: cp1250…")]
_EDITION = "An edition's file, or 'printed'."


def roster(
    file: Annotated[str, typer.Argument(help="A workbook, CSV or a list; - is standard input.")],
    system: Annotated[str | None, typer.Option(help="Needed only if it could be either.")] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    as_json: AsJson = False,
    settings: Settings = None,
    encoding: Encoding = None,
    sheet: Annotated[str | None, typer.Option(help="Which of a workbook's sheets.")] = None,
    edition: EditionFile = None,
) -> None:
    """Check a warband, an army or a stack, and print it as a list, CSV or JSON."""
    if as_csv and as_json:
        raise MalformedInput("Choose one of --csv and --json.")
    if settings and not system:
        raise MalformedInput("Say with --system which game the options are for.")
    games = [system_named(system).name] if system else []
    options = with_settings(edition_at(edition), settings, games)
    found = read_roster(input_bytes(file), system, options=options, encoding=encoding, sheet=sheet)
    for note in found.notes:
        errors.print(f"gaolkit: note: {note}")
    if as_json:
        form = form_of(found.system)
        first = form.rows(found.force)[0]
        facts = {column.key: first[column.key] for column in form.of("title")}
        print_json({"system": found.system, **facts, "figures": found.figures})
    elif as_csv:
        typer.echo(found.to_csv().encode(), nl=False)
    else:
        console.print(str(found))


def replay(
    file: Annotated[str, typer.Argument(help="A saved game or a link; - is standard input.")],
    as_json: AsJson = False,
    encoding: Encoding = None,
) -> None:
    """Check every step of a saved game, and print its log and its result."""
    text = file if is_link(file) else as_text(input_bytes(file), encoding)
    if is_link(text):
        # Only a link needs the panels, which are slow to load.
        from gaolkit.panels.saving.saves import opened

        game = opened(text).whole_game()
        if game is None:
            raise MalformedInput("That link holds no game.")
    else:
        game = read_record(text)
    state, log = game.state, game.log()
    if as_json:
        return print_json(
            {
                "system": system_of(state).name,
                "options": state.options.changes(),
                "start": str(game.start),
                "steps": list(map(str, game.steps)),
                "log": [{"text": line.text, "rule": line.rule} for line in log],
                "position": str(state),
                "is_over": state.is_over,
                "winner": None if state.winner is None else str(state.winner).lower(),
                "result": state.prompt().text,
            }
        )
    result = state.prompt().text if state.is_over else f"Not finished. {state.prompt().text}"
    return console.print("\n".join([*map(str, log), "", str(state), "", result]))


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
