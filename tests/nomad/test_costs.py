"""Points, prices and the selection."""

from fractions import Fraction

import pytest

from gaolkit import BrokenRule, GaolkitError, MalformedInput
from gaolkit.nomad import (
    SELECTOR,
    Fate,
    Hex,
    Options,
    Unit,
    arrange,
    casualty_points,
    costs,
    parse_position,
)
from tests.nomad.helpers import after, refused

STACK = [Unit("Riders", 5, 1), Unit("Herd", 3, 6), Unit("Scouts", 1, 2)]
AUTHORS_RETREATS = [1, 2, 3, 3, 4, 5, 6, 6, 7, 8, 9, 9, 10, 11, 12, 12, 13, 14, 15, 15]
AUTHORS_DISRUPTIONS = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10]


@pytest.mark.rule("ng-points")
def test_points_are_typed_or_rolled():
    assert [casualty_points(23, roll) for roll in range(1, 7)] == [3, 5, 7, 11, 17, 23]
    assert not arrange(STACK, 7).is_chance
    rolling = arrange(STACK, total=23)
    assert set(rolling.chances().values()) == {Fraction(1, 6)}
    assert rolling.apply("[4]").points == 11
    refused(rolling, "[7]", "ng-points")
    refused(rolling, "#1x", "ng-points")


@pytest.mark.rule("ng-select")
def test_any_selection_within_the_points():
    start = arrange(STACK, 8)
    assert start.to_act is SELECTOR
    end = after(start, "#2d #1x announce")
    assert end.fates == (Fate.ELIMINATED, Fate.DISRUPTED, Fate.UNHARMED)
    assert (end.is_over, end.unspent, end.totals) == (True, 1, (5, 0, 1))
    assert after(start, "#1x #2x").unspent == 0
    assert after(start, "announce").is_over
    assert "costs 3 points to eliminate Herd, and you have 2 left" in refused(
        start, "#1x #3x #2x", "ng-select"
    )
    assert "one result" in refused(start, "#3d #3r", "ng-select")
    refused(start, "#4x", "ng-select")


@pytest.mark.rule("ng-costs")
def test_the_authors_twenty_rows():
    rows = zip(range(1, 21), AUTHORS_RETREATS, AUTHORS_DISRUPTIONS, strict=True)
    assert [costs(factor) for factor in range(1, 21)] == list(rows)
    assert costs(27) == (27, 21, 14)


@pytest.mark.rule("ng-costs")
def test_each_unit_is_rounded_by_itself():
    assert after(arrange([Unit("Scouts", 1)] * 2, 9), "#1d #2d").spent == 2


@pytest.mark.rule("ng-terrain")
def test_the_ground_comes_first():
    assert costs(3, 2) == (6, 5, 3)
    assert costs(7, multiplier=Fraction(3, 2)) == (Fraction(21, 2), 8, 6)
    assert costs(1, Fraction(3, 2)) == (Fraction(3, 2), 2, 1)
    assert costs(7, "3/2", options=Options(fractions="up")) == (11, 9, 6)
    assert costs(7, "3/2", options=Options(fractions="down")) == (10, 8, 5)
    for kinds, price in [
        ("clear", 3),
        ("forest hill marsh devils-marsh stockade town temple altar ruin", 4.5),
        ("hill-forest mountain fortress", 6),
    ]:
        for kind in kinds.split():
            assert arrange(STACK, 9, here=kind).combat.prices[1].eliminate == price
    assert after(arrange(STACK, 6, here="forest"), "#2x #3x").unspent == 0


@pytest.mark.rule("ng-terrain")
def test_two_multipliers_are_not_guessed_at():
    with pytest.raises(BrokenRule, match=r"hill gives ×1½ and the fortress gives ×2.*ng-terrain"):
        arrange(STACK, 9, here="hill fortress")
    assert arrange(STACK, 9, here="hill fortress", multiplier=3).combat.prices[0].eliminate == 15


@pytest.mark.rule("ng-spirit")
def test_spirit_magic_pays_mgf_ignores_the_ground_and_retreats_nobody():
    start = arrange(STACK, 9, here="mountain fortress", spirit=True)
    assert after(start, "#1x #2d").spent == 4
    refused(start, "#1r", "ng-spirit")


@pytest.mark.parametrize("written", ["3/2", "1.5", " 1,5 ", "1½", "×1 1/2", 1.5])
def test_a_multiplier_reads_however_it_is_written(written):
    assert costs(7, written).eliminate == Fraction(21, 2)


@pytest.mark.parametrize("bad", [-1, "four", 2.5, True, None, "", 10**30, "1e9999", float("nan")])
def test_a_bad_factor_is_refused_with_the_reason(bad):
    with pytest.raises(MalformedInput, match="A factor must be a whole number from 0"):
        costs(bad)
    with pytest.raises(MalformedInput, match="The MgF of Herd must be a whole number from 0"):
        Unit("Herd", 1, bad)


@pytest.mark.parametrize("bad", [0, -2, "1/0", "lots", True, None, 21, "1e9999", float("inf")])
def test_a_bad_multiplier_is_refused_with_the_reason(bad):
    with pytest.raises(MalformedInput, match="A multiplier must be"):
        costs(3, bad)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: arrange([], 3), "one or more units"),
        (lambda: arrange([4, 5], 3), "one or more units"),
        (lambda: arrange(STACK * 21, 3), "at most 60"),
        (lambda: arrange(STACK), "either the casualty points"),
        (lambda: arrange(STACK, 3, total=9), "either the casualty points"),
        (lambda: arrange(STACK, -3), "Casualty points must be"),
        (lambda: arrange(STACK, 3, here="forrest"), "Did you mean 'forest'"),
        (lambda: arrange(STACK, 3, here="barred"), "only a terrain and a structure"),
        (lambda: arrange(STACK, 3, around={"n": "enemy"}), "not a direction"),
        (lambda: arrange([Unit("Riders", 4, carries=["Idol"])], 3), "no unit in the stack"),
        (lambda: Unit("Riders", 4, carries="Idol"), "list of names"),
        (lambda: Unit(" ", 4), "needs a name"),
        (lambda: Hex.parse("hill forest"), "two things of the same kind"),
        (lambda: parse_position("Nomad Gods casualties\nPoints: 3\nUnit 1: 4"), "Write a unit as"),
        (lambda: parse_position(f"{arrange(STACK, 3)}\nSteps: #1x"), "you have 3 left"),
        (lambda: arrange(STACK, 3).apply("#1>north"), "not a step"),
    ],
)
def test_a_combat_that_cannot_be_is_refused(make, reason):
    with pytest.raises(GaolkitError, match=reason):
        make()


def test_a_position_pasted_with_no_break_spaces_reads_back():
    start = arrange(STACK, 8, around={"e": "forest friends=2"}).apply("#1r")
    assert parse_position(str(start).replace("Unit ", "Unit\xa0").replace("F ", "F\xa0")) == start
