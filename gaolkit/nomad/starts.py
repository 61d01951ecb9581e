"""Setting a combat up."""

from collections.abc import Iterable, Mapping

from gaolkit.kit.checks import MalformedInput
from gaolkit.nomad.engine.amounts import Amount, read_multiplier
from gaolkit.nomad.engine.combat import Combat
from gaolkit.nomad.engine.fates import Fate
from gaolkit.nomad.engine.ground import HERE, WAYS, Hex, way_named
from gaolkit.nomad.engine.options import PRINTED, Options
from gaolkit.nomad.engine.units import Unit, check_stack
from gaolkit.nomad.state import State


def arrange(
    units: Iterable[Unit],
    points: int | None = None,
    *,
    total: int | None = None,
    here: Hex | str = "clear",
    around: Mapping[str, Hex | str] | None = None,
    spirit: bool = False,
    multiplier: Amount | float | str | None = None,
    options: Options = PRINTED,
) -> State:
    """A stack about to take casualties, from typed `points` or from a roll on the attack's `total`.

    `around` describes the neighbours that are not open, clear ground, by direction:
    `{"w": "enemy", "ne": "devils-marsh", "e": "forest friends=2"}`.
    """
    if not isinstance(around, Mapping | None):
        raise MalformedInput("Describe the neighbours by direction, such as {'w': 'enemy'}.")
    given = {way_named(way): _hex(ground) for way, ground in (around or {}).items()}
    if len(given) < len(around or {}):
        raise MalformedInput("One of the neighbours is described twice.")
    neighbours = tuple(given.get(way, Hex()) for way in WAYS)
    typed = None if multiplier is None else read_multiplier(multiplier)
    stack = check_stack(units)
    return opening(Combat(stack, points, total, _hex(here), neighbours, spirit, typed, options))


def opening(combat: Combat) -> State:
    count = len(combat.units)
    return State(combat, None, (None,) * count, (Fate.UNHARMED,) * count, (HERE,) * count, ())


def _hex(ground: Hex | str) -> Hex:
    return ground if isinstance(ground, Hex) else Hex.parse(ground)
