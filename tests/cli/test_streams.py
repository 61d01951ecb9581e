"""Arguments and output, in every command."""

import json
import os
import subprocess
import sys
from fractions import Fraction

import pytest

from gaolkit import ghosts
from gaolkit.kit.commands import chances
from gaolkit.terminal import console


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("odds ghosts actions -1", "from 0 to 200, not -1"),
        ("odds ghosts survivors 3 -2", "not -2"),
        ("odds gaol28 claimed -1", "not -1"),
        ("odds gaol72 runners -1", "not -1"),
        ("rules -7777", "'-7777'"),
        ("odds ghosts pairing -1 2 --jsn", "No such option: --jsn"),
    ],
)
def test_a_negative_number_is_not_taken_for_an_option(gaolkit, words, said):
    status, _, err = gaolkit(*words.split())
    assert (bool(status), len(err.splitlines())) == (True, 1)
    assert said in err


def test_redirected_output_is_utf8_whatever_the_locale():
    command = [sys.executable, "-m", "gaolkit", "odds", "ghosts", "pairing", "-1", "2"]
    out = subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    assert out.decode("utf-8").startswith("−1 against +2")


def test_many_survivors_are_summarised_and_json_keeps_them_all(gaolkit):
    left = ghosts.odds.survivors(100, 80)
    _, out, _ = gaolkit("odds", "ghosts", "survivors", 100, 80)
    assert len(out.splitlines()) == 4
    assert f"Of the 80: {float(sum(n * p for (_, n), p in left.items())):.1f} on average" in out
    _, out, _ = gaolkit("odds", "ghosts", "survivors", 100, 80, "--json")
    assert len(json.loads(out)["chances"]) == len(left)


def test_any_long_list_of_chances_keeps_its_likeliest(capsys):
    console.print(*chances("Many", {n: Fraction(n, 5050) for n in range(1, 101)}).lines, sep="\n")
    _, first, *_, others, _ = map(str.split, capsys.readouterr().out.splitlines())
    assert (first[0], others[:3], others[-1]) == ("81", ["80", "other", "outcomes"], "324/505")
