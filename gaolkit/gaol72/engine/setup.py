"""What stays fixed for a whole game: the two warbands and the options."""

from gaolkit.gaol72.engine.options import Options
from gaolkit.gaol72.engine.warband import Warband
from gaolkit.kit.checks import one_of
from gaolkit.kit.warbands import Muster


class Setup(Muster):
    """The engine knows a mini by its index in `minis`: White's first, then Black's."""

    white: Warband
    black: Warband
    options: Options
    band = Warband

    def __post_init__(self) -> None:
        super().__post_init__()
        self.minis = minis = self.white.minis + self.black.minis
        speeds = sorted({mini.speed for mini in minis}, reverse=True)
        self.speed_steps = tuple(
            tuple(n for n, mini in enumerate(minis) if mini.speed == speed) for speed in speeds
        )
        """The minis that share each Speed, fastest first."""

    def name(self, mini: int) -> str:
        """What the log calls a mini. One that shares its name is told apart by side and number."""
        name = self.minis[mini].name
        if not name:
            return super().name(mini)
        twins = [n for n, other in enumerate(self.minis) if other.name == name and n != mini]
        if any(self.side_of[twin] is self.side_of[mini] for twin in twins):
            name = f"{name} {self.number(mini)}"
        return f"{self.side_of[mini]}'s {name}" if twins else name

    def find(self, word: str) -> int:
        """The mini with this tag, such as "W3", or this name."""
        everyone = range(len(self.minis))
        known = {self.name(n).lower(): n for n in everyone}
        known |= {self.tag(n).lower(): n for n in everyone}
        return one_of(word, "a mini in this position", known)
