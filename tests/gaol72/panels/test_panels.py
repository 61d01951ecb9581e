"""Gaol72's panels, tapped as a reader would."""

from fractions import Fraction
from random import Random

import pytest

from gaolkit import Game, Side, bots
from gaolkit.gaol72 import RIPPERS, SEEKERS, Mini, Options, Warband, arrange, battle_report
from gaolkit.gaol72.engine.options import PRINTED
from gaolkit.gaol72.panels.attack_odds import AttackOdds, Matrix, SaveTable
from gaolkit.gaol72.panels.board import Board
from gaolkit.gaol72.panels.play import Play
from gaolkit.gaol72.panels.report import report
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.registry import example_of


def used(panel, *events):
    """The frame after events. Each but the last must be accepted. A bare square is a tap."""
    frame = panel if isinstance(panel, Frame) else Frame(panel, panel)
    for event in events:
        assert not frame.notice or frame is panel
        frame = frame.handle(f"square:{event}" if event in PRINTED.board.xy else event)
    assert Frame.from_json(frame.to_json()) == frame
    return frame


def tried(rule, *events):
    return used(example_of(rule).panel, *events)


def on(white, black, opening="#1", activations=1, real_dice=False, **position):
    game = Game(arrange(white, black, **position), opening)
    return Board(game, opening=opening, activations=activations, real_dice=real_dice, full=False)


def finished(frame):
    return not frame.notice and frame.now.is_finished(frame.now.state)


def told(frame):
    return [line.text for line in frame.now.game.log()]


def test_stats_buy_reach_and_haste_with_accuracy_and_armour():
    before, after = tried("g72-stats"), tried("g72-stats", "set:attack=3", "set:speed=5")
    assert "15 squares from b2 and hits 2/3. Speed 4 saves 1/3" in before.now.describe()
    assert "24 squares from b2 and hits 1/2. Speed 5 saves 1/6" in after.now.describe()
    assert "1 to 5" in tried("g72-stats", "set:attack=6").notice


def test_terrain_is_rolled_across_and_then_up():
    game = tried("g72-terrain", "set:laid=2").now.game
    squares = {f"{'abcdef'[roll.faces[0] - 1]}{roll.faces[1]}" for roll in game.steps}
    assert len(squares) == 2
    assert game.state.terrain.objectives == squares
    whole = tried("g72-terrain", "option:obstructions=8", "roll:7").now.game.state
    assert list(map(len, whole.terrain)) == [3, 8]


def test_deployment_explains_its_bans_and_lifts_them():
    sides = "Gunter b2, Davey e2, Greta reserve", "Bones b5, Baldy reserve"
    board = on(*sides, "", 0, objectives="b2 e2 b5", to_play="white")
    assert "next to the objective on b2" in used(board, "a1").notice
    assert "next to an enemy, Greta" in used(board, "e4", "e5").notice
    crowded = used(board, "e5")
    assert "both bans are lifted" in crowded.view()
    assert finished(used(crowded, "a1"))


def test_a_wall_can_be_left_but_not_climbed():
    rule = "g72-deploy-on-terrain"
    assert "obstruction on c3" in tried(rule, "c3", "c4", "c3").notice
    assert tried(rule, "c3", "option:start_on_terrain=no", "c3").cited == rule


def test_the_track_counts_down():
    board = on("Whippet 2/6 a1, Davey b2, Anvil 1/2 d1", "Magpie 3/5 e6, Bones f5", activations=5)
    assert "Speed 6 has still to finish" in used(board, "b2").notice
    frames = [used(board, *["step:stop"] * n) for n in range(6)]
    for frame, speed in zip(frames, (6, 5, 4, 3, 2), strict=False):
        assert f"Speed </span>{speed}</b>" in frame.view().partition('aria-current="step"')[2][:80]
    assert finished(frames[-1])


@pytest.mark.parametrize("seed", range(4))
def test_an_uneven_step_plays_through(seed):
    sides = "Davey b1, Sheldon a1", "Stabby Jim d6, Baldy f6, Stabby Geoff f5, Hacker b6"
    frame = used(on(*sides, "", 4), f"set:seed={seed}", "roll")
    for _ in range(4):
        if frame.now.state.actor is None:
            frame = used(frame, f"step:{frame.now.state.actions()[0]}")
        frame = used(frame, "step:stop")
    assert finished(frame)
    assert [text.partition(":")[0] for text in told(frame) if ":" in text] == ["Speed 4"] * 4


@pytest.mark.parametrize("taps", [("e5", "c3"), ("c3", "e5"), ("b3", "a4")])
def test_each_way_of_spending_an_activation(taps):
    assert finished(tried("g72-activate", *taps))


def test_broken_ground_is_crossed_by_the_diagonal():
    assert tried("g72-move", "b3").cited == "g72-move"
    assert tried("g72-move", "c3", "d4").now.state.score(Side.WHITE) == 1


def test_a_step_brings_a_target_into_range():
    board = on("Davey a1", "Bones d1, Hacker e5", obstructions="c1 c3")
    assert "4 squares away" in used(board, "e5").notice
    assert "Davey attacks Hacker." in told(used(board, "b2", "e5"))
    assert "Davey attacks Bones." in told(used(board, "d1"))


def test_a_lower_attack_turns_a_miss_into_a_hit():
    assert tried("g72-hit", "set:face=3").now.describe().endswith("a miss.")
    assert tried("g72-hit", "set:face=3", "set:attack=2").now.describe().endswith("a hit.")


