"""What a unit costs: by its factor, and by the ground that it stands on."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Literal, Self, get_args

import htpy as h

from gaolkit.kit.calculators import Calculator, data_table, setting
from gaolkit.kit.checks import one_of, whole
from gaolkit.kit.controls import (
    Between,
    Panel,
    beside,
    choice,
    controls,
    labelled,
    option_flips,
    stepper,
    text_field,
)
from gaolkit.kit.rules import BrokenRule
from gaolkit.kit.sheets import Sheet
from gaolkit.nomad import Costs, Hex, Options, Result, Unit, costs
from gaolkit.nomad.engine import tables
from gaolkit.nomad.engine.amounts import Amount, mixed, read_multiplier
from gaolkit.nomad.engine.combat import ground_multiplier
from gaolkit.nomad.engine.options import PRINTED
from gaolkit.nomad.engine.tables import LARGEST_FACTOR, STRUCTURES, TERRAINS, Structure, Terrain
from gaolkit.nomad.panels.counters import counter
from gaolkit.nomad.panels.hexmap import FLOWER, Counter, Tile, hex_map
from gaolkit.nomad.text.narration import prices_in_words

AUTHORS_ROWS = range(1, 21)
STRUCTURE_NAMES = {kind: kind or "none" for kind in (None, *STRUCTURES)}
Place = Literal["nw", "ne", "w", "here", "e", "sw", "se"]

_NEARBY = 2
_TERRAIN_AT: dict[str, Terrain] = {
    "nw": "mountain",
    "ne": "hill-forest",
    "w": "hill",
    "here": "clear",
    "e": "forest",
    "sw": "marsh",
    "se": "devils-marsh",
}


def place_named(name: str) -> Place:
    place: Place = one_of(name, "a hex of this map", {place: place for place in get_args(Place)})
    return place


def working(prices: Costs) -> h.Element:
    """The three prices, each with its sum."""

    def share(part: Fraction) -> str:
        exact = prices.eliminate * part
        rounded = "" if exact.denominator == 1 else f" is {mixed(exact)}, rounded up"
        return f"{mixed(part)} of {mixed(prices.eliminate)}{rounded}"

    sums = "the whole factor", share(tables.RETREAT_SHARE), share(tables.DISRUPT_SHARE)
    return h.ul(".price-tags")[
        (
            h.li[h.b[mixed(prices.of(result))], " ", h.span[f"to {result} ", h.small[how]]]
            for result, how in zip(Result, sums, strict=True)
        )
    ]


def multiplier_field(typed: Fraction | None, here: Hex) -> h.Element:
    own = mixed(ground_multiplier(here, None)) if len(here.multipliers) < 2 else "?"
    field = text_field("CF multiplier", "multiplier:", mixed(typed) if typed else "", f"×{own}")
    return labelled("CF multiplier", h.div(".ng-short")[field])


def _rows(title: str, factors: Iterable[int], marked: int | None = None) -> h.Element:
    def cell(factor: int, amount: Amount) -> h.Node:
        return h.mark[mixed(amount)] if factor == marked else mixed(amount)

    rows = ([cell(n, amount) for amount in (n, *costs(n))] for n in factors)
    return data_table(title, ["Factor", *(result.title() for result in Result)], rows)


def cost_table() -> Sheet:
    """The author's twenty rows, worked out by the engine."""
    half = len(AUTHORS_ROWS) // 2
    parts = AUTHORS_ROWS[:half], AUTHORS_ROWS[half:]
    return Sheet(
        h.div(".cost-table")[(_rows(f"CF or MgF {rows[0]} to {rows[-1]}", rows) for rows in parts)],
        "\n".join(f"{n}: {prices_in_words(costs(n))}" for n in AUTHORS_ROWS),
        "nomad",
    )


def ground_table() -> Sheet:
    ground = [*TERRAINS.items(), *STRUCTURES.items()]
    kinds = {kind: multiplier for kind, multiplier in ground if kind != "devils-marsh"}
    rows = [
        (f"×{mixed(each)}", ", ".join(kind for kind in kinds if kinds[kind] == each))
        for each in sorted(set(kinds.values()) - {1})
    ]
    table = data_table("The ground, as in Dragon Pass", ["CF", "In"], rows)
    return Sheet(h.div(".ng-words")[table], "\n".join(map(" ".join, rows)), "nomad")


