"""Two sides' figures, counted in one row."""

from typing import Any

from gaolkit.core.errors import IllegalStep
from gaolkit.core.sides import BLACK, WHITE, Side

RESERVE = "reserve"
"""Where a figure waits to be deployed."""


class Muster:
    """The base of a frozen `Setup`. An engine knows a figure by its index: White's come first."""

    members: tuple[range, range]
    side_of: tuple[Side, ...]
    _parts: tuple[Any, ...]
    _hash: int

    def _muster(self, parts: tuple[Any, ...], whites: int, blacks: int, **worked_out: Any) -> None:
        """Store what every step reads. `parts` are the arguments that the set-up was made of."""
        vars(self).update(
            members=(range(whites), range(whites, whites + blacks)),
            side_of=(WHITE,) * whites + (BLACK,) * blacks,
            _parts=parts,
            _hash=hash(parts),
            **worked_out,
        )

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        # The stored hash would be wrong in another process.
        return type(self), self._parts

    def number(self, figure: int) -> int:
        """A figure's place in its own warband, from 1."""
        return figure - self.members[self.side_of[figure]].start + 1

    def numbered(self, side: Side, number: int, noun: str, rule: str) -> int:
        """The figure that a step names by its number. A refusal cites `rule`."""
        members = self.members[side]
        if not 1 <= number <= len(members):
            raise IllegalStep(rule, f"{side} has no {noun} number {number}.")
        return members[number - 1]

    def tag(self, figure: int) -> str:
        """A figure's mark in a diagram, such as "W3"."""
        return f"{str(self.side_of[figure])[0]}{self.number(figure)}"
