"""The counters of the stack that takes the casualties."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from gaolkit.kit.checks import MalformedInput, TooLarge, one_of, plain_name, shown, whole
from gaolkit.nomad.engine.tables import LARGEST_FACTOR, LARGEST_STACK

Rank: TypeAlias = Literal["plain", "hero", "superhero"]
RANKS: tuple[Rank, ...] = get_args(Rank)


@dataclass(frozen=True)
class Unit:
    """A counter: its combat, magic and movement factors as printed. Only MF can be below 0."""

    name: str
    cf: int
    mgf: int = 0
    mf: int = 0
    rank: Rank = "plain"
    carries: tuple[str, ...] = ()
    """The names of the units with MF below 0 that it could carry in normal movement."""

    def __post_init__(self) -> None:
        name = plain_name(self.name, "A unit's name").strip()
        if not name:
            raise MalformedInput("A unit needs a name.")
        if not isinstance(self.carries, tuple | list):
            raise MalformedInput(f"What {name} carries must be a list of names.")
        checked = {
            "name": name,
            "cf": whole(self.cf, f"The CF of {name}", 0, LARGEST_FACTOR),
            "mgf": whole(self.mgf, f"The MgF of {name}", 0, LARGEST_FACTOR),
            "mf": whole(self.mf, f"The MF of {name}", -LARGEST_FACTOR, LARGEST_FACTOR),
            "rank": one_of(self.rank, "a rank", {rank: rank for rank in RANKS}),
            "carries": tuple(sorted({plain_name(load).strip() for load in self.carries})),
        }
        for field, value in checked.items():
            object.__setattr__(self, field, value)

    @property
    def is_baggage(self) -> bool:
        return self.mf < 0

    def can_carry(self, other: "Unit") -> bool:
        return other.is_baggage and other.name in self.carries


def check_stack(units: Iterable[Unit]) -> tuple[Unit, ...]:
    """The units as a stack, once its size and everything that they carry are known to be right."""
    stack = tuple(units) if isinstance(units, Iterable) else ()
    if not stack or not all(isinstance(unit, Unit) for unit in stack):
        raise MalformedInput("A stack is one or more units, such as [Unit('Riders', cf=4)].")
    if len(stack) > LARGEST_STACK:
        raise TooLarge(f"A stack can hold at most {LARGEST_STACK} units, not {len(stack)}.")
    baggage = {unit.name for unit in stack if unit.is_baggage}
    for unit in stack:
        for load in unit.carries:
            if load not in baggage:
                raise MalformedInput(
                    f"{unit.name} carries {shown(load)}, but no unit in the stack has that name "
                    "and an MF below 0."
                )
    return stack
