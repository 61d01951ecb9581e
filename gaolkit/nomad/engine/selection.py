"""Spending the points, and announcing the results."""

from gaolkit.kit.rules import IllegalStep
from gaolkit.nomad.engine.amounts import mixed, points_in_words
from gaolkit.nomad.engine.fates import Fate
from gaolkit.nomad.engine.position import P, Position
from gaolkit.nomad.engine.prices import Result
from gaolkit.nomad.engine.steps import Action, Announce, Select


def actions(state: Position) -> list[Action]:
    left = state.unspent
    results = [r for r in Result if not (state.combat.spirit and r is Result.RETREAT)]
    affordable = (
        Select(index + 1, result)
        for index, prices in enumerate(state.combat.prices)
        for result in results
        if state.selected[index] is None and prices.of(result) <= left
    )
    return [*affordable, Announce()]


def select(state: P, step: Select) -> P:
    index = state._index_of(step.unit)
    name = state.combat.names[index]
    if not isinstance(step.result, Result):
        raise IllegalStep("ng-select", "A unit can be eliminated, retreated or disrupted.")
    if state.combat.spirit and step.result is Result.RETREAT:
        raise IllegalStep("ng-spirit", "Spirit magic cannot make a unit retreat.")
    if state.selected[index]:
        raise IllegalStep("ng-select", f"A unit takes one result, and {name} already has one.")
    if (price := state.combat.prices[index].of(step.result)) > state.unspent:
        raise IllegalStep(
            "ng-select",
            f"It costs {points_in_words(price)} to {step.result} {name}, "
            f"and you have {mixed(state.unspent)} left.",
        )
    selected = list(state.selected)
    selected[index] = step.result
    return state._replace(selected=tuple(selected))


def announce(state: P) -> P:
    def fate(index: int) -> Fate:
        match state.selected[index]:
            case Result.ELIMINATE:
                return Fate.ELIMINATED
            case Result.DISRUPT:
                return Fate.DISRUPTED
            case Result.RETREAT:
                return Fate.ASKED if state.combat.right_to_refuse(index) else Fate.RETREATING
        return Fate.UNHARMED

    return state._replace(fates=tuple(map(fate, range(len(state.units)))), decisions=(Announce(),))
