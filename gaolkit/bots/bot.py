"""What every opponent is: a pure function of a position and a generator."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol

from gaolkit.core import GameState, IllegalStep, MalformedInput, Step
from gaolkit.core.checks import shown
from gaolkit.systems.registry import system_named, system_of
from gaolkit.systems.system import Weigh


class Bot(Protocol):
    """Anything with this method can take a seat in `play`."""

    def choose(self, state: Any, rng: Random) -> Step:
        """A legal step for the player to act. Nothing is remembered between calls."""


WEIGHING = (
    "A bot takes a position, and gives a dict of its steps and their merits. "
    "A function that scores a position for a side goes in `System(scoring=...)`."
)


@dataclass(frozen=True)
class Weigher:
    """A bot that takes the step of most merit, and lets the generator settle ties."""

    system: str
    name: str
    weigh: Weigh | None = field(repr=False)
    """None finds every step as good as any other."""

    def choose(self, state: Any, rng: Random) -> Any:
        check_system(state, self.system)
        check_choice(state)
        steps = state.actions()
        if self.weigh and len(steps) > 1:
            merits = self._merits(self.weigh, state)
            most = max(merits.values())
            steps = [step for step, merit in merits.items() if merit == most]
        return rng.choice(steps)

    def _merits(self, weigh: Weigh, state: Any) -> Mapping[Any, Any]:
        if not isinstance(merits := weigh(state), Mapping) or not merits:
            raise MalformedInput(f"The bot {self.name} gave {shown(merits)}. {WEIGHING}")
        return merits


def check_system(state: object, system: str) -> None:
    wanted = system_named(system)
    if not isinstance(state, wanted.position):
        given = f"one of {system_of(state).title}" if hasattr(state, "actions") else shown(state)
        raise MalformedInput(f"Expected a position of {wanted.title}, not {given}.")


def check_choice(state: GameState) -> None:
    if state.to_act is None:
        why = "the game is over" if state.is_over else "the dice come next"
        raise IllegalStep(state.prompt().rule, f"There is nothing to choose: {why}.")
