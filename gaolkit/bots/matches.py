"""Games between bots."""

from random import Random
from typing import TypeVar

from gaolkit.bots.bot import Bot
from gaolkit.bots.tally import Tally
from gaolkit.core import Game, GameState, MalformedInput, Side
from gaolkit.core.checks import shown, whole
from gaolkit.core.sides import SIDES

S = TypeVar("S", bound=GameState)

MOST_GAMES = 10**9


def play(state: S, white: Bot, black: Bot, rng: Random) -> Game[S]:
    """Play a position to its end. The dice and each bot get a generator of their own from `rng`."""
    seats = white, black
    for bot in seats:
        if not hasattr(bot, "choose"):
            raise MalformedInput(f"{shown(bot)} is not a bot: get one from gaolkit.bots.make.")
    dice, *whims = (Random(rng.getrandbits(128)) for _ in range(3))
    start, steps = state, []
    while not state.is_over:
        side = state.to_act
        if side is None:
            steps.append(state.chances().sample(dice))
        else:
            steps.append(seats[side].choose(state, whims[side]))
        state = state.apply(steps[-1])
    return Game(start, steps)


def match(state: GameState, bot: Bot, rival: Bot, games: int, rng: Random) -> Tally:
    """How `bot` fares against `rival` from a position. It is White in every other game."""
    tally = Tally()
    for number in range(whole(games, "The number of games", 1, MOST_GAMES)):
        seat = SIDES[number % 2]
        white, black = (rival, bot) if seat is Side.BLACK else (bot, rival)
        tally = tally.after(play(state, white, black, rng).state.winner, seat)
    return tally
