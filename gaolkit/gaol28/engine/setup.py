"""What stays fixed for a whole game: the two warbands and the options."""

from dataclasses import dataclass, field

from gaolkit.gaol28.engine.factions import Faction
from gaolkit.gaol28.engine.options import Options
from gaolkit.gaol28.engine.warband import Fighter, Warband
from gaolkit.kit.checks import instance
from gaolkit.kit.rules import Grid
from gaolkit.kit.warbands import Muster


@dataclass(frozen=True)
class Setup(Muster):
    """The engine knows a fighter by its index in `fighters`: White's first, then Black's."""

    white: Warband
    black: Warband
    options: Options

    # Worked out once, because every step reads them.
    fighters: tuple[Fighter, ...] = field(init=False, repr=False, compare=False)
    factions: tuple[Faction, Faction] = field(init=False, repr=False, compare=False)
    die_of: tuple[int, ...] = field(init=False, repr=False, compare=False)
    range_of: tuple[int, ...] = field(init=False, repr=False, compare=False)
    score_of: tuple[int, ...] = field(init=False, repr=False, compare=False)
    board: Grid = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        instance(self.white, Warband)
        instance(self.black, Warband)
        instance(self.options, Options)
        self.white.check_fits(self.options)
        self.black.check_fits(self.options)
        fighters = self.white.fighters + self.black.fighters
        self._muster(
            (self.white, self.black, self.options),
            len(self.white.fighters),
            len(self.black.fighters),
            fighters=fighters,
            factions=(self.white.faction, self.black.faction),
            die_of=tuple(fighter.die(self.options) for fighter in fighters),
            range_of=tuple(fighter.reach(self.options) for fighter in fighters),
            score_of=tuple(fighter.worth(self.options) for fighter in fighters),
            board=self.options.board,
        )

    __hash__ = Muster.__hash__  # or the dataclass would hash every figure at each look-up

    def name(self, fighter: int) -> str:
        """What the log calls a fighter."""
        figure = self.fighters[fighter]
        return figure.name or f"{self.side_of[fighter]}'s {figure} {self.number(fighter)}"
