"""What players, watchers and a teacher can do at a live table, and what they cannot."""

import re
from dataclasses import replace
from html import unescape
from random import Random
from threading import current_thread

import pytest

from gaolkit import coach, gaol28
from gaolkit.core import Game
from gaolkit.files import read_record
from gaolkit.gaol28.panels.board import Board
from gaolkit.gaol28.panels.play import Play
from gaolkit.host.database import table_in
from gaolkit.panels.coach import coached
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.saving.codec import encode
from gaolkit.panels.saving.saves import Save, write_save
from tests.host.hosting import invitation_in, new_key, taps_in
from tests.kit.conftest import moat  # noqa: F401


def fight():
    """White is to move, and can attack d5 with the Brawler on d4."""
    start = gaol28.arrange("hero brawler d4, hunter b2", "hero brawler d5, hunter g7")
    return encode(Board(Game(start)))


def played_out(white, black):
    rng = Random(1)
    while not white.board.state.is_over:
        (mover,) = (each for each in (white, black) if each.view["wanted"])
        assert "Your move." in mover.html
        mover.tap(rng.choice(taps_in(mover.html)))
    return white.board.game


@pytest.mark.slow
@pytest.mark.parametrize("system", ["gaol28", "gaol72", "ghosts"])
def test_a_game_is_played_to_its_end_then_reviewed_and_saved(players, database, system):
    white, black = players(system)
    assert "turned" in black.html
    assert "turned" not in white.html
    game = played_out(white, black)
    assert table_in(database.read("a" * 24)) == white.room.table
    assert read_record(unescape(re.search(r'data-text="([^"]*)"', black.html)[1])) == game
    lobby = white.board.lobby()
    link = re.search(r'href="@root/\w+/play.html(#gaol/[^"]*)">Review', white.html)[1]
    review = Frame(lobby, lobby).handle(f"keep:open:{link}").now
    assert review.game == game
    assert review.coach


@pytest.mark.parametrize("skirmish", [False, True])
def test_a_new_game_has_live_tables_with_no_code_of_its_own(moat, players, skirmish):  # noqa: F811
    moat(skirmish=skirmish)
    white, black = players("moat")
    assert played_out(white, black).steps
    assert "Review the game" in black.html


def test_the_rules_are_shown_before_a_friend_sits_down(opener):
    white = opener(encode(Play(options=gaol28.Options(hunter_range=5), opponent="greedy")))
    friend = white.join(invitation_in(white.html))
    assert re.search(r"plays house rules.*range: 5.*Sit down as Black", friend.html, re.I)
    friend.tap(f"sit:Black {new_key()}")
    assert (white.board.state.options.hunter_range, white.board.opponent) == (5, "")


def test_each_player_brings_their_own_force_and_no_other(opener):
    white = opener("gaol28")
    friend = white.join(invitation_in(white.html))
    own = Play().on_edit("White name 1=Mags")
    assert friend.tap(f"bring:Black {write_save(Save(own))}")
    assert friend.room.table.panel.black == own.white
    assert white.tap("keep:roster:white Faction: Chapel\nAsh (hero Hunter)\n4x Brawler")
    assert "What was read" in white.html
    for event in (
        "edit:White name 2=Oaf",
        "keep:roster:white hero Hunter\n4x Hunter",
        "name:White x",
    ):
        assert not friend.tap(event)
    for event in (
        "option:turns=1",
        "set:opponent=greedy",
        "start:1",
        "keep:restore:x",
        "bring:White ",
    ):
        assert not white.tap(event)
    assert not white.join().tap("edit:Black name 2=Oaf")
    assert friend.tap("name:Black <b>{Bo}</b>")
    friend.tap(f"sit:Black {new_key()}")
    names = [fighter.name for fighter in white.board.state.setup.fighters]
    assert (names[0], names[5]) == ("Ash", "Mags")
    if white.view["wanted"]:
        white.tap("scatter")
    assert "Waiting for &lt;b&gt;{Bo}&lt;/b&gt; (Black)." in white.html


def test_a_random_deployment_places_only_the_figures_of_who_asked(players):
    first, second = sorted(players("gaol28"), key=lambda each: not each.view["wanted"])
    first.tap("scatter")
    assert first.board.state.places.count("reserve") == 9
    second.tap(f"step:{second.board.state.actions()[0]}")
    assert first.board.state.places.count("reserve") == 7
    second.tap("scatter")
    assert "reserve" not in first.board.state.places


