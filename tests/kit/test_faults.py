"""A game's faults are named, and cost nobody else anything."""

import os
import subprocess
import sys

import pytest

from gaolkit import MalformedInput, bots
from gaolkit.authoring.checks import CHECKS, outcome
from gaolkit.panels.display.styles import layered
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.panel import KINDS
from gaolkit.systems.registry import CHOSEN, SYSTEMS, installed, system_named

OURS = ["gaol28", "gaol72", "ghosts", "nomad"]
STOLEN_KIND = """from gaolkit.kit import Board
class Mine(Board, kind="gaol28.board"): ...
"""


def declaring(setting):
    return "__init__.py", "    new_game=State,\n", f"    new_game=State,\n    {setting},\n"


@pytest.mark.parametrize(
    ("edit", "line"),
    [
        (("state.py", "BOARD = ", "BOARD = = "), "moat cannot be loaded: SyntaxError"),
        (("state.py", "BOARD = ", "exit(3)\nBOARD = "), "moat cannot be loaded: SystemExit: 3"),
        (("__init__.py", 'name="moat"', 'name="ford"'), "a System called 'moat'"),
        (("state.py", '"Moat"', '"GAOL72"'), "gaol72 has its title 'GAOL72'"),
        (("rules.py", '"moat-win"', '"g28-win"'), "ids all start alike"),
        (
            ("rules.py", '"moat", chapters', '"moat", {"a": [Rule("g28-a", "A", "B")]}'),
            "gaol28 has its rule prefix 'g28'",
        ),
        (declaring('other_kinds=["keeping.gaol28"]'), "have to start with 'moat.'"),
    ],
)
def test_a_broken_or_clashing_game_gets_one_line_and_is_left_out(moat, caplog, edit, line):
    moat(edit)
    assert list(SYSTEMS) == list(SYSTEMS) == OURS
    (said,) = caplog.messages
    assert said.startswith("The game moat ")
    assert line in said
    assert "\n" not in said
    with pytest.raises(MalformedInput, match="The game moat "):
        system_named("moat")


def test_a_second_game_of_one_name_is_left_out(tmp_path, monkeypatch, caplog):
    (tmp_path / "a-1.dist-info").mkdir()
    (tmp_path / "a-1.dist-info/METADATA").write_text("Name: a\nVersion: 1\n")
    (tmp_path / "a-1.dist-info/entry_points.txt").write_text("[gaolkit.systems]\nnomad = a:SYSTEM")
    monkeypatch.syspath_prepend(tmp_path)
    assert installed.__wrapped__()["nomad"] == "gaolkit.nomad.system:SYSTEM"
    (said,) = caplog.messages
    assert said.startswith("The game nomad in a:SYSTEM is left out")


def test_a_panel_cannot_take_another_games_kind(moat, caplog):
    moat(("board.py", "", STOLEN_KIND), declaring('board="moat.board:Mine"'))
    assert SYSTEMS["moat"].board is KINDS["kit.board"]
    assert SYSTEMS["gaol28"].board is KINDS["gaol28.board"]
    (said,) = caplog.messages
    assert "moat's board cannot be loaded" in said
    assert "'gaol28.board' has to start with 'moat.'" in said


def test_a_broken_part_costs_only_its_own_feature(moat, caplog):
    broken = declaring('bots={"clever": "moat.nowhere:weigh"}')
    folder = moat(("examples.py", "EXAMPLES =", "1 / 0\nEXAMPLES ="), broken)
    (folder / "src/moat/style.css").unlink()
    assert "square:a1" in Frame.of_rule("moat-swim").view()
    assert '[data-system="nomad"]' in layered()
    assert [said.partition(" cannot")[0] for said in caplog.messages] == [
        "The game moat's examples",
        "The game moat's styles",
    ]
    with pytest.raises(MalformedInput, match="moat's bot clever cannot be loaded"):
        bots.make("moat", "clever")


@pytest.mark.parametrize(
    "commands",
    ["import nowhere", "app = 'not a Typer app'"],
)
def test_broken_commands_leave_the_command_line_working(moat, commands):
    folder = moat(("commands.py", "", commands), declaring('commands="moat.commands:app"'))
    games = " ".join(map("=".join, SYSTEMS.declared.items()))
    ran = subprocess.run(
        [sys.executable, "-m", "gaolkit", "odds", "ghosts", "pairing", "0", "2"],
        env={**os.environ, CHOSEN: games, "PYTHONPATH": str(folder / "src")},
        capture_output=True,
        text=True,
    )
    (said,) = ran.stderr.splitlines()
    assert said.startswith("The game moat's commands cannot be loaded")
    assert (ran.returncode, "wins" in ran.stdout) == (0, True)


OVER = 'example("moat-win", "Won.", scene(State.arrange(white="a5")), tap("a5", "a"), proves="a")'
SLIPS = [
    ("parts", declaring('lessons="moat.nowhere:COURSE"'), "moat's lessons cannot be loaded"),
    ("words", ("rules.py", '"In a fight, add', '"" and "In a fight, add'), "moat-help has no text"),
    ("options", ("rules.py", 'swim", "moat-swim"', 'swim", "moat-sink"'), "cites moat-sink"),
    ("random_play", ("state.py", '"moat-win"', '"moat-won"'), "'moat-won' is cited here"),
    ("random_play", ("state.py", "return self.white if", "return 1 / 0 if"), "state.py, line"),
    ("random_play", ("state.py", "for side in Side:", "for side in ():"), "No step is open"),
    ("bots", declaring('bots={"odd": lambda state: {"z9": 1}}'), "chooses z9, which is not open"),
    ("scoring", ("state.py", "other)) / 2", "other)) / -2"), "about to lose"),
    ("scoring", ("state.py", " - worth(side.other)", ""), "minus the other's"),
    (
        "scoring",
        declaring('levels=("steady", "clever")'),
        "The level clever is not one of its bots",
    ),
    ("examples", ("examples.py", "= examples(", f"= examples({OVER},"), "No click does anything"),
    ("walkthroughs", ("examples.py", 'dice="6"', 'dice="2"'), "never says 'White takes b3'"),
    ("styles", ("style.css", ".water", "@keyframes spin {}\n.water"), "reaches every game"),
    (
        "chapters",
        ("book/moat/examples.ipynb", "moat-help", "moat-win"),
        'rule("moat-help"), and has 0',
    ),
    ("imports", ("examples.py", "from gaolkit", "import yaml\nfrom gaolkit"), "yaml"),
    ("simulation", declaring("simulation=3"), "AttributeError"),
    ("tests", ("tests/test_rules.py", '"moat-help"', '"moat-win"'), 'mark.rule("moat-help")'),
]


@pytest.mark.parametrize(("check", "edit", "said"), SLIPS, ids=[slip[0] for slip in SLIPS])
def test_a_check_names_the_slip(moat, check, edit, said):
    moat(edit)
    (chosen,) = (each for each in CHECKS if each.__name__ == f"check_{check}")
    found = outcome(chosen, SYSTEMS["moat"])
    assert found.result == "failed"
    assert said in found.why


@pytest.mark.slow
def test_a_recorded_game_fails_its_check_once_it_plays_differently(moat, gaolkit, monkeypatch):
    moat()
    assert gaolkit("check", "moat", "--record", "--quick")[0] == 0
    monkeypatch.setattr("moat.state.WATER", frozenset({"a3", "b3", "c3", "d3", "e3"}))
    status, out, err = gaolkit("check", "moat")
    assert (status, err) == (1, "gaolkit: Moat failed 1 check.\n")
    assert "no longer plays as it did" in out
