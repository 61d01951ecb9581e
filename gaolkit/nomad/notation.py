"""A position as text: the combat, then the steps that have been taken in it."""

import re
from dataclasses import replace

from gaolkit.core import MalformedInput, Roll
from gaolkit.core.checks import one_of, shown, whole
from gaolkit.core.position_text import PositionText, quoted, unquoted
from gaolkit.nomad.amounts import read_multiplier
from gaolkit.nomad.combat import Combat
from gaolkit.nomad.ground import WAYS, Hex
from gaolkit.nomad.options import Options
from gaolkit.nomad.starts import opening
from gaolkit.nomad.state import State
from gaolkit.nomad.steps import Select, Step
from gaolkit.nomad.tables import MOST_POINTS, TITLE
from gaolkit.nomad.units import Unit

_KINDS = {"melee": False, "spirit": True}
_UNIT = re.compile(
    r"cf (\S+) mgf (\S+) mf (\S+)(?: (?!carries)(\S+))?(?: carries((?: \S+)+))?", re.I
)


def steps_taken(state: State) -> list[Step]:
    """The steps from the opening to this position, with the selection in the stack's order."""
    rolled = [] if state.roll is None else [Roll((state.roll,))]
    selected = [Select(n, result) for n, result in enumerate(state.selected, 1) if result]
    return [*rolled, *selected, *state.decisions]


def position_text(state: State) -> str:
    combat = state.combat
    fields = {
        "Combat": "spirit" if combat.spirit else "melee",
        "Points": combat.points,
        "Total": combat.total,
        "Multiplier": combat.multiplier,
        "Options": str(combat.options) or None,
        "Here": combat.here,
        **{way.upper(): ground for way, ground in combat.hexes.items() if ground != Hex()},
        **{f"Unit {n}": _unit_text(unit, combat) for n, unit in enumerate(combat.units, 1)},
        "Steps": " ".join(map(str, steps_taken(state))) or None,
    }
    return "\n".join([TITLE, *(f"{key}: {v}" for key, v in fields.items() if v is not None)])


def _unit_text(unit: Unit, combat: Combat) -> str:
    loads = [f" #{n}" for n, other in enumerate(combat.units, 1) if unit.can_carry(other)]
    rank = "" if unit.rank == "plain" else f" {unit.rank}"
    carries = " carries" + "".join(loads) if loads else ""
    return f"CF {unit.cf} MgF {unit.mgf} MF {unit.mf}{rank}{carries}{quoted(unit.name)}"


def parse_position(text: str) -> State:
    """Read what `str(state)` writes. Its steps are played, so they are checked like any others."""
    lines = PositionText(text, TITLE)
    points, total = (
        whole(lines.take(key), key, 0, MOST_POINTS) if key in lines else None
        for key in ("Points", "Total")
    )
    state = opening(
        Combat(
            _take_units(lines),
            points,
            total,
            Hex.parse(lines.take("Here", "")),
            tuple(Hex.parse(lines.take(way, "")) for way in WAYS),
            one_of(lines.take("Combat", "melee"), "a kind of combat", _KINDS),
            read_multiplier(lines.take("Multiplier")) if "Multiplier" in lines else None,
            Options.parse(lines.take("Options", "")),
        )
    )
    steps = lines.take("Steps", "").split()
    lines.finish()
    for step in steps:
        state = state.apply(step)
    return state


def _take_units(lines: PositionText) -> tuple[Unit, ...]:
    read = [_read_unit(lines.take("Unit 1"))]
    while (key := f"Unit {len(read) + 1}") in lines:
        read.append(_read_unit(lines.take(key)))

    def name(load: str) -> str:
        return read[whole(load.removeprefix("#"), "A carried unit", 1, len(read)) - 1][0].name

    return tuple(replace(unit, carries=tuple(map(name, loads))) for unit, loads in read)


def _read_unit(value: str) -> tuple[Unit, list[str]]:
    words, name = unquoted(value)
    if not (found := _UNIT.fullmatch(" ".join(words.split()))):
        raise MalformedInput(
            f'Write a unit as CF 4 MgF 2 MF 5 hero carries #3 "Name", not {shown(value)}.'
        )
    cf, mgf, mf, rank, loads = found.groups()
    return Unit(name, cf, mgf, mf, rank or "plain"), (loads or "").split()  # type: ignore[arg-type]  # Unit reads digits
