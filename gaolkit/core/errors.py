"""Every way in which gaolkit refuses input."""


class GaolkitError(ValueError):
    """Input was refused, and nothing was changed."""


class MalformedInput(GaolkitError):
    """The input could not be read as what was asked for."""


class TooLarge(GaolkitError):
    """The input is past a stated limit."""


class BrokenRule(GaolkitError):
    """The input was understood, but the rule with the id `rule` forbids it."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason} [{self.rule}]"


class IllegalStep(BrokenRule):
    """The step is not open in this position."""
