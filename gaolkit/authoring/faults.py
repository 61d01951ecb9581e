"""How a check says that it has failed."""

from gaolkit.core import GaolkitError


class Fault(GaolkitError):
    """A game does not do what every game must."""


class NotChecked(GaolkitError):
    """What a check needs is not there, and a game may do without it."""


def need(condition: object, fault: str) -> None:
    if not condition:
        raise Fault(fault)
