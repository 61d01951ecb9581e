"""The ways in which a group can vary Commanding Ghosts."""

from dataclasses import dataclass

from gaolkit.kit.rules import BaseOptions, Grid, Square, grid, number, option
from gaolkit.kit.text import signed

BOARD_SIZES = range(5, 9)
MOST_ACTIVATIONS = 3
COVERS = ("soft", "hard")
_NEEDED = {n: f"{n}+" for n in range(2, 7)}


@dataclass(frozen=True, kw_only=True)
class Options(BaseOptions):
    """House rules for Commanding Ghosts. The defaults are this book's rules."""

    group_bonus: str = option(
        "best", "A mixed group's bonus", "gh-outnumbered", {"best": "best", "worst": "worst"}
    )
    equal_losses: str = option(
        "stay", "With equal losses", "gh-loser", {"stay": "both stay", "again": "fight again"}
    )
    killed_leader: int = number(
        -3,
        "A killed leader counts",
        "gh-size",
        {n: signed(n) if n else "nothing" for n in range(-5, 1)},
    )
    turns: int = number(8, "Turns each", "gh-victory", range(1, 21))
    board_size: int = number(8, "Squares along the board", "gh-board", BOARD_SIZES)
    home_ranks: int = number(2, "Ranks to deploy in", "gh-army", range(1, 4))
    activations: int = number(
        2, "Activations a figure a turn", "gh-twice", range(1, MOST_ACTIVATIONS + 1)
    )
    success: int = number(4, "A shot succeeds on", "gh-volley", _NEEDED)
    soft_save: int = number(5, "Soft cover saves on", "gh-cover", _NEEDED)
    hard_save: int = number(3, "Hard cover saves on", "gh-cover", _NEEDED)
    room: int = number(
        0,
        "Room to fight in a square",
        "gh-volley",
        {n: str(n or "no limit") for n in (0, 6, 12, 20)},
        also=["gh-cover"],
    )
    outnumber_bonus: int = number(1, "Bonus for each extra figure", "gh-outnumbered", range(3))
    command_size: int = number(
        3, "A leader, banner or musician counts", "gh-size", range(1, 6), also=["gh-victory"]
    )
    kit_points: int = option(
        0, "Points for kit", "gh-kit", {n: str(n or "no kit") for n in (0, 25, 50, 100, 200)}
    )

    @property
    def board(self) -> Grid:
        """The board's squares and their geometry."""
        return grid(self.board_size)

    @property
    def homes(self) -> tuple[tuple[Square, ...], tuple[Square, ...]]:
        """The squares that White may deploy on, and those that Black may."""
        squares, count = self.board.squares, self.home_ranks * self.board_size
        return squares[:count], squares[-count:]

    @property
    def saves(self) -> dict[str, int]:
        """The roll that saves in each kind of cover."""
        return {"soft": self.soft_save, "hard": self.hard_save}

    def dice_for(self, fire_power: int) -> int:
        """How many dice a volley with this total Fire Power rolls."""
        return min(fire_power, self.room or fire_power)

    @property
    def dice_limit(self) -> str:
        """Words to follow a mention of a volley's dice."""
        return f" ({self.room} at most)" if self.room else ""

    def _impossible(self) -> str | None:
        if 2 * self.home_ranks <= self.board_size:
            return None
        return (
            f"Two armies cannot each have {self.home_ranks} ranks to deploy in on a board of "
            f"{self.board_size} ranks."
        )


PRINTED = Options()
