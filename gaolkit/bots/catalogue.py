"""The bots by name. A system's bots are imported only when one is asked for."""

from importlib import import_module

from gaolkit.bots.bot import Bot, Weigher
from gaolkit.core.checks import one_of
from gaolkit.systems import system_named

# Each but the first is the module gaolkit.bots.<system>.<name>, with a function `weigh`.
_NAMES = {
    "gaol28": ("random", "greedy", "search"),
    "gaol72": ("random", "greedy", "search"),
    "ghosts": ("random", "greedy"),
}


def names(system: str) -> tuple[str, ...]:
    """A system's bots, weakest first. A system that is not played as a game has none."""
    return _NAMES.get(system_named(system).name, ())


def make(system: str, name: str) -> Bot:
    """The bot of this name, such as `make("gaol28", "greedy")`."""
    known = system_named(system)
    name = one_of(name, f"a bot for {known.title}", {each: each for each in names(system)})
    weigh = None if name == "random" else import_module(f"gaolkit.bots.{known.name}.{name}").weigh
    return Weigher(known.name, name, weigh)
