"""The two checks of the base game that the variant amends outside a combat's casualties."""

from collections.abc import Iterable
from typing import TypeAlias

from gaolkit.kit.checks import MalformedInput, flag, several, shown, whole
from gaolkit.kit.rules import BrokenRule
from gaolkit.nomad.engine.combat import steadfast
from gaolkit.nomad.engine.units import Unit, check_stack

Axial: TypeAlias = tuple[int, int]
"""A hex of any map, counted in steps east and steps south-east."""


def distance(one: Axial, other: Axial) -> int:
    east, south_east = one[0] - other[0], one[1] - other[1]
    return max(abs(east), abs(south_east), abs(east + south_east))


def stopping_places(
    reachable: Iterable[Axial], inactive: Iterable[Axial], *, in_structure: bool = False
) -> frozenset[Axial]:
    """Where a disrupted unit may end its move, of the hexes that the base game lets it end in.

    Hexes are pairs: steps east and steps south-east. Count the unit's own hex as reachable.
    """
    places = frozenset(map(_axial, several(reachable, "The reachable hexes")))
    others = list(map(_axial, several(inactive, "The inactive units' hexes")))
    clear = frozenset(at for at in places if all(distance(at, other) > 1 for other in others))
    return places if flag(in_structure, "In a structure") or not clear else clear


def check_stop(
    place: Axial, reachable: Iterable[Axial], inactive: Iterable[Axial], in_structure: bool
) -> None:
    reachable = list(reachable)
    if place not in reachable:
        raise BrokenRule("ng-disrupted-move", "The unit cannot reach that hex.")
    if place not in stopping_places(reachable, inactive, in_structure=in_structure):
        raise BrokenRule(
            "ng-disrupted-move",
            "That hex is next to an inactive unit, and the disrupted unit can reach one that is "
            "not.",
        )


def may_retreat_before_combat(units: Iterable[Unit]) -> tuple[bool, ...]:
    """For each unit of a stack, whether the amended rule lets it be retreated before combat."""
    stack = check_stack(units)
    return tuple(not steadfast(stack, index) for index in range(len(stack)))


def check_retreat_before_combat(units: tuple[Unit, ...], index: int) -> None:
    if reason := steadfast(units, index):
        raise BrokenRule(
            "ng-before-combat",
            f"Nothing can retreat {units[index].name} before combat: the unit {reason}.",
        )


def _axial(value: object) -> Axial:
    if not isinstance(value, tuple | list) or len(value) != 2:
        raise MalformedInput(f"A hex is a pair of whole numbers, not {shown(value)}.")
    east, south_east = (whole(n, "A hex's coordinate", -9999, 9999) for n in value)
    return east, south_east
