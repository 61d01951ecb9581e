"""What the planner says: the odds of an aim before the roll, and plans to pick after it."""

from collections.abc import Callable

import htpy as h

from gaolkit.kit.calculators import headline
from gaolkit.kit.checks import TooLarge
from gaolkit.kit.controls import button, choice, cite, controls, stepper
from gaolkit.kit.rules import Roll
from gaolkit.nomad import State, planner
from gaolkit.nomad.engine.amounts import mixed
from gaolkit.nomad.engine.tables import MOST_POINTS
from gaolkit.nomad.panels.counters import counter
from gaolkit.nomad.panels.progress import by_roll
from gaolkit.nomad.planner import Aim, Plan, goal_in_words
from gaolkit.nomad.text.narration import in_words

AIMS = {
    Aim.DESTROY: "Destroy most CF",
    Aim.CLEAR: "Clear the hex",
    Aim.DISRUPT: "Disrupt most units",
    Aim.MARSH: "Push into the Marsh",
}
_MOST_PICTURED = 6
_MOST_ROWS = 100
_SHORT = {Aim.DESTROY: "Destroy", Aim.CLEAR: "Clear", Aim.DISRUPT: "Disrupt", Aim.MARSH: "Marsh"}
_MEASURES = {Aim.DESTROY: "CF", Aim.CLEAR: "Clear", Aim.DISRUPT: "Units", Aim.MARSH: "Units"}


def _within_limits(draw: Callable[[], h.Node]) -> h.Node:
    """A stack that is too large to plan for can still be resolved."""
    try:
        return draw()
    except TooLarge as refusal:
        return h.p(".small")[str(refusal)]


def odds(state: State, aim: Aim, at_least: int) -> h.Node:
    wanted = 1 if aim is Aim.CLEAR else at_least

    def score(face: int) -> int:
        return planner.best_score(state.apply(Roll((face,))), aim)

    def cell(face: int) -> str:
        return ("no", "yes")[score(face)] if aim is Aim.CLEAR else str(score(face))

    def figures() -> h.Node:
        rows: dict[str, Callable[[int], h.Node]] = {_MEASURES[aim]: cell}
        table = by_roll("What each roll allows", rows, lambda face: score(face) >= wanted)
        return [headline(planner.chance(state, aim, wanted), goal_in_words(aim, wanted)), table]

    return [
        controls(
            choice("Your aim", "set:aim=", aim, _SHORT),
            aim is not Aim.CLEAR and stepper("At least", "set:at_least=", at_least, 1, MOST_POINTS),
        ),
        _within_limits(figures),
    ]


def _event(plan: Plan) -> str:
    return f"plan:{' '.join(map(str, plan.steps))}"


def plans(state: State) -> h.Node:
    def for_aim(aim: Aim) -> h.Node:
        if why := planner.why_not(state, aim):
            return h.p[h.b[AIMS[aim]], " ", h.small[f"cannot be done. {why.text} ", cite(why.rule)]]
        plan = planner.best(state, aim)
        assert plan is not None
        words = in_words(plan.totals)
        if aim is Aim.MARSH and plan.marsh < plan.totals.retreated:
            words += f"; room there for {plan.marsh}"
        content = h.fragment[h.b[AIMS[aim]], " ", h.small[words]]
        return button(content, f"aim:{aim}", pressed=plan.selected == state.selected)

    def row(plan: Plan) -> h.Element:
        picks = (f"{step.result} {state.combat.names[step.unit - 1]}" for step in plan.steps)
        spoken = h.span(".ng-spoken")[f" {', '.join(picks) or 'nothing'}"]
        chosen = plan.selected == state.selected
        pairs = zip(state.units, plan.selected, strict=True)
        struck = [counter(unit, state.combat.spirit, result) for unit, result in pairs if result]
        shown = struck if 0 < len(struck) <= _MOST_PICTURED else "Select"
        return h.tr[
            (h.td[total or "–"] for total in plan.totals),
            h.td[mixed(plan.cost)],
            h.td[button([shown, spoken], _event(plan), pressed=chosen)],
        ]

    def table() -> h.Node:
        columns = "CF killed", "Retreated", "Disrupted", "Cost", "Select"
        found, title = planner.trade_offs(state), "Every trade-off that no other beats"
        if len(found) > _MOST_ROWS:
            title = f"The {_MOST_ROWS} deadliest of {len(found)} trade-offs that no other beats"
        return h.div(".scroller.trade-offs", role="group", aria_label=title, tabindex="0")[
            h.table(".data")[
                h.caption[title],
                h.thead[h.tr[(h.th(scope="col")[name] for name in columns)]],
                h.tbody[map(row, found[:_MOST_ROWS])],
            ]
        ]

    return [
        _within_limits(lambda: h.div(".ng-aims")[[for_aim(aim) for aim in Aim]]),
        _within_limits(table),
        h.p(".small")[
            "Each figure is the least you can get: the owner is taken to refuse whenever allowed, "
            "and to lose the lowest CF when there is too little room."
        ],
    ]


def in_figures(state: State, aim: Aim, at_least: int) -> list[str]:
    wanted = 1 if aim is Aim.CLEAR else at_least
    try:
        if state.is_chance:
            return [f"{planner.chance(state, aim, wanted)} {goal_in_words(aim, wanted)}"]
        return [
            f"{' '.join(map(str, plan.steps))} for {plan.cost}: {in_words(plan.totals)}"
            for plan in planner.trade_offs(state)
        ]
    except TooLarge as refusal:
        return [str(refusal)]
