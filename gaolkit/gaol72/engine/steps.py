"""The choices that a player can make, with their notation. Dice are a `Roll`."""

from typing import TypeAlias

from gaolkit.kit.rules import Notation, Roll, Square, Word, written_as
from gaolkit.kit.warbands import Activate, Deploy, Move

__all__ = ["NOTATION", "STOP", "Action", "Activate", "Attack", "Deploy", "Move", "Step"]


@written_as("x{square}")
class Attack:
    square: Square


class Stop(Word):
    """Ends an activation, skipping whatever is left of it."""

    STOP = "stop"


STOP = Stop.STOP

Action: TypeAlias = Deploy | Activate | Move | Attack | Stop
Step: TypeAlias = Action | Roll
NOTATION = Notation[Step](Action, "a Gaol72 step, such as #3, e4, xe5 or [4]")
