import subprocess
import sys
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from gaolkit import Distribution, Game, IllegalStep, MalformedInput, gaol28, gaol72, ghosts, nomad
from gaolkit.core.checks import plain_name, whole
from gaolkit.core.text.words import percent
from gaolkit.files import write_record
from gaolkit.systems import search_rules
from gaolkit.systems.registry import SYSTEMS


def test_a_distribution_adds_repeats_and_drops_zeros():
    spread = Distribution([("a", 1), ("b", 0), ("c", Fraction(1, 2)), ("a", Fraction(1, 2))])
    assert spread == {"a": Fraction(3, 4), "c": Fraction(1, 4)}
    assert hash(spread) == hash(Distribution({"c": 5, "a": 15}))
    with pytest.raises(TypeError):
        spread["a"] = 1


@pytest.mark.parametrize("weights", [{}, {"a": 0}, {"a": -1, "b": 2}, {"a": 0.5}])
def test_bad_weights_are_refused(weights):
    with pytest.raises(MalformedInput):
        Distribution(weights)


def test_sampling_gives_each_outcome_exactly_its_share():
    class Counting(Random):
        drawn = -1

        def randrange(self, stop):
            self.drawn += 1
            return self.drawn % stop

    spread, rng = Distribution({"a": 1, "b": 4, "c": 2}), Counting()
    assert Counter(spread.sample(rng) for _ in range(7)) == {"a": 1, "b": 4, "c": 2}


def test_draws_can_be_chained():
    second = Distribution({1: 1, 2: 1}).then(lambda n: Distribution(dict.fromkeys(range(n), 1)))
    assert (second, second.mean()) == ({0: Fraction(3, 4), 1: Fraction(1, 4)}, Fraction(1, 4))


def test_a_percentage_never_claims_a_false_certainty():
    chances = [0, Fraction(1, 1000), Fraction(1, 8), Fraction(999, 1000), 1]
    assert [percent(chance) for chance in chances] == ["0%", "<1%", "13%", ">99%", "100%"]


@pytest.mark.parametrize("value", [True, 1.0, "1.5", "", None, 10**5000, "9" * 5000], ids=type)
def test_only_whole_numbers_in_range_pass(value):
    with pytest.raises(MalformedInput, match="whole number from 0 to 9"):
        whole(value, "It", 0, 9)


def test_a_name_may_hold_markup_but_no_control_codes():
    assert plain_name('=<b>"Zoë"') == '=<b>"Zoë"'
    with pytest.raises(MalformedInput):
        plain_name("\x1b[2J")


def test_a_game_is_a_value_and_an_illegal_step_changes_nothing():
    game = Game(gaol28.new_game(), "[6,1] 1@d4")
    with pytest.raises(IllegalStep):
        game.play("1@e5", "2@e5")
    assert game.notation == "[6,1] 1@d4"
    assert game.play("1@e5").rewound(-1) == game
    assert [line.rule for line in game.log()] == ["g28-deploy"] * 2


def test_rules_are_found_by_players_words():
    assert "g28-range" in [rule.id for rule in search_rules("line of sight")]
    assert search_rules("hero", "gaol28")[0].id == "g28-hero"


@pytest.mark.parametrize(
    ("modules", "libraries"),
    [
        ([*SYSTEMS, "bots"], []),
        (
            [f"{name}.panels.examples" for name in SYSTEMS],
            ["htpy", "markupsafe", "typing_extensions"],
        ),
    ],
)
def test_what_runs_in_the_browser_needs_nothing_else(modules, libraries):
    script = (
        "import sys; before = set(sys.modules);"
        f"import {', '.join('gaolkit.' + module for module in modules)};"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before}"
        " - sys.stdlib_module_names)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert set(loaded) <= {"gaolkit", "__mp_main__", *libraries}


@pytest.mark.parametrize(
    "slip",
    [
        lambda: Game(None),
        lambda: Game(gaol28.new_game()).rewound("a"),
        lambda: gaol28.new_game().step_for(3),
        lambda: gaol28.Warband("watch", None),
        lambda: gaol28.Faction("Guild", "attack"),
        lambda: Distribution([1, 2]),
        lambda: search_rules(None),
        lambda: write_record(gaol28.new_game()),
        *(
            lambda system=system: system.new_game(options={})
            for system in SYSTEMS.values()
            if system.new_game
        ),
        lambda: gaol72.odds.slain(1, defender_speed=3, options=gaol28.Options()),
        lambda: ghosts.odds.survivors(2, 2, options=None),
        lambda: nomad.costs(3, options="exact"),
    ],
)
def test_the_wrong_kind_of_value_gets_the_packages_own_error(slip):
    with pytest.raises(MalformedInput, match=r"not |weight"):
        slip()
