"""What a game tells the simulator and the workshop about itself."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from gaolkit.core import MalformedInput
from gaolkit.systems.edition import OwnFaction
from gaolkit.systems.system import System


def _no_forces(text: str, options: Any) -> Any:
    raise MalformedInput("This game has no forces to choose.")


class Simulation(NamedTuple):
    seat_rule: str = ""
    """The id of the rule whose roll-off settles who starts."""
    read_force: Callable[[str, Any], Any] = _no_forces
    """The force that a preset's name or a short list stands for, under some options."""
    force_text: Callable[[Any], str] = str
    """A force in a line: its name, a colon, and what is in it."""
    games_at_once: Mapping[str, int] = {}
    """For each bot that is quick enough for a page, few enough games that Stop answers at once."""
    featured: tuple[str, ...] = ()
    """The options that the workshop shows first."""
    contests: Callable[[Any, Sequence[OwnFaction]], dict[str, tuple[Any, ...]]] = lambda *_: {}
    """Under some options and factions: for each thing of worth, a force with it and one without."""
    contests_are: str = ""
    """A sentence that says what plays what in them."""
    batch: str = ""
    """The module that plays it in NumPy, with `POLICIES`, `play` and `tally`."""
    census: str = ""
    """The "module:name" of the function behind `balance.census`."""
    force_form: str = ""
    """The "module:name" of its ipywidgets form for a force."""

    @property
    def has_forces(self) -> bool:
        return self.read_force is not _no_forces


def simulation_of(system: System) -> Simulation:
    return system.simulation or Simulation()


def new_game(system: System, *forces: Any, **settings: Any) -> Any:
    if system.new_game is None:
        raise MalformedInput(f"{system.title} is not a whole game, so bots cannot play it.")
    forces = forces if simulation_of(system).has_forces else ()
    return system.new_game(*forces, **settings)
