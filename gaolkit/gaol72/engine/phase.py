"""The kinds of phase in Gaol72, and the places that are not squares."""

from typing import TypeAlias

from gaolkit.gaol72.engine.position import Position
from gaolkit.gaol72.engine.steps import Action
from gaolkit.kit import rules
from gaolkit.kit.warbands import RESERVE as RESERVE

SLAIN = "slain"
FLED = "fled"

Phase: TypeAlias = rules.Phase[Position, Action]
DicePhase: TypeAlias = rules.DicePhase[Position, Action]
RollingOff: TypeAlias = rules.RollingOff[Position, Action]
