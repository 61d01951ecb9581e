from importlib import import_module
from pathlib import Path

import pytest

from gaolkit.balance.recorded import RESULTS


@pytest.mark.slow
@pytest.mark.parametrize("trial", RESULTS)
def test_the_recorded_games_are_what_is_played_today(trial, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    findings = import_module("findings")
    games = 1 if "gaol72" in trial else 2 if "expert" in trial else 8
    assert len(RESULTS[trial]) == findings.GAMES[trial]
    assert "".join(findings.play(trial, n) for n in range(games)) == RESULTS[trial][:games]
