"""A reader's things in a folder."""

import json
import subprocess
import sys

import pytest

from gaolkit import Game, gaol28
from gaolkit.files import read_edition
from gaolkit.gaol28.panels import AttackOdds, Play
from gaolkit.notebook import backup, current_edition, current_game, lesson, show, use_saves
from gaolkit.notebook.backups import _restore
from gaolkit.notebook.folder import Folder
from gaolkit.notebook.keeper import Keeper, adopt
from gaolkit.notebook.session import SESSION
from gaolkit.panels import HouseRules
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.registry import board
from gaolkit.panels.saving.saves import read_save

DUEL = gaol28.arrange("hero brawler d4", "hunter h8")
TIES = read_edition('name = "Club"\n[gaol28]\nties = "defender"')


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "saves")


def moved(widget, square="d5"):
    widget.press("square:d4")
    widget.press(f"square:{square}")
    return widget


def games_in(save):
    found = read_save(save)
    return [
        found.panel.whole_game(),
        *(game for each in found.aside for game in games_in(each.save)),
    ]


def test_nothing_is_read_or_written_unless_asked(tmp_path, monkeypatch, folder):
    adopt(folder, TIES)
    before = sorted(tmp_path.rglob("*"))
    monkeypatch.chdir(tmp_path)
    moved(show(DUEL))
    assert not current_edition()
    assert sorted(tmp_path.rglob("*")) == before


def test_a_game_outlives_its_kernel_and_opens_on_no_other_board(folder, restart):
    use_saves(folder.path)
    show(gaol28.new_game())
    assert current_game() is None
    game = moved(show(DUEL)).game
    assert current_game() == game
    restart()
    use_saves(folder.path)
    other = gaol28.arrange("hero brawler a1", "hunter h8")
    assert show(other).game.start == other
    assert show(DUEL).game == game == current_game()


def test_a_chapters_own_panel_has_the_sites_key(folder):
    play = Play(opponent="greedy")
    SESSION.use(folder.path, "gaol28/play", [Frame(play, play).place])
    show(play).press("start:1")
    assert set(folder.things()) == {"dice", "save:gaol28.play"}


def test_a_panel_that_has_moved_finds_its_saves_and_keeps_two_that_meet(folder):
    table = board(DUEL)
    start = Frame(table, table, name="gaol28.board:duel")
    old = [start.handle("square:d4").handle(f"square:{square}") for square in ("d5", "c4")]
    for page, frame in zip(("new", "old"), old, strict=True):
        folder.write(f"save:{page}#gaol28.board", frame.save())
    SESSION.use(folder.path, "new", [start.place], formerly=["old"])
    assert show(DUEL, name=start.name).game == old[0].now.whole_game()
    assert list(folder.things()) == ["save:gaol28.board:duel"]
    assert games_in(folder.read("save:gaol28.board:duel")) == [f.now.whole_game() for f in old]


def test_setting_a_game_keeps_the_bot_and_sets_the_old_one_aside():
    widget = show(board(DUEL).handle("set:opponent=greedy"))
    old = moved(widget).game
    widget.game = Game(gaol28.new_game(), "[1,2]")
    assert widget.panel.opponent == "greedy"
    widget.press("keep:back:1")
    assert widget.game == old


def test_two_kernels_that_race_for_one_save_keep_both_games(folder):
    table = board(DUEL)
    keepers = Keeper(folder, "save:#duel"), Keeper(folder, "save:#duel")
    start = Frame(table, table)
    frames = [start.handle("square:d4").handle(f"square:{square}") for square in ("d5", "c4")]
    for keeper, frame in zip(keepers, frames, strict=True):
        keeper.store(frame)
    assert keepers[1].trouble
    keepers[1].caught_up(frames[1])
    assert games_in(folder.read("save:#duel")) == [frame.now.whole_game() for frame in frames]
    assert not keepers[1].trouble


def test_processes_that_pass_lessons_at_once_lose_none(folder):
    code = """if True:
        import pathlib, sys
        from gaolkit.notebook.folder import Folder
        from gaolkit.storage.things import with_passed
        folder = Folder(pathlib.Path(sys.argv[1]))
        print(flush=True)
        input()
        for n in range(30):
            with folder.locked():
                folder.write("progress", with_passed(folder.read("progress"), f"{sys.argv[2]}{n}"))
    """
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    both = [subprocess.Popen([sys.executable, "-c", code, folder.path, n], **pipes) for n in "ab"]
    for each in both:
        each.stdout.readline()
    for each in both:
        each.stdin.write(b"\n")
        each.stdin.flush()
    for each in both:
        each.communicate()
    assert len(json.loads(folder.read("progress"))["passed"]) == 60


def test_a_write_that_fails_leaves_the_old_save_and_says_so_until_one_succeeds(folder, monkeypatch):
    use_saves(folder.path)
    widget = show(DUEL, name="duel")
    widget.game = first = Game(DUEL, "#1")

    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        widget.press("square:d5")
        assert "No space left" in widget._shown["warning"]
        assert games_in(folder.read("save:notebook#duel")) == [first]
    SESSION.catch_up()
    assert not widget._shown["warning"]
    assert games_in(folder.read("save:notebook#duel")) == [widget.game]


def test_a_damaged_save_is_set_aside_and_not_overwritten(folder):
    folder.write("save:notebook#duel", "{ cut")
    use_saves(folder.path)
    widget = show(DUEL, name="duel")
    assert "cannot be opened" in widget._shown["html"]
    moved(widget)
    assert [each.save for each in read_save(folder.read("save:notebook#duel")).aside] == ["{ cut"]


def test_panels_follow_house_rules_and_an_edition_sets_the_old_ones_aside(folder):
    use_saves(folder.path)
    odds = show(AttackOdds())
    show(HouseRules()).press("house:gaol28 turns=3")
    SESSION.catch_up()
    assert odds.panel.current_options().turns == 3
    assert "Set aside" in adopt(folder, TIES)
    SESSION.catch_up()
    assert current_edition() == TIES
    assert odds.panel.current_options() == gaol28.Options(ties="defender")


def is_right(question, event):
    return not question.handle(event).expected_events()


def test_a_lesson_that_was_passed_stays_ticked(folder, restart):
    use_saves(folder.path)
    widget = lesson("gaol28-ties")
    assert not widget._shown["done"]
    widget.press(next(e for e in widget.panel.expected_events() if is_right(widget.panel, e)))
    restart()
    use_saves(folder.path)
    assert lesson("gaol28-ties")._shown["done"]


def test_a_backup_writes_no_file_outside_the_folder(folder, tmp_path):
    key = "save:../../../escape\\..\\+=%41#x"
    _restore(folder, json.dumps({"gaolkit": "backup", "format": 1, "things": {key: "x"}}).encode())
    assert folder.things()[key] == "x"
    assert {file.parent for file in tmp_path.rglob("*.txt")} == {folder.path}


def test_a_backup_with_no_folder_says_what_to_do():
    controls, told = backup().children
    controls.children[0].click()
    assert "use_saves" in told.value
