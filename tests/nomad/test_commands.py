import json

import pytest


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("costs 7 --multiplier 3/2", "eliminate 10½\nretreat   8\ndisrupt   6"),
        ("costs 7 --multiplier 1.5 --option fractions=down", "disrupt   5"),
        ("points 23", "5: 17 points"),
        ("plan 8 4 --points 9 --aim clear", "2 units retreated, for 9 points: retreat #1, retreat"),
        ("plan 8:hero 4 --points 9 --aim clear", "cannot be done"),
        ("reach marsh 8 4 3 --total 23 --at-least 2 --around e=devils-marsh", "2/3"),
    ],
)
def test_answers(gaolkit, question, answer):
    status, words, _ = gaolkit("odds", "nomad", *question.split())
    assert status == 0
    assert answer in words


def test_json(gaolkit):
    prices = json.loads(gaolkit("odds", "nomad", "costs", 1, "--multiplier", "1.5", "--json")[1])
    assert prices == {"eliminate": "3/2", "retreat": 2, "disrupt": 1}
    plans = json.loads(gaolkit("odds", "nomad", "plan", 4, "--points", 3, "--json")[1])
    assert [plan["selected"] for plan in plans] == [["retreat"], ["disrupt"]]


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("costs -3", "A factor must be a whole number from 0"),
        ("costs four", "A factor must be a whole number from 0"),
        ("costs 3 --multiplier 0", "A multiplier must be"),
        ("plan 4 -2 --points 3", "The CF of #2 must be"),
        ("plan 4 --points 3 --around e", "such as e=devils-marsh"),
        ("plan 4 --points 3 --around e=enemy --around east=hill", "described twice"),
        ("reach win 4 --total 9", "not an aim"),
    ],
)
def test_bad_input_gets_one_line(gaolkit, question, reason):
    status, _, errors = gaolkit("odds", "nomad", *question.split())
    assert (status, errors.count("\n")) == (1, 1)
    assert reason in errors
