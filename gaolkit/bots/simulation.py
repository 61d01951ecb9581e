"""What a game tells the simulator and the workshop about itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from gaolkit.bots.catalogue import names
from gaolkit.bots.tally import Tally
from gaolkit.core import MalformedInput
from gaolkit.core.rules.options import BaseOptions
from gaolkit.systems.registry import SYSTEMS
from gaolkit.systems.system import System

Force = TypeVar("Force")
Rules = TypeVar("Rules", bound=BaseOptions)


@dataclass(frozen=True, kw_only=True)
class Simulation(Generic[Force, Rules]):
    """Every part is optional: with none, bots play `new_game` and White is the first seat."""

    seat_rule: str = ""
    """The id of the rule whose roll-off settles who starts."""
    samples: Callable[[Rules], tuple[Force, Force]] | None = None
    """The forces that play if none is named. `new_game` must then take two, before `options=`."""
    read_force: Callable[[str, Rules], Force] | None = None
    """The force that a preset's name or a short list stands for. By default it is a roster."""
    force_text: Callable[[Force], str] = str
    """A force in a line: its name, a colon, and what is in it."""
    games_at_once: Mapping[str, int] = field(default_factory=dict)
    """For a bot in a page, few enough games that Stop answers at once. By default it is one."""
    featured: tuple[str, ...] = ()
    """The options that the workshop shows first."""
    contests: Callable[[Rules], Mapping[str, tuple[Force, Force]]] | None = None
    """For `SEATS` and for each thing of worth, a force with it and one without."""
    contests_are: str = ""
    """A sentence that says what plays what in them."""
    batches: str = ""
    """The "module:name" of its `Batches`, which is imported only where NumPy is."""

    def __post_init__(self) -> None:
        if (self.read_force or self.contests) and not self.samples:
            raise MalformedInput("A Simulation with forces needs `samples`, the two usual ones.")

    @property
    def has_forces(self) -> bool:
        return self.samples is not None


class Batch(NamedTuple, Generic[Force, Rules]):
    """Games to play at once. Each pair holds the first seat's value and then the second's."""

    bots: tuple[str, str]
    forces: tuple[Force, Force]
    options: Rules
    games: int
    seed: tuple[int, ...]


class Measure(NamedTuple):
    """A whole number for each game. Its figure is their mean over `unit`, and at most `most`."""

    counts: Sequence[int]
    unit: int = 1
    most: float = 1.0


Measures: TypeAlias = Mapping[str, Measure | tuple[Measure, ...]]


class Batches(NamedTuple, Generic[Force, Rules]):
    """A faster way than the engine to play many games."""

    bots: Mapping[str, int]
    """Each bot that it has, with the most games that it should play at once."""
    play: Callable[[Batch[Force, Rules]], Tally]
    """Gives the first seat's record."""
    census: Callable[[Batch[Force, Rules]], Measures] | None = None
    """Gives what `balance.census` averages, among them the first seat's `seat_score`."""


def playable() -> dict[str, System]:
    """The installed systems that are whole games, by name."""
    return {name: system for name, system in SYSTEMS.items() if system.new_game}


def simulation_of(system: System) -> Simulation[Any, Any]:
    return system.simulation or Simulation()


def usual_bot(system: System) -> str:
    """The bot that plays if none is named: one that is sensible and quick, if there is one."""
    own = [n for n in names(system.name) if n not in ("random", "novice", "search", "expert")]
    return next((name for name in ("greedy", "steady", *own) if name in own), "random")


def sample_forces(system: System, options: BaseOptions | None = None) -> tuple[Any, Any]:
    samples = simulation_of(system).samples
    return samples(options or system.options()) if samples else (None, None)


def new_game(system: System, *forces: Any, **settings: Any) -> Any:
    if system.new_game is None:
        raise MalformedInput(f"{system.title} is not a whole game, so bots cannot play it.")
    forces = forces if simulation_of(system).has_forces else ()
    return system.new_game(*forces, **settings)
