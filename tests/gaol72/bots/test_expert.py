import json
from fractions import Fraction
from functools import cache
from random import Random

import numpy as np
import pytest

from gaolkit import Game, Side, bots, coach, gaol72
from gaolkit.core.game import random_steps
from gaolkit.gaol72 import RULES, Options, arrange
from gaolkit.gaol72.bots.forecast import forecast
from gaolkit.gaol72.bots.network import FILE, ONE, Weights
from gaolkit.gaol72.bots.scoring import Gaol72Scoring
from gaolkit.gaol72.bots.words import WORDS
from gaolkit.gaol72.engine.attack import Attacking, Saving
from gaolkit.kit.bots import after

SCORING = Gaol72Scoring()
HARSH = Options(holding="last", brutal_roll=2, flight_roll=3, parry_roll=4, critical_roll=5)


def positions(seed, options=None):
    start = gaol72.new_game(options=options or Options())
    return [start, *(state for _, state in random_steps(start, Random(seed)))][:-1]


@cache
def solved(state):
    """White's score, from every step and every face that the engine offers."""
    if state.is_over:
        return 0.5 if state.winner is None else float(state.winner is Side.WHITE)
    if state.is_chance:
        return sum(chance * solved(end) for end, chance in rolled_out(state).items())
    best = max if state.to_act is Side.WHITE else min
    return best(solved(state.apply(step)) for step in state.actions())


def rolled_out(state):
    """Die by die, until what is left of a run of parries is too small to count."""
    ends, rolling = {}, [(1.0, state)]
    while rolling:
        chance, now = rolling.pop()
        if not now.is_chance:
            ends[now] = ends.get(now, 0) + chance
        elif chance > 1e-12:
            rolling += [(chance * p, end) for end, p in now.chances().map(now.apply).items()]
    return ends


@pytest.mark.parametrize("options", [Options(), HARSH], ids=["printed", "harsh"])
@pytest.mark.parametrize(
    ("white", "black", "acted"),
    [
        ("1/5 b2, 2/6 a1", "1/3 c3, 3/6 f6, 1/6 f1", "W2, B2, B3"),
        ("2/4 d4, 1/6 c3", "2/2 e5, 1/6 f6", "W2, B2"),
        ("3/2 c2", "1/6 c3, 1/6 f6, 1/6 a1", "B1, B2, B3"),
    ],
)
def test_the_last_activations_are_solved_exactly(white, black, acted, options):
    terrain = {"objectives": "a1 c3 f6", "obstructions": "b3 d2 e4"}
    state = arrange(white, black, **terrain, round=3, acted=acted, options=options)
    assert SCORING.value(state, Side.WHITE, effort=5) == (pytest.approx(solved(state)), True)
    for plan in SCORING.best_plans(state):
        assert solved(after(state, plan)) == pytest.approx(solved(state))


def test_it_shoots_an_ally_to_make_a_holder_that_is_out_of_range_run():
    state = arrange("3/2 a2", "1/6 f6, 1/6 d2", objectives="f6", round=3, acted="B1, B2")
    assert Game(state, SCORING.best_plans(state)[0]).notation == "#1 xd2"
    # A hit that is not critical, then a brutal save, and then the holder runs: a draw.
    draws = Fraction(2, 6) * Fraction(1, 6) * Fraction(1, 6)
    assert SCORING.value(state, Side.WHITE) == (pytest.approx(draws / 2), True)


def test_merged_rolls_have_the_engines_odds():
    state = arrange("1/4 c3, 1/6 a1", "1/3 d4, 2/6 f6", round=3, acted="W2, B2", options=HARSH)
    attacking = Game(state, "#1 xd4").state
    saving = attacking.apply("[3]")
    assert (type(attacking.phase), type(saving.phase)) == (Attacking, Saving)
    for start in attacking, saving:
        merged = {}
        for chance, middle in SCORING.outcomes(start):
            assert isinstance(chance, Fraction)
            for end, share in rolled_out(middle).items():
                merged[end] = merged.get(end, 0) + chance * share
        assert merged == pytest.approx(rolled_out(start))


@pytest.mark.parametrize("options", [Options(), HARSH], ids=["printed", "harsh"])
def test_the_packed_network_gives_what_its_weights_say(options):
    mini, side, lead = (np.array(part) / ONE for part in Weights(**json.loads(FILE.read_bytes())))
    for state in filter(SCORING.is_settled, positions(1, options)):
        inputs = forecast(state.setup, state.terrain).inputs(state)
        sums = np.zeros((2, mini.shape[1]))
        for owner, seen in inputs.minis:
            sums[int(owner)] += np.maximum(np.array(seen, float) @ mini, 0)
        units = np.maximum(np.hstack([inputs.sides, sums, sums[::-1]]) @ side, 0)
        white, black = units @ lead
        expected = 1 / (1 + np.exp(black - white))
        assert SCORING.estimate(state, Side.WHITE) == pytest.approx(expected, abs=0.005)


