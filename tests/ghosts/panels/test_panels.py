"""The panels of Commanding Ghosts. Every hint is played, to see that it tells the truth."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest

from gaolkit import Game, Side, bots
from gaolkit.ghosts import Army, Options, Troop, arrange, odds
from gaolkit.ghosts.engine.command import Choosing
from gaolkit.ghosts.engine.melees import Pairing
from gaolkit.ghosts.panels import marks
from gaolkit.ghosts.panels.board import Board
from gaolkit.ghosts.panels.calculators.outnumbering import Outnumbering
from gaolkit.ghosts.panels.melee import Melee
from gaolkit.ghosts.panels.play import Play
from gaolkit.ghosts.starts import group
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.registry import example_of
from gaolkit.site.runtime.first_answers import clicks_in

WHITE, BLACK = Side


def press(panel, *events):
    """The frame after using controls that are on show, of which only the last may be refused."""
    frame = Frame(panel, panel)
    for event in events:
        assert not frame.notice
        assert event in clicks_in(frame.view())
        frame = frame.handle(event)
    return frame


def tried(rule, *events, **changes):
    return press(replace(example_of(rule).panel, **changes), *events)


def heads(board, side):
    return {square: len(stack) for square, stack in board.state.placed[side]}


def test_board_hint():
    told = tried("gh-board", "square:f5").now.describe()
    assert told == "f5: White has 6 × Submachine gunner; Black has 5 × Bashi-Bazouk."


def test_army_hint():
    army = tried("gh-army", "sample:1", "edit:melee_bonus 4=2", "edit:add=leader").now.army
    assert (army.name, army.leaders, army.troops[3].melee_bonus) == ("Bashi-Bazouks", 5, 2)
    assert tried("gh-army", "edit:count 1=0").cited == "gh-army"


def test_command_hint():
    told = [tried("gh-command", leaders=n).now.describe() for n in range(1, 13)]
    gains = [Fraction(text.rpartition(" ")[2]) for text in told]
    assert all(earlier > later for earlier, later in pairwise(gains))


def test_twice_hint():
    march = "square:d3", "square:d3", "square:d4"
    assert tried("gh-twice", *march, "square:d4").cited == "gh-twice"
    board = tried("gh-twice", *march, "square:c4", "square:c5").now
    assert heads(board, WHITE) == {"d4": 5, "c5": 3}


def test_fire_hint():
    assert "into a contested square" in tried("gh-fire", "square:f5").notice
    for target in "b5", "d7":
        assert f"x{target}" in tried("gh-fire", f"square:{target}").now.game.notation


def test_volley_hint():
    def gain(distance):
        panel = tried("gh-volley", f"set:distance={distance}").now
        freed = odds.volley(panel.fire_power, 99, distance).mean()
        return freed - odds.volley(panel.fire_power, panel.kill_rate, distance).mean()

    assert (gain(1) > 2, gain(4)) == (True, 0)


def test_cover_hint():
    board = tried("gh-cover").now
    kills = marks.shots(board.state)
    assert [kills["d5"] / kills["b5"], kills["f5"] / kills["b5"]] == [
        Fraction(2, 3),
        Fraction(1, 3),
    ]
    board = board.play("xb5", "successes0")
    assert press(board, "square:d3", "square:f5").now.game.notation.count("x") == 2


def test_pairing_hint():
    frame = tried("gh-pairing", "spare:T", "step:T/L", "step:T/L+T")
    assert (frame.cited, "evenly" in frame.notice) == ("gh-pairing", True)


def test_fight_hint():
    before, after = tried("gh-fight"), tried("gh-fight", "set:white=1")
    assert [frame.view().count('<i class="tie">') - 1 for frame in (before, after)] == [6, 5]
    assert after.now.describe() == "+1 beats +0: 21/31"


def test_outnumbered_hint():
    assert tried("gh-outnumbered").now.describe() == "2 at +1 win 3/16; average dead 13/8"
    told = tried("gh-outnumbered", "set:figures=3").now.describe()
    assert told == "3 at +2 win 10/31; average dead 63/31"


def test_long_shot_hint():
    for gap in range(5, 9):
        frame = tried("gh-long-shot", gap=gap)
        assert frame.now.describe().endswith("1/36")
        assert '<i class="hit">' not in frame.view()


def test_wipe_out_hint():
    for seed in range(10):
        board = tried("gh-wipe-out", "go:d5", seed=seed).now
        assert sorted(len(board.state.stack(side, "d5")) for side in Side)[0] == 0
        assert seed or "gh-wipe-out" in [line.rule for line in board.game.log()]


def test_size_hint():
    assert "wiped out" in tried("gh-size").now.describe()
    assert "falls back" in tried("gh-size", "set:banner=yes").now.describe()
    killed = "set:banner=yes", "set:leader=killed"
    assert "wiped out" in tried("gh-size", *killed).now.describe()
    assert "falls back" in tried("gh-size", *killed, "option:killed_leader=0").now.describe()


def test_victory_hint():
    board = replace(tried("gh-victory").now, real_dice=True)
    assert board.play("xb6", "successes4").state.winner is BLACK
    assert press(board, "square:e5", "go:e5", "dice:6", "dice:1").now.state.winner is WHITE
    assert board.on_option("turns=3").play("stay").state.is_over


def mixed():
    white = "d4: leader, banner, 9 troopers; a1: 2 troopers; e4: trooper"
    return Board(Game(arrange(white, "d6: leader, 3 troopers; h8: trooper", actions=4)))


def test_a_split_takes_a_few_taps_and_one_undo():
    board = press(mixed(), "square:d4", "share:none", "send:B=1").now.handle("send:T=6")
    board = press(board, "square:c5").now
    assert board.game.notation == "#d4 1B 6T c5"
    assert press(board, "undo").now.game.notation == "#d4"
    assert heads(press(board, "step:stay").now, WHITE)["d4"] == 4
    assert "at least one" in press(board, "share:none", "square:c4").notice


def test_taps_change_the_activated_stack_until_it_has_acted():
    assert press(mixed(), "square:d4", "square:d4").now.game.notation == ""
    assert press(mixed(), "square:d4", "square:a1").now.game.notation == "#a1"
    assert press(mixed(), "square:d4", "square:e4").now.game.notation == "#d4 e4"
    assert press(mixed(), "square:d4").now.handle("drag:e4 e5").game.notation == "#e4 e5"


def test_a_handful_of_real_dice_can_be_entered_as_one_number():
    start = arrange("d4: 3 leaders, 9 troopers", "d6: 9 leaders", cover={"d6": "hard"})
    board = Board(Game(start), real_dice=True).handle("count:5").play("#d4", "xd6")
    frame = Frame(board, board)
    assert "how many show 4+" in frame.view()
    assert "from 0 to 12" in frame.handle("count:13").notice
    board = board.handle("count:7").handle("count:1")
    assert board.game.notation == "best5 #d4 xd6 successes7 saves1"
    assert heads(board, BLACK) == {"d6": 7}


def test_a_hopeless_volley_asks_first():
    frame = press(mixed(), "square:a1", "square:h8")
    assert (frame.now.game.notation, "no roll can hit" in frame.view()) == ("#a1", True)


def test_an_enemy_stack_can_be_looked_into():
    assert "Melee +0" in press(mixed(), "square:d6").view()
    assert (
        press(mixed(), "square:d6").now.announce(mixed()) == "d6: Black has Leader and 3 × Trooper."
    )


def test_the_largest_armies_can_be_played_though_not_counted():
    gun = Troop("Gun", fire_power=9, kill_rate=9)
    start = arrange("d4: leader, 199 guns", "d5: leader, 150 troopers", troops=[gun], actions=2)
    board = press(Board(Game(start)), "square:d4", "square:d5", "go:d5").now
    assert isinstance(board.state.phase, Pairing)
    assert not isinstance(press(board, "suggest").now.state.phase, Pairing)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("opponent", "start"),
    [
        ("", "real_start:3"),
        ("", "start:1"),
        *((name, "quick_start:2") for name in bots.names("ghosts")),
    ],
)
def test_any_clicks_finish_a_battle(opponent, start):
    rng, lobby = Random(start), Play(opponent=opponent, options=Options(turns=2))
    frame = Frame(lobby, lobby).handle(start)
    for _ in range(3000):
        if frame.now.state.is_over:
            break
        ahead = ("square:", "step:", "go:", "suggest", "roll", "share:", "spare:", "dice:")
        events = [event for event in clicks_in(frame.view()) if event.startswith(ahead)]
        event = rng.choice(
            [e for e in events if not e.startswith("square:") or rng.random() < 0.2] or events
        )
        frame = frame.handle("opponent" if frame.now.opponent_to_act else event)
    assert frame.now.state.is_over
    assert Frame.from_json(frame.to_json()) == frame


def test_a_bot_takes_one_pause_for_each_action():
    board = Play(opponent="random", opponent_side=WHITE).on_battle("full").on_start("4")
    while not board.state.is_over:
        if board.opponent_to_act:
            board = board.on_opponent("")
            assert not board.opponent_to_act or isinstance(board.state.phase, Choosing)
        else:
            board = board.play(board.state.actions()[-1])


def test_a_melee_by_itself_with_typed_dice():
    groups = Melee(group("banner, 2 troopers"), group("3 troopers"))
    table = groups.handle("real_fight:").handle("dice_run:6/1, 16")
    assert table.game.notation == "[6,1] [1,6]"
    frame = press(table, "dice:2", "dice:5")
    assert frame.now.describe() == (
        "White: 2 dead, size 3. Black: 1 dead, size 2. "
        "White has lost but is no smaller: it falls back."
    )
    assert "1 × 3" in frame.view()
    assert "White takes off 2 × Trooper." in frame.view()
    assert press(frame.now, "regroup").now == groups
    assert 'data-event="survivors"' in frame.view()
    assert press(frame.now, "survivors").now == Melee(group("banner"), group("2 troopers"))
    assert "more dice" in Frame(table, table).handle("dice_run:6 1 6 1").notice


def test_a_melee_with_no_leaders_is_not_called_a_drawn_battle():
    table = Melee(group("trooper"), group("trooper")).handle("fight:1")
    assert "A draw" not in Frame(table, table).view() + table.announce(table)


def test_a_melee_past_the_limits_says_so_and_can_still_be_fought():
    assert "at least one" in Melee(Army("", [])).describe()
    assert (
        "first round only"
        in Melee(group("leader, 20 troopers"), options=Options(equal_losses="again")).describe()
    )
    huge = Melee(group("leader, 150 troopers"))
    assert "at most 100" in huge.describe()
    assert "dead" in press(huge.handle("fight:1"), "suggest").now.describe()


def test_the_chart_shows_that_four_do_worse_than_two():
    assert "2 lose 25.00%, 3 lose 32.26%, 4 lose 54.11%" in Outnumbering().describe()


def test_names_stay_text():
    board = Play().handle("edit:White name 1=<img src=x>").handle("edit:White title=<i>")
    for panel in board, board.handle("quick_start:1"):
        assert "<img" not in Frame(panel, panel).view()
        assert "&lt;img" in Frame(panel, panel).view()
