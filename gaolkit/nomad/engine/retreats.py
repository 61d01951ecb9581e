"""Retreats in their order: refusals, then the trapped, then one hex each."""

from gaolkit.kit.rules import IllegalStep
from gaolkit.kit.text import counted
from gaolkit.nomad.engine.fates import Fate
from gaolkit.nomad.engine.ground import WAYS
from gaolkit.nomad.engine.position import P, Position
from gaolkit.nomad.engine.steps import Action, Answer, Lose, Retreat

_WHY_CLOSED = {"enemy": "is held by the enemy", "barred": "is barred", "off-map": "is off the map"}


def open_ways(state: Position) -> list[str]:
    return [way for way in WAYS if state.room(way)]


def excess(state: Position) -> int:
    """How many more units must retreat than there is room for."""
    return max(state.fates.count(Fate.RETREATING) - sum(map(state.room, WAYS)), 0)


def actions(state: Position) -> list[Action]:
    index = state.in_hand
    if index is None:
        return [Lose(each + 1) for each in state.having(Fate.RETREATING)]
    if state.fates[index] is Fate.ASKED:
        return [Answer(index + 1, True), Answer(index + 1, False)]
    return [Retreat(index + 1, way) for way in open_ways(state)]


def answer(state: P, step: Answer) -> P:
    index = state._index_of(step.unit)
    if not state.combat.right_to_refuse(index):
        raise IllegalStep(
            "ng-decline",
            f"{state.combat.names[index]} has no say: it is not a hero or a superhero, is not "
            "stacked with a superhero and is not in a structure.",
        )
    if state.fates[index] is not Fate.ASKED or index != state.in_hand:
        raise state._out_of_turn()
    return trap(state._after(step, index, Fate.REFUSED if step.refuses else Fate.RETREATING))


def trap(state: P) -> P:
    """Once the refusals are in, destroy every retreating unit if there is no way out at all."""
    if Fate.ASKED in state.fates or open_ways(state):
        return state
    return state._replace(
        fates=tuple(Fate.TRAPPED if fate is Fate.RETREATING else fate for fate in state.fates)
    )


def lose(state: P, step: Lose) -> P:
    index = state._index_of(step.unit)
    if state.fates[index] is not Fate.RETREATING:
        raise IllegalStep("ng-no-path", "The unit that is lost must be one of those retreating.")
    return state._after(step, index, Fate.TRAPPED)


def retreat(state: P, step: Retreat) -> P:
    index = state._index_of(step.unit)
    if index != state.in_hand:
        raise state._out_of_turn()
    check_entry(state, step.way)
    return state._after(step, index, Fate.RETREATED, step.way)


def check_entry(state: Position, way: str) -> None:
    if way not in WAYS:
        raise IllegalStep("ng-retreat", "A retreat is exactly one hex.")
    if closed := state.combat.hexes[way].closed:
        raise IllegalStep("ng-no-path", f"The hex to the {WAYS[way]} {_WHY_CLOSED[closed]}.")
    if not state.room(way):
        limit = counted(state.options.stacking_limit or 0, "unit")
        raise IllegalStep(
            "ng-stacking", f"The hex to the {WAYS[way]} is full: the limit is {limit}."
        )
