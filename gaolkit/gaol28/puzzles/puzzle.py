"""A puzzle, in which White has the last turn.

Each side is written as its faction, its Debts and its fighters. A fighter is the letter of its
type, a capital for the hero, and its square unless it is in the Ether.
"""

from typing import NamedTuple, Self

from gaolkit.gaol28 import Fighter, FighterType, State, arrange
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.kit.rules import BLACK, WHITE, Side

_TYPES = {kind.value[0]: kind for kind in FighterType}


class Puzzle(NamedTuple):
    number: int
    """Of the game that it was found in. Readers' progress is stored under it."""
    rule: str
    white: str
    black: str

    @classmethod
    def at(cls, number: int, rule: str, state: State) -> Self:
        return cls(number, rule, _written(state, state.active), _written(state, state.active.other))

    @property
    def start(self) -> State:
        white, black = self.white.split(), self.black.split()
        return arrange(
            map(_placed, white[2:]),
            map(_placed, black[2:]),
            white_faction=white[0],
            black_faction=black[0],
            debts=(int(white[1]), int(black[1])),
            turn=PRINTED.turns,
            to_play=WHITE,
            first=BLACK,
        )


def _placed(word: str) -> tuple[Fighter, str]:
    return Fighter(_TYPES[word[0].lower()], word[0].isupper()), word[1:] or ETHER


def _written(state: State, side: Side) -> str:
    def word(index: int) -> str:
        fighter = state.setup.fighters[index]
        letter = fighter.type.value[0]
        return (letter.upper() if fighter.hero else letter) + state.places[index].replace(ETHER, "")

    faction = state.setup.factions[side].name.lower()
    return " ".join([faction, str(state.debts[side]), *map(word, state.setup.members[side])])
