"""The protocol that every system's positions follow, and a game as a start and its steps."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from gaolkit.core.checks import instance, shown
from gaolkit.core.dice import Die
from gaolkit.core.distribution import Distribution
from gaolkit.core.errors import MalformedInput
from gaolkit.core.sides import Side
from gaolkit.core.text.showing import as_html
from gaolkit.core.work import spend

Step: TypeAlias = Hashable
"""A choice or a roll. `str(step)` is its notation, which holds no spaces."""

_STEP_COST = 20


class Line(NamedTuple):
    """A sentence for the players, the id of the rule behind it, and any dice that were rolled."""

    text: str
    rule: str
    dice: tuple[tuple[Die, int], ...] = ()

    def __str__(self) -> str:
        return f"{self.text} [{self.rule}]"


class GameState(Protocol):
    """A frozen, hashable position. `str` gives text that starts with the system's title."""

    @property
    def is_over(self) -> bool: ...

    @property
    def is_chance(self) -> bool:
        """Whether the next step is a roll."""

    @property
    def to_act(self) -> Side | None:
        """Who must choose; None for a roll and once the game is over."""

    @property
    def winner(self) -> Side | None:
        """None for a draw and until the game is over."""

    def actions(self) -> Sequence[Any]:
        """The steps open to the player to act."""

    def chances(self) -> Distribution[Any]:
        """The steps that the dice can give."""

    def dice(self) -> tuple[Die, ...]:
        """The dice to pick up for the next roll."""

    def step_for(self, faces: Sequence[int]) -> Step:
        """The step that real dice showing these faces stand for."""

    def apply(self, step: Any) -> Self:
        """The next position. An illegal step raises `IllegalStep`."""

    def parse_step(self, text: str) -> Step:
        """The step that `text` is the notation of, legal or not."""

    def prompt(self) -> Line:
        """What has to be done next, or the result."""

    def narrate(self, step: Any) -> Sequence[Line]:
        """What a legal step does here."""


S = TypeVar("S", bound=GameState)


class Game(Generic[S]):
    """A starting position and the steps played from it. It never changes: `play` gives a new one.

    Steps may be given as objects or in notation.
    """

    __slots__ = ("_states", "_steps")

    def __init__(self, start: S, steps: Iterable[Step] | str = ()) -> None:
        if not hasattr(start, "chances"):
            raise MalformedInput(f"A game starts from a position, not from {shown(start)}.")
        self._states: tuple[S, ...] = (start,)
        self._steps: tuple[Step, ...] = ()
        self._extend([steps] if isinstance(steps, str) else steps)

    def _extend(self, steps: Iterable[Step]) -> None:
        states, played = list(self._states), list(self._steps)
        for entry in steps:
            for item in entry.split() if isinstance(entry, str) else (entry,):
                step = states[-1].parse_step(item) if isinstance(item, str) else item
                states.append(states[-1].apply(step))
                played.append(step)
        spend(_STEP_COST * (len(played) - len(self._steps)))
        self._states, self._steps = tuple(states), tuple(played)

    @property
    def start(self) -> S:
        """The position before the first step."""
        return self._states[0]

    @property
    def state(self) -> S:
        """The position now."""
        return self._states[-1]

    @property
    def states(self) -> tuple[S, ...]:
        """The position before each step, and then the position now."""
        return self._states

    @property
    def steps(self) -> tuple[Step, ...]:
        """Every choice and roll so far."""
        return self._steps

    @property
    def notation(self) -> str:
        """The steps as text, which `Game` and `play` read back."""
        return " ".join(map(str, self._steps))

    def play(self, *steps: Step) -> Game[S]:
        """This game with more steps played."""
        game = self.rewound(len(self._steps))
        game._extend(steps)
        return game

    def rewound(self, length: int) -> Game[S]:
        """This game as it stood after `length` steps. A negative length counts from the end."""
        game = Game(self.start)
        game._steps = self._steps[: instance(length, int)]
        game._states = self._states[: len(game._steps) + 1]
        return game

    def log(self) -> list[Line]:
        """Everything that has happened, each line citing its rule."""
        history = zip(self._states, self._steps, strict=False)
        return [line for state, step in history for line in state.narrate(step)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and (self.start, self.steps) == (other.start, other.steps)

    def __hash__(self) -> int:
        return hash((self.start, self._steps))

    def __repr__(self) -> str:
        return f"<Game of {len(self._steps)} steps: {self.state.prompt().text}>"

    _repr_html_ = as_html


def random_steps(state: S, rng: Random) -> Iterator[tuple[Step, S]]:
    """Play to the end at random, giving each step and the position it leads to."""
    while not state.is_over:
        step = state.chances().sample(rng) if state.is_chance else rng.choice(state.actions())
        state = state.apply(step)
        yield step, state
