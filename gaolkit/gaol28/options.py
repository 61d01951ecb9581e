"""The ways in which a group can vary Gaol28."""

from dataclasses import dataclass

from gaolkit.core.options import YES_NO, BaseOptions, option
from gaolkit.gaol28.tables import DICE, ONE_SIZE_UP

_SIZES = {size: f"D{size}" for size in ONE_SIZE_UP}


@dataclass(frozen=True, kw_only=True)
class Options(BaseOptions):
    """House rules for Gaol28. The defaults are this book's rules."""

    influence: str = option(
        "activated",
        "Who is influenced",
        "g28-wander-who",
        {"activated": "the activated fighter", "adjacent": "also friends next to it"},
    )
    ties: str = option(
        "attacker", "A tie goes to", "g28-banish", {"attacker": "attacker", "defender": "defender"}
    )
    own_ally: bool = option(
        False, "An adjacent attacker is its own ally", "g28-attack-allies", YES_NO
    )
    bids: int = option(1, "Bids per player per attack", "g28-debt-bid", range(4))
    return_debt: int = option(1, "Debt for a return", "g28-return", range(4))
    last_return_debt: int = option(2, "Debt for the last return", "g28-last-return", range(4))
    return_attack: bool = option(True, "A returning fighter may attack", "g28-return", YES_NO)
    turns: int = option(5, "Turns each", "g28-length", range(1, 11))
    hunter_die: int = option(DICE["hunter"], "Hunter's die", "g28-dice", _SIZES)
    skirmisher_die: int = option(DICE["skirmisher"], "Skirmisher's die", "g28-dice", _SIZES)
    brawler_die: int = option(DICE["brawler"], "Brawler's die", "g28-dice", _SIZES)


PRINTED = Options()
