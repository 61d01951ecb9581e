import json
import socket

import pytest


def test_a_rule_is_looked_up_by_its_id(gaolkit):
    status, words, _ = gaolkit("rules", "g28-banish")
    assert status == 0
    assert words.startswith("18. Banishing [g28-banish]")
    assert "Our reading: Ties stand as above" in words


def test_rules_are_listed_and_searched(gaolkit):
    assert len(json.loads(gaolkit("rules", "gaol28", "--json")[1])) == 32
    assert "g28-return" in gaolkit("rules", "respawn")[1]


@pytest.mark.parametrize(
    ("question", "chance"),
    [
        ("banish brawler skirmisher --stance", "59/80"),
        ("banish hunter hunter --option ties=defender", "5/12"),
        ("claimed 3", "5/8"),
        ("result 4 4 --hero --debts 4 3 --faction chapel --their-faction watch", "25/48"),
        ("wander-off d4 --wanders 5", "3019/32768"),
    ],
)
def test_odds(gaolkit, question, chance):
    assert chance in gaolkit("odds", "gaol28", *question.split())[1]
    answer = json.loads(gaolkit("odds", "gaol28", *question.split(), "--json")[1])
    assert next(iter(answer["chances"].values())) == chance


@pytest.mark.parametrize(
    "arguments",
    [
        "fly",
        "rules g28-nothing",
        "rules zzzz",
        "rules --system chess",
        "book --port many",
        "book --port 70000",
        "odds gaol28 banish wizard hunter",
        "odds gaol28 banish hunter",
        "odds gaol28 banish hunter hunter --option bids=9",
        "odds gaol28 wander-off [red]z9",
        f"build --out {__file__}",
    ],
)
def test_a_bad_argument_gets_one_line(gaolkit, arguments):
    status, _, complaint = gaolkit(*arguments.split())
    assert status != 0
    assert complaint.startswith("gaolkit: ")
    assert complaint.count("\n") == 1


@pytest.mark.parametrize("command", ["book", "notebook"])
def test_a_taken_port_gets_one_line(gaolkit, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, complaint = gaolkit(command, "--port", port, "--no-browser")
    assert status == 1
    assert complaint == f"gaolkit: Port {port} is already in use. Choose another with --port.\n"
