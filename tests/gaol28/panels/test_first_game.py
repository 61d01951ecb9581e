import re
import subprocess
import sys
from itertools import pairwise
from random import Random

import pytest

from gaolkit import gaol28
from gaolkit.core import Side
from gaolkit.gaol28.panels.first_game import FIRST_GAME
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.learn.guided import Guided
from gaolkit.site.runtime.first_answers import clicks_in

BEATS, GAME = list(FIRST_GAME.script.beats.values()), FIRST_GAME.game


def obeyed(panel):
    """Do what the card says, going by its words alone."""
    if panel.beat.button:
        return panel.handle("go_on")
    told, view = panel.order(), Frame(panel, panel).view()
    if square := re.search(r"\b[a-h][1-8]\b", told):
        assert re.findall(r'data-square="(..)"[^>]* data-pointed', view) == [square[0]]
        return panel.handle(f"square:{square[0]}")
    if "Ether" in told:
        return panel.handle(re.search(r'data-event="(fighter:\d)"[^>]* data-pointed', view)[1])
    if "better chance" in told:
        offers = re.findall(r'data-event="(step:[^"]*)"([^>]*)>[^<]*?(\d+)%', view)
        event, marks, _ = max(offers, key=lambda offer: int(offer[2]))
        assert "data-pointed" in marks
        return panel.handle(event)
    return panel.handle(re.search(r'class="primary" data-event="(step:.*?)"', view)[1])


@pytest.fixture(scope="module")
def walk():
    panels = [Guided.of("gaol28")]
    while panels[-1].beat:
        panels.append(obeyed(panels[-1]))
    return panels


def test_doing_as_told_meets_every_beat_and_wins(walk):
    assert list(dict.fromkeys(panel.beat for panel in walk[:-1])) == list(BEATS)
    assert walk[-1].table.game == GAME
    assert GAME.state.winner is Side.WHITE
    assert ["data-passed" in Frame(p, p).view() for p in walk[-2:]] == [False, True]


def test_it_meets_every_rule_but_the_factions():
    met = {rule for beat in BEATS for rule in beat.rules.split()}
    assert met == set(gaol28.RULES) - {f"g28-{faction}" for faction in gaol28.FACTIONS}


def test_the_learner_makes_every_choice_once_deployed(walk):
    for before, after in pairwise(walk[3:]):
        if before.beat.button:
            passed_over = after.table.game.states[len(before.table.game.steps) : -1]
            assert all(state.to_act is not Side.WHITE for state in passed_over)


def test_each_chance_that_the_guide_quotes_is_the_attack_on_the_board(walk):
    quoting = [panel for panel in walk[:-1] if re.search(r"\d%", panel.beat.say)]
    assert quoting
    for panel in quoting:
        chance = gaol28.odds.chance(panel.table.state.phase.matchup(panel.table.state))
        assert f"{float(chance):.0%}" in panel.beat.say


@pytest.mark.slow
def test_any_straying_leaves_a_game_and_a_way_back(walk):
    rng, strayed = Random(1), 0
    for panel in walk[:-1]:
        frame = Frame(walk[0], panel)
        for _ in range(3):
            events = [e for e in clicks_in(frame.view()) if e not in ("reset", "back")]
            rng.shuffle(events)
            tries = (frame.handle(event) for event in ["opponent", *events])
            frame = next((after for after in tries if after.now != frame.now), frame)
            assert frame.now.announce(panel)
        assert Frame.from_json(frame.to_json()) == frame
        if not frame.now.beat and frame.now.table.game != GAME:
            strayed += 1
            assert frame.handle("back").now.table.game in [each.table.game for each in walk]
    assert strayed > 5


def test_a_learner_who_strays_can_finish_alone(walk):
    panel = walk[1].handle("square:a1")
    assert "Back to the guide" in Frame(panel, panel).view()
    while not panel.table.state.is_over:
        own = f"step:{panel.table.state.actions()[-1]}"
        panel = panel.handle("opponent" if panel.table.opponent_to_act else own)
    assert "data-passed" in Frame(panel, panel).view()


def test_back_retraces_the_whole_game(walk):
    panel, beats = walk[-1], []
    while panel.table.game.steps:
        panel = panel.handle("back")
        beats.append(panel.beat)
    assert beats == list(reversed(BEATS))


def test_no_import_plays_a_game_that_a_changed_number_could_break():
    program = """
from gaolkit.core import Game
def refuse(game, steps):
    assert not any(steps), steps
Game._extend = refuse
import gaolkit.notebook, gaolkit.gaol28.panels, gaolkit.gaol28.panels.first_game
"""
    subprocess.run([sys.executable, "-c", program], check=True)
