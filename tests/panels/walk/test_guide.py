"""“Show me”, and the checks that a walkthrough has to pass."""

from dataclasses import replace

import pytest

from gaolkit import MalformedInput
from gaolkit.gaol28.panels.examples.scenes import scene
from gaolkit.kit.teaching import example, examples, refused, tap, what_if
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.learn.checks import faults
from gaolkit.panels.learn.leading import drawn
from gaolkit.panels.walk.walkthroughs import walkthroughs_of
from gaolkit.site.print.stills import parsed
from gaolkit.site.runtime.first_answers import clicks_in
from gaolkit.site.validation import changes
from gaolkit.systems.registry import SYSTEMS
from tests.panels.helpers import pointed_in, pressed

WINNERS = ("attacker", "defender")
DUEL = scene("brawler d4", "hunter e5")


def shown(*events):
    return Frame.from_json(pressed(Frame.of_rule("g28-activate"), *events).to_json())


def pointed_at(frame):
    return pointed_in(frame.view())


def test_show_me_points_at_each_tap_in_turn():
    assert parsed(shown().view()).select_one('[data-event="walk:show=0"]').text == "Show me"
    steps = [shown("walk:show=0", *["walk:next"] * n) for n in range(4)]
    assert list(map(pointed_at, steps)) == [["square:e5"], ["square:c5"], ["square:d5"], []]
    assert steps[3].now.game.notation == "#1 xe5 [8,2] d5"
    assert "attacks only once" in steps[2].announce(steps[1])
    assert steps[3].handle("walk:back") == steps[2]


def test_the_readers_own_tap_does_what_next_does():
    assert shown("walk:show=0", "square:e5", "square:c5") == shown(
        "walk:show=0", *["walk:next"] * 2
    )


def test_an_examples_options_and_tools_are_folded_unless_try_it_needs_them():
    def unfolded(rule):
        view = Frame.of_rule(rule).view().partition('class="folded more"')[0]
        return {event.partition(":")[0] for event in clicks_in(view)}

    assert "option:" in Frame.of_rule("g28-range").view()
    assert not unfolded("g28-range") & {"option", "keep", "reset"}
    assert "option" in unfolded("gh-kit")


def test_any_other_tap_takes_over_from_where_it_stood():
    frame = shown("walk:show=0", "walk:next", "square:d3")
    assert frame.now.game.notation == "#1 xe5 [8,2] d3"
    assert "walk:next" not in frame.view()
    assert shown("walk:show=0", "walk:next", "walk:stop").now.game.notation == "#1 xe5 [8,2]"


def test_a_what_if_plays_in_the_rules_panel_and_can_be_left():
    frame = shown("walk:show=2")
    assert frame.now.state.places == ("d3", "d6")
    assert pressed(frame, "walk:next", "reset").now.state == frame.now.state
    assert frame.handle("walk:leave") == shown()


def test_dice_are_free_again_after_a_reset():
    rolls = {shown(*["reset"] * n, "square:e5").now.game.steps[2] for n in range(1, 6)}
    assert len(rolls) > 1


@pytest.mark.parametrize("event", ["walk:show=99", "walk:show=x", "walk:sideways"])
def test_a_control_that_is_not_there_is_refused(event):
    assert shown(event).notice
    assert shown(event).now == shown().now


@pytest.mark.parametrize(
    ("taps", "proves", "fault"),
    [
        ([tap("step:d5", "x")], "moves to d5", "no control in the view"),
        ([tap("d6", "x")], "one step", "is refused"),
        ([refused("d5", "x")], "moves to d5", "is not refused"),
        ([tap("d5", "x")], "moves to d6", "never says"),
        ([tap("d5", "x")], "may move or attack", "never says"),  # true before any tap
        ([tap("d5", "x")], lambda end: end.state.is_over, "test of the last panel"),
        ([tap("e5", "x", "8 2 3")], "banished", "is refused"),
        ([tap("d5", "")], "moves to d5", "no caption"),
    ],
)
def test_a_wrong_walkthrough_is_caught(taps, proves, fault):
    assert fault in " ".join(faults(example("g28-move", "", DUEL, *taps, proves=proves)))


def card(rule, case):
    """The dice and the words after a walkthrough's last tap."""
    taps = ["walk:next"] * len(walkthroughs_of(rule)[case].taps)
    frame = pressed(Frame.of_rule(rule), f"walk:show={case}", *taps)
    shown = parsed(frame.view()).select_one(".captions > :not(.unsaid)")
    return " ".join(die.text for die in shown.select(".die")), shown.text


@pytest.mark.parametrize(
    ("rule", "case", "dice", "words"),
    [
        ("gh-wipe-out", 0, "1 6 1 6 1 6 6 1 6 1 6 1 6 1", "Black is wiped out"),
        ("g72-save", 1, "4 3", "Bones fails to save"),
        ("gh-volley", 1, "4 4 5 6 6 3", "5 successes"),
    ],
)
def test_a_card_shows_the_rolls_that_its_caption_speaks_of(rule, case, dice, words):
    shown, said = card(rule, case)
    assert (shown, words in said, "loses Trooper" in said) == (dice, True, False)


def test_a_caption_can_leave_out_rolls_that_are_beside_its_point():
    cases = enumerate(walkthroughs_of("g28-closest"))
    case, walk = next((n, walk) for n, walk in cases if walk.taps[-1].rolls)
    assert sum(bool(line.dice) for line in walk.moments[-1].lines) == 2
    assert "wander" not in card("g28-closest", case)[1]


def test_a_hex_is_ringed_as_a_square_is():
    assert pointed_at(pressed(Frame.of_rule("ng-carry"), "walk:show=0")) == ["hex:e"]


def test_try_it_has_every_tap_in_the_controls_own_words():
    taps = refused("d6", "x"), tap("d5", "x"), tap("step:stop", "x")
    assert example("g28-move", "In {turns} turns.", DUEL, *taps, proves="stops").try_it == (
        "In 5 turns. Tap d6 (and be refused), tap d5, then press “End activation”."
    )


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_an_examples_controls_are_all_known_without_reading_its_html(system):
    for main, *_ in system.examples.values():
        html, _, controls, _ = drawn(main.start())
        assert {each.event for each in controls if not each.adds} == set(clicks_in(html)), main.rule


def test_listing_what_ifs_sets_no_scene():
    main = example("g28-move", "", pytest.fail, proves="")
    case = examples(main, what_if("What if it's wet?", "No.", tap("d5", ""), proves=""))["g28-move"]
    assert case[1].address == "gaol28/turn.html#g28-move-if-its-wet"
    with pytest.raises(MalformedInput, match="has to follow"):
        examples(case[1])


def test_a_failing_cell_names_the_case_and_both_outcomes():
    tie = example("g28-banish", "", DUEL, tap("e5", "x", "4 4"), proves="Attack 4")
    old, new = (replace(tie, settings=f"bids=0 ties={to}").transcript() for to in WINNERS)
    said = changes(old, new)
    assert said.startswith("g28-banish: Show me\n  was: ")
    assert said.index("is banished") < said.index("Hunter 1 holds")
    assert "make refresh" in said
