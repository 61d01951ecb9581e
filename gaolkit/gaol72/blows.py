"""What each face of the die means. Play and the odds both read it here."""

from enum import StrEnum

from gaolkit.gaol72.tables import BRUTAL_ROLL, CRITICAL_ROLL, FLIGHT_ROLL, PARRY_ROLL


class Blow(StrEnum):
    MISS = "miss"
    HIT = "hit"
    CRITICAL = "critical"


class Save(StrEnum):
    BRUTAL = "brutal"
    SLAIN = "slain"
    SAVED = "saved"
    PARRY = "parry"


def blow(face: int, attack: int) -> Blow:
    """g72-hit and g72-critical."""
    if face == CRITICAL_ROLL:
        return Blow.CRITICAL
    return Blow.HIT if face > attack else Blow.MISS


def save(face: int, speed: int, may_parry: bool) -> Save:
    """g72-save, g72-parry and g72-brutal."""
    if may_parry and face == PARRY_ROLL:
        return Save.PARRY
    if face > speed:
        return Save.SAVED
    return Save.BRUTAL if face == BRUTAL_ROLL else Save.SLAIN


def runs(face: int) -> bool:
    """g72-brutal."""
    return face == FLIGHT_ROLL
