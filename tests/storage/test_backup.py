"""A backup holds all of a reader's things and none of their dice, and merges without loss."""

import json
from pathlib import Path

import pytest

from gaolkit import GaolkitError
from gaolkit.gaol28.panels import Play
from gaolkit.panels import HouseRules
from gaolkit.panels.saving.saves import read_save, saved_edition
from gaolkit.storage.backup import restore, write_backup
from gaolkit.storage.things import passed, save_key, with_passed
from tests.panels.helpers import pressed

SAMPLE = (Path(__file__).parent / "backup-format-1.json").read_bytes()
PLAY = save_key("gaol28.play")


def device(name, seed):
    """A reader's things: two games with their own names, an edition, a lesson and some code."""
    events = f"edit:White name 1={name}", f"quick_start:{seed}", "reset", f"quick_start:{seed + 1}"
    return {
        PLAY: pressed(Play(), *events).save(),
        "house-rules": pressed(HouseRules(), f"set:name={name}'s club").save(),
        "progress": with_passed("", "gaol28-ties", name),
        "cell:library#1": f"who = '{name}'",
        "dice": f"{name}'s secret",
        "theme": "dark",
    }


def games(text):
    save = read_save(text)
    return [save.panel.game, *(read_save(each.save).panel.game for each in save.aside)]


def merged(things, backup):
    return things | restore(things, backup, things.get("dice", "")).changes


ANN, BOB = device("Ann", 7654320), device("Bob", 1234560)


def test_format_1_still_restores():
    things = merged({}, SAMPLE)
    played = games(things["save:gaol28/play#gaol28.play"])  # which its panel takes over
    assert [game.start.setup.white.fighters[0].name for game in played] == ["Zoë"] * 2
    assert saved_edition(things["house-rules"]).name == "Zoë's club"
    assert passed(things["progress"]) == ["gaol28-ties", "Zoë"]
    assert things["cell:library#1"] == "who = 'Zoë'"


def test_a_backup_gives_no_dice_away():
    backup = write_backup(ANN)
    assert [each for each in ("secret", "7654320", "7654321") if each in backup] == []
    restored = (merged({"dice": secret}, backup)[PLAY] for secret in ("one", "another"))
    assert len({read_save(text).panel.seed for text in (*restored, ANN[PLAY])}) == 3
    forged = json.dumps(json.loads(backup) | {"things": {"dice": "known"}})
    assert restore(BOB, forged, BOB["dice"]).changes == {}


def test_a_merge_keeps_both_sides_and_a_second_changes_nothing():
    backup = write_backup(ANN)
    both = merged(BOB, backup)
    assert read_save(both[PLAY]).panel == read_save(BOB[PLAY]).panel
    assert set(games(both[PLAY])) == {*games(ANN[PLAY]), *games(BOB[PLAY])}
    assert passed(both["progress"]) == ["gaol28-ties", "Bob", "Ann"]
    assert both["cell:library#1"].startswith("who = 'Bob'\n")
    assert both["cell:library#1"].endswith("# who = 'Ann'")
    rules = pressed(HouseRules(), f"keep:restore:{both['house-rules']}")
    assert (rules.now.name, rules.handle("keep:back:1").now.name) == ("Bob's club", "Ann's club")
    assert merged(both, backup) == both
    assert merged(ANN, backup) == ANN
    assert set(games(merged(ANN, write_backup(both))[PLAY])) == set(games(both[PLAY]))


@pytest.mark.parametrize("unread", ['{"format":2,"panel":{}}', "{"])
def test_a_save_that_cannot_be_read_is_kept_on_either_side(unread):
    for ours, theirs in (unread, ANN[PLAY]), (ANN[PLAY], unread):
        save = read_save(merged({PLAY: ours}, write_backup({PLAY: theirs}))[PLAY])
        assert (save.panel.game, save.aside[0].save) == (games(ANN[PLAY])[0], unread)


def test_two_saves_that_cannot_be_read_hold_nothing_else_up():
    restored = restore({PLAY: "{"}, write_backup(ANN | {PLAY: "["}), "")
    assert (PLAY in restored.changes, "progress" in restored.changes) == (False, True)
    assert "Keep the file" in restored.told


@pytest.mark.parametrize(
    ("backup", "words"),
    [
        (SAMPLE[:-9], "cut off"),
        (b"\xff\x00", "not a backup"),
        ("[]", "not a backup"),
        (ANN[PLAY], "not a backup"),
        ('{"gaolkit":"backup","format":1,"things":{"progress":1}}', "not a backup"),
        ('{"gaolkit":"backup","format":2}', "newer"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused(backup, words):
    with pytest.raises(GaolkitError, match=words):
        restore(BOB, backup, "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_that_an_editor_saved_again_restores(encoding):
    resaved = json.dumps(json.loads(SAMPLE), indent=1, ensure_ascii=False).encode(encoding)
    assert merged({}, resaved) == merged({}, SAMPLE)
