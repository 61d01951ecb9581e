import csv
import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from gaolkit import balance
from gaolkit.cli import main


@pytest.fixture
def simulate(monkeypatch, capsys):
    def run(*words):
        monkeypatch.setattr(sys, "argv", ["gaolkit", "simulate", *map(str, words)])
        with pytest.raises(SystemExit) as end:
            main()
        return end.value.code, *capsys.readouterr()

    return run


def test_json_holds_what_python_gives(simulate):
    flags = "--first random --second greedy --games 300 --seed 7 --jobs 1 --option bids=2 --json"
    status, out, _ = simulate("gaol28", *flags.split())
    expected = balance.simulate("gaol28", "random", "greedy", games=300, seed=7, options="bids=2")
    assert (status, json.loads(out)) == (0, expected.to_dict())


def test_csv_names_the_forces_in_words_that_read_back(simulate):
    forces = (
        "--first-force",
        "attack+defence: hero hunter, 4 brawlers",
        "--second-force",
        "Mortuary",
    )
    _, out, _ = simulate("gaol28", *forces, "--games", 50, "--csv")
    (row,) = csv.DictReader(out.splitlines())
    assert row["first_force"] == "attack+defence: hero Hunter, 4 Brawlers"
    forces = "--first-force", row["first_force"], "--second-force", row["second_force"]
    assert simulate("gaol28", *forces, "--games", 50, "--csv")[1] == out


def test_rules_and_forces_can_be_compared(simulate):
    rules = "--option", "last_return_debt=0", "--compare-rules", "printed"
    _, out, _ = simulate("gaol28", *rules, "--games", 1000)
    assert "B: the printed rules" in out
    assert "Score of the first seat: clearly higher for B." in out
    forces = "--first-force", "watch", "--second-force", "watch", "--compare-forces"
    assert "no clear difference" in simulate("gaol28", *forces, "--games", 500)[1]


@pytest.mark.parametrize(
    "flags",
    [
        "--json --csv",
        "--games 0",
        "--first nobody",
        "--option bids",
        "--first-force missing.csv",
        "--compare-forces --compare-rules printed",
        "--compare-forces --no-swap",
    ],
)
def test_a_slip_gets_one_line(simulate, flags):
    status, out, err = simulate("gaol28", *flags.split())
    assert (status, out, len(err.splitlines())) == (1, "", 1)


# As on a busy machine, loky's feeder ends late and is still freeing a lock when Python would exit.
CHATTY = """
import atexit, threading, time
import loky.backend.queues as queues, loky.backend.synchronize as synchronize
from gaolkit import cli

def slowed(work, seconds):
    def slow(*arguments):
        work(*arguments)
        time.sleep(seconds * (threading.current_thread().name == "QueueFeederThread"))
    return slow

queues.Queue._feed = staticmethod(slowed(queues.Queue._feed, 0.1))
synchronize.sem_unlink = slowed(synchronize.sem_unlink, 0.2)
atexit.register(time.sleep, 0.2)
cli.simulate._LOG_EVERY = 0
cli.main()
"""


def ctrl_c(run):
    os.killpg(run.pid, signal.SIGINT)  # a terminal signals the workers too


def kill_a_worker(run):
    children = psutil.Process(run.pid).children()
    next(each for each in children if "popen_loky" in " ".join(each.cmdline())).kill()


@pytest.mark.parametrize(
    ("jobs", "stop", "status"),
    [
        ("1", ctrl_c, 130),
        ("2", ctrl_c, 130),
        ("2", subprocess.Popen.terminate, 143),
        ("2", kill_a_worker, 1),
    ],
)
@pytest.mark.slow
def test_a_run_that_is_stopped_prints_the_games_so_far_and_leaves_no_worker(jobs, stop, status):
    command = [sys.executable, "-c", CHATTY, "simulate", "gaol28", "--first", "random"]
    command += ["--second", "random", "--games", "1000000000", "--jobs", jobs, "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as run:
        try:
            assert run.stderr.readline() == "32,768 of 1,000,000,000 games\n"
            workers = psutil.Process(run.pid).children()
            stop(run)
            out, err = run.communicate(timeout=60)
        finally:
            run.kill()
    result = json.loads(out)
    assert (run.returncode, result["stopped"]) == (status, True)
    assert result["games"] == result["first_wins"] + result["second_wins"] + result["draws"] > 0
    others = [line[:19] for line in err.splitlines() if not line.endswith(("games", "games."))]
    assert others == ["A worker was killed"] * (stop is kill_a_worker), err
    _, alive = psutil.wait_procs(workers, timeout=2)
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []


def test_a_roster_file_is_a_force_and_its_notes_are_shown(simulate, tmp_path):
    path = tmp_path / "band.csv"
    path.write_text("name,type,hero\nAda,Hunter,yes\n" + "Thug,Brawler,no\n" * 4)
    status, out, err = simulate("gaol28", "--second-force", path, "--games", 20, "--json")
    assert (status, json.loads(out)["second_force"]) == (0, "No faction: hero Hunter, 4 Brawlers")
    assert "No faction is named" in err
