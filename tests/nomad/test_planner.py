"""The planner against brute force, which plays every selection through the engine."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from gaolkit import BrokenRule, Game, IllegalStep, MalformedInput, TooLarge
from gaolkit.nomad import OWNER, Fate, Options, Result, Unit, arrange, planner
from gaolkit.nomad.engine import search
from gaolkit.nomad.engine.steps import Select
from gaolkit.nomad.planner import Aim
from tests.nomad.helpers import only_open, random_combat

STACK = [Unit("Lancers", 8), Unit("Riders", 4), Unit("Archers", 3)]


def endings(state):
    """Every end that the owner can bring about, with retreats sent to the Marsh if possible."""
    if state.is_over:
        return [state]
    steps = state.actions()
    if state.to_act is not OWNER:
        steps = [max(steps, key=lambda s: state.combat.hexes[s.way].terrain == "devils-marsh")]
    return [end for step in steps for end in endings(state.apply(step))]


def measured(end):
    ways = [end.places[index] for index in end.having(Fate.RETREATED)]
    in_marsh = sum(end.combat.hexes[way].terrain == "devils-marsh" for way in ways)
    return (*end.totals, int(not end.standing_in("here")), in_marsh)


def brute_force(start):
    """For each legal selection, its cost and the least of each measure that it can bring."""
    found = {}
    for selected in product([None, *Result], repeat=len(start.units)):
        try:
            state = Game(start, [Select(n, r) for n, r in enumerate(selected, 1) if r]).state
        except IllegalStep:
            continue
        measures = map(measured, endings(state.apply("announce")))
        found[selected] = state.spent, tuple(map(min, zip(*measures, strict=True)))
    return found


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(150))
def test_the_planner_agrees_with_brute_force(seed):
    start = random_combat(Random(seed), most_units=4)
    truth = brute_force(start)
    reached = {least[:3] for _, least in truth.values()}
    unbeaten = [
        one
        for one in reached
        if not any(other != one and all(map(int.__ge__, other, one)) for other in reached)
    ]
    plans = planner.trade_offs(start)
    assert [plan.totals for plan in plans] == sorted(unbeaten, reverse=True)
    for plan in plans:
        assert (plan.cost, plan.totals) == (truth[plan.selected][0], truth[plan.selected][1][:3])
        assert plan.cost == min(cost for cost, least in truth.values() if least[:3] == plan.totals)

    for aim, column in {Aim.DESTROY: 0, Aim.DISRUPT: 2, Aim.CLEAR: 3, Aim.MARSH: 4}.items():
        ranks = {key: (least[column], least[:3], -cost) for key, (cost, least) in truth.items()}
        plan, top = planner.best(start, aim), max(ranks.values())
        if top[0]:
            assert ranks[plan.selected] == (plan.score(aim), plan.totals, -plan.cost) == top
        else:
            assert plan is None


def test_a_trapped_unit_dies_at_the_retreat_price():
    plan = planner.best(arrange(STACK, 9, around=only_open()), "destroy")
    assert (plan.selected, plan.cost, plan.totals) == (("retreat", "retreat", None), 9, (12, 0, 0))


def test_the_owner_keeps_the_best_unit_when_one_can_go():
    start = arrange(STACK, 12, around=only_open(e="clear"), options=Options(stacking_limit=1))
    assert planner.best(start, "clear").totals == (7, 1, 0)


def test_a_retreat_that_can_be_refused_is_never_counted_on():
    hero = [Unit("Chieftain", 8, rank="hero")]
    assert planner.best(arrange(hero, 7), "clear") is None
    assert planner.best(arrange(hero, 8), "clear").selected == ("eliminate",)


def test_the_odds_of_an_aim_over_the_die():
    # A total of 23 gives 3, 5, 7, 11, 17 or 23 points, and the retreats cost 6, 3 and 3.
    start = arrange(STACK, total=23, around={"e": "devils-marsh"})
    assert planner.chance(start, "clear") == Fraction(1, 3)
    assert [planner.chance(start, "marsh", n) * 6 for n in (1, 2, 3, 4)] == [6, 4, 2, 0]
    assert planner.scores(start, "destroy").weights == {3: 1, 4: 1, 7: 1, 11: 1, 15: 2}
    assert planner.chance(start.apply("[5]"), "clear") == 1
    assert planner.chance(arrange(STACK, total=23), "marsh") == 0


def test_forty_units_are_planned_within_the_limit_on_work():
    start = arrange([Unit("Riders", 1 + n % 9) for n in range(40)], 100)
    plans = planner.trade_offs(start)
    assert plans[0] == planner.best(start, "destroy")
    assert plans[0].totals == (100, 0, 0)
    for plan in plans[::20]:
        assert Game(start, plan.steps).state.spent == plan.cost


def test_what_it_cannot_answer_is_refused(monkeypatch):
    with pytest.raises(BrokenRule, match="Roll for the points"):
        planner.trade_offs(arrange(STACK, total=9))
    with pytest.raises(MalformedInput, match="Did you mean 'destroy'"):
        planner.best(arrange(STACK, 9), "destory")
    monkeypatch.setattr(search, "MOST_WORK", 10)
    with pytest.raises(TooLarge, match="too much for the planner"):
        planner.trade_offs(arrange(STACK, 777))


MARSH = {"e": "devils-marsh"}
HERO = [Unit("Khan", 8, rank="hero")]


@pytest.mark.parametrize(
    ("state", "aim", "words"),
    [
        (arrange(STACK, 2), "destroy", "unit with any CF costs 3 points, and you have 2."),
        (arrange([Unit("Tents", 0)], 9), "destroy", "No unit here has any CF"),
        (arrange(STACK, 1), "disrupt", "cheapest unit costs 2 points"),
        (arrange(STACK, 11), "clear", "every unit costs 12 points, and you have 11."),
        (arrange(HERO, 7), "clear", "8 points, and you have 7. Khan may refuse a retreat"),
        (arrange(STACK, 99), "marsh", "No neighbouring hex"),
        (arrange(STACK, 99, around=MARSH, spirit=True), "marsh", "Spirit magic"),
        (arrange(HERO, 99, around=MARSH), "marsh", "Every unit here may refuse"),
        (arrange(STACK, 2, around=MARSH), "marsh", "cannot be refused costs 3 points"),
    ],
    ids=range(9),
)
def test_it_says_why_an_aim_cannot_be_done(state, aim, words):
    assert words in planner.why_not(state, aim).text
    assert planner.why_not(arrange(STACK, 99, around=MARSH), aim) is None


def test_too_much_is_refused_before_any_of_it_is_weighed(monkeypatch):
    monkeypatch.setattr(search, "_unbeaten", pytest.fail)
    stack = [Unit("Riders", 999 - n * n // 4) for n in range(60)]
    with pytest.raises(TooLarge, match="too much for the planner"):
        planner.trade_offs(arrange(stack, 20_000))


def test_the_bound_on_work_is_never_too_low(monkeypatch):
    weighed, unbeaten = [], search._unbeaten
    monkeypatch.setattr(search, "_unbeaten", lambda x, y: weighed.append(len(x)) or unbeaten(x, y))
    stack = [Unit("Riders", cf) for cf in (9, 8, 8, 5, 4, 3, 3, 1, 0)]
    for points, multiplier, flags in product((33, 50, 99), (1, "1/2"), product((0, 1), repeat=3)):
        asked = (
            arrange(stack, points, multiplier=multiplier).combat,
            points,
            search.Question(*flags),
        )
        weighed.clear()
        search.search(*asked)
        assert 0 < sum(weighed) <= search.work_bound(*asked)
