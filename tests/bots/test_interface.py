import os
import re
import subprocess
import sys
from random import Random

import pytest

from gaolkit import Game, IllegalStep, MalformedInput, Side, bots, gaol28, gaol72
from gaolkit.panels.play.lobby import seating_controls
from gaolkit.systems.registry import SYSTEMS

QUICK_BOTS = [(game, name) for game in SYSTEMS for name in bots.names(game) if name != "expert"]
EXPERTS_CHOICES = """
from random import Random
from gaolkit import bots
from gaolkit.systems.registry import SYSTEMS

for name in ("gaol28", "gaol72", "ghosts"):
    novice = bots.make(name, "novice")
    game = bots.play(SYSTEMS[name].new_game(), novice, novice, Random(1))
    choices = [state for state in game.states if len(state.actions()) > 2]
    print(game.notation)
    for state in choices[2 :: len(choices) // 3]:
        print(bots.make(name, "expert").choose(state, Random(1)))
"""


@pytest.mark.slow
@pytest.mark.parametrize(("system", "name"), QUICK_BOTS)
def test_a_game_repeats_from_its_seed(system, name):
    start, bot = SYSTEMS[system].new_game(), bots.make(system, name)
    rival = bots.make(system, "random")
    game = bots.play(start, bot, rival, Random(1))
    assert game.state.is_over
    assert game == bots.play(start, bot, rival, Random(1))
    assert game == Game(start, game.notation)


@pytest.mark.slow
def test_no_choice_depends_on_the_order_of_a_set():
    command = [sys.executable, "-c", EXPERTS_CHOICES]
    first, second = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert first == second


class Fidget:
    """Plays the first step, after drawing so many numbers."""

    def __init__(self, draws):
        self.draws = draws

    def choose(self, state, rng):
        for _ in range(self.draws):
            rng.random()
        return state.actions()[0]


def test_a_bot_has_no_hold_on_the_dice():
    games = [bots.play(gaol28.new_game(), Fidget(n), Fidget(n), Random(2)) for n in (0, 9)]
    assert games[0] == games[1]


def test_a_match_swaps_seats():
    white_always_wins = gaol28.arrange("hero brawler d4", "", turn=5)
    greedy = bots.make("gaol28", "greedy")
    assert bots.match(white_always_wins, greedy, greedy, 5, Random(0)) == bots.Tally(3, 0, 2)


def test_bots_choose_only_when_there_is_a_choice():
    bot = bots.make("gaol28", "greedy")
    with pytest.raises(IllegalStep, match="dice come next"):
        bot.choose(gaol28.new_game(), Random(0))
    over = bots.play(gaol28.arrange("hero brawler d4", "", turn=5), bot, bot, Random(0)).state
    assert over.winner is Side.WHITE
    with pytest.raises(IllegalStep, match="game is over"):
        bot.choose(over, Random(0))


def test_slips_are_named():
    with pytest.raises(MalformedInput, match="Did you mean 'greedy'"):
        bots.make("gaol28", "gredy")
    with pytest.raises(MalformedInput, match="not a system"):
        bots.names("chess")
    with pytest.raises(MalformedInput, match="a position of Gaol28"):
        bots.make("gaol28", "random").choose("d4", Random(0))
    with pytest.raises(MalformedInput, match="not a bot"):
        bots.play(gaol28.new_game(), "greedy", "random", Random(0))


def test_listing_a_games_bots_loads_none_of_them():
    code = "import sys, gaolkit.bots as b; b.names('gaol28'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "gaolkit.bots" in loaded
    assert not {"gaolkit.gaol28.bots", "gaolkit.gaol72", "numpy", "pyspiel"} & set(loaded)


def offered(options, opponent):
    view = str(seating_controls(options, opponent, Side.BLACK))
    return dict(re.findall(r'set:opponent=(\w+)"[^>]*>([^<]+)', view))


def test_play_offers_the_levels_by_their_strength():
    assert offered(gaol72.Options(), "") == {
        "novice": "Beginner",
        "greedy": "Casual",
        "search": "Strong",
        "expert": "Expert",
    }


@pytest.mark.parametrize("system", [name for name in SYSTEMS if bots.names(name)])
def test_a_bot_that_is_no_level_is_shown_only_where_it_plays(system):
    options = SYSTEMS[system].options()
    assert list(offered(options, "")) == list(bots.levels(system))
    assert offered(options, "random")["random"] == "Random"
    assert offered(options, "nobody") == offered(options, "")
