"""Sample games, kept in a schema so that no change to the rules' behaviour can pass unseen."""

import zlib
from random import Random
from typing import Any

from gaolkit.core import Game, GaolkitError
from gaolkit.core.game import random_steps
from gaolkit.storage.positions import read_position, write_position
from gaolkit.storage.schema import Data
from gaolkit.systems.system import System

_WHOLE_GAMES = 3
_MOST_EXAMPLES = 8


def sample_games(system: System) -> Data:
    """Random play from a new game, or from the rules' examples where there is no whole game."""
    if system.new_game:
        starts = [system.new_game()] * _WHOLE_GAMES
    else:
        games = (walks[0].start().shown_game() for walks in (system.examples or {}).values())
        starts = list(dict.fromkeys(game.start for game in games if game))[:_MOST_EXAMPLES]
    samples = {}
    for number, start in enumerate(starts, 1):
        game = Game(start, [step for step, _ in random_steps(start, Random(number))])
        sample = {"start": write_position(start), "steps": game.notation, "check": _check(game)}
        samples[f"{system.rules_version}.{number}"] = sample
    return samples


def plays_as_before(sample: Data) -> bool:
    try:
        game = Game(read_position(sample["start"]), sample["steps"])
    except GaolkitError:
        return False
    return bool(_check(game) == sample["check"])


def _check(game: Game[Any]) -> str:
    """Covers every choice that was open, every roll's odds, and the result."""
    words = [str(game.state.winner), str(game.state.is_over)]
    for state in game.states[:-1]:
        odds = state.chances() if state.is_chance else dict.fromkeys(state.actions(), state.to_act)
        words += sorted(f"{step}:{value}" for step, value in odds.items())
    return f"{zlib.crc32(' '.join(words).encode()):08x}"
