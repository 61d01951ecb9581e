"""What a host will take. docs/tables.md states these figures."""

from dataclasses import dataclass, field
from time import monotonic


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 200_000
    messages_a_second: float = 10
    burst: int = 30
    """The messages that one connection may send at once."""
    tables: int = 10_000
    idle_days: int = 90
    """A full host makes room by removing the table that has been left longest, if this long."""
    connections: int = 900
    """Linux usually allows a process 1,024 open files."""
    watchers: int = 100
    """At one table. Its players are always let in."""
    connections_a_seat: int = 10
    unsent_views: int = 50
    """A connection that falls this far behind is closed."""
    greeting_seconds: float = 10


@dataclass
class Allowance:
    """A token bucket for one connection's messages."""

    limits: Limits
    spent: float = 0
    at: float = field(default_factory=monotonic)

    def spend(self) -> float:
        """Count a message. Gives the number by which the connection is now over its limit."""
        now = monotonic()
        earned = (now - self.at) * self.limits.messages_a_second
        self.spent, self.at = max(self.spent - earned, 0) + 1, now
        return max(self.spent - self.limits.burst, 0)
