"""The bots by name. A system's bots are imported only when one is asked for."""

from inspect import signature

from gaolkit.bots import search
from gaolkit.bots.bot import WEIGHING, Bot, Weigher
from gaolkit.core import MalformedInput
from gaolkit.core.checks import one_of
from gaolkit.systems.registry import system_named
from gaolkit.systems.system import System, Weigh, fault_in, resolved

_STRENGTHS = "Beginner", "Casual", "Strong", "Expert"


def names(system: str) -> tuple[str, ...]:
    """A system's bots, weakest first. A system that is not played as a game has none."""
    known = system_named(system)
    return ("random", *_bots(known)) if known.new_game else ()


def make(system: str, name: str) -> Bot:
    """The bot of this name, which is one of `names(system)`."""
    known = system_named(system)
    name = one_of(name, f"a bot for {known.title}", {each: each for each in names(system)})
    try:
        weigh = resolved(_bots(known).get(name))
    except Exception as error:  # anyone's code can fail in any way
        raise MalformedInput(fault_in(f"The game {known.name}'s bot {name}", error)) from None
    try:
        if weigh is not None:
            signature(weigh).bind("a position")
    except TypeError:
        raise MalformedInput(f"The bot {name} cannot be given a position. {WEIGHING}") from None
    return Weigher(known.name, name, weigh)


def _bots(system: System) -> dict[str, Weigh | str]:
    """A game leaves the general search out by giving None for it."""
    named = {**system.bots, "search": system.bots.get("search", search.weigh)}
    return {name: weigh for name, weigh in named.items() if weigh is not None}


def titles(system: str) -> dict[str, str]:
    """What a player is shown for each of a system's bots: its strength, not its method."""
    return {
        name: f"{_STRENGTHS[rank]} bot" if rank < len(_STRENGTHS) else f"Level {rank + 1} bot"
        for rank, name in enumerate(names(system))
    }
