import io
import json
from pathlib import Path

import pytest

from gaolkit.systems.registry import SYSTEMS

FILES = Path(__file__).parent.parent / "files"


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_rosters_json_is_the_same_in_any_form(gaolkit, tmp_path, system):
    original = FILES / "rosters" / f"{system}.csv"
    status, first, _ = gaolkit("roster", original, "--json")
    assert (status, json.loads(first)["system"]) == (0, system)
    for flags in [], ["--csv"]:
        (tmp_path / "again").write_text(gaolkit("roster", original, *flags)[1], encoding="utf-16")
        assert gaolkit("roster", tmp_path / "again", "--json")[1] == first


def test_markup_in_a_name_stays_text(gaolkit, tmp_path):
    (tmp_path / "a.csv").write_text("name,cf,notes\n[red]:smile:[/],3,x")
    _, out, err = gaolkit("roster", tmp_path / "a.csv")
    assert "[red]:smile:[/]" in out
    assert "the column 'notes' was not used" in err


def test_an_unclear_line_is_refused_with_each_reading_and_how_to_write_it(gaolkit, tmp_path):
    (tmp_path / "a.txt").write_text("Levy (1,1,0)\nCaptain (1,1,2, leader) (40)")
    status, out, err = gaolkit("roster", tmp_path / "a.txt")
    assert (status, out) == (1, "")
    assert " ".join(err.split()) == (
        "gaolkit: Line 2: what is '40' in 'Captain (1,1,2, leader) (40)'? For 40 figures, "
        "write only '40 x'. For a cost or a remark, write '40 pts', or put # before it."
    )


def test_a_sheet_can_be_named(gaolkit):
    book = FILES / "workbooks/armies.xlsx"
    assert "--sheet 'Raiders'" in " ".join(gaolkit("roster", book)[2].split())
    assert "9 x Reavers" in gaolkit("roster", book, "--sheet", "raiders")[1]


def test_replay_prints_the_log_and_the_result(gaolkit):
    status, out, _ = gaolkit("replay", FILES / "format-1/gaol28.txt")
    assert status == 0
    assert "Sergeant Pike is placed on e4. [g28-deploy]" in out
    assert out.endswith("White wins, 5 to 3.\n")


def test_replay_takes_a_link(gaolkit):
    link = (FILES / "format-1/link.txt").read_text().strip()
    game = json.loads(gaolkit("replay", link, "--json")[1])
    assert (len(game["steps"]), game["is_over"], game["winner"]) == (30, False, None)
    assert game["options"] == {"ties": "defender", "turns": 3}


@pytest.mark.parametrize("command", ["roster", "replay"])
@pytest.mark.parametrize("file", ["format-1/save.json", "missing", "rosters"])
def test_the_wrong_file_gets_one_line(gaolkit, command, file):
    status, out, err = gaolkit(command, FILES / file)
    assert (status, out, err.count("\n")) == (1, "", 1)


def test_a_console_that_lacks_a_letter_still_gets_the_rest(gaolkit, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True)
    console.isatty = lambda: True
    monkeypatch.setattr("sys.stdout", console)
    assert gaolkit("roster", FILES / "rosters/gaol72.csv")[0] == 0
    assert rb"Ren\xe9e" in console.buffer.getvalue()
