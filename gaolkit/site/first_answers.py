"""Works out every first click of a page's panels, so that none has to wait for Python to start."""

import gzip
import json
import re
from collections.abc import Sequence
from html import unescape

from gaolkit.panels.browser import answer
from gaolkit.panels.walk.pointing import controls_in

_STATE = re.compile(r'class="gaol gaol-panel"[^>]* data-state="([^"]*)"')
_BREAKS = re.compile(r"(?=<[a-z]|\\n)")


def clicks_in(html: str) -> list[str]:
    """The events that are known before the reader acts: not typed, and not random."""
    return list({each.event: None for each in controls_in(html) if not each.is_open_ended})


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
