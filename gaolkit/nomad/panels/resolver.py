"""The reader's own combat: entered here, and then walked through on a `Board`."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Any, Self

import htpy as h

from gaolkit.kit.calculators import Calculator, setting
from gaolkit.kit.checks import MalformedInput
from gaolkit.kit.controls import (
    Between,
    Panel,
    button,
    choice,
    cite,
    controls,
    edited,
    option_flips,
    seed_in,
    stepper,
)
from gaolkit.kit.play import loader
from gaolkit.kit.rules import BrokenRule, Game
from gaolkit.nomad import Hex, Options, State, Unit
from gaolkit.nomad.engine.amounts import mixed, read_multiplier
from gaolkit.nomad.engine.combat import OPEN_GROUND, Combat, ground_multiplier
from gaolkit.nomad.engine.ground import HERE, WAYS, terrain_name
from gaolkit.nomad.engine.options import PRINTED
from gaolkit.nomad.engine.tables import LARGEST_STACK, MOST_POINTS, TERRAINS
from gaolkit.nomad.engine.units import check_stack
from gaolkit.nomad.panels.board import Board
from gaolkit.nomad.panels.counters import counter, factors
from gaolkit.nomad.panels.hexmap import FLOWER, Counter, Tile, hex_map
from gaolkit.nomad.panels.prices import STRUCTURE_NAMES, Place, multiplier_field, place_named
from gaolkit.nomad.panels.samples import LANCERS, RIDERS
from gaolkit.nomad.panels.stack_form import edited as edited_stack
from gaolkit.nomad.panels.stack_form import stack_form, with_new_unit
from gaolkit.nomad.starts import opening

_AROUND = tuple(Hex(closed="enemy") if way == "w" else Hex() for way in WAYS)
_ENTRY = {None: "open", "enemy": "enemy", "barred": "barred", "off-map": "off the map"}


@dataclass(frozen=True)
class Resolver(Calculator, kind="nomad.resolver"):
    """Sets out a combat from the table, to be resolved step by step."""

    units: tuple[Unit, ...] = (LANCERS, RIDERS)
    options: Options = PRINTED
    spirit: bool = setting(False, "Combat", {False: "Melee", True: "Spirit magic"})
    rolled: bool = setting(False, "Points", {False: "I know them", True: "Roll, as in Dragon Pass"})
    """Whether the points come from a roll on `total`, or are typed."""
    points: Annotated[int, Between(0, MOST_POINTS)] = setting(9, "Casualty points")
    total: Annotated[int, Between(0, MOST_POINTS)] = setting(18, "The attack's total")
    here: Hex = OPEN_GROUND[0]
    around: tuple[Hex, ...] = _AROUND
    multiplier: Fraction | None = None
    place: Place = "here"
    """The hex that is being described."""

    kept = True
    forces = ("units",)
    passing = ("place",)

    def __post_init__(self) -> None:
        if self.units:
            check_stack(self.units)
        if len(self.around) != len(WAYS):
            raise MalformedInput(f"A hex has {len(WAYS)} neighbours.")
        if self.multiplier is not None:
            read_multiplier(self.multiplier)

    @classmethod
    def of(cls, combat: Combat) -> Self:
        return cls(
            combat.units,
            combat.options,
            combat.spirit,
            rolled=combat.total is not None,
            points=cls.points if combat.points is None else combat.points,
            total=cls.total if combat.total is None else combat.total,
            here=combat.here,
            around=combat.around,
            multiplier=combat.multiplier,
        )

    def after(self, game: Game[Any]) -> Self:
        return self.of(game.state.combat) if isinstance(game.state, State) else self

    @property
    def hexes(self) -> dict[str, Hex]:
        return {HERE: self.here, **dict(zip(WAYS, self.around, strict=True))}

    def on_unit(self, edit: str) -> Self:
        return replace(self, units=edited_stack(self.units, edit))

    def on_add_unit(self, _: str) -> Self:
        return replace(self, units=with_new_unit(self.units))

    def on_hex(self, name: str) -> Self:
        return replace(self, place=place_named(name))

    def on_ground(self, change: str) -> Self:
        """Change the hex that is being described: "ground:terrain=forest"."""
        ground = edited(self.hexes[self.place], change)
        if self.place == HERE:  # a multiplier typed for other ground would be a silent mistake
            typed = self.multiplier if ground == self.here else None
            return replace(self, here=ground, multiplier=typed)
        return replace(self, around=tuple({**self.hexes, self.place: ground}[way] for way in WAYS))

    def on_multiplier(self, typed: str) -> Self:
        return replace(self, multiplier=read_multiplier(typed) if typed.strip() else None)

    def on_start(self, seed: str) -> Board:
        if not self.units:
            raise MalformedInput("The stack is empty: add a unit first.")
        points, total = (None, self.total) if self.rolled else (self.points, None)
        ground = self.here, self.around
        combat = Combat(
            self.units, points, total, *ground, self.spirit, self.multiplier, self.options
        )
        return Board(Game(opening(combat)), seed=seed_in(seed), real_dice=self.rolled)

    def view(self) -> h.Node:
        return [
            h.div(".pair.resolver")[
                h.div(".notes")[
                    _part(1, "The attack"),
                    self.controls("spirit", "rolled", "total" if self.rolled else "points"),
                    _part(2, "The stack that is hit"),
                    stack_form(self.units),
                    loader("nomad", "units", "the stack's", self.units),
                ],
                h.div(".notes")[_part(3, "The ground"), self._map(), self._ground()],
            ],
            option_flips(self.options, self.options.catalogue()),
            h.div(data_key="start")[
                button("Resolve this combat", "start:", "primary", random=True)
            ],
        ]

    def _map(self) -> h.Element:
        stack = [
            Counter(f"unit {index}", counter(unit, self.spirit), unit.name)
            for index, unit in enumerate(self.units)
        ]
        tiles = {at: Tile(place, self.hexes[place]) for place, at in FLOWER.items()}
        tiles[FLOWER[HERE]] = Tile(HERE, self.here, stack)
        tiles[FLOWER[self.place]] = tiles[FLOWER[self.place]]._replace(style="selected")
        return hex_map(tiles, "The ground: choose a hex to describe it")

    def _ground(self) -> h.Node:
        ground, inside = self.hexes[self.place], self.place == HERE
        which = "The stack's own hex" if inside else f"The hex to the {WAYS[self.place]}"
        terrains = {terrain: terrain_name(terrain) for terrain in TERRAINS}
        return [
            h.p[h.b[f"{which}."], " ", h.span(".small")["Tap another to describe it."]],
            choice("Terrain", "ground:terrain=", ground.terrain, terrains),
            choice("Structure", "ground:structure=", ground.structure, STRUCTURE_NAMES),
            self._multiplier() if inside else _entry(ground),
        ]

    def _multiplier(self) -> h.Node:
        return h.div(".ng-multiplier")[
            not self.spirit and multiplier_field(self.multiplier, self.here),
            h.p(".small")[self._defence(), " ", cite("ng-terrain")],
        ]

    def _defence(self) -> str:
        if self.spirit:
            return "Spirit magic ignores the ground."
        try:
            return f"CF counts ×{mixed(ground_multiplier(self.here, self.multiplier))} here."
        except BrokenRule as unknown:
            return unknown.reason

    def describe(self) -> str:
        attack = f"a total of {self.total}" if self.rolled else f"{self.points} points"
        return "\n".join(
            [
                *(f"{unit.name}: {factors(unit, self.spirit)}" for unit in self.units),
                "; ".join(f"{place} {ground}" for place, ground in self.hexes.items()),
                f"{'Spirit magic' if self.spirit else 'Melee'} with {attack}. {self._defence()}",
            ]
        )

    def announce(self, before: Panel) -> str:
        was = before if isinstance(before, Resolver) else self
        if was.units != self.units:
            return f"The stack: {', '.join(unit.name for unit in self.units) or 'empty'}."
        if (was.place, was.hexes) != (self.place, self.hexes):
            return f"{WAYS.get(self.place, 'centre').capitalize()}: {self.hexes[self.place]}."
        return super().announce(before)


def _entry(ground: Hex) -> h.Node:
    entry = choice("For a retreat it is", "ground:closed=", ground.closed, _ENTRY)
    friends = stepper("Friends already there", "ground:friends=", ground.friends, 0, LARGEST_STACK)
    return controls(entry, not ground.closed and friends)


def _part(number: int, title: str) -> h.Element:
    return h.p(".part")[h.b[number], " ", title]
