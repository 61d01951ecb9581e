"""A panel in a notebook that Jupyter does not yet trust, where styles and SVG are stripped."""

from urllib.parse import quote

import htpy as h
from bs4 import BeautifulSoup

from gaolkit.panels.display.trimming import with_own_styles

_WIDTH, _HEIGHT = 540, 650
_SHOWN_WIDTH = 380
_SVG = "http://www.w3.org/2000/svg"


def stand_in(panel: str, text: str) -> h.Node:
    """Its board as an image, which is let through whole, or else its text."""
    page = BeautifulSoup(panel, "html.parser")
    body, board = page.select_one(".panel-body"), page.select_one(".main:has(svg)")
    if not (body and board):
        return h.pre[text]
    for tag in board.find_all(True):
        tag.attrs = {
            name.replace("viewbox", "viewBox"): value
            for name, value in tag.attrs.items()
            if not name.startswith("aria-") and name not in ("data-event", "tabindex", "data-key")
        } | ({"xmlns": _SVG} if tag.name == "svg" else {})
    system = body.get("data-system", "")
    inside = with_own_styles(f'<div class="gaol"><div data-system="{system}">{board}</div></div>')
    style, _, html = inside.partition(">")[2].partition("</style>")
    picture = (
        f'<svg xmlns="{_SVG}" viewBox="0 0 {_WIDTH} {_HEIGHT}"><style><![CDATA[{style}]]></style>'
        '<rect width="100%" height="100%" style="fill:var(--gaol-card)"/>'
        '<foreignObject width="100%" height="100%"><div xmlns="http://www.w3.org/1999/xhtml">'
        f"{html}</div></foreignObject></svg>"
    )
    source = "data:image/svg+xml," + quote(picture, safe=" !$()*+,/:;=@[]{}")
    return h.img(src=source, width=_SHOWN_WIDTH, alt=text)
