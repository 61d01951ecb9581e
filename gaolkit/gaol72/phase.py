"""The kinds of phase in Gaol72, and the places that are not squares."""

from typing import TYPE_CHECKING, TypeAlias

from gaolkit.core import phase
from gaolkit.core.muster import RESERVE as RESERVE
from gaolkit.gaol72.steps import Action

if TYPE_CHECKING:
    from gaolkit.gaol72.state import State

SLAIN = "slain"
FLED = "fled"

Phase: TypeAlias = phase.Phase["State", Action]
DicePhase: TypeAlias = phase.DicePhase["State", Action]
RollingOff: TypeAlias = phase.RollingOff["State", Action]
