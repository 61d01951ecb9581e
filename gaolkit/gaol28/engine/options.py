"""The ways in which a group can vary Gaol28."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from gaolkit.gaol28.engine.profiles import PERKS, PRINTED_FACTIONS, STANCES, Profile, Stance
from gaolkit.gaol28.engine.tables import ONE_SIZE_UP
from gaolkit.kit.rules import (
    YES_NO,
    Addable,
    BaseOptions,
    Grid,
    WithPerks,
    WithProfile,
    grid,
    number,
    option,
)

_SIZES = {size: f"D{size}" for size in ONE_SIZE_UP}
BOARD_SIZES = range(5, 9)
WARBAND_SIZES = range(3, 7)
_RANGES = range(1, BOARD_SIZES[-1])
_PROFILE: dict[str, Mapping[Any, str]] = {
    "die": _SIZES,
    "range": {squares: str(squares) for squares in _RANGES},
    "stance": {stance: stance.capitalize() for stance in Stance},
}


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
    return_debt: int = number(1, "Debt for a return", "g28-return", range(4))
    last_return_debt: int = number(2, "Debt for the last return", "g28-last-return", range(4))
    return_attack: bool = option(True, "A returning fighter may attack", "g28-return", YES_NO)
    turns: int = number(5, "Turns each", "g28-length", range(1, 11))
    hunter_die: int = number(6, "Hunter's die", "g28-dice", _SIZES, also=["g28-hero"])
    skirmisher_die: int = number(8, "Skirmisher's die", "g28-dice", _SIZES, also=["g28-hero"])
    brawler_die: int = number(10, "Brawler's die", "g28-dice", _SIZES, also=["g28-hero"])
    hunter_range: int = number(6, "Hunter's range", "g28-range", _RANGES)
    skirmisher_range: int = number(2, "Skirmisher's range", "g28-range", _RANGES)
    brawler_range: int = number(1, "Brawler's range", "g28-range", _RANGES)
    board_size: int = number(8, "Squares along the board", "g28-board", BOARD_SIZES)
    warband_size: int = number(5, "Fighters a side", "g28-warband", WARBAND_SIZES)
    stance_bonus: int = number(
        1, "Stance bonus", "g28-brawler", range(4), also=["g28-skirmisher", "g28-hunter"]
    )
    ally_bonus: int = number(
        1, "Bonus for each ally", "g28-attack-allies", range(4), also=["g28-defence-allies"]
    )
    perk_bonus: int = number(
        1,
        "A faction's attack or defence bonus",
        "g28-chapel",
        range(4),
        also=["g28-infirmary", "g28-solitary", "g28-mortuary"],
    )
    collection_die: int = number(8, "Collection die", "g28-collect", _SIZES)
    small_collection_die: int = number(
        6, "A faction's smaller collection die", "g28-watch", _SIZES, also=["g28-infirmary"]
    )
    collection_threshold: int = number(8, "The Darkness takes above", "g28-collect", range(4, 13))
    hero_score: int = number(2, "A hero scores", "g28-score", range(1, 6))

    addable: ClassVar[Mapping[str, Addable]] = {
        "types": WithProfile(
            "type",
            STANCES,
            _PROFILE,
            {"die": 8, "range": 1, "stance": "none"},
            ["hero", "ether", "none", "total"],
        ),
        "factions": WithPerks("faction", [*PRINTED_FACTIONS, "none", "no faction"], PERKS),
    }

    @cached_property
    def types(self) -> Mapping[str, Profile]:
        """Each type's `die`, `range` and `stance`, by its name in lower case."""
        printed: dict[str, Profile] = {
            kind: Profile(getattr(self, f"{kind}_die"), getattr(self, f"{kind}_range"), stance)
            for kind, stance in STANCES.items()
        }
        return printed | {
            name.lower(): Profile(own["die"], own["range"], Stance(own["stance"]))
            for name, own in self.added("types").items()
        }

    @property
    def board(self) -> Grid:
        """The board's squares and their geometry."""
        return grid(self.board_size)

    @property
    def dice(self) -> dict[str, int]:
        """The die of each type of fighter, before a hero's step up."""
        return {str(kind): profile.die for kind, profile in self.types.items()}

    @property
    def ranges(self) -> dict[str, int]:
        """The range of each type of fighter."""
        return {str(kind): profile.range for kind, profile in self.types.items()}


PRINTED = Options()
