"""Why an outside game cannot join the others."""

from gaolkit.core.rules.options import BaseOptions
from gaolkit.systems.system import System

RESERVED = frozenset({"keeping", "kit", "learn", "workshop"})
"""What the kinds of the framework's own panels start with."""


def unfit(system: object, name: str) -> str:
    """What is wrong with a declaration on its own, if anything."""
    if not isinstance(system, System) or system.name != name:
        return f"its entry point has to give a System called {name!r}"
    if name in RESERVED:
        return "gaolkit keeps that name for its own panels"
    if not system.rules or not all(each.startswith(f"{system.prefix}-") for each in system.rules):
        return f"it needs rules whose ids all start alike, as in '{name}-move'"
    if not issubclass(system.options, BaseOptions) or system.options is BaseOptions:
        return "its options have to be a subclass of BaseOptions, even an empty one"
    if system.other_kinds:
        return f"the kinds of its panels have to start with '{name}.'"
    return ""


def clash(system: System, other: System) -> str:
    """What two games share that links, records and rules' ids need in order to tell them apart."""
    shared = {
        f"title {system.title!r}": system.title.lower() == other.title.lower(),
        f"rule prefix {system.prefix!r}": system.prefix == other.prefix,
        "class of positions": _are_kin(system.position, other.position),
        "class of options": _are_kin(system.options, other.options),
    }
    return next((f"{other.name} has its {what}" for what, same in shared.items() if same), "")


def _are_kin(one: type, other: type) -> bool:
    return issubclass(one, other) or issubclass(other, one)
