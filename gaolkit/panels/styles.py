"""The panels' CSS, for places that have no page to link it from."""

from functools import cache
from pathlib import Path

from gaolkit.core.data import data_path
from gaolkit.core.registry import SYSTEMS

STYLE_TAG = "<style data-gaol>"


def joined_css(folder: Path) -> str:
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sorted(folder.glob("*.css")))


@cache
def stylesheet() -> str:
    *shared, paper = sorted(data_path("widgets/css").glob("*.css"))
    games = [sheet for system in SYSTEMS.values() for sheet in system.styles]
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in (*shared, *games, paper))


def styled(html: str) -> str:
    """HTML that looks right in a notebook. The book's build takes the style out again."""
    return f"{STYLE_TAG}{stylesheet()}</style>{html}"
