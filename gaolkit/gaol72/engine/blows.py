"""What each face of the die means. Play and the odds both read it here."""

from enum import StrEnum

from gaolkit.gaol72.engine.options import Options


class Blow(StrEnum):
    MISS = "miss"
    HIT = "hit"
    CRITICAL = "critical"


class Save(StrEnum):
    BRUTAL = "brutal"
    SLAIN = "slain"
    SAVED = "saved"
    PARRY = "parry"


def can_shoot(attack: int) -> bool:
    """Whether an Attack reaches past the next square. If not, it can always be parried."""
    return attack > 1


def blow(face: int, attack: int, options: Options) -> Blow:
    """g72-hit and g72-critical."""
    if face >= options.critical_roll:
        return Blow.CRITICAL
    return Blow.HIT if face > attack else Blow.MISS


def save(face: int, speed: int, may_parry: bool, options: Options) -> Save:
    """g72-save, g72-parry and g72-brutal."""
    if may_parry and face >= options.parry_roll:
        return Save.PARRY
    if face > speed:
        return Save.SAVED
    return Save.BRUTAL if face <= options.brutal_roll else Save.SLAIN


def runs(face: int, options: Options) -> bool:
    """g72-brutal."""
    return face <= options.flight_roll
