from dataclasses import replace

from gaolkit import gaol28, gaol72, ghosts
from gaolkit.files import read_edition
from gaolkit.gaol28.panels import AttackOdds, Collection, FinalScore
from gaolkit.gaol72.panels import AttackOdds as Gaol72Odds
from gaolkit.ghosts.panels import VolleyOdds

OURS = """
[gaol28.factions]
Guild = ["attack"]
[gaol28.types.Lancer]
die = 8
range = 2
stance = "charge"
"""


def test_a_number_is_brought_into_its_new_range():
    assert FinalScore().with_options(gaol28.Options(warband_size=3)).black_fighters == 2
    assert FinalScore().with_options(gaol28.Options(warband_size=6)).black_fighters == 4
    assert VolleyOdds(distance=7).with_options(ghosts.Options(board_size=5)).distance == 4


def test_only_a_number_at_its_top_stays_full():
    larger = gaol28.Options(warband_size=6)
    assert [Collection(on_board=n).with_options(larger).on_board for n in (4, 5)] == [4, 6]
    panel = Gaol72Odds(attacker_allies=1).with_options(gaol72.Options(warband_size=6))
    assert (panel.attacker_allies, panel.defender_allies) == (1, 5)


def test_a_choice_that_has_gone_becomes_none_or_the_default():
    options = read_edition(OURS).options_for("gaol28")
    panel = AttackOdds("lancer", "Skirmisher", attacker_faction="Guild", options=options)
    printed = gaol28.Options()
    expected = replace(panel, attacker="brawler", attacker_faction=None, options=printed)
    assert panel.with_options(printed) == expected
    assert panel.with_options(options) == panel
