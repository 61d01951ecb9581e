import pytest

from benchmarks.bots_coach import brier, forecasts, reliability


@pytest.mark.slow
@pytest.mark.parametrize("system", ["gaol28", "gaol72", "ghosts"])
def test_estimates_beat_a_blind_guess_and_no_band_is_far_from_its_results(system):
    made = list(forecasts(system, "greedy", games=20))
    assert brier(made) < brier(made, always=0.5)
    for said, results in reliability(made):
        low, high = results.interval
        assert low - 0.1 < said < high + 0.1
