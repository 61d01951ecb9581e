"""What a guided game is made of. It is only data: `guided` is the panel that runs it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from gaolkit.core import Game, GameState, Line, Step


class Beat(NamedTuple):
    """What the guide says, and then the steps that follow."""

    say: str
    rules: str
    """The rules that it meets, without their prefix. The card cites the first."""
    steps: str
    button: str = ""
    """The button that plays the steps. Without one, the learner makes them on the board."""


class Instruction(NamedTuple):
    """What the learner should do for one step."""

    words: str
    by_button: bool = False
    """Whether it takes one of the table's own buttons, which are otherwise left out."""
    event: str = ""
    """That of the control to point at, for a board that does not point by itself."""


def on_square(square: str, what: str = "") -> Instruction:
    """`what` comes before the square's name: "the enemy on "."""
    return Instruction(f"Tap {what}{square}.", event=f"square:{square}")


@dataclass(frozen=True, kw_only=True)
class Script:
    """A system's `first_game` is a cached function that gives one, so no import plays it."""

    start: GameState
    beats: tuple[Beat, ...]
    instruction: Callable[[Any, Step], Instruction]
    """Given the game's `Table` and the script's next step."""
    opponent: str
    """The bot that takes over once the learner leaves the script."""
    last_words: str
    onward: Mapping[str, str]
    """The words and the page of each link that follows the game."""
    is_discussed: Callable[[Line], bool] = bool
    """Whether a roll belongs on the guide's card, as well as in the log."""

    @cached_property
    def game(self) -> Game[Any]:
        return Game(self.start, [beat.steps for beat in self.beats])

    @cached_property
    def _owners(self) -> list[int]:
        return [number for number, beat in enumerate(self.beats) for _ in beat.steps.split()]

    def beat_at(self, step: int) -> Beat:
        return self.beats[self._owners[step]]

    def span_at(self, step: int) -> range:
        """The numbers of all the steps that share a beat with this one."""
        first = self._owners.index(self._owners[step])
        return range(first, first + len(self.beat_at(step).steps.split()))
