"""The panels' CSS, for places that have no page to link it from."""

from functools import cache

from gaolkit.core.data import data_path

STYLE_TAG = "<style data-gaol>"


@cache
def stylesheet() -> str:
    sheets = sorted(data_path("widgets/css").glob("*.css"))
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)


def styled(html: str) -> str:
    """HTML that looks right in a notebook. The book's build takes the style out again."""
    return f"{STYLE_TAG}{stylesheet()}</style>{html}"