@dataclass(frozen=True)
class PriceFinder(Panel, kind="nomad.prices"):
    """Seven counters, any of which can be given another factor."""

    factors: tuple[int, int, int, int, int, int, int] = (1, 2, 3, 7, 4, 12, 20)
    place: Place = "here"

    @property
    def factor(self) -> int:
        return self.factors[list(FLOWER).index(self.place)]

    def on_hex(self, name: str) -> Self:
        return replace(self, place=place_named(name))

    def on_factor(self, typed: str) -> Self:
        factor = whole(typed, "A factor", 0, LARGEST_FACTOR)
        pairs = zip(FLOWER, self.factors, strict=True)
        return replace(self, factors=tuple(factor if at == self.place else n for at, n in pairs))  # type: ignore[arg-type]  # still seven

    def view(self) -> h.Node:
        def tile(place: str, factor: int) -> Tile:
            counters = [Counter(place, counter(Unit("CF", factor)), f"CF {factor}")]
            return Tile(place, Hex(), counters, "selected" if place == self.place else "")

        tiles = dict(zip(FLOWER.values(), map(tile, FLOWER, self.factors), strict=True))
        first = min(max(self.factor - _NEARBY, 1), LARGEST_FACTOR - 2 * _NEARBY)
        return beside(
            hex_map(tiles, "Seven counters"),
            stepper("CF or MgF", "factor:", self.factor, 0, LARGEST_FACTOR),
            working(costs(self.factor)),
            _rows("Its place in the table", range(first, first + 2 * _NEARBY + 1), self.factor),
        )

    def describe(self) -> str:
        return f"A factor of {self.factor}: {prices_in_words(costs(self.factor))}"


@dataclass(frozen=True)
class Ground(Calculator, kind="nomad.ground"):
    """One unit, and a hex of every terrain to stand it in."""

    cf: Annotated[int, Between(0, LARGEST_FACTOR)] = setting(7, "Printed CF")
    place: Place = "here"
    structure: Structure | None = None
    multiplier: Fraction | None = None
    options: Options = PRINTED

    @property
    def here(self) -> Hex:
        return Hex(_TERRAIN_AT[self.place], self.structure)

    def on_hex(self, name: str) -> Self:
        return replace(self, place=place_named(name), multiplier=None)

    def on_drag(self, path: str) -> Self:
        return self.on_hex(path.partition(" ")[2])

    def on_structure(self, name: str) -> Self:
        return replace(self.on_set(f"structure={name}"), multiplier=None)

    def on_multiplier(self, typed: str) -> Self:
        return replace(self, multiplier=read_multiplier(typed) if typed.strip() else None)

    def _sum(self) -> tuple[str, Costs | None]:
        try:
            multiplier = ground_multiplier(self.here, self.multiplier)
        except BrokenRule as unknown:
            return unknown.reason, None
        prices = costs(self.cf, multiplier, options=self.options)
        exact = self.cf * multiplier
        rounded = f", rounded to {prices.eliminate}" if exact != prices.eliminate else ""
        return f"CF {self.cf} × {mixed(multiplier)} is {mixed(exact)}{rounded}.", prices

    def view(self) -> h.Node:
        unit = Counter("unit", counter(Unit("CF", self.cf)), f"CF {self.cf}", "held")
        tiles = {
            FLOWER[place]: Tile(place, Hex(terrain), note=f"×{mixed(TERRAINS[terrain])}")
            for place, terrain in _TERRAIN_AT.items()
        }
        tiles[FLOWER[self.place]] = Tile(self.place, self.here, [unit], "selected")
        words, prices = self._sum()
        return [
            beside(
                hex_map(tiles, "Seven kinds of ground"),
                h.p(".prompt")[words],
                prices and working(prices),
                controls(self.control("cf"), multiplier_field(self.multiplier, self.here)),
                choice("Structure", "structure:", self.structure, STRUCTURE_NAMES),
            ),
            option_flips(self.options, ["fractions"]),
        ]

    def describe(self) -> str:
        words, prices = self._sum()
        return f"In {self.here}: {words} {prices_in_words(prices) if prices else ''}".strip()
