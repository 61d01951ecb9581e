import subprocess
import sys
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import pytest
from distributed import Client, LocalCluster

from gaolkit import balance
from gaolkit.balance.match import BATCH_SIZE

RUNS = {
    "batch": {"games": 2 * BATCH_SIZE + 77},
    "engine": {"games": 133, "batch": False},
}


def tally(run, **how):
    return balance.simulate("gaol28", "random", "random", seed=5, **RUNS[run], **how).tally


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
    assert sum(done.values()) == 8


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


def test_an_endless_run_queues_little_and_stops_with_the_games_so_far():
    def stop(result):
        if result.games >= 2 * BATCH_SIZE:
            raise KeyboardInterrupt

    executor = Stalling(plays=2)
    run = {"first": "random", "second": "random", "jobs": 1}
    result = balance.simulate("gaol28", games=10**12, executor=executor, progress=stop, **run)
    assert result.stopped
    assert result.tally == balance.simulate("gaol28", games=2 * BATCH_SIZE, **run).tally
    assert "32,768 of 1,000,000,000,000" in result.method
    assert 2 < len(executor.futures) < 10
    assert all(future.cancelled() for future in executor.futures[2:])


def test_a_run_stopped_before_its_first_game_still_reports():
    class Interrupted(Executor):
        def submit(self, function, *args):
            raise KeyboardInterrupt

    for report in (
        balance.simulate("gaol28", executor=Interrupted()),
        balance.compare_rules("gaol28", "bids=0", executor=Interrupted()),
    ):
        assert (report.games, report.stopped) == (0, True)
        assert "no clear difference" in str(report)
