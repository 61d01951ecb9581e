"""Games in which White has the first seat, so that a seat's advantage can be measured."""

from random import Random

from gaolkit.bots.bot import Bot
from gaolkit.bots.simulation import simulation_of
from gaolkit.core import GameState, Side
from gaolkit.core.dice import ROLL_OFF, roll_off_winner
from gaolkit.core.sides import WHITE
from gaolkit.systems.registry import system_of

_WHITE_WINS = next(roll for roll in ROLL_OFF if roll_off_winner(roll, "") is WHITE)


def seated_winner(state: GameState, first: Bot, second: Bot, rng: Random) -> Side | None:
    return seated_game(state, first, second, rng)[0]


def seated_game(state: GameState, first: Bot, second: Bot, rng: Random) -> tuple[Side | None, int]:
    """A new game's winner and number of choices. White is `first`, and wins that seat's roll."""
    seats, seated, choices = (first, second), False, 0
    seat_rule = simulation_of(system_of(state)).seat_rule
    while not state.is_over:
        side = state.to_act
        if side is not None:
            step = seats[side].choose(state, rng)
            choices += 1
        elif not seated and state.chances() is ROLL_OFF and state.prompt().rule == seat_rule:
            step, seated = _WHITE_WINS, True
        else:
            step = state.chances().sample(rng)
        state = state.apply(step)
    return state.winner, choices
