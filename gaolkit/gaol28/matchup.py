"""The arithmetic of an attack: dice, modifiers, ties and the price of a bid."""

from __future__ import annotations

from typing import NamedTuple

from gaolkit.core.words import spelt
from gaolkit.gaol28.factions import Faction, Perk, perk_rule
from gaolkit.gaol28.options import Options
from gaolkit.gaol28.tables import ALLY_BONUS, PERK_BONUS, STANCE_BONUS
from gaolkit.gaol28.warband import BRAWLER, HUNTER, SKIRMISHER, Fighter

STANCES = {BRAWLER: "charging", SKIRMISHER: "withdrawing", HUNTER: "aiming"}


class Modifier(NamedTuple):
    amount: int
    reason: str
    rule: str


class Bid(NamedTuple):
    """The chance that the losing side has to turn the result."""

    by_attacker: bool
    price: int


class Matchup(NamedTuple):
    """Everything that an attack's result depends on, apart from the roll and the bids."""

    attacker: Fighter
    defender: Fighter
    stance: bool
    attacker_allies: int
    defender_allies: int
    attacker_faction: Faction
    defender_faction: Faction
    options: Options

    @property
    def dice(self) -> tuple[int, int]:
        """The sizes of the attacker's die and the defender's."""
        return self.attacker.die(self.options), self.defender.die(self.options)

    @property
    def attack_modifiers(self) -> list[Modifier]:
        kind, allies = self.attacker.type, self.attacker_allies
        found = [Modifier(STANCE_BONUS, STANCES[kind], f"g28-{kind}")] if self.stance else []
        found += _allies(allies, "next to the target", "g28-attack-allies")
        return found + _perk(self.attacker_faction, Perk.ATTACK)

    @property
    def defence_modifiers(self) -> list[Modifier]:
        found = _allies(self.defender_allies, "next to it", "g28-defence-allies")
        return found + _perk(self.defender_faction, Perk.DEFENCE)

    @property
    def bonuses(self) -> tuple[int, int]:
        """What the attacker and the defender add to their dice."""
        return (
            STANCE_BONUS * self.stance
            + ALLY_BONUS * self.attacker_allies
            + PERK_BONUS * (Perk.ATTACK in self.attacker_faction.perks),
            ALLY_BONUS * self.defender_allies
            + PERK_BONUS * (Perk.DEFENCE in self.defender_faction.perks),
        )

    def lead(self, attack_face: int, defence_face: int) -> int:
        """How far the attack is above the least that banishes. Below zero, it fails."""
        attack, defence = self.bonuses
        to_spare = attack_face + attack - defence_face - defence
        return to_spare if self.options.ties == "attacker" else to_spare - 1


def open_bid(lead: int, bought: tuple[int, int], options: Options) -> Bid | None:
    """The bid on offer, given the rolled lead and what attacker and defender have bought."""
    lead += bought[0] - bought[1]
    by_attacker, price = (True, -lead) if lead < 0 else (False, lead + 1)
    spent = bought[0] if by_attacker else bought[1]
    return Bid(by_attacker, price) if spent + price <= options.bids else None


def after_bid(bought: tuple[int, int], bid: Bid) -> tuple[int, int]:
    attacker, defender = bought
    return (attacker + bid.price, defender) if bid.by_attacker else (attacker, defender + bid.price)


def banishes(lead: int, bought: tuple[int, int] = (0, 0)) -> bool:
    return lead + bought[0] - bought[1] >= 0


def _allies(count: int, where: str, rule: str) -> list[Modifier]:
    reason = f"for {'an ally' if count == 1 else spelt(count) + ' allies'} {where}"
    return [Modifier(ALLY_BONUS * count, reason, rule)] if count else []


def _perk(faction: Faction, perk: Perk) -> list[Modifier]:
    if perk not in faction.perks:
        return []
    return [Modifier(PERK_BONUS, faction.name, perk_rule(faction, perk))]
