import csv
import io
import json
import re
from itertools import pairwise
from random import Random

import pytest

from gaolkit import GaolkitError, balance, bots, gaol28
from gaolkit.bots import Tally
from gaolkit.bots.seats import seated_winner
from gaolkit.files import load_edition


def test_the_counts_add_up_and_reach_json_and_csv():
    result = balance.simulate("gaol28", "greedy", "random", games=501, seed=3)
    data = json.loads(json.dumps(result.to_dict()))
    assert data["first_wins"] + data["second_wins"] + data["draws"] == data["games"] == 501
    assert data["first_wins"] == result.first_wins > 0.9 * 501
    assert (data["first"], data["second"], data["stopped"]) == ("greedy", "random", False)
    (row,) = csv.DictReader(io.StringIO(result.to_csv()))
    assert row == {key: str(value) for key, value in data.items()}
    assert "greedy against random, seed 3" in str(result)
    assert result.score.as_percent() in str(result)


@pytest.mark.parametrize("batch", [True, False])
def test_each_bot_keeps_its_seat(batch):
    result = balance.simulate("gaol28", "random", "greedy", games=19, batch=batch)
    assert result.to_dict()["simulator"] == ("batch" if batch else "engine")
    assert result.second_wins >= 17
    assert result.verdict == "Second is clearly ahead."


def test_a_seed_gives_the_same_games_and_another_seed_gives_others():
    one, again, other = (balance.simulate("gaol28", games=999, seed=s).tally for s in (1, 1, 2))
    assert one == again != other


def test_no_two_batches_are_the_same_games():
    seen = [Tally()]
    balance.simulate(
        "gaol28", "random", "random", games=6400, jobs=1,
        progress=lambda result: seen.append(result.tally),
    )  # fmt: skip
    batches = {(b.wins - a.wins, b.draws - a.draws) for a, b in pairwise(seen)}
    assert len(batches) == 4


@pytest.mark.slow
def test_batch_and_engine_agree_on_who_wins():
    # Short games, so that the engine can play enough of them.
    match = {"forces": ("solitary", "none"), "options": "turns=1 brawler_die=12", "jobs": 1}
    on_engine = balance.simulate("gaol28", "random", "random", games=3000, batch=False, **match)
    in_batch = balance.simulate("gaol28", "random", "random", games=30_000, **match)
    assert not on_engine.score.minus(in_batch.score).excludes(0)
    assert on_engine.draws / 3000 == pytest.approx(in_batch.draws / 30_000, abs=0.03)


def test_the_first_seat_takes_the_first_turn_whoever_deploys_first():
    openers, starters = set(), set()

    class Watcher:
        def choose(self, state, rng):
            if set(state.places) == {"reserve"}:
                openers.add(state.to_act)
            elif "reserve" not in state.places and state.turn == 0:
                starters.add(state.active)
            return bots.make("gaol28", "random").choose(state, rng)

    for seed in range(20):
        seated_winner(gaol28.new_game(), Watcher(), Watcher(), Random(seed))
    assert (openers, starters) == ({0, 1}, {0})


def test_named_forces_keep_their_seats_unless_swapped():
    forces = (
        "attack+defence+small-collection: hero brawler, brawler, brawler, brawler, brawler",
        "none",
    )
    kept = balance.simulate("gaol28", games=1000, forces=forces)
    swapped = balance.simulate("gaol28", games=1000, forces=forces, swap=True)
    assert kept.score.low > 0.55 > swapped.score.high


def test_an_edition_or_its_file_gives_the_options_and_its_own_factions(tmp_path):
    path = tmp_path / "club.toml"
    path.write_text('[gaol28]\nbids = 2\n[gaol28.factions]\n"The Guild" = ["attack"]')
    plain = balance.simulate("gaol28", games=20, options="bids=2", forces=("attack", None))
    for edition in path, str(path), load_edition(path):
        found = balance.simulate("gaol28", games=20, options=edition, forces=("the guild", None))
        named = {key: found.to_dict()[key] for key in ("first_force", "options")}
        assert found.to_dict() == plain.to_dict() | named
        assert named["first_force"].startswith("The Guild:")


def test_a_forces_name_cannot_run_in_a_spreadsheet():
    band = gaol28.Warband(gaol28.Faction('=1+1,"x"'), gaol28.new_game().setup.white.fighters)
    result = balance.simulate("gaol28", games=1, forces=(band, None))
    (row,) = csv.DictReader(io.StringIO(result.to_csv()))
    assert row["first_force"].startswith('\'=1+1,"x"')


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"system": "goal28"}, "Did you mean 'gaol28'"),
        ({"first": "gredy"}, "Did you mean 'greedy'"),
        ({"first": "miser", "batch": False}, "only in batches"),
        ({"games": 0}, "number of games"),
        ({"games": 1.5}, "number of games"),
        ({"seed": -1}, "The seed"),
        ({"jobs": 0}, "number of jobs"),
        ({"options": "bids=9"}, "a value of bids"),
        ({"options": {"bids": 2}}, "gaol28.Options"),
        ({"forces": "watch"}, "a pair"),
        ({"forces": ("wtach", None)}, "Did you mean 'watch'"),
        ({"forces": ("watch: hero hunter", None)}, "5 fighters, not 1"),
        ({"forces": (7, None)}, "not a force"),
        ({"swap": "yes"}, "True or False"),
        ({"executor": 4}, "not a concurrent.futures executor"),
        ({"progress": 1}, "True or a function"),
        ({"options": "missing.toml"}, "Cannot read"),
    ],
)
def test_bad_input_is_refused_with_its_cure(change, complaint):
    with pytest.raises(GaolkitError, match=re.escape(complaint)):
        balance.simulate(**{"system": "gaol28"} | change)
