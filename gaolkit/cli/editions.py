"""`--edition` for the commands that build the book."""

from contextlib import AbstractContextManager

from gaolkit.core.environment import setting
from gaolkit.files.editions import BUILT_IN, write_edition
from gaolkit.terminal import edition_at


def built_as(file: str | None) -> AbstractContextManager[None]:
    """Makes this the edition of the book that is built, in every process that helps."""
    edition = edition_at(file)
    return setting(BUILT_IN, write_edition(edition) if edition else "")
