"""What is known before any casualty is taken: the stack, its ground and the attack."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from gaolkit.kit.checks import MalformedInput, flag, whole
from gaolkit.kit.rules import BrokenRule
from gaolkit.kit.text import listed
from gaolkit.nomad.engine.amounts import mixed, read_multiplier
from gaolkit.nomad.engine.ground import WAYS, Hex, terrain_name
from gaolkit.nomad.engine.options import PRINTED, Options
from gaolkit.nomad.engine.prices import Costs, costs
from gaolkit.nomad.engine.tables import LARGEST_STACK, MOST_POINTS
from gaolkit.nomad.engine.units import Unit, check_stack

OPEN_GROUND = (Hex(),) * len(WAYS)


@dataclass(frozen=True)
class Combat:
    """It has either its casualty `points` or the attack's `total`, from which a roll gives them."""

    units: tuple[Unit, ...]
    points: int | None = None
    total: int | None = None
    here: Hex = OPEN_GROUND[0]
    around: tuple[Hex, ...] = OPEN_GROUND
    """The six neighbours, in the order of `WAYS`."""
    spirit: bool = False
    multiplier: Fraction | None = None
    """What the player typed, in place of the ground's own."""
    options: Options = PRINTED

    def __post_init__(self) -> None:
        if (self.points is None) == (self.total is None):
            raise MalformedInput("Give either the casualty points or the attack's total.")
        if len(self.around) != len(WAYS):
            raise MalformedInput(f"A hex has {len(WAYS)} neighbours.")
        if self.here.closed or self.here.friends:
            raise MalformedInput("The stack's own hex has only a terrain and a structure.")
        if not isinstance(self.options, Options):
            raise MalformedInput("Those options belong to another system.")
        flag(self.spirit, "Spirit")
        object.__setattr__(self, "units", check_stack(self.units))
        for field, what in (("points", "Casualty points"), ("total", "The attack's total")):
            if (value := getattr(self, field)) is not None:
                object.__setattr__(self, field, whole(value, what, 0, MOST_POINTS))
        if self.multiplier is not None:
            object.__setattr__(self, "multiplier", read_multiplier(self.multiplier))
        ground_multiplier(self.here, self.multiplier, self.spirit)

    @property
    def defence(self) -> Fraction:
        """The multiplier in force."""
        return ground_multiplier(self.here, self.multiplier, self.spirit)

    @cached_property
    def prices(self) -> tuple[Costs, ...]:
        factors = (unit.mgf if self.spirit else unit.cf for unit in self.units)
        return tuple(costs(factor, self.defence, options=self.options) for factor in factors)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """What to call each unit. Namesakes are told apart by their numbers."""
        names = [unit.name for unit in self.units]
        return tuple(
            f"{name} #{n}" if names.count(name) > 1 else name for n, name in enumerate(names, 1)
        )

    @cached_property
    def hexes(self) -> dict[str, Hex]:
        return dict(zip(WAYS, self.around, strict=True))

    def room(self, way: str) -> int:
        """How many units a neighbour can take before any has retreated."""
        ground, limit = self.hexes[way], self.options.stacking_limit
        if ground.closed:
            return 0
        return LARGEST_STACK if limit is None else max(limit - ground.friends, 0)

    def right_to_refuse(self, index: int) -> str:
        """Why a unit may refuse a retreat. It is empty if the unit must go."""
        if reason := steadfast(self.units, index):
            return reason
        return f"is in the {self.here.structure}" if self.here.structure else ""


def steadfast(units: tuple[Unit, ...], index: int) -> str:
    """What sets a unit above being pushed about: its rank, or the company that it keeps."""
    if units[index].rank != "plain":
        return f"is a {units[index].rank}"
    return "is stacked with a superhero" if any(unit.rank == "superhero" for unit in units) else ""


def ground_multiplier(here: Hex, typed: Fraction | None, spirit: bool = False) -> Fraction:
    if spirit:
        return Fraction(1)
    if typed is not None:
        return typed
    if len(here.multipliers) > 1:
        causes = terrain_name(here.terrain), here.structure
        both = (f"the {c} gives ×{mixed(m)}" for c, m in zip(causes, here.multipliers, strict=True))
        raise BrokenRule(
            "ng-terrain",
            f"Here {listed(both)}. Only the base game says how they combine, so give the "
            "multiplier yourself.",
        )
    return max(here.multipliers, default=Fraction(1))
