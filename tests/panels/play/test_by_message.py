"""A game that two friends send back and forth as links."""

import re
from random import Random

import pytest

from gaolkit import bots, gaol28
from gaolkit.core import Game, Side
from gaolkit.gaol28.panels.board import Board
from gaolkit.gaol28.panels.play import Play
from gaolkit.ghosts.engine.melees import Pairing
from gaolkit.ghosts.engine.shooting import Removing
from gaolkit.ghosts.panels.play import Play as GhostsPlay
from gaolkit.panels.controls.log import lines_since
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.registry import board

SEND = "Send your turn"
GREEDY = bots.make("gaol28", "greedy")


def received(sender):
    link = re.search(r"data-turn[^>]*>([^<]*)", sender.view())[1]
    return Frame(Play(), Play()).handle(f"keep:open:{link}", "the friend's secret")


def test_a_turn_is_sent_when_control_passes_and_not_sent_back_unplayed():
    start = Board(Game(gaol28.arrange("hero brawler d4, hunter b2", "hero brawler g7, hunter f7")))
    frame = Frame(Play(), start).handle("square:d4")
    assert SEND not in frame.view()
    frame = frame.handle("square:d4").handle("step:pass").handle("standing:White hero")
    assert SEND in frame.view()
    friend = received(frame)
    assert friend.now.game == frame.now.game
    assert friend.now.standing == ("hero", "")
    assert SEND not in friend.view()
    assert SEND in friend.handle("step:pass").view()
    assert SEND not in frame.handle("set:opponent=greedy").view()
    assert "standing answer" in frame.handle("standing:White sulk").notice


@pytest.mark.parametrize(
    ("answer", "target", "reply"),
    [
        ("hero", "hero", "bid"),
        ("hero", "", "decline"),
        ("always", "", "bid"),
        ("never", "hero", "decline"),
    ],
)
def test_a_standing_bid_answers_for_the_defender_and_is_seen_on_their_return(answer, target, reply):
    start = gaol28.arrange("brawler d4", f"{target} brawler d5, hunter g7")
    asked = (board(start).on_set(f"seed={n}").handle("drag:d4 d5") for n in range(99))
    table = next(
        each
        for each in asked
        if [*map(str, each.state.actions())] == ["bid", "decline"]
        and each.state.to_act is Side.BLACK
    )
    length = len(table.game.steps)
    table = table.handle(f"standing:Black {answer}")
    assert str(table.game.steps[length]) == reply
    while table.state.to_act is Side.WHITE:
        table = table.play(table.state.actions()[-1])
    assert table.recent_lines() == lines_since(table.game, 0)


def messages(table, choose):
    """Plays a game to its end, and counts the times that it has to be sent."""
    count = 0
    while not table.state.is_over:
        table = table.play(choose(table.state))
        count += table.sender() is not None
    return count, table.game


def test_standing_answers_bring_gaol28_down_to_about_twelve_messages():
    def sent(answer):
        for seed in range(8):
            table, rng = Play().on_quick_start(str(seed)), Random(seed)
            table = table.handle(f"standing:White {answer}").handle(f"standing:Black {answer}")
            yield messages(table, lambda state: GREEDY.choose(state, rng))[0]  # noqa: B023

    assert max(sent("hero")) <= 12 < max(sent(""))


def test_a_ghosts_player_who_is_away_is_not_asked_for_casualties():
    table = GhostsPlay().on_battle("full").on_quick_start("1")
    table = table.handle("standing:White suggest").handle("standing:Black suggest")
    bot, rng = bots.make("ghosts", "greedy"), Random(1)

    def is_chore(state):
        return isinstance(state.phase, Removing | Pairing) and state.to_act is not state.active

    def choose(state):
        assert not is_chore(state)
        return bot.choose(state, rng)

    assert any(is_chore(s) and len(s.actions()) > 1 for s in messages(table, choose)[1].states)
