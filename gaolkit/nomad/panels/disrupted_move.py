"""Where a disrupted unit may end its move."""

from dataclasses import dataclass, replace
from typing import Literal, Self

import htpy as h

from gaolkit.kit.checks import MalformedInput, one_of
from gaolkit.kit.controls import Panel, beside, choice, toggle
from gaolkit.kit.text import listed
from gaolkit.nomad import Hex, Result, Unit, stopping_places
from gaolkit.nomad.engine.amendments import Axial, check_stop, distance
from gaolkit.nomad.panels.counters import ENEMY, counter
from gaolkit.nomad.panels.hexmap import Counter, Tile, hex_map

_RADIUS = 2
_SPAN = range(-_RADIUS, _RADIUS + 1)
_ROWS = [[(q, r) for q in _SPAN if distance((q, r), (0, 0)) <= _RADIUS] for r in _SPAN]
HEXES = {f"{'abcde'[y]}{x}": at for y, row in enumerate(_ROWS) for x, at in enumerate(row, 1)}
_START = "c3"
_NEXT_DOOR = frozenset(name for name, at in HEXES.items() if distance(at, HEXES[_START]) == 1)
_TOOLS = {"stop": "Its stop", "inactive": "An inactive unit", "reach": "Its reach"}


@dataclass(frozen=True)
class Withdrawal(Panel, kind="nomad.withdrawal"):
    inactive: frozenset[str] = frozenset({"c2", "e3"})
    reach: frozenset[str] = _NEXT_DOOR
    """The hexes that the base game would let it move to."""
    in_structure: bool = False
    tool: Literal["stop", "inactive", "reach"] = "stop"
    stopped: str = ""

    def __post_init__(self) -> None:
        if not {*self.inactive, *self.reach, self.stopped or _START} <= HEXES.keys():
            raise MalformedInput("That hex is not on this map.")

    @property
    def _question(self) -> tuple[list[Axial], list[Axial]]:
        reachable = (self.reach | {_START}) - self.inactive
        return [HEXES[name] for name in reachable], [HEXES[name] for name in self.inactive]

    @property
    def allowed(self) -> list[str]:
        places = stopping_places(*self._question, in_structure=self.in_structure)
        return [name for name, at in HEXES.items() if at in places]

    def on_set(self, setting: str) -> Self:
        return replace(super().on_set(setting), stopped="")

    def on_hex(self, name: str) -> Self:
        name = one_of(name, "a hex of this map", {name: name for name in HEXES})
        if self.tool == "stop":
            check_stop(HEXES[name], *self._question, self.in_structure)
            return replace(self, stopped=name)
        if name == _START:
            raise MalformedInput("That is where the disrupted unit starts.")
        if self.tool == "inactive":
            return replace(self, inactive=self.inactive ^ {name})
        return replace(self, reach=self.reach ^ {name})

    def on_drag(self, path: str) -> Self:
        return replace(self, tool="stop").on_hex(path.partition(" ")[2])

    def _verdict(self) -> str:
        if self.stopped:
            return f"It may stop in {self.stopped.upper()}."
        if self.in_structure:
            return "It is in a structure, so it may stop anywhere in reach."
        if len(self.allowed) < len(self._question[0]):
            return f"It must stop in {listed((name.upper() for name in self.allowed), 'or')}."
        if any(distance(HEXES[self.allowed[0]], other) == 1 for other in self._question[1]):
            return "It cannot get clear, so it may stop anywhere in reach."
        return "Every hex in reach is clear, so it may stop in any."

    def view(self) -> h.Node:
        allowed = self.allowed
        art = counter(Unit("Riders", 4), result=Result.DISRUPT)

        def tile(name: str) -> Tile:
            ground = Hex(structure="stockade" if name == _START and self.in_structure else None)
            if name in self.inactive:
                return Tile(name, ground, [Counter(name, ENEMY, "an inactive unit")], "dim")
            here = name == (self.stopped or _START)
            counters = [Counter("unit", art, "the disrupted unit", "held")] * here
            if name in allowed:
                return Tile(name, ground, counters, "legal", meaning="may stop here")
            if name in self.reach | {_START}:
                return Tile(name, ground, counters, meaning="next to an inactive unit")
            return Tile(name, ground, style="dim", meaning="out of reach")

        return beside(
            hex_map({at: tile(name) for name, at in HEXES.items()}, "A disrupted unit's move"),
            h.p(".prompt")[self._verdict()],
            choice("A tap on the map sets", "set:tool=", self.tool, _TOOLS),
            h.div[toggle("It starts in a structure", "set:in_structure=", self.in_structure)],
            h.p(".small")[
                "It may stop in a ringed hex. Faded hexes are out of its reach, which is for the "
                "base game to say. Round counters are inactive."
            ],
        )

    def describe(self) -> str:
        inactive = listed(sorted(name.upper() for name in self.inactive)) or "none"
        return f"Disrupted in {_START.upper()}. Inactive: {inactive}. {self._verdict()}"
