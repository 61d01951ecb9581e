"""A retreat before combat beside a retreat as a combat result."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

import htpy as h

from gaolkit.kit.checks import whole
from gaolkit.kit.controls import Panel, beside, button, toggle
from gaolkit.kit.rules import Game
from gaolkit.nomad import Hex, Result, State, Unit, arrange, costs, may_retreat_before_combat
from gaolkit.nomad.engine.amendments import check_retreat_before_combat
from gaolkit.nomad.engine.ground import HERE
from gaolkit.nomad.engine.steps import Announce, Select
from gaolkit.nomad.panels.board import Board
from gaolkit.nomad.panels.counters import counter, nameplate
from gaolkit.nomad.panels.hexmap import FLOWER, Counter, Tile, hex_map
from gaolkit.nomad.panels.samples import CHAMPION, CHIEFTAIN, RIDERS

_STACK = RIDERS, CHIEFTAIN, CHAMPION
_AROUND = {"w": Hex(closed="enemy")}
_REAR = "e"


@dataclass(frozen=True)
class TwoMoments(Panel, kind="nomad.moments"):
    superhero: bool = False
    gone: frozenset[int] = frozenset()
    """The indexes of the units that have been retreated before combat."""

    @property
    def units(self) -> tuple[Unit, ...]:
        return _STACK if self.superhero else _STACK[:-1]

    def _index(self, number: str) -> int:
        return whole(number, "The unit", 1, len(self.units)) - 1

    def _combat(self, points: int = 0) -> State:
        return arrange(self.units, points, around=_AROUND)

    def on_set(self, setting: str) -> Self:
        return replace(super().on_set(setting), gone=frozenset())

    def on_before(self, number: str) -> Self:
        index = self._index(number)
        check_retreat_before_combat(self.units, index)
        return replace(self, gone=self.gone ^ {index})

    def on_result(self, number: str) -> Board:
        index = self._index(number)
        start = self._combat(costs(self.units[index].cf).retreat)
        return Board(Game(start, [Select(index + 1, Result.RETREAT), Announce()]), full=False)

    def _verdicts(self) -> Iterator[tuple[Unit, str, str]]:
        """Each unit, with what it may do before combat and as a result."""
        combat = self._combat().combat
        for n, may in enumerate(may_retreat_before_combat(self.units)):
            as_a_result = "may refuse" if combat.right_to_refuse(n) else "must go"
            yield self.units[n], "can go" if may else "never", as_a_result

    def view(self) -> h.Node:
        standing: dict[str, list[Counter]] = {place: [] for place in FLOWER}
        for index, unit in enumerate(self.units):
            place = _REAR if index in self.gone else HERE
            standing[place].append(Counter(unit.name, counter(unit), unit.name))
        tiles = {at: Tile(p, _AROUND.get(p, Hex()), standing[p]) for p, at in FLOWER.items()}

        def row(number: int, unit: Unit, before: str, result: str) -> h.Element:
            label, is_gone = f"{unit.name} before combat: {before}", number - 1 in self.gone
            early = button(before, f"before:{number}", label=label, pressed=is_gone)
            late = button(result, f"result:{number}", label=f"{unit.name} as a result: {result}")
            return h.tr[h.th(scope="row")[nameplate(unit, unit.name)], h.td[early], h.td[late]]

        head = h.tr[h.td, h.th(scope="col")["Before combat"], h.th(scope="col")["As a result"]]
        rows = (row(number, *verdict) for number, verdict in enumerate(self._verdicts(), 1))
        return beside(
            hex_map(tiles, "A stack facing an attack", live=False),
            h.table(".ng-prices.ng-moments")[h.thead[head], h.tbody[rows]],
            h.div[toggle("A superhero is in the stack", "set:superhero=", self.superhero)],
        )

    def describe(self) -> str:
        return " ".join(
            f"{unit.name}: before combat {'gone' if index in self.gone else before}, "
            f"as a result {result}."
            for index, (unit, before, result) in enumerate(self._verdicts())
        )
