"""A game's commands under `gaolkit odds NAME`. Each returns an answer, and the kit prints it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from heapq import nlargest
from inspect import Parameter, signature
from typing import Any, NamedTuple

import typer
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from gaolkit.core.text.words import percent
from gaolkit.systems.registry import system_of
from gaolkit.terminal import (
    AsJson,
    EditionFile,
    Settings,
    console,
    edition_at,
    print_json,
    with_settings,
)

__all__ = ["MOST_ROWS", "Answer", "Odds", "chances", "heading"]

MOST_ROWS, _ROWS_OF_A_SUMMARY = 60, 20
_LONGEST_FRACTION = 10**60
_OPTION = Parameter("option", Parameter.KEYWORD_ONLY, default=None, annotation=Settings)
_EDITION = Parameter("edition", Parameter.KEYWORD_ONLY, default=None, annotation=EditionFile)
_JSON = Parameter("as_json", Parameter.KEYWORD_ONLY, default=False, annotation=AsJson)


class Answer(NamedTuple):
    data: Any
    """What `--json` prints."""
    lines: Iterable[RenderableType]
    """What is printed otherwise."""


class Odds(typer.Typer):
    """A game's `commands`."""

    def __init__(self, help: str) -> None:
        super().__init__(help=help, no_args_is_help=True)

    def question(self, ask: Callable[..., Answer]) -> None:
        """Make a function a command, with its parameters as Typer reads them, and `--json`.

        A parameter `options`, of the game's class, comes from `--edition` and `--option`.
        """

        def command(as_json: bool, **given: Any) -> None:
            edition = edition_at(given.pop("edition"))
            if options:
                game = system_of(options.annotation()).name
                rules = with_settings(edition, given.pop("option"), [game])
                given["options"] = rules.options_for(game)
            answer = ask(**given)
            if as_json:
                print_json(answer.data)
            else:
                console.print(*answer.lines, sep="\n")

        own = dict(signature(ask, eval_str=True).parameters)
        options = own.pop("options", None)
        flags = [*own.values(), *([_OPTION] if options else []), _EDITION, _JSON]
        vars(command)["__signature__"] = signature(ask).replace(parameters=flags)
        command.__annotations__ = {each.name: each.annotation for each in flags}
        self.command(ask.__name__.replace("_", "-"), help=ask.__doc__)(command)


def heading(title: str) -> Text:
    return Text(title, style="bold")


def chances(title: str, found: Mapping[Any, Fraction], **facts: Any) -> Answer:
    """A table of outcomes, or of the likeliest if there are many. `facts` go into the JSON."""
    named = {str(outcome): chance for outcome, chance in found.items()}
    return Answer({"question": title, **facts, "chances": named}, _table(title, named))


def _table(title: str, found: dict[str, Fraction]) -> Iterator[RenderableType]:
    rows = _likeliest(found) if len(found) > MOST_ROWS else found
    is_exact = all(chance.denominator < _LONGEST_FRACTION for chance in rows.values())
    table = Table(box=None, show_header=False)
    for outcome, chance in rows.items():
        table.add_row(outcome, percent(chance, 1).rjust(6), *[str(chance)] if is_exact else [])
    table.columns[-1].overflow = "fold"
    yield from (heading(title), table)
    if rows is not found or not is_exact:
        yield "--json gives every outcome, with its exact fraction."


def _likeliest(found: dict[str, Fraction]) -> dict[str, Fraction]:
    kept = set(nlargest(_ROWS_OF_A_SUMMARY, found, lambda outcome: float(found[outcome])))
    rows = {outcome: chance for outcome, chance in found.items() if outcome in kept}
    return rows | {f"{len(found) - len(rows):,} other outcomes": Fraction(1 - sum(rows.values()))}
