from random import Random

import pytest

from gaolkit import bots, gaol28
from gaolkit.gaol28 import Options, arrange, odds
from gaolkit.gaol28.bots import analysis
from gaolkit.gaol28.bots.expert import replies
from gaolkit.gaol28.engine.deployment import RollingToStart

THINKERS = ["greedy", "search", "expert"]
EVERY_OPTION = [
    Options(**{name: value})
    for name, about in Options.catalogue().items()
    for value in (min(about.choices), max(about.choices))
    if value != about.default
]


def activation(name, state):
    """The bot's steps up to the next roll or the end of the turn."""
    bot, steps, turn = bots.make("gaol28", name), [], state.turn
    while state.turn == turn and state.to_act is not None:
        steps.append(bot.choose(state, Random(0)))
        state = state.apply(steps[-1])
    return " ".join(map(str, steps))


def last_turn(mover, other, **more):
    return arrange(mover, other, turn=5, first="black", **more)


@pytest.mark.parametrize("name", THINKERS)
class TestSense:
    def test_a_hunter_aims(self, name):
        assert activation(name, last_turn("hunter d4", "hunter d7")) == "#1 xd7+"

    def test_the_hero_is_the_better_target(self, name):
        state = last_turn("hero hunter d4", "hero hunter b6, brawler f6")
        assert activation(name, state) == "#1 xb6+"

    def test_the_hero_comes_back(self, name):
        state = last_turn("hunter ether, hero brawler ether", "brawler d4", white_faction="watch")
        assert activation(name, state).startswith("#2 @")

    def test_nobody_returns_for_more_than_they_are_worth(self, name):
        state = last_turn(
            "hunter ether, brawler d4, brawler d5, brawler e4", "brawler h8", debts=(6, 0)
        )
        assert "@" not in activation(name, state)

    def test_a_free_bid_is_taken(self, name):
        state = last_turn("hunter d4", "hunter d7", white_faction="watch")
        state = state.apply("#1").apply("xd7+").apply("[1,3]")
        assert activation(name, state).split()[0] == "bid"

    def test_a_wanderer_is_steered_away_from_the_ether(self, name):
        state = arrange("hero hunter a4", "hunter h8", white_faction="chapel", turn=5)
        assert activation(name, state.apply("pass").apply("[7,3]")) == "take3"

    @pytest.mark.slow
    def test_deployment_keeps_off_the_edge(self, name):
        bot, rng, state = bots.make("gaol28", name), Random(0), gaol28.new_game().apply("[2,1]")
        while not isinstance(state.phase, RollingToStart):
            state = state.apply(bot.choose(state, rng))
        assert not any(odds.wander_off(square) for square in state.places)

    @pytest.mark.slow
    @pytest.mark.parametrize("options", EVERY_OPTION, ids=str)
    def test_a_small_position_is_played_out_under_every_option(self, name, options):
        rng, bot = Random(str(options)), bots.make("gaol28", name)
        white, black = rng.sample([None, *gaol28.FACTIONS], 2)
        start = arrange(
            "hero skirmisher a1, brawler ether",
            "hunter b2, brawler c4",
            white_faction=white,
            black_faction=black,
            options=options,
        )
        assert bots.play(start, bot, bot, rng).state.is_over


def test_the_experts_last_placements_allow_for_the_best_reply():
    expert, greedy = (bots.make("gaol28", name) for name in ("expert", "greedy"))

    def after_best_reply(state):
        boards = map(state.apply, state.actions())
        return min(analysis.position_value(board)[0] for board in boards)

    gains = []
    for seed in range(4):
        state, rng = gaol28.new_game().apply("[2,1]"), Random(seed)
        for _ in range(8):
            state = state.apply(greedy.choose(state, rng))
        glance = analysis.step_values(state)
        steps = expert.choose(state, rng), max(glance, key=glance.get)
        chosen, first_thought = (after_best_reply(state.apply(step)) for step in steps)
        gains.append(chosen - first_thought)
    assert sum(gains) > 0


def test_the_expert_does_not_follow_an_enemy_into_a_corner():
    state = gaol28.new_game().apply("[1,2]").apply("1@a1")
    assert bots.make("gaol28", "expert").choose(state, Random(0)).square[0] in "cdef"


def test_playing_on_brings_the_network_nearer_to_the_solver():
    greedy, before, after = bots.make("gaol28", "greedy"), 0, 0
    for seed in range(8):
        game = bots.play(gaol28.new_game(), greedy, greedy, Random(seed))
        last = next(filter(analysis.is_exact, game.states))
        judge = analysis.judge_of(last._replace(turn=last.turn - 1))
        error = judge.value(judge.scene(last), last.debts)[0] + analysis.position_value(last)[0]
        before += abs(error)
        after += abs(error + replies.correction(judge, last, 0, 1))
    assert after < before / 2


def test_greedy_beats_random():
    greedy, random = (bots.make("gaol28", name) for name in ("greedy", "random"))
    assert bots.match(gaol28.new_game(), greedy, random, 60, Random(0)).interval[0] > 0.9


@pytest.mark.slow
@pytest.mark.parametrize("name", THINKERS[1:])
def test_what_a_bot_remembers_never_changes_an_answer(name):
    bot = bots.make("gaol28", name)
    short = gaol28.new_game(options=Options(turns=3, warband_size=3))
    game = bots.play(short, bot, bot, Random(5))
    choices = [state for state in game.states if state.to_act is not None]
    remembered = [bot.choose(state, Random(0)) for state in choices]
    for memory in analysis.step_values, analysis._estimating, replies._wander, replies._best_reply:
        memory.cache_clear()
    assert [bot.choose(state, Random(0)) for state in reversed(choices)] == remembered[::-1]
