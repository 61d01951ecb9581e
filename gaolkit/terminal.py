"""How commands speak: words for people, or JSON for programs."""

import json
import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from heapq import nlargest
from typing import Annotated, Any, TypeVar

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from typer.core import TyperCommand

from gaolkit.core.options import BaseOptions
from gaolkit.core.words import percent
from gaolkit.files.text import LARGEST_FILE, file_bytes

T = TypeVar("T", bound=BaseOptions)

MOST_ROWS, _ROWS_OF_A_SUMMARY = 60, 20
_LONGEST_FRACTION = 10**60

# Markup is off, so that users' text stays text.
console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
errors = Console(markup=False, emoji=False, highlight=False, soft_wrap=True, stderr=True)

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Settings = Annotated[
    list[str] | None, typer.Option("--option", help="A house rule, as name=value. Repeatable.")
]


class Command(TyperCommand):
    """A command to which "-1" is a number, and not an unknown option."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        plain = ["0" if re.match(r"-\.?[0-9]", word) else word for word in args]
        if plain != args:
            self.make_parser(ctx).parse_args(plain)  # refuses any option that is really unknown
            ctx.ignore_unknown_options = True
        return super().parse_args(ctx, args)


def options_from(kind: type[T], settings: Sequence[str] | None) -> T:
    return kind.parse(" ".join(settings or ()))


def was_given(context: typer.Context, name: str) -> bool:
    """Whether a flag was typed, where its default has to give way to the options."""
    source = context.get_parameter_source(name)
    return source is not None and source.name != "DEFAULT"


def input_bytes(file: str) -> bytes:
    return sys.stdin.buffer.read(LARGEST_FILE + 1) if file == "-" else file_bytes(file)


def complain(message: str, status: int = 1) -> int:
    if message:
        errors.print(f"gaolkit: {message}")
    return status


def print_json(data: Any) -> None:
    """Exact fractions are written as text, such as "7/12"."""
    print(json.dumps(data, indent=2, default=str))


def print_chances(title: str, chances: Mapping[Any, Fraction], as_json: bool, **facts: Any) -> None:
    if as_json:
        named = {str(outcome): chance for outcome, chance in chances.items()}
        return print_json({"question": title, **facts, "chances": named})
    console.print(title, style="bold")
    rows = _likeliest(chances) if len(chances) > MOST_ROWS else chances
    is_exact = all(chance.denominator < _LONGEST_FRACTION for chance in rows.values())
    table = Table(box=None, show_header=False)
    for outcome, chance in rows.items():
        table.add_row(str(outcome), percent(chance, 1).rjust(6), *[str(chance)] if is_exact else [])
    table.columns[-1].overflow = "fold"
    console.print(table)
    if rows is not chances or not is_exact:
        console.print("--json gives every outcome, with its exact fraction.")
    return None


def _likeliest(chances: Mapping[Any, Fraction]) -> dict[Any, Fraction]:
    kept = set(nlargest(_ROWS_OF_A_SUMMARY, chances, lambda outcome: float(chances[outcome])))
    rows = {outcome: chance for outcome, chance in chances.items() if outcome in kept}
    return rows | {f"{len(chances) - len(rows):,} other outcomes": Fraction(1 - sum(rows.values()))}


@contextmanager
def progress() -> Iterator[Callable[[str, int, int], None]]:
    """Gives a function to tell what is being done, and how many of how many steps are finished."""
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task, said = bar.add_task("", total=None), set()

        def report(doing: str, done: int, steps: int) -> None:
            bar.update(task, description=doing, completed=done, total=steps)
            if not errors.is_terminal and doing not in said:
                said.add(doing)
                errors.print(doing)

        yield report
