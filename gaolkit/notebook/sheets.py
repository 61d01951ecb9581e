"""Displays a chapter's sheets, and redraws them when the house rules or the progress change."""

import json
import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from bs4 import BeautifulSoup
from IPython.display import display, update_display
from markupsafe import escape

from gaolkit.browser.redrawing import redraw
from gaolkit.core import GaolkitError
from gaolkit.notebook.session import SESSION
from gaolkit.panels.display.standalone import here
from gaolkit.storage.things import HOUSE_RULES, PROGRESS


def display_html(draw: Callable[[], str], text: str = "", markdown: str = "") -> None:
    others = {"text/plain": text} | ({"text/markdown": markdown} if markdown else {})
    name = f"gaolkit-{zlib.crc32(draw().encode()):x}"
    seen = SESSION.read(HOUSE_RULES), SESSION.read(PROGRESS)
    shown = _redrawn(draw(), seen[0])

    def follow() -> None:
        nonlocal seen, shown
        was, seen = seen, (SESSION.read(HOUSE_RULES), SESSION.read(PROGRESS))
        if seen != was and shown != (shown := _redrawn(draw(), seen[0])):
            update_display({**others, "text/html": shown}, raw=True, display_id=name)  # type: ignore[no-untyped-call]

    display({**others, "text/html": shown}, raw=True, display_id=SESSION.folder and name)  # type: ignore[no-untyped-call]
    if SESSION.folder:
        SESSION.followers[name] = follow


def retitled(html: str, house: str) -> str:
    """HTML whose links sum up their rules and terms as the house rules have them."""
    for old, new in _answer(house, "[]")["titles"].items():
        html = html.replace(f'title="{escape(old)}"', f'title="{escape(new)}"')
    return html


@lru_cache(maxsize=64)
def _answer(house: str, sources: str) -> Any:
    unchanged: Any = {"html": [], "titles": {}}
    try:
        return json.loads(redraw(house, sources)) if house else unchanged
    except GaolkitError:
        return unchanged  # the panels say that the house rules cannot be read


def _redrawn(html: str, house: str) -> str:
    """As `edition.mjs` does on the site: any sheet may hold parts that say how to redraw them."""
    if not (house and "data-living" in html):
        return retitled(html, house)
    page = BeautifulSoup(retitled(html, house), "html.parser")
    parts = page.select("[data-living]")
    sources = json.dumps([part["data-living"] for part in parts])
    for part, new in zip(parts, _answer(house, sources)["html"], strict=False):
        if new:
            part.clear()
            part.append(BeautifulSoup(here().linked(retitled(new, house)), "html.parser"))
    return str(page)
