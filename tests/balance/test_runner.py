import signal
import subprocess
import sys
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from itertools import pairwise

import pytest
from distributed import Client, LocalCluster

from gaolkit import balance
from gaolkit.gaol28.batch.policy import Policy

RUNS = {
    "batch": {"games": 3277},
    "engine": {"games": 133, "batch": False},
}


def tally(run, **how):
    return balance.simulate("gaol28", "random", "random", seed=5, **RUNS[run], **how).tally


@pytest.mark.slow
@pytest.mark.parametrize("run", RUNS)
def test_the_workers_make_no_difference(run):
    with ThreadPoolExecutor(3) as threads:
        assert tally(run, jobs=1) == tally(run, jobs=2) == tally(run, executor=threads)


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_result():
    local = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}
    # Even with no dashboard, a scheduler would take port 8787 for its health checks.
    local["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        Client(cluster) as client,
    ):
        for run in RUNS:
            assert tally(run, executor=client.get_executor()) == tally(run, jobs=1)
        done = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert sum(done.values()) == 6 + 23


@pytest.mark.slow
def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "study.py"
    script.write_text(
        "from gaolkit import balance\n"
        "print(balance.simulate('gaol28', 'random', 'random', games=40_000, jobs=2).games)\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("40000\n", "")


class Stalling(Executor):
    """Plays the first few parts, and leaves the rest waiting."""

    def __init__(self, plays):
        self.plays, self.futures = plays, []

    def submit(self, function, *args):
        self.futures.append(Future())
        if len(self.futures) <= self.plays:
            self.futures[-1].set_result(function(*args))
        return self.futures[-1]


def stop(_report):
    raise KeyboardInterrupt


def test_an_endless_run_queues_little_and_stops_with_the_games_so_far():
    executor = Stalling(plays=2)
    run = {"first": "random", "second": "random", "jobs": 1}
    result = balance.simulate("gaol28", games=10**12, executor=executor, progress=stop, **run)
    assert (result.stopped, result.games) == (True, 2 * Policy.at_once)
    assert "32,768 of 1,000,000,000,000" in result.method
    assert 2 < len(executor.futures) < 10
    assert all(future.cancelled() for future in executor.futures[2:])


def test_a_run_stopped_at_once_has_played_each_seating_as_often():
    # With a free last return, one seating alone would put a force some 15 points ahead.
    run = {"options": "last_return_debt=0", "games": 20_000, "jobs": 1, "progress": stop}
    same = balance.compare_forces("gaol28", "watch", "watch", **run)
    assert (same.stopped, same.clear, same.difference.excludes(0)) == (True, False, False)
    assert same.to_dict()["second_wins"] > 1.5 * same.to_dict()["first_wins"]
    ranking = balance.rank_forces("gaol28", dict.fromkeys("abc", "watch"), **run)
    assert ranking.stopped
    assert all(abs(score.value - 0.5) < 0.04 for score in ranking.pairings.values())
    assert not ranking.clear_pairings


def test_twenty_thousand_games_move_a_bar_in_small_steps():
    seen = [0]
    run = {"games": 20_000, "jobs": 1, "progress": lambda so_far: seen.append(so_far.games)}
    balance.simulate("gaol28", "random", "random", **run)
    assert seen[-1] == 20_000
    assert max(after - before for before, after in pairwise(seen)) < 2000


def test_progress_true_draws_a_bar_and_changes_no_game(capsys):
    assert tally("batch", progress=True, jobs=1) == tally("batch", progress=False, jobs=1)
    assert "100%" in capsys.readouterr().err


class Failing(Stalling):
    def __init__(self, plays, error):
        super().__init__(plays)
        self.error = error

    def submit(self, function, *args):
        if not (future := super().submit(function, *args)).done():
            future.set_exception(self.error())
        return future


@pytest.mark.parametrize("error", [KeyboardInterrupt, BrokenExecutor])
@pytest.mark.parametrize(("parts", "games"), [(0, 0), (1, 0), (3, 1600)])
def test_a_run_that_is_cut_off_raises_with_its_whole_rounds(error, parts, games):
    run = {"first": "random", "second": "random", "executor": Failing(parts, error), "jobs": 1}
    with pytest.raises(error) as raised:
        balance.compare_forces("gaol28", "watch", "watch", **run)
    assert (raised.value.report.games, raised.value.report.stopped) == (games, True)
    assert "no clear difference" in str(raised.value.report)


def test_ctrl_c_inside_a_progress_function_still_interrupts():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt) as raised:
            tally("batch", jobs=1, progress=lambda _: signal.raise_signal(signal.SIGINT))
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, before)
    assert raised.value.report.games == 1600
