"""A position as text: the combat, then the steps that have been taken in it."""

from gaolkit.kit.rules import Roll
from gaolkit.kit.text import position_lines, quoted
from gaolkit.nomad.engine.combat import Combat
from gaolkit.nomad.engine.ground import Hex
from gaolkit.nomad.engine.position import Position
from gaolkit.nomad.engine.steps import Select, Step
from gaolkit.nomad.engine.tables import TITLE
from gaolkit.nomad.engine.units import Unit


def steps_taken(state: Position) -> list[Step]:
    """The steps from the opening to this position, with the selection in the stack's order."""
    rolled = [] if state.roll is None else [Roll((state.roll,))]
    selected = [Select(n, result) for n, result in enumerate(state.selected, 1) if result]
    return [*rolled, *selected, *state.decisions]


def position_text(state: Position) -> str:
    combat = state.combat
    fields = {
        "Combat": "spirit" if combat.spirit else "melee",
        "Points": combat.points,
        "Total": combat.total,
        "Multiplier": combat.multiplier,
        "Options": combat.options,
        "Here": combat.here,
        **{way.upper(): ground for way, ground in combat.hexes.items() if ground != Hex()},
        **{f"Unit {n}": _unit_text(unit, combat) for n, unit in enumerate(combat.units, 1)},
        "Steps": " ".join(map(str, steps_taken(state))),
    }
    return position_lines(TITLE, [], fields)


def _unit_text(unit: Unit, combat: Combat) -> str:
    loads = [f" #{n}" for n, other in enumerate(combat.units, 1) if unit.can_carry(other)]
    rank = "" if unit.rank == "plain" else f" {unit.rank}"
    carries = " carries" + "".join(loads) if loads else ""
    return f"CF {unit.cf} MgF {unit.mgf} MF {unit.mf}{rank}{carries}{quoted(unit.name)}"
