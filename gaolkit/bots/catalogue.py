"""The bots by name. A system's bots are imported only when one is asked for."""

from inspect import signature

from gaolkit.bots import search
from gaolkit.bots.bot import WEIGHING, Bot, Weigher
from gaolkit.core import MalformedInput
from gaolkit.core.checks import one_of
from gaolkit.systems.registry import system_named
from gaolkit.systems.system import System, Weigh, fault_in, resolved

_FROM_SCORING = {
    name: f"gaolkit.bots.from_scoring:{name}" for name in ("novice", "steady", "expert")
}
_STRENGTHS = {
    2: ("Beginner", "Casual"),
    3: ("Beginner", "Casual", "Expert"),
    4: ("Beginner", "Casual", "Strong", "Expert"),
}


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


def levels(system: str) -> tuple[str, ...]:
    """The bots that Play offers, weakest first."""
    known = system_named(system)
    return (known.new_game and _declared_levels(known)) or names(system)


def titles(system: str) -> dict[str, str]:
    """What a player is shown for each of a system's bots. A level is called by its strength."""
    offered = levels(system)
    strengths = _STRENGTHS.get(len(offered)) or [f"Level {n + 1}" for n in range(len(offered))]
    called = {name: name.capitalize() for name in names(system)}
    called |= zip(offered, strengths, strict=True)
    return {name: f"{title} bot" for name, title in called.items()}


def _declared_levels(system: System) -> tuple[str, ...]:
    return tuple(system.levels or (_FROM_SCORING if system.declares("scoring") else ()))


def _bots(system: System) -> dict[str, Weigh | str]:
    """A game's own bots, between those of its levels that come from its scoring."""
    made = {n: _FROM_SCORING.get(n) for n in _declared_levels(system) if n not in system.bots}
    best = {"expert": made.pop("expert")} if "expert" in made else {}
    named = {**made, **system.bots, "search": system.bots.get("search", search.weigh), **best}
    return {name: weigh for name, weigh in named.items() if weigh is not None}
