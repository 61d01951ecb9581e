"""What must hold of every rule's example."""

from random import Random

import pytest

from gaolkit.core.registry import SYSTEMS
from gaolkit.panels.frame import Frame
from gaolkit.panels.registry import example_of
from gaolkit.site.first_answers import clicks_in

RULES = [rule for system in SYSTEMS.values() for rule in system.rules]


def framed(rule):
    hint, panel = example_of(rule)
    return Frame(panel, panel, hint, rule)


@pytest.mark.parametrize("rule", RULES)
def test_an_example_survives_any_clicks(rule):
    frame, rng = framed(rule), Random(rule)
    seen = {frame.now}
    for _ in range(12):
        events = [event for event in clicks_in(frame.view()) if event != "reset"]
        rng.shuffle(events)
        # Go on from a click that does something, if one of a few does.
        for event in events[:70]:
            after = frame.handle(event)
            assert after.announce(frame)
            assert not after.notice or after.now == frame.now
            if after.now != frame.now:
                break
        frame = Frame.from_json(after.to_json())
        assert frame == after
        seen.add(frame.now)
    assert len(seen) > 1
    assert frame.handle("reset").now.describe() == frame.start.describe()


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_examples_are_all_different(system):
    examples = [example_of(rule) for rule in system.rules]
    assert len({example.panel for example in examples}) == len(examples)
    assert all(example.hint for example in examples)


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_an_option_can_be_flipped_beside_its_rule(system):
    for name, about in system.options.catalogue().items():
        frame = framed(about.rule)
        assert any(event.startswith(f"option:{name}=") for event in clicks_in(frame.view())), name
        for value in about.choices:
            changed = frame.now.with_options(system.options(**{name: value}))
            assert getattr(changed.current_options(), name) == value
            assert Frame(changed, changed).view()
