"""How a build says that it cannot go on."""

import re

from gaolkit.core import GaolkitError


class SiteError(GaolkitError):
    """The book could not be built or served."""


def uncoloured(output: str) -> str:
    """Another program's output without its terminal colours."""
    return re.sub(r"\x1b\[[0-9;]*m", "", output)
