"""The panels' CSS, for places that have no page to link it from."""

from functools import cache
from pathlib import Path

from gaolkit.core.data import data_path

STYLE_TAG = "<style data-gaol>"


def joined_css(folder: Path) -> str:
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sorted(folder.glob("*.css")))


@cache
def stylesheet() -> str:
    return joined_css(data_path("widgets/css"))


def styled(html: str) -> str:
    """HTML that looks right in a notebook. The book's build takes the style out again."""
    return f"{STYLE_TAG}{stylesheet()}</style>{html}"