def test_attack_five_ignores_armour():
    assert "from 1/2 to 5/18" in tried("g72-critical").now.describe()
    assert "1/6 against anyone" in tried("g72-critical", "set:attack=5").now.describe()


def test_the_saves_run_out_along_a_row():
    views = [tried("g72-save", f"cell:3/{speed}").view() for speed in range(2, 7)]
    assert [view.count("</svg>saved") for view in views] == [4, 3, 2, 1, 0]


def test_a_parry_is_parried_unless_the_option_forbids_it():
    assert "attacker 24/35" in tried("g72-parry", "dice:6").now.describe()
    assert told(tried("g72-parry", "dice:6", "dice:6"))[-1].startswith("Stabby Jim parries")
    plain = tried("g72-parry", "option:counter_parry=no", "dice:6", "dice:6")
    assert told(plain)[-1] == "Stabby Jim saves."


def test_allies_run_from_a_brutal_hit():
    enemies = "Bones d4, Hacker c5, Stabby Jim e3, Baldy a6, Stabby Geoff f6"
    board = on("Gunter b2", enemies, "#1 c2 xd4 [5]", real_dice=True)
    assert "0 625/1296" in used(board, "dice:1").now.describe()
    frame = used(board, "dice:1", "dice:1", "dice:2", "dice:6", "dice:1")
    assert finished(frame)
    assert frame.now.state.places.count("fled") == 2


def test_the_same_walk_scores_two_under_the_other_holding():
    walk = "e6", "step:stop", "c3", "d4"
    last_round = {"objectives": "b2 d4 e6", "round": PRINTED.rounds, "acted": "B1"}
    board = on("Gunter e2, Sheldon b2", "Whippet 2/6 e6", activations=None, **last_round)
    ends = [used(board, *flip, *walk).now.state for flip in ([], ["option:holding=last"])]
    assert [(state.is_over, state.score(Side.WHITE)) for state in ends] == [(True, 1), (True, 2)]


def test_a_picked_mini_can_be_swapped_or_put_back_until_it_acts():
    board = Board(Game(arrange("Gunter a1, Greta c1, Davey e1", "Hacker f6")))
    assert used(board, "a1", "c1").now.game.notation == "#2"
    assert used(board, "a1", "a1").now.game.notation == ""
    assert used(board, "drag:c1 c2").now.game.notation == "#2 c2"
    assert used(board, "a1", "b1", "c1").cited == "g72-move"
    assert used(board, "f6").cited == "g72-speed-steps"


def test_the_report_can_be_stepped_through_and_taken_over_anywhere():
    steps = battle_report().steps
    for length in range(len(steps)):
        frame = used(report(), f"seek:{length}", "take_over")
        assert frame.now.game.steps[:length] == steps[:length]
        assert not frame.now.ahead
    strayed = used(report(), "seek:on", "take_over", "e1")
    assert strayed.now.state.places[4] == "e1"
    assert used(strayed, "seek:event 4").now.state.places[0] == "slain"
    assert used(strayed, "seek:event 6").now.game == battle_report()


def test_warbands_are_edited_and_carried_to_the_table():
    edits = "White attack 1=5", "White speed 1=6", "White name 1=<b>Mags", "Black preset=seekers"
    frame = used(Play(), *(f"edit:{edit}" for edit in edits), "edit:Black title=Lags", "start:1")
    setup = frame.now.state.setup
    assert setup.white.minis == (Mini(5, 6, "<b>Mags"), *SEEKERS.minis[1:])
    assert setup.black == Warband("Lags", SEEKERS.minis)
    assert "<b>Mags" not in used(frame, "scatter").view()
    refusal = used(Play(), "edit:Black speed 2=1")
    assert (refusal.cited, refusal.now.black) == ("g72-stats", RIPPERS)
    assert "2 to 6" in refusal.notice


def test_the_game_starts_on_the_battlefield_that_was_shown():
    lobby = used(Play(), "option:objectives=5", "battlefield:12")
    objectives = used(lobby, "start:3").now.state.terrain.objectives
    assert len(objectives) == 5
    assert used(lobby, "start:3", "undo").now.state.terrain.objectives == objectives
    assert f"Objectives: {' '.join(sorted(objectives))}." in lobby.now.describe()


def test_real_dice_lay_the_terrain():
    frame = used(Play(), "real_start:1", "dice:2", "dice:3", "e5")
    assert frame.now.state.terrain.objectives == {"b3", "e5"}
    assert "roll both dice again" in used(frame, "e5").notice


@pytest.mark.parametrize("opponent", ["", *bots.names("gaol72")[:2]])
def test_a_whole_game_against_each_quick_opponent(opponent):
    rng = Random(72)
    table = Play(opponent=opponent, options=Options(rounds=2)).handle("start:5")
    while not table.state.is_over:
        own = f"step:{rng.choice(table.state.actions())}"
        table = table.handle("opponent" if table.opponent_to_act else own)
        assert Frame(table, table).view()
    assert table.state.prompt().text in Frame(table, table).view()


def test_the_calculators_show_the_engines_figures():
    duel = used(AttackOdds(), "set:attacker_speed=6", "set:defender_speed=6")
    assert all(str(chance) in duel.view() for chance in (Fraction(31, 42), Fraction(2, 21)))
    assert used(AttackOdds(3, adjacent=False), "set:attack=1").now.adjacent
    assert "31/42" in used(SaveTable(full=True), "set:attacker_speed=6").view()
    far = used(Matrix(), "set:reverse=yes", "set:adjacent=no").now.describe()
    assert "Bones 3/3: 1/3 4/9 1/3 7/18 4/9\nHacker 1/2: - - - - -" in far
