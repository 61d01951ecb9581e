"""The few styles that one piece of HTML needs, so that it can carry them and stay small."""

import re
import zlib

from gaolkit.panels.display.styles import STYLE_TAG, Selector, rewritten, stylesheet

_NAMES = re.compile(r'(?:class|data-system)="([^"]*)"')
_GAME = re.compile(r'\[data-system="([^"]*)"')


def with_own_styles(html: str) -> str:
    """A `div` after its styles. They reach nothing else, so no two pieces upset each other."""
    names = frozenset(" ".join(_NAMES.findall(html)).split())
    mark = f'data-styles="{zlib.crc32(" ".join(sorted(names)).encode()):x}"'

    def confined(selector: Selector) -> str:
        text, needs = selector
        if text.startswith(".jp-"):  # the host's classes are never in the piece
            return text if set(re.findall(r"\.(gaol-[\w-]+)", text)) <= names else ""
        game = _GAME.match(text)
        if text.startswith("@") or not needs <= names or (game and game[1] not in names):
            return ""
        if not needs and text.startswith((":root", "body")):  # the palette
            return text
        start, colons, pseudo_element = text.partition("::")
        return f"{start}:where([{mark}],[{mark}] *){colons}{pseudo_element}"

    css = rewritten(stylesheet(), confined)
    return f"{STYLE_TAG}{css}</style><div {mark}{html.removeprefix('<div')}"
