"""The Nomad Gods panels, used as their hints say. Only controls that are on show are pressed."""

import re
from html import unescape
from random import Random

import pytest

from gaolkit.nomad import Fate, Hex, Unit, arrange
from gaolkit.nomad.engine import search
from gaolkit.nomad.panels.examples import cornered, marsh_edge
from gaolkit.nomad.panels.resolver import Resolver
from gaolkit.panels import board
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.registry import example_of
from gaolkit.site.runtime.first_answers import clicks_in


class Player:
    def __init__(self, panel):
        panel = example_of(panel).panel if isinstance(panel, str) else panel
        self.frame = Frame(panel, panel)

    def press(self, *events):
        for event in events:
            assert not self._send(event).notice
        return self

    def refused(self, event, rule=""):
        before = self.frame.now
        after = self._send(event)
        assert (after.now, after.cited, bool(after.notice)) == (before, rule, True)
        return after.notice

    def _send(self, event):
        offered = re.findall(r'data-event="([^"]*)"', unescape(self.frame.view()))
        fields = tuple(each for each in offered if each.endswith(("=", ":")))
        assert event in offered or event.startswith(fields)
        self.frame = Frame.from_json(self.frame.handle(event).to_json())
        return self.frame

    @property
    def state(self):
        return self.frame.now.state

    @property
    def text(self):
        return unescape(re.sub(r"<[^>]*>", "", self.frame.view()))


def test_the_marsh_example():
    player = Player(marsh_edge()).press("pick:#1x")
    player.refused("pick:#2x", "ng-select")
    player.press("pick:#1r", "pick:#2r", "step:announce", "hex:e", "hex:se")
    assert "retreated south-east into the Devil's Marsh" in player.text
    assert "The hex is clear." in player.text


def test_the_points_hint():
    player = Player("ng-points")
    assert "Points357111723" in player.text
    assert "Points468121824" in player.press("total:24").text
    assert "must be a whole number" in player.refused("total:-1")
    assert player.press("roll").state.points in (4, 6, 8, 12, 18, 24)


def test_the_select_hint():
    player = Player("ng-select").press("pick:#1x")
    player.refused("pick:#3d", "ng-select")
    player.press("pick:#1x")
    assert not any(player.state.selected)
    player.press("pick:#1d", "pick:#2d", "pick:#3d", "step:announce")
    assert player.state.totals == (0, 0, 3)


def test_the_costs_hint():
    player = Player("ng-costs").press("hex:w")
    assert "3 to retreat ¾ of 3 is 2¼, rounded up" in player.text
    assert "21 to retreat" in player.press("factor:27").text
    player.refused("factor:many")


def test_the_terrain_hint():
    player = Player("ng-terrain").press("hex:e")
    assert "10½ to eliminate" in player.text
    assert "rounded to 11" in player.press("option:fractions=up").text
    assert "14 to eliminate" in player.press("hex:nw").text
    assert "give the multiplier yourself" in player.press("structure:fortress").text
    assert "to eliminate" not in player.text
    assert "21 to eliminate" in player.press("multiplier:3").text


def test_the_spirit_hint():
    player = Player("ng-spirit")
    player.refused("pick:#2r", "ng-spirit")
    player.refused("pick:#2x", "ng-select")
    assert player.press("pick:#1x").state.spent == 2


def test_the_retreat_hint():
    player = Player("ng-retreat").press("hex:e", "step:#2>nw")
    assert "Lancers CF 8retreated east into the Devil's Marsh" in player.text
    assert player.state.places == ("e", "nw")


def test_the_no_path_hint():
    player = Player("ng-no-path").press("step:announce", "step:#2lost")
    assert player.state.fates == (Fate.RETREATED, Fate.TRAPPED)
    player.press("reset", "hex:e", "step:announce")
    assert player.state.fates == (Fate.TRAPPED, Fate.TRAPPED)


def test_the_decline_hint():
    player = Player("ng-decline").press("step:#1refuse")
    assert player.state.fates == (Fate.REFUSED, Fate.RETREATING)


def test_the_order_hint():
    player = Player("ng-order").press("pick:#1r")
    assert player.state.unspent == 0
    assert "9 points spent for nothing" in player.press("step:announce", "step:#1refuse").text
    assert player.press("reset", "pick:#2x", "step:announce").state.totals.destroyed == 8


def test_the_carry_hint():
    player = Player("ng-carry").press("hex:se")
    player.refused("hex:e", "ng-carry")
    assert player.press("hex:se").state.places == ("se", "se")
    assert player.press("undo", "step:#2stay").state.places == ("se", "here")


