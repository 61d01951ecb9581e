"""How a build says that it cannot go on."""

import re
import sysconfig
import traceback
from pathlib import Path

from gaolkit.core import GaolkitError

BROKEN = "The book cannot be built"
"""What Sphinx prints before an error of ours."""
_STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib"))


class SiteError(GaolkitError):
    """The book could not be built or served."""


def uncoloured(output: str) -> str:
    """Another program's output without its terminal colours."""
    return re.sub(r"\x1b\[[0-9;]*m", "", output)


def is_library(path: Path) -> bool:
    """Whether a file came with Python or was installed, and so is not one that an author edits."""
    is_installed = not {"site-packages", "dist-packages"}.isdisjoint(path.parts)
    return is_installed or path.is_relative_to(_STANDARD_LIBRARY)


def places_of(error: BaseException) -> list[tuple[str, int | None]]:
    """The file and the line of each call that led to an error."""
    places = [(each.filename, each.lineno) for each in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    return places


def described(error: BaseException) -> str:
    """The error, and then the last lines of the author's own files that led to it."""
    own = [
        f"  at {file}, line {line}"
        for file, line in places_of(error)
        if Path(file).is_file()
        and not is_library(Path(file))
        and not Path(file).is_relative_to(Path(__file__).parent)
    ]
    words = error.msg if isinstance(error, SyntaxError) else error
    return "\n".join([f"{type(error).__name__}: {words}".removesuffix(": "), *own[-4:]])
