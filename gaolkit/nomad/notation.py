"""Reading a position from its text."""

import re
from dataclasses import replace

from gaolkit.kit.checks import MalformedInput, one_of, shown, whole
from gaolkit.kit.text import PositionText
from gaolkit.nomad.engine.amounts import read_multiplier
from gaolkit.nomad.engine.combat import Combat
from gaolkit.nomad.engine.ground import WAYS, Hex
from gaolkit.nomad.engine.options import Options
from gaolkit.nomad.engine.tables import MOST_POINTS, TITLE
from gaolkit.nomad.engine.units import Unit
from gaolkit.nomad.starts import opening
from gaolkit.nomad.state import State

_KINDS = {"melee": False, "spirit": True}
_UNIT = re.compile(
    r"cf (\S+) mgf (\S+) mf (\S+)(?: (?!carries)(\S+))?(?: carries((?: \S+)+))?", re.I
)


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
    read = [_read_unit(*each) for each in lines.take_numbered("Unit ")]

    def name(load: str) -> str:
        return read[whole(load.removeprefix("#"), "A carried unit", 1, len(read)) - 1][0].name

    return tuple(replace(unit, carries=tuple(map(name, loads))) for unit, loads in read)


def _read_unit(words: str, name: str) -> tuple[Unit, list[str]]:
    if not (found := _UNIT.fullmatch(" ".join(words.split()))):
        raise MalformedInput(
            f'Write a unit as CF 4 MgF 2 MF 5 hero carries #3 "Name", not {shown(words)}.'
        )
    cf, mgf, mf, rank, loads = found.groups()
    return Unit(name, cf, mgf, mf, rank or "plain"), (loads or "").split()  # type: ignore[arg-type]  # Unit reads digits
