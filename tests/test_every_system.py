"""Our games pass the checks that `gaolkit check` puts to anyone's."""

import pytest

from gaolkit import MalformedInput
from gaolkit.authoring.checks import CHECKS, outcome
from gaolkit.systems import find_rule
from gaolkit.systems.clashes import clash
from gaolkit.systems.registry import SYSTEMS

OURS = ["gaol28", "gaol72", "ghosts", "nomad"]
NEED_A_WHOLE_GAME = {
    "check_random_play",
    "check_bots",
    "check_scoring",
    "check_play",
    "check_simulation",
    "check_first_game",
}
SLOW = {"check_random_play", "check_examples", "check_puzzles"}


def case(check):
    marks = [pytest.mark.slow] if check.__name__ in SLOW else []
    return pytest.param(check, id=check.__name__, marks=marks)


@pytest.mark.parametrize("check", [case(check) for check in CHECKS])
@pytest.mark.parametrize("name", OURS)
def test_a_game_passes_the_check(name, check):
    system = SYSTEMS[name]
    _, result, why = outcome(check, system)
    does_not_apply = name == "nomad" and check.__name__ in NEED_A_WHOLE_GAME
    assert result == ("skipped" if does_not_apply else "passed"), why


@pytest.mark.parametrize("name", OURS)
def test_a_game_of_ours_leans_on_no_default_and_clashes_with_no_other(name):
    system = SYSTEMS[name]
    assert set(system.examples) == set(system.rules)
    assert not any(clash(system, SYSTEMS[other]) for other in OURS if other != name)


def test_an_unknown_id_is_refused_with_the_nearest():
    with pytest.raises(MalformedInput, match="Did you mean 'g28-banish'"):
        find_rule("g28-banished")
