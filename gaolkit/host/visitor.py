"""What one connection has of its own: its keys, its open drawer and its last refusal."""

from dataclasses import dataclass

from gaolkit.core import BrokenRule, GaolkitError
from gaolkit.core.checks import one_of
from gaolkit.host.live_table import Role
from gaolkit.panels.controls.transfer import DONE
from gaolkit.panels.play.loaded import Loaded
from gaolkit.systems import find_rule

_DRAWERS = {name: name for name in ("", "log", "save", "links")}


@dataclass
class Visitor:
    keys: list[str]
    root: str
    """The address of the book that the visitor has open, as others can reach it."""
    is_brief: bool = False
    """Whether the table is one of many on a page."""
    role: Role = Role()  # noqa: RUF009
    drawer: str = ""
    notice: str = ""
    cited: str = ""
    told: str = ""
    loaded: Loaded | None = None

    def calm(self) -> None:
        self.notice, self.cited, self.told, self.loaded = "", "", "", None

    def refuse(self, error: GaolkitError) -> None:
        self.notice = error.reason if isinstance(error, BrokenRule) else str(error)
        self.cited = error.rule if isinstance(error, BrokenRule) else ""

    def takes(self, event: str) -> bool:
        """Act on an event if it concerns nobody else."""
        verb, _, argument = event.partition(":")
        if verb == "cite":
            self.cited = find_rule(argument).id
        elif event.startswith("keep:drawer:"):
            self.drawer = one_of(argument.removeprefix("drawer:"), "a drawer", _DRAWERS)
        elif event.startswith("keep:did:"):
            self.told = one_of(argument.removeprefix("did:"), "something done", DONE)
        else:
            return verb == "dismiss"
        return True