def test_the_disrupted_move_hint():
    player = Player("ng-disrupted-move")
    player.refused("hex:c3", "ng-disrupted-move")
    assert "cannot reach" in player.refused("hex:a3", "ng-disrupted-move")
    assert "It may stop in C4." in player.press("hex:c4").text
    assert "cannot get clear" in player.press("set:tool=inactive", "hex:b4").text
    player.press("set:tool=stop", "hex:c3")
    assert "It must stop in A2." in player.press("set:tool=reach", "hex:a2").text
    player.press("set:in_structure=yes", "set:tool=stop", "hex:c3")


def test_the_before_combat_hint():
    player = Player("ng-before-combat").press("before:1")
    player.refused("before:2", "ng-before-combat")
    assert player.press("result:2", "step:#2accept", "hex:e").state.places == ("here", "e")
    player.press("reset", "set:superhero=yes").refused("before:1", "ng-before-combat")
    assert player.press("result:1", "step:#1refuse").state.is_over


def test_the_planner_hints():
    player = Player(cornered(points=13))
    assert sum(map(player.state.room, player.state.combat.hexes)) == 1
    assert "Clear the hex cannot be done. Removing every unit costs" in player.text
    player.press("pick:#1x", "aim:marsh", "step:announce")
    assert player.state.totals == (10, 1, 0)
    player = Player(cornered(total=30))
    assert "1/3 to clear the hex" in player.text
    assert "1/2 to clear the hex" in player.press("total:36").text
    player.press("set:aim=marsh", "set:at_least=2")
    assert player.frame.now.describe().splitlines()[-2].startswith("0 to push at least 2 units")


def test_a_stack_too_large_to_plan_can_still_be_resolved(monkeypatch):
    monkeypatch.setattr(search, "MOST_WORK", 10)
    player = Player(board(arrange([Unit("Herd", 2)] * 9, 11))).press("set:advised=yes")
    assert "too much for the planner" in player.text
    assert player.press("pick:#9x", "step:announce").state.is_over


def test_a_combat_is_entered_resolved_and_changed():
    player = Player(Resolver()).press("add_unit", "unit:3 mf=−1", "unit:1 carries=3")
    player.press("unit:3 name=Idol", "unit:2 rank=hero", "ground:terrain=forest", "set:points=14")
    player.press("hex:e", "ground:terrain=devils-marsh", "ground:friends=1", "hex:nw")
    entered = player.press("ground:closed=off-map", "option:stacking_limit=3").frame.now
    assert entered.units[0].carries == ("Idol",)
    assert entered.hexes["e"] == Hex("devils-marsh", friends=1)
    assert "may refuse a retreat for Riders." in player.press("start:7").text
    player.press("pick:#1r", "pick:#2r", "step:announce")
    assert "Owner: accept or refuse" in player.text
    assert "Selecting player: retreat Lancers" in player.press("step:#2refuse").text
    player.refused("hex:nw", "ng-no-path")
    assert "carried east into the Devil's Marsh" in player.press("hex:e", "step:#3+e").text
    again = player.press("edit", "hex:nw").frame.now
    assert again == entered
    assert player.press("unit:3 remove").frame.now.units[0].carries == ()


def test_a_cramped_stack_is_pointed_out_before_the_points_are_spent():
    assert "Only 1 can retreat" in Player(board(cornered(points=5).state)).text
    assert "can retreat" not in Player(board(marsh_edge().state)).text


def test_the_readers_own_die_gives_the_points():
    player = Player(Resolver()).press("set:rolled=yes", "set:total=23", "start:1", "dice:5")
    assert player.state.points == 17


def test_the_resolver_refuses_what_cannot_be():
    player = Player(Resolver())
    assert "CF of Lancers must be a whole number from 0" in player.refused("unit:1 cf=-3")
    assert "MgF of Riders must be" in player.refused("unit:2 mgf=six")
    assert "needs a name" in player.refused("unit:2 name= ")
    assert "A multiplier must be" in player.refused("multiplier:0")
    player.press("multiplier:4", "ground:terrain=hill", "ground:structure=town")
    player.refused("start:1", "ng-terrain")
    player.press("multiplier:2¼", "unit:1 remove", "unit:1 remove")
    assert "stack is empty" in player.refused("start:1")
    assert player.press("add_unit", "start:1").state.combat.prices[0].eliminate == 2.25


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_any_clicks_leave_the_resolver_whole_and_names_as_text(seed):
    rng, name = Random(seed), '<img src="x">'
    frame = Player(Resolver()).press(f"unit:1 name={name}", "unit:1 mf=-1").frame
    for turn in range(50):
        events = [e for e in clicks_in(frame.view()) if e != "reset" and "remove" not in e]
        after = frame.handle("start:1" if turn % 12 == 11 else rng.choice(events))
        assert after.announce(frame)
        assert "<img" not in after.view()
        frame = Frame.from_json(after.to_json())
        assert frame == after


def test_a_large_stack_is_drawn_as_a_pile_with_a_count():
    assert ">+33<" in arrange([Unit("Herd", 2)] * 40, 9)._repr_html_()