def test_it_deploys_out_of_reach_of_a_faster_enemy():
    state = arrange("3/2 reserve", "1/6 c3", objectives="a6", to_play="white")
    (step,) = SCORING.best_plans(state)[0]
    assert state.setup.board.distance["c3"][step.square] > 2


@pytest.mark.parametrize(
    ("steps", "order", "reason", "rule"),
    [
        (
            "#1 xe2",
            "Attack Bones on e2 with Greta.",
            "The chance to slay is 25% (5+ to hit, 4+ to save).",
            "g72-hit",
        ),
        (
            "#1 b2 xf6",
            "Move Greta to b2, then attack Hacker on f6.",
            "The chance to slay is 22% (5+ to hit, 3+ to save).",
            "g72-hit",
        ),
        (
            "#1 b2 c3",
            "Move Greta to b2 and then c3.",
            "Greta holds the objective on c3.",
            "g72-end",
        ),
        (
            "#1 stop",
            "Keep Greta on a2.",
            "The objective on c3 is 2 moves from a2.",
            "g72-end",
        ),
        (
            "#1 a3 a4",
            "Move Greta to a3 and then a4.",
            "The objective on c3 is 2 moves from a4.",
            "g72-end",
        ),
    ],
)
def test_the_coachs_words(steps, order, reason, rule):
    plan = Game(arrange("Greta a2", "Bones e2, Hacker f6", objectives="c3 f6"), steps)
    assert (WORDS.order(plan), WORDS.reasons(plan)[0][:2]) == (order, (reason, rule))


def test_the_coach_names_the_enemy_that_a_move_escapes():
    plan = Game(arrange("Greta c3", "Hacker e3"), "#1 b3 stop")
    assert "beyond a move and an attack by Hacker" in WORDS.reasons(plan)[0].text


@pytest.mark.parametrize(
    ("white", "steps", "reason"),
    [
        ("Greta a1", "#1 b2 xf6", "The move brings it into range."),
        ("Greta e5", "#1 d4 xf6", "Stepping back avoids a parry."),
        ("Greta b2", "#1 c3 xf6", "Greta holds the objective on c3."),
    ],
)
def test_the_coach_explains_a_move_before_an_attack(white, steps, reason):
    plan = Game(arrange(white, "Hacker f6", objectives="c3"), steps)
    assert WORDS.reasons(plan)[-1].text == reason


def test_the_coach_names_only_new_threats():
    plan = Game(arrange("Davey a1", "Bones c1, Hacker f6"), "#1 b2 stop")
    assert WORDS.reasons(plan)[-1].text == "Davey now threatens Hacker, and is faster."


LAST_THREE = arrange(
    "Gunter d3, Davey b2, Chopper c4, Sheldon c5",
    "Hacker c3, Stabby Jim d2, Stabby Geoff f1",
    objectives="b6 c3 f1",
    obstructions="c6 a3 e2 b1",
    round=3,
    acted="Gunter, Davey, Stabby Jim, Stabby Geoff",
)


def test_near_the_end_the_chances_agree_with_the_hint():
    state = Game(LAST_THREE, "#3 xc3 [4] [4]").state
    assert coach.chances(state).score == pytest.approx(coach.hint(state).chances.score)
    assert "staying on c4 does about as well" in WORDS.reasons(Game(state, "d5"))[-1].text


def test_a_roll_is_told_with_its_attacker_its_die_and_its_chance():
    saving = Game(LAST_THREE, "#3 xc3 [4]").state
    assert WORDS.rolled(saving, saving.parse_step("[4]")) == (
        "Chopper has hit. Hacker needs 3 or more to save, and parries on a 6. "
        "It comes up 4. Hacker saves (chance: 50%)."
    )


def test_every_plan_has_words():
    for state in positions(2, HARSH):
        plans = list(SCORING.shortlist(state)) if state.to_act is not None else []
        for plan in (Game(state, steps) for steps in [*plans[::9], *zip(state.actions()[:1])]):
            assert WORDS.order(plan).endswith(".")
            assert all(line.rule in RULES for line in WORDS.reasons(plan))


@pytest.mark.slow
def test_even_with_no_look_at_the_reply_it_beats_greedy():
    class Glancing:
        def choose(self, state, rng):
            return SCORING.best_plans(state, effort=0)[0][0]

    greedy = bots.make("gaol72", "greedy")
    assert bots.match(gaol72.new_game(), Glancing(), greedy, 16, Random(0)).score > 0.55
