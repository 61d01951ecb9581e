"""Guided games, lessons, problems and puzzles open where a release left them."""

import pytest

from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.saving.saves import opened, read_save
from tests.released.frozen import frozen


@pytest.mark.parametrize("stored", frozen("scripts.json"), ids=lambda each: each["name"])
def test_it_opens_at_the_same_step_with_the_same_verdict(stored):
    saved = [read_save(stored["save"]).panel] if stored["save"] else []
    for panel in opened(stored["link"]), *saved:
        steps = panel.board.game.notation if hasattr(panel, "board") else ""
        verdict = panel.verdict and panel.verdict.passed
        assert (panel.kind, steps, verdict) == (stored["kind"], stored["steps"], stored["verdict"])
        assert panel.describe().splitlines()[-1] == stored["headline"]
        assert "data-event" in Frame(panel, panel).view()
        if stored["says"]:
            assert panel.beat.say[:30] == stored["says"][:30]
            assert not panel.handle(panel.pointed_event() or "go_on").strayed
