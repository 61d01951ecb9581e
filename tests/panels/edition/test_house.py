import pytest

from gaolkit import gaol28
from gaolkit.core.rules.options import written
from gaolkit.gaol28.panels.calculators.attack_odds import AttackOdds
from gaolkit.gaol28.panels.play import Play
from gaolkit.gaol72.panels.attack_odds import Matrix, SaveTable
from gaolkit.gaol72.panels.play import Play as Play72
from gaolkit.ghosts.panels.play import Play as PlayGhosts
from gaolkit.nomad.panels.resolver import Resolver
from gaolkit.panels.edition.house_rules import HouseRules
from gaolkit.panels.saving.opener import Opener
from gaolkit.systems.registry import system_of
from tests.panels.helpers import fixture, opening, pressed

TIES = f"keep:house:{fixture('format-1/house-rules.json')}"


@pytest.mark.slow
@pytest.mark.parametrize(
    "panel", [Play(), Play72(), PlayGhosts(), Resolver()], ids=lambda p: p.kind
)
def test_every_option_reaches_the_game_and_the_sheet(panel):
    for name, about in panel.options.catalogue().items():
        value = next(value for value in about.choices if value != about.default)
        rules = pressed(
            HouseRules(), f"house:{system_of(panel.options).name} {name}={written(value)}"
        )
        assert "Printed: " in rules.view()
        frame = pressed(panel, f"keep:house:{rules.save()}", "start:1")
        assert frame.now.state.options.changes() == {name: value}
        assert "Following your house rules" in frame.view()


def test_a_calculator_follows_them_through_reset_until_they_are_dropped():
    frame = pressed(AttackOdds(), TIES, "option:ties=attacker")
    assert "Not your house rules" in frame.view()
    assert pressed(frame, "reset").now == AttackOdds(options=gaol28.Options(ties="defender"))
    assert pressed(frame, "reset", "keep:house:") == pressed(AttackOdds())


@pytest.mark.parametrize("table", [Matrix(), SaveTable(attacker_speed=6)], ids=lambda p: p.kind)
def test_gaol72s_tables_follow_the_rule_on_parries(table):
    rules = pressed(HouseRules(), "house:gaol72 counter_parry=no")
    assert pressed(table, f"keep:house:{rules.save()}").now.describe() != table.describe()


def test_a_game_keeps_the_rules_that_it_started_with():
    playing = pressed(Play(), "quick_start:1")
    assert pressed(playing, TIES).now == playing.now
    assert pressed(Play(), TIES, f"keep:restore:{playing.save()}").now == playing.now


def test_a_saved_set_up_takes_new_house_rules_and_keeps_its_own_options():
    save = pressed(Play(), "option:bids=3").save()
    frame = pressed(Play(), TIES, f"keep:restore:{save}")
    assert frame.now.options == gaol28.Options(ties="defender", bids=3)


def test_they_travel_in_a_link_and_the_friend_is_told():
    theirs = pressed(Opener(), opening(pressed(Play(), TIES, "quick_start:1").now))
    assert "House rules in this game.</b> A tie goes to: defender." in theirs.view()


def test_their_page_takes_only_house_rules():
    assert "another page" in pressed(HouseRules(), opening(Play())).notice
    assert "not being followed" in pressed(Play(), 'keep:house:{"format":9}').notice
