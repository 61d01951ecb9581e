"""What stays fixed for a whole game: the two warbands and the options."""

from gaolkit.gaol28.engine.options import Options
from gaolkit.gaol28.engine.warband import Warband
from gaolkit.kit.warbands import Muster


class Setup(Muster):
    """The engine knows a fighter by its index in `fighters`: White's first, then Black's."""

    white: Warband
    black: Warband
    options: Options
    band = Warband

    def __post_init__(self) -> None:
        super().__post_init__()
        self.fighters = fighters = self.white.fighters + self.black.fighters
        self.factions = self.white.faction, self.black.faction
        self.die_of = tuple(fighter.die(self.options) for fighter in fighters)
        self.range_of = tuple(fighter.reach(self.options) for fighter in fighters)
        self.stance_of = tuple(fighter.profile(self.options).stance for fighter in fighters)
        self.score_of = tuple(fighter.worth(self.options) for fighter in fighters)

    def name(self, figure: int) -> str:
        fighter = self.fighters[figure]
        return fighter.name or f"{self.side_of[figure]}'s {fighter} {self.number(figure)}"
