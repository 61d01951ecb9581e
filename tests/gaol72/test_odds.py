import json
from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from typer.testing import CliRunner

from gaolkit import MalformedInput, Side
from gaolkit.gaol72 import RIPPERS, SEEKERS, Options, arrange, odds
from gaolkit.gaol72.commands import app
from tests.helpers import after

ATTACKS, SPEEDS = range(1, 6), range(2, 7)


def test_the_reference_values():
    assert odds.outcomes(4, defender_speed=2) == {
        "miss": Fraction(2, 3),
        "critical": Fraction(1, 6),
        "saved": Fraction(1, 9),
        "slain": Fraction(1, 36),
        "brutal": Fraction(1, 36),
    }
    duel = odds.slain(1, attacker_speed=6, defender_speed=6, adjacent=True)
    assert duel == {
        "defender": Fraction(31, 42),
        "attacker": Fraction(2, 21),
        "nobody": Fraction(1, 6),
    }
    assert odds.slain(3, defender_speed=6)["defender"] == odds.table()[3, 6] == Fraction(1, 2)
    assert odds.runners(4)[0] == Fraction(625, 1296)
    assert (odds.to_hit(4), odds.to_save(4), odds.to_save(6)) == (Fraction(1, 3), Fraction(1, 3), 0)


def icepool_slain(attack, own, speed, adjacent, counter):
    """The attack as an absorbing Markov chain, which Icepool solves."""

    def step(at, face):
        if at == "hit roll":
            return "defender" if face == 6 else "their save" if face > attack else "nobody"
        if at == "their save":
            return (
                "our save" if face == 6 and adjacent else "nobody" if face > speed else "defender"
            )
        if at == "our save":
            return "their save" if face == 6 and counter else "nobody" if face > own else "attacker"
        return at

    die = icepool.map(step, icepool.Die(["hit roll"]), icepool.d6, repeat="inf")
    return {who: Fraction(weight, die.denominator()) for who, weight in die.items() if weight}


@pytest.mark.parametrize(("adjacent", "counter"), [(False, True), (True, True), (True, False)])
def test_every_attack_agrees_with_icepool(adjacent, counter):
    for attack, own, speed in product(ATTACKS, SPEEDS, SPEEDS):
        assert odds.slain(
            attack,
            attacker_speed=own,
            defender_speed=speed,
            adjacent=adjacent,
            options=Options(counter_parry=counter),
        ) == icepool_slain(attack, own, speed, adjacent, counter)


def rolled_out(state, seen=()):
    """The ends of an attack by the engine's own dice steps. A chain that comes round is kept."""
    if state in seen or not (state.is_chance and state.actor is not None):
        return Counter({state: Fraction(1)})
    ends = Counter()
    for step, chance in state.chances().items():
        for end, weight in rolled_out(state.apply(step), (*seen, state)).items():
            ends[end] += chance * weight
    again = ends.pop(state, 0)
    return Counter({end: weight / (1 - again) for end, weight in ends.items()})


@pytest.mark.parametrize("counter", [True, False])
@pytest.mark.parametrize(
    ("attack", "own", "speed", "square"), [(1, 6, 6, "b2"), (2, 4, 3, "a2"), (3, 5, 2, "c3")]
)
def test_the_engines_dice_sum_to_the_losses(attack, own, speed, square, counter):
    options = Options(counter_parry=counter)
    white, black = f"{attack}/{own} a1, 1/2 f1", f"1/{speed} {square}, 1/2 f6, 1/2 e6"
    state = after(arrange(white, black, to_play="white", options=options), f"#1 x{square}")
    lost = Counter()
    for end, chance in rolled_out(state).items():
        lost[2 - len(end.on_board(Side.WHITE)), 3 - len(end.on_board(Side.BLACK))] += chance
    assert dict(lost) == odds.losses(
        attack,
        attacker_speed=own,
        defender_speed=speed,
        adjacent=square != "c3",
        attacker_allies=1,
        defender_allies=2,
        options=options,
    )


@pytest.mark.parametrize("counter", [True, False])
@pytest.mark.parametrize("rolls", ["", "[4]", "[4] [6]"])
def test_the_odds_in_the_middle_of_a_chain(rolls, counter):
    start = arrange("1/5 a1", "1/3 b2", options=Options(counter_parry=counter))
    state, slain = after(start, f"#1 xb2 {rolls}"), Counter()
    for end, chance in rolled_out(state).items():
        dead = zip(end.places, ("attacker", "defender"), strict=True)
        slain[next((who for place, who in dead if place == "slain"), "nobody")] += chance
    assert odds.pending(state) == dict(slain)


def test_each_further_parry_is_a_sixth_as_likely():
    speeds = {"attacker_speed": 4, "defender_speed": 3}
    assert [odds.parries(n, 1, **speeds) for n in (1, 2, 3)] == [
        Fraction(1, 9),
        Fraction(1, 54),
        Fraction(1, 324),
    ]
    assert odds.parries(2, 1, **speeds, options=Options(counter_parry=False)) == 0


def test_the_matrix_leaves_out_what_cannot_reach():
    chopper, gunter, *_ = odds.matrix(SEEKERS, RIPPERS)
    assert chopper == [None] * 5
    assert gunter[1]["defender"] == Fraction(2, 9)
    close = odds.matrix(SEEKERS, RIPPERS, adjacent=True)
    assert close[0][2] == icepool_slain(1, 3, 4, True, True)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"attack": 6}, "1 to 5"),
        ({"defender_speed": 1}, "2 to 6"),
        ({"attacker_speed": 2.0}, "2 to 6"),
        ({"adjacent": True}, "its Speed"),
        ({"adjacent": "yes"}, "True or False"),
        ({"defender_allies": 5}, "0 to 4"),
        ({"options": None}, "Options"),
    ],
)
def test_a_question_out_of_range_is_refused(more, message):
    with pytest.raises(MalformedInput, match=message):
        odds.losses(**{"attack": 2, "defender_speed": 3, **more})


@pytest.mark.parametrize(
    ("command", "row", "expected"),
    [
        ("slain 1/6 1/6", "defender", "31/42"),
        ("slain 1/6 1/6 --option counter_parry=no", "attacker", "1/9"),
        ("outcomes Greta Hacker", "brutal", "1/36"),
        ("losses Greta Hacker --defender-allies 1", "defender loses 2", "1/216"),
        ("runners 4", "0", "625/1296"),
        ("table", "Attack 5", {f"Speed {speed}": "1/6" for speed in SPEEDS}),
        ("matrix rippers seekers", "Hacker", dict.fromkeys(m.name for m in SEEKERS.minis)),
    ],
)
def test_the_command_line(command, row, expected):
    runner = CliRunner()
    assert json.loads(runner.invoke(app, f"{command} --json").stdout)["chances"][row] == expected
    assert row in runner.invoke(app, command).stdout


def test_an_attack_that_cannot_shoot_is_adjacent_by_default():
    duel = {"attacker_speed": 6, "defender_speed": 6}
    assert odds.slain(1, **duel) == odds.slain(1, adjacent=True, **duel)
    assert odds.slain(2, **duel) == odds.slain(2, adjacent=False, **duel)
