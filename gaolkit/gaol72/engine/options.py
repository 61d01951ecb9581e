"""The ways in which a group can vary Gaol72."""

from dataclasses import dataclass

from gaolkit.kit.rules import YES_NO, BaseOptions, Grid, grid, number, option

BOARD_SIZES = range(5, 9)
WARBAND_SIZES = range(3, 7)
_HIGH = {4: "4+", 5: "5+", 6: "6"}


@dataclass(frozen=True, kw_only=True)
class Options(BaseOptions):
    """House rules for Gaol72. The defaults are this book's rules."""

    objectives: int = number(3, "Objectives", "g72-terrain", range(1, 7))
    obstructions: int = number(4, "Obstructions", "g72-terrain", range(9))
    start_on_terrain: bool = option(
        True,
        "Starting on terrain",
        "g72-deploy-on-terrain",
        {True: "allowed", False: "forbidden"},
    )
    counter_parry: bool = option(True, "A parried attacker can parry back", "g72-parry", YES_NO)
    holding: str = option(
        "standing",
        "An objective is held by",
        "g72-end",
        {"standing": "who stands on it", "last": "who last stood on it"},
    )
    rounds: int = number(3, "Rounds", "g72-end", range(1, 7))
    board_size: int = number(6, "Squares along the board", "g72-terrain", BOARD_SIZES)
    warband_size: int = number(5, "Minis a side", "g72-stats", WARBAND_SIZES)
    critical_roll: int = number(6, "A critical hit on", "g72-critical", _HIGH)
    parry_roll: int = number(6, "A parry on", "g72-parry", _HIGH)
    brutal_roll: int = number(1, "A brutal death on", "g72-brutal", {1: "1", 2: "1–2"})
    flight_roll: int = number(1, "An ally runs on", "g72-brutal", {1: "1", 2: "1–2", 3: "1–3"})

    @property
    def board(self) -> Grid:
        """The board's squares and their geometry."""
        return grid(self.board_size)

    @property
    def terrain_die(self) -> int:
        """The die that picks a file or a rank. A face beyond the board is rolled again."""
        return 6 if self.board_size <= 6 else 8

    def _impossible(self) -> str | None:
        size, minis = self.board_size, 2 * self.warband_size
        free = size * size - (0 if self.start_on_terrain else self.objectives + self.obstructions)
        if minis <= free:
            return None
        return (
            f"With {self.objectives} objectives, {self.obstructions} obstructions and no starting "
            f"on terrain, a {size}×{size} board has {free} squares left for {minis} minis."
        )


PRINTED = Options()
