"""The melee resolver, as somebody with real figures and dice uses it."""

import re

from gaolkit import Game, ghosts
from gaolkit.ghosts.engine import melee_odds
from gaolkit.ghosts.panels.melee import Melee
from gaolkit.ghosts.starts import group
from gaolkit.panels.frame.frame import Frame


def fighting(white, black):
    table = Melee(group(white), group(black)).handle("real_fight:1")
    table = table if table.state.is_chance else table.handle("suggest")
    return Frame(table, table)


def numbers(view):
    return [int(n) for n in re.findall(r"<small>Fight (\d+)", view)]


def test_namesakes_are_told_apart_when_they_die():
    view = fighting("trooper, trooper +1", "2 troopers").handle("dice_run:1/6, 1/6").view()
    assert "White takes off Trooper +0 and Trooper +1." in view


def test_a_tie_inside_a_line_is_reported_and_shifts_nothing():
    frame = fighting("3 troopers", "3 troopers")
    refused = frame.handle("dice_run:6/1, 3/3, 1/6")
    assert refused.notice.startswith("Fight 2 is a tie.")
    assert refused.now == frame.now
    last = frame.handle("dice_run:6/1, 3/3").now
    assert (last.game.notation, "tied" in last.spoilt) == ("[6,1]", True)


def test_the_fights_are_numbered_in_the_order_of_typing():
    view = fighting("3 troopers", "3 troopers").handle("dice_run:6/1").view()
    assert numbers(view) == [1, 2, 3]
    assert re.findall(r'aria-label="(\w+): Trooper(, killed)?"', view)[:2] == [
        ("White", ""),
        ("Black", ", killed"),
    ]
    assert "from fight 2 on" in view
    assert 'placeholder="4/2, 6/1, 3/5"' in view


def test_a_long_shot_is_named():
    view = fighting("2 troopers -1", "2 troopers +5").handle("dice_run:2/2, 6/1").view()
    assert "A long shot decided fight 2." in view


def test_only_the_fights_in_hand_stand_above_the_prompt():
    view = fighting("47 troopers", "47 troopers").handle("dice_run:" + "6/1 " * 20).view()
    above, _, below = view.partition('class="prompt"')
    assert (numbers(above), numbers(below)) == ([19, 20, 21, 22, 23, 24], list(range(1, 48)))


def test_the_log_names_each_melees_square():
    log = [x.text for x in Game(ghosts.melee("2 troopers", "2 troopers"), "[6,1] [1,6]").log()]
    assert log[0] == "6 beats 1 on d4: Black loses Trooper."
    assert "Each side has 1 dead on d4. Both stay." in log


def test_a_large_melees_odds_are_worked_out_once(monkeypatch):
    calls, work = [], melee_odds._round
    monkeypatch.setattr(melee_odds, "_round", lambda *given: calls.append(1) or work(*given))
    melee = Melee(group("2 leaders +1, 60 troopers, 38 troopers +1"), group("banner, 74 troopers"))
    frame = Frame(melee, melee)
    for event in "keep:drawer:link", "dismiss", "keep:drawer:":
        after = frame.handle(event)
        assert "that White wins" in after.view()
        assert "wiped out" in after.now.describe()
    assert calls == [1]
