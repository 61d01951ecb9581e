"""Everything after the announcement, and the amended rules."""

import pytest

from gaolkit import Game
from gaolkit.nomad import (
    OWNER,
    SELECTOR,
    Fate,
    Options,
    Unit,
    arrange,
    may_retreat_before_combat,
    stopping_places,
)
from tests.nomad.helpers import after, only_open, refused

RIDERS, HERD = Unit("Riders", 4, mf=5), Unit("Herd", 2, mf=3)
HERO, SUPERHERO = Unit("Khan", 4, rank="hero"), Unit("Champion", 8, rank="superhero")
PORTERS, IDOL = Unit("Porters", 4, mf=4, carries=("Idol",)), Unit("Idol", 2, mf=-1)
ONE, TWO = Options(stacking_limit=1), Options(stacking_limit=2)


def offered(state):
    return " ".join(map(str, state.actions()))


@pytest.mark.rule("ng-retreat")
def test_the_selecting_player_splits_the_stack_and_pushes_it_into_the_marsh():
    game = Game(arrange([RIDERS, IDOL], 9, around={"e": "devils-marsh"}), "#1r #2r announce")
    assert game.state.to_act is SELECTOR
    assert len(game.state.actions()) == 6
    game = game.play("#1>e #2>nw")
    assert (game.state.places, game.state.totals) == (("e", "nw"), (0, 2, 0))
    assert "Retreated east into the Devil's Marsh: Riders." in [line.text for line in game.log()]
    assert game.state.prompt().text == "Settled: 2 units retreated. The hex is clear."


@pytest.mark.rule("ng-no-path")
@pytest.mark.parametrize("closed", ["enemy", "barred", "off-map"])
def test_a_closed_hex_is_no_path(closed):
    refused(arrange([RIDERS], 3, around={"e": closed}), "#1r announce #1>e", "ng-no-path")
    end = after(arrange([RIDERS], 3, around=only_open(e=closed)), "#1r announce")
    assert (end.is_over, end.fates, end.totals) == (True, (Fate.TRAPPED,), (4, 0, 0))


@pytest.mark.rule("ng-no-path")
def test_the_owner_picks_the_losses_and_as_many_retreat_as_can():
    start = arrange([RIDERS, HERD, HERD], 9, around=only_open(e="clear"), options=ONE)
    losing = after(start, "#1r #2r announce")
    assert (losing.to_act, offered(losing)) == (OWNER, "#1lost #2lost")
    refused(losing, "#3lost", "ng-no-path")
    refused(losing, "#1>e", "ng-no-path")
    assert offered(after(losing, "#1lost")) == "#2>e"


@pytest.mark.rule("ng-decline")
def test_a_hero_covers_only_itself():
    asked = after(arrange([RIDERS, HERO], 9), "#1r #2r announce")
    assert (asked.to_act, offered(asked)) == (OWNER, "#2refuse #2accept")
    refused(asked, "#1refuse", "ng-decline")
    assert after(asked, "#2refuse #1>e").fates == (Fate.RETREATED, Fate.REFUSED)
    assert after(asked, "#2accept #1>e #2>w").places == ("e", "w")


@pytest.mark.rule("ng-decline")
def test_a_superhero_or_a_structure_covers_the_stack():
    stack = [RIDERS, SUPERHERO]
    assert after(arrange(stack, 20), "#1r #2x announce #1refuse").is_over
    assert after(arrange(stack, 20), "#2r announce #2refuse").is_over
    assert after(arrange([RIDERS], 20, here="ruin"), "#1r announce #1refuse").is_over


@pytest.mark.rule("ng-decline")
def test_a_surrounded_hero_is_asked_before_being_trapped():
    asked = after(arrange([HERO], 3, around=only_open()), "#1r announce")
    assert after(asked, "#1refuse").fates == (Fate.REFUSED,)
    assert after(asked, "#1accept").fates == (Fate.TRAPPED,)


@pytest.mark.rule("ng-order")
def test_refusals_follow_the_announcement_and_return_nothing():
    start = arrange([HERO, HERD], 4)
    refused(start, "#1r #1refuse", "ng-order")
    refused(start, "#1r announce #2d", "ng-order")
    refused(start, "#1r announce #1refuse #2x", "ng-order")
    end = after(start, "#1r announce #1refuse")
    assert (end.is_over, end.spent, end.totals) == (True, 3, (0, 0, 0))


@pytest.mark.rule("ng-carry")
def test_baggage_may_follow_its_carrier():
    start = arrange([PORTERS, RIDERS, IDOL], 9)
    asked = after(start, "#1r #2r #3d announce #1>e #2>w")
    assert (asked.to_act, offered(asked)) == (OWNER, "#3+e #3stay")
    refused(asked, "#3+w", "ng-carry")
    carried = after(asked, "#3+e")
    assert (carried.places, carried.totals) == (("e", "w", "e"), (0, 2, 1))
    assert after(asked, "#3stay").standing_in("here") == [2]
    assert after(start, "#2r announce #2>e").is_over
    assert after(start, "#1r #3x announce #1>e").is_over


@pytest.mark.rule("ng-carry")
def test_baggage_needs_a_living_carrier_and_room():
    assert after(arrange([PORTERS, IDOL], 3, around=only_open()), "#1r announce").is_over
    game = Game(arrange([PORTERS, IDOL], 3, options=ONE), "#1r announce #1>e")
    assert game.state.is_over
    assert "Left behind for want of room: Idol." in [line.text for line in game.log()]
    start = arrange([PORTERS, PORTERS, IDOL], 6, around={"e": "friends=1"}, options=TWO)
    refused(start, "#1r #2r announce #1>e #2>w #3+e", "ng-stacking")


@pytest.mark.rule("ng-stacking")
def test_a_retreat_may_not_overfill_a_hex():
    ground = {"e": "friends=1", "w": "friends=5"}
    start = arrange([RIDERS, HERD], 9, around=ground, options=TWO)
    assert "limit is 2 units" in refused(start, "#1r #2r announce #1>e #2>e", "ng-stacking")
    refused(start, "#1r announce #1>w", "ng-stacking")
    assert after(arrange([RIDERS, HERD], 9, around=ground), "#1r #2r announce #1>w #2>w").is_over


@pytest.mark.rule("ng-disrupted-move")
def test_a_disrupted_unit_stops_clear_of_inactive_units_if_it_can():
    beside = {(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)}
    clear = {(1, 1), (-1, -1), (2, 0)}
    assert stopping_places(beside | clear, [(0, 0)]) == clear
    assert stopping_places(beside, [(0, 0)]) == beside
    assert stopping_places(beside | clear, [(0, 0)], in_structure=True) == beside | clear
    assert stopping_places(clear, [(0, 0), (2, 1)]) == {(-1, -1)}


@pytest.mark.rule("ng-before-combat")
def test_the_great_are_not_retreated_before_combat():
    assert may_retreat_before_combat([RIDERS, HERO]) == (True, False)
    assert may_retreat_before_combat([RIDERS, SUPERHERO]) == (False, False)
    assert after(arrange([RIDERS, SUPERHERO], 6), "#2r announce #2accept #2>e").is_over
