"""The static site's one call into Python. The build stores some of its answers."""

import json

from gaolkit.panels.frame.frame import Frame

_REMEMBERED = 32
_frames: dict[str, Frame] = {}  # spares replaying a long game on every click


def answer(state: str, event: str, secret: str = "") -> str:
    """JSON with the next `state`, its `html`, what is `said` to a screen reader, and its `save`."""
    before = _frames.pop(state, None) or Frame.from_json(state)
    after = before.handle(event, secret)
    _frames[state] = before
    _frames[stored := after.to_json()] = after
    while len(_frames) > _REMEMBERED:
        del _frames[next(iter(_frames))]
    return reply(after, stored, after.announce(before))


def reply(frame: Frame, state: str, said: str) -> str:
    fields = {"state": state, "html": frame.view(), "said": said, "save": frame.save()}
    return json.dumps(fields, ensure_ascii=False)
