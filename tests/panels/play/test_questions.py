"""The danger switch, and calculators that combine attacks and compare cases."""

import pytest

from gaolkit import MalformedInput, TooLarge, gaol28, gaol72, ghosts
from gaolkit.gaol28.panels.calculators.attack_odds import AttackOdds
from gaolkit.gaol28.panels.editor import Gaol28Editor
from gaolkit.gaol72.panels.attack_odds import AttackOdds as Attack72
from gaolkit.gaol72.panels.editor import Gaol72Editor
from gaolkit.ghosts.panels.calculators.rolls import VolleyOdds
from gaolkit.panels.controls.cases import MOST_ATTACKS
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.registry import board


def after(panel, *events):
    for event in events:
        panel = panel.handle(event)
    return panel


def test_danger_covers_every_square_within_two_moves():
    table = after(board(gaol28.arrange("hunter a1, brawler b2", "brawler a5")), "set:danger=yes")
    assert table.dangers() is None
    shown = after(table, "square:a1").dangers()
    assert sorted(shown.squares) == ["a1", "a2", "a3", "b1", "b3", "c1", "c2"]
    for square, danger in shown.squares.items():
        there = gaol28.arrange(f"hunter {square}, brawler b2", "brawler a5")
        assert danger.chance == 1 - gaol28.odds.survives(there, square)
    assert shown.in_words()[1].endswith("threatens a3 and b3.")
    assert "% danger, Black" in str(after(table, "square:a1").picture()[1])


def test_danger_follows_a_fighter_out_of_the_ether():
    state = gaol28.arrange("hunter ether", "brawler d4", options=gaol28.Options(board_size=5))
    shown = after(board(state), "set:danger=yes", "fighter:0").dangers()
    assert set(shown.squares) == set(state.setup.board.squares) - {"c3", "d4"}


@pytest.mark.parametrize(("editor", "game"), [(Gaol28Editor(), gaol28), (Gaol72Editor(), gaol72)])
def test_an_editor_shows_the_danger_to_the_chosen_figure(editor, game):
    chosen = after(editor, "set:danger=yes", "square:d3")
    assert chosen.dangers().squares["d3"].threats == game.odds.danger(editor.state, "d3").threats
    assert "threatens" in Frame(chosen, chosen).view()
    assert "threatens" not in Frame(editor, after(chosen, "set:danger=no")).view()


def test_the_editor_counts_a_charge_among_the_attacks():
    editor = Gaol28Editor().taking(gaol28.arrange("brawler d4", "brawler d6"))
    charge = gaol28.odds.banish("brawler", "brawler", stance=True)
    assert editor.notes_in_words()[0].endswith(f": {charge}.")


def test_attacks_combine_on_whichever_target_is_set():
    events = "add_attack", "set:attacker=hunter", "set:defender=brawler", "option:ties=defender"
    both, options = after(AttackOdds(stance=True), *events), gaol28.Options(ties="defender")
    first, second = (
        gaol28.odds.banish(kind, "brawler", stance=True, options=options)
        for kind in ("brawler", "hunter")
    )
    assert both.together() == first + (1 - first) * second
    assert after(both, "drop_attack:1").together() == second


def test_gaol72_and_ghosts_combine_too():
    one = gaol72.odds.slain(1, attacker_speed=4, defender_speed=3, adjacent=True)["defender"]
    assert after(Attack72(), "add_attack", "add_attack").together() == 1 - (1 - one) ** 3
    volleys = after(VolleyOdds(by_cover=True), "add_attack", "set:distance=1", "set:cover=hard")
    assert volleys.together() == sum(ghosts.odds.volley(12, 4, n, "hard").mean() for n in (1, 2))


def test_a_kept_case_stays_as_it_was_and_travels_in_a_link():
    panel = after(AttackOdds(), "add_attack", "compare", "option:ties=defender", "drop_attack:1")
    assert panel.compared == after(AttackOdds(), "add_attack")
    kept, now = panel.cases_in_words()
    assert ("ties=defender" in kept, "ties=defender" in now) == (False, True)
    frame = Frame(AttackOdds(), panel)
    assert Frame.from_json(frame.to_json()).now == panel
    assert after(panel, "compare").cases_in_words() == []


def test_cases_have_their_limits():
    with pytest.raises(TooLarge):
        after(AttackOdds(), *["add_attack"] * MOST_ATTACKS)
    with pytest.raises(MalformedInput):
        AttackOdds(compared=Attack72())
