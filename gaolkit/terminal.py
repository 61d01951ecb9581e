"""How commands speak: words for people, or JSON for programs."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from typing import Annotated, Any, TypeVar

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from gaolkit.core.options import BaseOptions
from gaolkit.core.words import percent
from gaolkit.files.text import LARGEST_FILE, file_bytes

T = TypeVar("T", bound=BaseOptions)

# Markup is off, so that users' text stays text.
console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
errors = Console(markup=False, emoji=False, highlight=False, soft_wrap=True, stderr=True)

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Settings = Annotated[
    list[str] | None, typer.Option("--option", help="A house rule, as name=value. Repeatable.")
]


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
    table = Table(box=None, show_header=False)
    for outcome, chance in chances.items():
        table.add_row(str(outcome), percent(chance, 1).rjust(6), str(chance))
    table.columns[-1].overflow = "fold"
    return console.print(table)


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
