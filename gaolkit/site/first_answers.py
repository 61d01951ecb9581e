"""Works out every first click of a page's panels, so that none has to wait for Python to start."""

import gzip
import json
import re
from collections.abc import Sequence
from html import unescape
from html.parser import HTMLParser

from gaolkit.panels.browser import answer

_STATE = re.compile(r'class="gaol gaol-panel"[^>]* data-state="([^"]*)"')
_BREAKS = re.compile(r"(?=<[a-z]|\\n)")


class _Clicks(HTMLParser):
    """Finds the events that are known before the reader acts: not typed, and not random."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.events: dict[str, None] = {}
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        typed = tag in ("input", "textarea", "select")
        if (event := given.get("data-event")) and not typed and "data-random" not in given:
            self.events[event] = None


def clicks_in(html: str) -> list[str]:
    return list(_Clicks(html).events)


def states_in(html: str) -> list[str]:
    return [unescape(state) for state in _STATE.findall(html)]


def first_answers(panels: Sequence[str]) -> bytes:
    """Gzipped JSON for `first-answers.mjs`. Answers are nearly alike, so they share their text."""
    pieces: list[str] = []
    seen: dict[str, int] = {}

    def packed(text: str) -> list[int]:
        runs: list[int] = []
        for piece in _BREAKS.split(text):
            if piece not in seen:
                seen[piece] = len(pieces)
                pieces.append(piece)
            following = runs[-2] + runs[-1] if runs else len(pieces)
            if pieces[following : following + 1] == [piece]:
                runs[-1] += 1
            else:
                runs += [seen[piece], 1]
        return runs

    answers = [
        {event: packed(answer(state, event)) for event in clicks_in(html)}
        for html in panels
        for state in states_in(html)
    ]
    text = json.dumps({"pieces": pieces, "panels": answers}, separators=(",", ":"))
    return gzip.compress(text.encode(), mtime=0)
