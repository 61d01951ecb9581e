"""The `--edition` flag that several commands take."""

from contextlib import AbstractContextManager
from typing import Annotated

import typer

from gaolkit.core.environment import setting
from gaolkit.files.editions import BUILT_IN, read_edition, write_edition
from gaolkit.files.text import at
from gaolkit.systems.edition import Edition
from gaolkit.terminal import input_bytes

EditionFile = Annotated[
    str | None,
    typer.Option("--edition", metavar="FILE", help="A group's own rules, as a TOML file."),
]


def edition_at(file: str | None) -> Edition:
    if file is None or file.lower() == "printed":
        return Edition()
    with at(file):
        return read_edition(input_bytes(file))


def built_as(file: str | None) -> AbstractContextManager[None]:
    """Makes this the edition of the book that is built, in every process that helps."""
    edition = edition_at(file)
    return setting(BUILT_IN, write_edition(edition) if edition else "")
