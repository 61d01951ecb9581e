"""One function, from which gaolkit makes the bots and the coach."""

from gaolkit.kit import Side
from newgame.state import BEACON, BOARD, State


def score(state: State, side: Side) -> float:
    """Points count most, then hit points, and then being near the beacon."""

    def worth(whose: Side) -> float:
        far = [BOARD.distance[BEACON][unit.place] for unit in state.units_of(whose)]
        health = sum(unit.hit_points + 1 for unit in state.units_of(whose))
        return 4 * state.score[whose] + 3 * (0 in far) + health - sum(far) / 4

    return (worth(side) - worth(side.other)) / 6
