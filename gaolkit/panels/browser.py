"""The static site's one call into Python. The build makes it too, to answer first clicks early."""

import json

from gaolkit.panels.frame import Frame

_REMEMBERED = 32
_frames: dict[str, Frame] = {}  # spares replaying a long game on every click


def answer(state: str, event: str) -> str:
    """JSON with the next `state`, its `html`, what is `said` to a screen reader, and its `save`."""
    before = _frames.pop(state, None) or Frame.from_json(state)
    after = before.handle(event)
    reply = {"state": after.to_json(), "html": after.view(), "said": after.announce(before)}
    _frames[state] = before
    _frames[reply["state"]] = after
    while len(_frames) > _REMEMBERED:
        del _frames[next(iter(_frames))]
    return json.dumps({**reply, "save": after.save()}, ensure_ascii=False)
