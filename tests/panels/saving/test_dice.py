"""No link or record reveals or steers a roll to come, and typed dice go where they are meant."""

from dataclasses import replace

import pytest

from gaolkit import Game, MalformedInput, gaol28
from gaolkit.core import Die
from gaolkit.files import write_record
from gaolkit.gaol28.panels import Gaol28Editor, Play
from gaolkit.ghosts.panels.melee import Melee
from gaolkit.panels import Opener, board
from gaolkit.panels.controls.dice import typed_faces
from gaolkit.panels.saving.codec import encode
from gaolkit.panels.saving.saves import link_to, opened, read_save
from gaolkit.storage.links import read_link, write_link
from gaolkit.systems import parse_position
from tests.panels.helpers import pressed
from tests.released.frozen import frozen

DUEL = Game(gaol28.arrange("hunter c3, hunter a1", "hunter f6, hunter h8"), "#1")
ANN = replace(board(DUEL), seed=123456789)


def opens(text, secret, frame=None):
    after = (frame or pressed(Opener())).handle(f"keep:open:{text}", secret)
    assert not after.notice
    return after


def dice(frame):
    """The next attack's roll, and enough of the rolls to come to tell two devices apart."""
    table = getattr(frame.now, "playing", frame.now)
    return table.play("xf6").game.notation, table.rng(table.game, "dice").random()


def shown_link(frame):
    html = frame.handle("keep:drawer:link").view()
    return "#gaol/" + html.partition("#gaol/")[2].partition("<")[0]


@pytest.mark.parametrize(
    "panel",
    [ANN, Gaol28Editor(playing=ANN), Gaol28Editor(playing=ANN, task="Win")],
    ids=["board", "editor", "problem"],
)
def test_a_link_holds_no_seed_and_each_device_has_its_own_dice(panel):
    link = shown_link(pressed(panel))
    assert str(ANN.seed) not in str(read_link(link))
    met = {dice(pressed(panel)), dice(opens(link, "Bob")), dice(opens(link, "Cy"))}
    assert len(met) == 3


def test_nothing_in_a_link_or_a_record_steers_the_dice():
    record = write_record(DUEL)
    forged = [write_link("place", encode(replace(ANN, seed=seed))) for seed in (1, 2)]
    texts = [link_to("place", ANN), *forged, record, record.replace("\n", "\n\n"), f"Hi\n{record}"]
    assert len({dice(opens(text, "Bob")) for text in texts}) == 1


@pytest.mark.parametrize(
    "text", [link_to("place", ANN), write_record(DUEL)], ids=["link", "record"]
)
@pytest.mark.parametrize("events", [[], ["step:xf6"], ["step:xf6", "reset"]], ids=str)
def test_reopening_meets_the_same_dice_where_the_game_began(text, events):
    begun = pressed(Opener()).replaced_by(replace(board(DUEL.play("d4")), seed=ANN.seed))
    begun = begun.replaced_by(ANN) if events else begun
    assert dice(opens(text, "Ann", pressed(begun, *events))) == dice(pressed(ANN))


def test_undo_stops_at_the_last_roll_once_a_game_has_come_by_link():
    assert pressed(ANN, "step:xf6", "undo").now == ANN
    bob = opens(link_to("place", ANN), "Bob")
    assert pressed(bob, "step:d4", "undo").now == bob.now
    rolled = pressed(bob, "step:xf6")
    reloaded = pressed(Opener(), f"keep:restore:{rolled.save()}")
    for frame in rolled, reloaded, opens(link_to("place", pressed(ANN, "step:xf6").now), "Cy"):
        assert '"undo"' not in frame.view()
        for events in ["undo"], ["set:real_dice=yes", "undo"], ["seek:1", "take_over"]:
            assert "cannot be taken back" in pressed(frame, *events).notice


def test_own_dice_and_games_against_a_bot_can_be_undone():
    own = pressed(opens(link_to("place", replace(ANN, real_dice=True)), "Bob"), "step:xf6")
    assert pressed(own, "dice:3 1", "undo").now == own.now
    assert pressed(own, "roll", "undo").notice
    solo = opens(link_to("place", replace(ANN, opponent="greedy")), "Bob")
    assert pressed(solo, "step:xf6", "undo").now == solo.now


def test_the_coach_starts_off_between_two_people_and_stays_as_the_reader_set_it():
    link = link_to("place", replace(ANN, coach=True))
    bob = opens(link, "Bob", pressed(Play()))
    assert not bob.now.coach
    assert opens(link, "Bob", pressed(bob, "set:coach=yes")).now.coach


@pytest.mark.parametrize("word", ["yes", "no"])
def test_a_saved_game_leaves_the_coach_as_it_was(word):
    record = write_record(DUEL).replace("\n", "\n// Black is played by the greedy bot.\n", 1)
    for events in [], ["quick_start:1"]:
        frame = pressed(Play(opponent="greedy"), f"set:coach={word}", *events)
        assert opens(record, "Ann", frame).now.coach == (word == "yes")


@pytest.mark.parametrize("sample", frozen("tables.json"), ids=lambda sample: sample["kind"])
def test_a_released_table_opens_and_its_link_gives_no_dice_away(sample):
    saved = read_save(sample["save"]).panel
    assert (saved, saved.seed) == (opened(sample["link"]), 7)
    table = opens(sample["link"], "Bob").now
    assert (table.game.notation, table.faces) == (sample["steps"], saved.faces)
    assert table.state == parse_position(sample["position"])
    assert table.seed != saved.seed


@pytest.mark.parametrize(
    ("typed", "sides", "faces"),
    [
        ("4162", [6] * 4, (4, 1, 6, 2)),
        ("41, 6", [6] * 4, (4, 1, 6)),
        ("4/2", [8, 6], (4, 2)),
        ("12", [12, 6], (12,)),
        ("10 3", [10, 10], (10, 3)),
    ],
)
def test_typed_dice(typed, sides, faces):
    assert typed_faces(typed, list(map(Die, sides))) == faces


@pytest.mark.parametrize(
    ("typed", "sides"), [("41625", [6] * 4), ("470", [6] * 4), ("12", [6]), ("123", [12, 6])]
)
def test_typed_dice_that_do_not_fit_are_refused(typed, sides):
    with pytest.raises(MalformedInput):
        typed_faces(typed, list(map(Die, sides)))


@pytest.mark.parametrize("line", ["6/2, 4/1", "6 / 2 4-1", "6241", "62, 41", "6 2 4 1", "6,2,4,1"])
@pytest.mark.parametrize("begun", [[], ["dice:3"]], ids=["fresh", "half-entered"])
def test_a_line_of_fights_starts_at_a_whole_fight(line, begun):
    frame = pressed(Melee(), "real_fight:", "suggest", *begun, f"dice_run:{line}")
    assert (frame.now.game.notation.split()[-2:], frame.now.faces) == (["[6,2]", "[4,1]"], ())


@pytest.mark.parametrize("line", ["2, 4/1", "6/2, 4, 3/1, 5", "6 2, 4, 3 1, 5", "624", "6/2/4/1"])
def test_a_line_of_fights_with_a_die_left_out_is_refused(line):
    frame = pressed(Melee(), "real_fight:", "suggest", "dice:3")
    after = frame.handle(f"dice_run:{line}")
    assert (after.now, "two dice" in after.notice) == (frame.now, True)
