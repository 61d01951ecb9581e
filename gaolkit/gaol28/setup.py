"""What stays fixed for a whole game: the two warbands and the options."""

from dataclasses import dataclass, field

from gaolkit.core import MalformedInput, Side
from gaolkit.core.checks import shown
from gaolkit.core.sides import BLACK, WHITE
from gaolkit.gaol28.factions import Faction
from gaolkit.gaol28.options import Options
from gaolkit.gaol28.warband import Fighter, Warband


@dataclass(frozen=True)
class Setup:
    """The engine knows a fighter by its index in `fighters`: White's first, then Black's."""

    white: Warband
    black: Warband
    options: Options

    # Worked out once, because every step reads them.
    fighters: tuple[Fighter, ...] = field(init=False, repr=False, compare=False)
    factions: tuple[Faction, Faction] = field(init=False, repr=False, compare=False)
    members: tuple[range, range] = field(init=False, repr=False, compare=False)
    side_of: tuple[Side, ...] = field(init=False, repr=False, compare=False)
    die_of: tuple[int, ...] = field(init=False, repr=False, compare=False)
    _hash: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        for value, kind in (self.white, Warband), (self.black, Warband), (self.options, Options):
            if not isinstance(value, kind):
                raise MalformedInput(f"Expected gaol28.{kind.__name__}, not {shown(value)}.")
        fighters = self.white.fighters + self.black.fighters
        whites = len(self.white.fighters)
        vars(self).update(
            fighters=fighters,
            factions=(self.white.faction, self.black.faction),
            members=(range(whites), range(whites, len(fighters))),
            side_of=(WHITE,) * whites + (BLACK,) * len(self.black.fighters),
            die_of=tuple(fighter.die(self.options) for fighter in fighters),
            _hash=hash((self.white, self.black, self.options)),
        )

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[type["Setup"], tuple[Warband, Warband, Options]]:
        # The stored hash would be wrong in another process.
        return Setup, (self.white, self.black, self.options)

    def number(self, fighter: int) -> int:
        """A fighter's place in its own warband, from 1."""
        return fighter - self.members[self.side_of[fighter]].start + 1

    def tag(self, fighter: int) -> str:
        """A fighter's mark in a diagram, such as "W3"."""
        return f"{str(self.side_of[fighter])[0]}{self.number(fighter)}"

    def name(self, fighter: int) -> str:
        """What the log calls a fighter."""
        figure = self.fighters[fighter]
        return figure.name or f"{self.side_of[fighter]}'s {figure} {self.number(fighter)}"
