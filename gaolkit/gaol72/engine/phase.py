"""The kinds of phase in Gaol72, and the places that are not squares."""

from typing import TypeAlias

from gaolkit.core import phase
from gaolkit.gaol72.engine.position import Position
from gaolkit.gaol72.engine.steps import Action
from gaolkit.kit.warbands import RESERVE as RESERVE

SLAIN = "slain"
FLED = "fled"

Phase: TypeAlias = phase.Phase[Position, Action]
DicePhase: TypeAlias = phase.DicePhase[Position, Action]
RollingOff: TypeAlias = phase.RollingOff[Position, Action]