def test_nobody_moves_for_the_other_side_or_changes_the_table(players):
    white, black = players(fight())
    assert not black.tap("square:d4")
    assert "It is White&#39;s move." in black.html
    assert not white.join().tap("square:d4")
    for event in (
        *("undo", "roll", "dice:1", "seek:start", "play_again:1", "option:turns=1", "reset"),
        *("set:seed=1", "set:real_dice=yes", "set:coach=yes", "set:turns=0", "set:advised=yes"),
        *("standing:Black never", f"sit:Black {new_key()}", "keep:open:x", "answer:yes"),
    ):
        assert not white.tap(event), event


def test_steps_sent_with_a_roll_and_a_reply_stop_at_the_roll(opener):
    rolls = set()
    for number in range(6):
        white = opener(fight(), f"{number:024}")
        white.join(invitation_in(white.html)).tap(f"sit:Black {new_key()}")
        attack = white.board.handle("drag:d4 d5").game.steps[:2]
        chosen = next(iter(white.board.game.play(*attack).state.chances()))
        assert white.tap(f"step:{' '.join(map(str, attack))} {chosen}")
        rolls.add(white.board.game.steps[2])
        assert white.board.seed == 0
    assert len(rolls) > 1


def test_a_tap_on_an_old_view_does_nothing(players):
    white, _ = players(fight())
    seen = white.view["revision"]
    second_tab = white.join(white.keys[0])
    assert white.tap("step:pass", seen)
    assert not second_tab.tap("step:pass", seen)
    assert "changed just before" in second_tab.html


def test_a_move_is_taken_back_only_by_consent_and_never_past_a_roll(players):
    white, black = players(fight())
    assert not white.tap("ask:undo")
    white.tap("drag:b2 b3")
    moved = white.board.game
    white.tap("ask:undo")
    assert not white.tap("answer:yes")
    assert black.view["wanted"]
    black.tap("answer:no")
    assert white.board.game == moved
    assert "Black said no." in white.html
    white.tap("ask:undo")
    black.tap("answer:yes")
    assert white.board.game == moved.rewound(1)
    white.tap("drag:d4 d5")
    assert any(state.is_chance for state in white.board.game.states)
    assert not white.tap("ask:undo")


@pytest.mark.parametrize("system", ["gaol28", "gaol72", "ghosts"])
def test_hints_need_consent_and_only_the_mover_sees_their_squares(players, system):
    mover, other = sorted(players(system), key=lambda each: not each.view["wanted"])
    mover.tap("ask:hints")
    assert not mover.tap("set:advised=yes")
    assert not mover.tap("set:coach=yes")
    other.tap("answer:yes")
    assert "win-bar" in other.html
    assert mover.tap("set:advised=yes")
    assert "advice" in mover.html
    marks = r'class="[^"]*\b(legal|zone)\b|--heat'
    assert (bool(re.search(marks, mover.html)), re.search(marks, other.html)) == (True, None)
    assert not re.search("advice|suggested", other.html)
    other.tap("hints_off")
    assert not re.search("advice|win-bar", mover.html)


def test_a_hint_is_worked_out_away_from_the_thread_that_serves_every_table(players, monkeypatch):
    threads = set()
    monkeypatch.setattr(coached, "hint", lambda s: threads.add(current_thread()) or coach.hint(s))
    white, black = players(fight())
    white.tap("ask:hints")
    black.tap("answer:yes")
    white.tap("set:advised=yes")
    assert threads
    assert current_thread() not in threads


def test_a_teacher_seats_two_pupils_at_a_set_position(opener):
    teacher = opener(
        encode(replace(Board(Game(gaol28.arrange("hunter b2", "hunter g7"))), turns=0))
    )
    teacher.tap("sit:none")
    invitation = invitation_in(teacher.html)
    one, two = teacher.join(invitation), teacher.join(invitation)
    assert not one.tap(f"sit:White {teacher.keys[0]}")
    assert one.tap(f"sit:White {new_key()}")
    assert not two.tap(f"sit:White {new_key()}")
    assert two.tap(f"sit:Black {new_key()}")
    assert one.tap("square:b2")
    for watcher in teacher, teacher.join(invitation):
        assert "You are watching." in watcher.html
        assert not watcher.tap("square:b3")


def test_no_key_is_stored_or_shown_to_anyone_else(opener, tmp_path):
    white = opener("gaol28")
    invitation, watcher, seat = invitation_in(white.html), white.join(), new_key()
    seen = [str(watcher.view)]
    black = white.join(invitation)
    assert white.keys[0] not in str(black.view)
    black.tap(f"sit:Black {seat}")
    for each in white, watcher:
        each.tap("keep:drawer:links")
    assert seat not in str(white.view)
    assert f"#table/{'a' * 24}<" in watcher.html
    seen += [str(watcher.view), *(str(file.read_bytes()) for file in tmp_path.iterdir())]
    assert not [key for key in (white.keys[0], invitation, seat) if key in "".join(seen)]
