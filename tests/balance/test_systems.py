"""Gaol72 and Ghosts go through the same interface, on their engines."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from gaolkit import GaolkitError, Side, balance, bots, gaol72, ghosts
from gaolkit.bots.seats import seated_winner
from gaolkit.bots.simulation import Simulation, sample_forces
from gaolkit.files import Roster
from gaolkit.systems.registry import SYSTEMS

GAMES = [name for name in SYSTEMS if bots.names(name)]


@pytest.mark.parametrize("system", ["gaol72", "ghosts"])
def test_the_first_seat_deploys_first(system):
    class Opened(Exception):
        pass

    class Opener:
        def choose(self, state, rng):
            raise Opened(state.to_act)

    for seed in range(12):
        with pytest.raises(Opened) as opening:
            seated_winner(SYSTEMS[system].new_game(), Opener(), Opener(), Random(seed))
        assert opening.value.args == (Side.WHITE,)


@pytest.mark.slow
@pytest.mark.parametrize("system", ["gaol72", "ghosts"])
def test_greedy_beats_random_whoever_plays_the_games(system):
    forces = ghosts.SKIRMISH_ARMIES if system == "ghosts" else None
    run = {"first": "random", "second": "greedy", "games": 14, "forces": forces}
    alone = balance.simulate(system, jobs=1, **run)
    with ThreadPoolExecutor(2) as threads:
        assert balance.simulate(system, executor=threads, **run).to_dict() == alone.to_dict()
    assert alone.second_wins >= 11
    assert alone.to_dict()["simulator"] == "engine"


@pytest.mark.parametrize("system", GAMES)
def test_a_force_can_be_a_roster_or_its_file(system, tmp_path):
    force = sample_forces(SYSTEMS[system])[1]
    roster, path = Roster(system, force), tmp_path / "my band"
    path.write_text(roster.to_csv())
    results = [
        balance.simulate(system, "random", "random", games=2, forces=(given, None)).to_dict()
        for given in (force, roster, path, str(path))
    ]
    assert results == results[:1] * 4
    assert results[0]["first_force"] == results[0]["second_force"]


@pytest.mark.parametrize(
    ("system", "words", "named"),
    [
        ("gaol72", "Rippers", "Rippers: 3/3, 1/2, 1/4, 3/4, 1/4"),
        ("gaol72", "Mine: 1/6, 1/6, 2/5, Bob 2/5, Greta", "Mine: 1/6, 1/6, 2/5, 2/5, 4/5"),
        ("ghosts", "Bashi-Bazouks", "Bashi-Bazouks: 50 figures"),
    ],
)
def test_a_force_can_be_given_in_words(system, words, named):
    result = balance.simulate(system, "random", "random", games=1, forces=(words, None))
    assert result.to_dict()["first_force"] == named


def test_a_game_that_names_only_its_samples_reads_typed_rosters(monkeypatch):
    bare = Simulation(samples=lambda _: (gaol72.SEEKERS, gaol72.RIPPERS))
    monkeypatch.setitem(vars(SYSTEMS["gaol72"]), "simulation", bare)
    typed = str(Roster("gaol72", gaol72.RIPPERS))
    found = balance.simulate("gaol72", "random", "random", games=2, forces=(typed, None)).to_dict()
    assert found["first_force"] == found["second_force"]
    with pytest.raises(GaolkitError, match="needs `samples`"):
        Simulation(read_force=lambda text, _: text)


def test_what_a_rosters_reader_assumed_is_told_with_the_figures(tmp_path):
    (path := tmp_path / "band.csv").write_text("type,hero\nHunter,yes\n" + "Brawler,no\n" * 4)
    ranking = balance.rank_forces("gaol28", {"a": "watch", "b": "chapel", "c": path}, games=2)
    assert str(ranking).count("No faction is named") == 1


def test_what_belongs_to_another_system_is_refused():
    for slip in (
        {"forces": (gaol72.SEEKERS, None)},
        {"forces": (Roster("gaol72", gaol72.SEEKERS), None)},
        {"options": gaol72.Options()},
        {"first": "miser"},
    ):
        with pytest.raises(GaolkitError):
            balance.simulate("ghosts", **slip)
