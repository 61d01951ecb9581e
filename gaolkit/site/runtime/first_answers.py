"""Works out the answers that a reader is likely to want before Python has started.

They are every first click of a page's panels, and every step along a walkthrough, a lesson's
hinted route or the guided game.
"""

import gzip
import json
import re
from collections import deque
from collections.abc import Iterator, Sequence
from functools import cache
from html import unescape

from gaolkit.browser.answers import reply
from gaolkit.panels.frame.frame import Frame

_MOST_FRAMES = 1_000
_STATE = re.compile(r'class="gaol gaol-panel"[^>]* data-state="([^"]*)"')
_CONTROL = re.compile(r'(<[^<>]* data-event="([^"]*)"[^<>]*>)')
_OPEN_ENDED = re.compile(r"^<(?:input|textarea|select) | data-random[ >]")
_BREAKS = re.compile(r'(?=<[a-z]|\\n|,\\")')


def clicks_in(html: str) -> list[str]:
    """The events that a page can send as it stands, whoever drew it: not typed, and not random."""
    known = (event for tag, event in _CONTROL.findall(html) if not _OPEN_ENDED.search(tag))
    return list(dict.fromkeys(map(unescape, known)))


def states_in(html: str) -> list[str]:
    return [unescape(state) for state in _STATE.findall(html)]


def foreseen(first: Frame) -> Iterator[tuple[Frame, str, Frame]]:
    """Each frame, event and next frame that is worth storing."""
    seen, waiting = {first}, deque([first])
    while waiting:
        frame = waiting.popleft()
        events = [*frame.now.expected_events(), *(["dismiss"] if frame.notice else [])]
        events += frame.guide.expected_events(frame.now) if frame.guide else []
        events += clicks_in(frame.view()) if frame is first else []
        for event in dict.fromkeys(events):
            yield frame, event, (after := frame.handle(event))
            # What has been taken back can pile up in endless ways.
            if not (after in seen or after.aside or after.undone) and len(seen) < _MOST_FRAMES:
                seen.add(after)
                waiting.append(after)


def first_answers(panels: Sequence[str]) -> bytes:
    """Gzipped JSON for `first-answers.mjs`. Answers are nearly alike, so they share their text."""
    pieces: list[str] = []
    places: dict[str, int] = {}
    texts: list[list[int]] = []

    def packed(text: str) -> int:
        runs: list[int] = []
        for piece in _BREAKS.split(text):
            if piece not in places:
                places[piece] = len(pieces)
                pieces.append(piece)
            following = runs[-2] + runs[-1] if runs else len(pieces)
            if pieces[following : following + 1] == [piece]:
                runs[-1] += 1
            else:
                runs += [places[piece], 1]
        texts.append(runs)
        return len(texts) - 1

    @cache
    def answer(frame: Frame, said: str) -> int:
        return packed(reply(frame, frame.to_json(), said))

    known: dict[Frame, dict[str, int]] = {}
    for state in (state for html in panels for state in states_in(html)):
        for before, event, after in foreseen(Frame.from_json(state)):
            known.setdefault(before, {})[event] = answer(after, after.announce(before))
    states = [(packed(json.dumps(frame.to_json())), events) for frame, events in known.items()]
    stored = {"pieces": pieces, "texts": texts, "states": states}
    return gzip.compress(json.dumps(stored, separators=(",", ":")).encode(), mtime=0)
