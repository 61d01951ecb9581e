"""How commands speak: words for people, or JSON for programs."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import Progress
from typer.core import TyperCommand

from gaolkit.core.rules.additions import SETTING
from gaolkit.files.editions import read_edition
from gaolkit.files.text import LARGEST_WORKBOOK, at, file_bytes
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import system_of

# Markup is off, so that users' text stays text.
console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
errors = Console(markup=False, emoji=False, highlight=False, soft_wrap=True, stderr=True)

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Settings = Annotated[
    list[str] | None, typer.Option("--option", help="A house rule, as name=value. Repeatable.")
]
EditionFile = Annotated[
    str | None,
    typer.Option("--edition", metavar="FILE", help="A group's own rules, as a TOML file."),
]


class Command(TyperCommand):
    """A command to which "-1" is a number, and not an unknown option."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        plain = ["0" if re.match(r"-\.?[0-9]", word) else word for word in args]
        if plain != args:
            self.make_parser(ctx).parse_args(plain)  # refuses any option that is really unknown
            ctx.ignore_unknown_options = True
        return super().parse_args(ctx, args)


def edition_at(file: str | None) -> Edition:
    if file is None or file.lower() == "printed":
        return Edition()
    with at(file):
        return read_edition(input_bytes(file))


def with_settings(
    edition: Edition, settings: Sequence[str] | None, games: Iterable[str]
) -> Edition:
    """The edition with each `--option` set, in whichever of the games have it."""
    options = {name: edition.set_for(name) for name in games}
    theirs: dict[str, list[str]] = {name: [] for name in options}
    for setting in SETTING.findall(" ".join(settings or ())):
        key = setting.partition("=")[0].replace("-", "_").lower()
        # An option that none of them has is for the first to refuse.
        for name in [n for n in options if key in options[n].catalogue()] or list(options)[:1]:
            theirs[name].append(setting)
    others = (each for each in edition.options if system_of(each).name not in options)
    ours = (each.updated(theirs[name]) for name, each in options.items())
    return replace(edition, options=(*others, *ours))


def input_bytes(file: str) -> bytes:
    return sys.stdin.buffer.read(LARGEST_WORKBOOK + 1) if file == "-" else file_bytes(file)


def complain(message: str, status: int = 1) -> int:
    if message:
        errors.print(f"gaolkit: {message}")
    return status


def print_json(data: Any) -> None:
    """Exact fractions are written as text, such as "7/12"."""
    print(json.dumps(data, indent=2, default=str))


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
