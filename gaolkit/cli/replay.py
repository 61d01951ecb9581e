"""`gaolkit replay`: check a saved game against the rules, and tell it."""

from typing import Annotated

import typer

from gaolkit.core import MalformedInput
from gaolkit.files.records import read_record
from gaolkit.files.text import as_text
from gaolkit.storage.links import is_link
from gaolkit.systems.registry import system_of
from gaolkit.terminal import AsJson, console, input_bytes, print_json


def replay(
    file: Annotated[str, typer.Argument(help="A saved game or a link; - is standard input.")],
    as_json: AsJson = False,
    encoding: Annotated[str | None, typer.Option(help="If the guess is wrong: cp1250…")] = None,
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
