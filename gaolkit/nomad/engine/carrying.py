"""Units with MF below 0, which their owner may send along with a retreat."""

from gaolkit.kit.rules import IllegalStep
from gaolkit.nomad.engine.fates import Fate
from gaolkit.nomad.engine.ground import HERE, WAYS
from gaolkit.nomad.engine.position import P, Position
from gaolkit.nomad.engine.retreats import check_entry
from gaolkit.nomad.engine.steps import Action, Carry


def carriers(state: Position, load: int) -> dict[str, int]:
    """Each way taken by a unit that could carry this one, with the first such unit."""
    found: dict[str, int] = {}
    for index in state.having(Fate.RETREATED):
        if state.units[index].can_carry(state.units[load]):
            found.setdefault(state.places[index], index)
    return found


def ways_for(state: Position, load: int) -> list[str]:
    return [way for way in carriers(state, load) if state.room(way)]


def next_load(state: Position) -> int | None:
    decided = {step.unit - 1 for step in state.decisions if isinstance(step, Carry)}
    loads = (i for i in state.standing_in(HERE) if state.units[i].is_baggage and i not in decided)
    return next((load for load in loads if ways_for(state, load)), None)


def actions(state: Position) -> list[Action]:
    load = next_load(state)
    return [] if load is None else [Carry(load + 1, way) for way in [*ways_for(state, load), None]]


def carry(state: P, step: Carry) -> P:
    load = state._index_of(step.unit)
    if load != next_load(state):
        raise state._out_of_turn()
    if step.way is not None:
        if step.way not in carriers(state, load):
            there = f"to the {WAYS[step.way]}" if step.way in WAYS else "there"
            name = state.combat.names[load]
            raise IllegalStep("ng-carry", f"Nothing that could carry {name} retreated {there}.")
        check_entry(state, step.way)
    return state._after(step, load, state.fates[load], step.way)
