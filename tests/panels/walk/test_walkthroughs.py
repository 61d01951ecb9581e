"""Every walkthrough can be followed, and proves what it says."""

import pytest

from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.walk.playing import moments
from gaolkit.panels.walk.script import walkthroughs_of
from gaolkit.panels.walk.transcript import faults
from gaolkit.systems.registry import SYSTEMS

WALKED = [rule for system in SYSTEMS.values() for rule in system.rules]


@pytest.mark.parametrize("rule", WALKED)
def test_each_tap_is_in_view_and_the_proof_holds(rule):
    walks = walkthroughs_of(rule)
    assert {walk.anchor: found for walk in walks if (found := faults(walk))} == {}
    assert len({walk.anchor for walk in walks}) == len(walks)
    assert all(walk.question.endswith("?") and walk.answer for walk in walks[1:])


@pytest.mark.parametrize("rule", WALKED)
def test_try_it_comes_true_for_a_reader_who_is_not_led(rule):
    frame, walk = Frame.of_rule(rule), walkthroughs_of(rule)[0]
    for tap in walk.taps:
        frame = frame.handle(tap.event)
        assert bool(frame.notice) == tap.is_refused
    assert frame.now == moments(walk)[-1].panel
