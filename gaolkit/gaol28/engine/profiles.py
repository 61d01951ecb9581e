"""What types and factions are made of, and the printed ones. An edition can add to both."""

from enum import StrEnum
from typing import NamedTuple


class FighterType(StrEnum):
    """The printed types. `Options.types` has an edition's too."""

    HUNTER = "hunter"
    SKIRMISHER = "skirmisher"
    BRAWLER = "brawler"


class Stance(StrEnum):
    """How a type earns its bonus in attack."""

    CHARGE = "charge"
    WITHDRAW = "withdraw"
    STILL = "still"
    NONE = "none"


CHARGE, WITHDRAW, STILL, NO_STANCE = Stance
STANCES: dict[str, Stance] = {
    FighterType.HUNTER: STILL,
    FighterType.SKIRMISHER: WITHDRAW,
    FighterType.BRAWLER: CHARGE,
}
DOING = {CHARGE: "charging", WITHDRAW: "withdrawing", STILL: "aiming", NO_STANCE: "no stance"}
STANCE_RULES = {stance: f"g28-{kind}" for kind, stance in STANCES.items()} | {NO_STANCE: "g28-dice"}


class Profile(NamedTuple):
    """A type of fighter."""

    die: int
    range: int
    stance: Stance


class Perk(StrEnum):
    ANY_TARGET = "any-target"
    SMALL_COLLECTION = "small-collection"
    TWO_WANDER_ROLLS = "two-wander-rolls"
    ATTACK = "attack"
    DEFENCE = "defence"


PERKS: dict[str, str] = {
    Perk.ANY_TARGET: "may pick any enemy in range",
    Perk.SMALL_COLLECTION: "collects Debts on a D{small_collection_die}",
    Perk.TWO_WANDER_ROLLS: "picks from two wander rolls",
    Perk.ATTACK: "+{perk_bonus} attacking",
    Perk.DEFENCE: "+{perk_bonus} defending",
}
PRINTED_FACTIONS = {
    "watch": (Perk.ANY_TARGET, Perk.SMALL_COLLECTION),
    "chapel": (Perk.TWO_WANDER_ROLLS, Perk.ATTACK),
    "infirmary": (Perk.SMALL_COLLECTION, Perk.DEFENCE),
    "solitary": (Perk.ANY_TARGET, Perk.ATTACK),
    "mortuary": (Perk.TWO_WANDER_ROLLS, Perk.DEFENCE),
}
