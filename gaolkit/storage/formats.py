"""The versions of what is stored, and its limits."""

from gaolkit.core import MalformedInput

LARGEST_DATA = 1_000_000


def check_format(what: str, found: int, known: int) -> None:
    if found > known:
        raise MalformedInput(
            f"This {what} is in format {found}, from a newer gaolkit than this one, "
            f"which reads up to format {known}."
        )
    if found < 1:
        raise MalformedInput(f"This {what} is damaged: there is no format {found}.")
