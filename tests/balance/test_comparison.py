import csv
import io

import pytest

from gaolkit import GaolkitError, balance
from gaolkit.notebook.workshop_charts import match_ups

STRONG = "attack+defence+small-collection"


def test_swapping_seats_cancels_the_seats_advantage():
    # With a free last return the second seat is far ahead, so an unswapped match would show a gap.
    same = balance.compare_forces(
        "gaol28", "watch", "watch", options="last_return_debt=0", games=3000
    )
    assert same.to_dict()["second_wins"] > 1.5 * same.to_dict()["first_wins"]
    assert not same.clear
    assert "no clear difference" in str(same)


@pytest.mark.parametrize(("a", "b", "better"), [(STRONG, "none", "A"), ("none", STRONG, "B")])
def test_the_stronger_force_is_named_with_the_gap_and_the_bots(a, b, better):
    found = balance.compare_forces("gaol28", a, b, games=1001)
    (contrast,) = found.contrasts
    assert found.games == 1001
    assert found.difference.value == pytest.approx(contrast.a.value - contrast.b.value)
    assert found.verdict == f"Score: clearly higher for {better}."
    assert "greedy against greedy" in str(found)
    assert found.difference.as_points() in str(found)


def test_rules_are_compared_by_seat_and_by_force():
    found = balance.compare_rules("gaol28", "last_return_debt=3", "last_return_debt=0", games=1500)
    seat, force = found.contrasts
    assert found.games == 3000
    assert seat.difference.low > 0.1
    assert force.figure == "Score of Watch"
    assert abs(force.difference.value) < 0.05
    rows = list(csv.DictReader(io.StringIO(found.to_csv())))
    assert [float(row["difference"]) for row in rows] == [
        c.difference.value for c in found.contrasts
    ]


def test_a_rule_that_helps_one_force_shows_in_its_score():
    hunters, brawlers = (f"none: hero {kind}" + f", {kind}" * 4 for kind in ("hunter", "brawler"))
    found = balance.compare_rules("gaol28", "hunter_die=12", forces=(hunters, brawlers), games=1000)
    assert "4 Hunters" in found.contrasts[1].figure
    assert found.contrasts[1].difference.low > 0.1


def test_the_same_rules_show_no_clear_difference_on_games_of_their_own():
    found = balance.compare_rules("gaol28", None, None, forces=("watch", "watch"), games=1000)
    assert found.verdict == "Score of the first seat: no clear difference."
    assert found.difference.value != 0


def test_a_verdict_allows_for_all_of_its_contrasts():
    # Taken alone, one of this seed's intervals would call equal rules different.
    run = {"first": "random", "second": "random", "games": 200, "jobs": 1, "worth": True}
    found = balance.compare_rules("gaol28", None, None, seed=2, **run)
    assert any(each.difference.excludes(0) for each in found.contrasts)
    assert found.verdict == "No clear difference."
    assert f"making {len(found.contrasts)} comparisons" in found.method


def test_a_ranking_puts_the_best_first_and_mirrors_each_pairing():
    forces = {"plain": "none", "strong": STRONG, "middling": "attack"}
    ranking = balance.rank_forces("gaol28", forces, games=1000)
    assert list(ranking.scores) == ["strong", "middling", "plain"]
    assert ranking.games == 3000
    assert {("strong", "plain"), ("plain", "strong")} <= ranking.clear_pairings
    shaded = match_ups("Scores", ranking).content.count('<td class="ahead"')
    assert 2 * shaded == len(ranking.clear_pairings)
    for (one, other), score in ranking.pairings.items():
        assert score.value + ranking.pairings[other, one].value == pytest.approx(1)
    assert [row["force"] for row in ranking.to_dict()["forces"]] == list(ranking.scores)


def test_rivals_are_played_but_not_ranked():
    ranking = balance.rank_forces("gaol28", {"ours": "none"}, {"theirs": STRONG}, games=400)
    assert list(ranking.pairings) == [("ours", "theirs")]
    assert ranking.scores["ours"].high < 0.5


@pytest.mark.parametrize("forces", [{"alone": "watch"}, ["watch", "chapel"]])
def test_a_ranking_needs_named_opponents(forces):
    with pytest.raises(GaolkitError):
        balance.rank_forces("gaol28", forces)
