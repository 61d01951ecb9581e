"""The arithmetic of an attack: dice, modifiers, ties and the price of a bid."""

from typing import NamedTuple

from gaolkit.gaol28.engine.factions import Faction, Perk, perk_rule
from gaolkit.gaol28.engine.options import Options
from gaolkit.gaol28.engine.profiles import DOING, STANCE_RULES
from gaolkit.gaol28.engine.warband import Fighter
from gaolkit.kit.text import spelt

_ATTACK, _DEFENCE = Perk.ATTACK, Perk.DEFENCE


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
    def _amounts(self) -> tuple[int, int, int, int, int]:
        """The attacker's stance, allies and perk, then the defender's allies and perk."""
        options = self.options
        return (
            options.stance_bonus * self.stance,
            options.ally_bonus * self.attacker_allies,
            options.perk_bonus * (_ATTACK in self.attacker_faction.perks),
            options.ally_bonus * self.defender_allies,
            options.perk_bonus * (_DEFENCE in self.defender_faction.perks),
        )

    @property
    def bonuses(self) -> tuple[int, int]:
        """What the attacker and the defender add to their dice."""
        stance, helpers, attack_perk, guards, defence_perk = self._amounts
        return stance + helpers + attack_perk, guards + defence_perk

    @property
    def attack_modifiers(self) -> list[Modifier]:
        stance = self.attacker.profile(self.options).stance
        bonus, helpers, perk, *_ = self._amounts
        found = (
            Modifier(bonus, DOING[stance], STANCE_RULES[stance]),
            _allies(helpers, self.attacker_allies, "next to the target", "g28-attack-allies"),
            _perk(perk, self.attacker_faction, _ATTACK),
        )
        return [modifier for modifier in found if modifier.amount]

    @property
    def defence_modifiers(self) -> list[Modifier]:
        *_, guards, perk = self._amounts
        found = (
            _allies(guards, self.defender_allies, "next to it", "g28-defence-allies"),
            _perk(perk, self.defender_faction, _DEFENCE),
        )
        return [modifier for modifier in found if modifier.amount]

    def lead(self, attack_face: int, defence_face: int) -> int:
        """How far the attack is above the least that banishes. Below zero, it fails."""
        attack, defence = self.bonuses
        to_spare = attack_face + attack - defence_face - defence
        return to_spare if self.options.ties == "attacker" else to_spare - 1


def most_allies(options: Options) -> tuple[int, int]:
    """How many allies an attacker can count, and how many a defender."""
    others = options.warband_size - 1
    return others + options.own_ally, others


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


def _allies(amount: int, count: int, where: str, rule: str) -> Modifier:
    allies = "an ally" if count == 1 else f"{spelt(count)} allies"
    return Modifier(amount, f"for {allies} {where}", rule)


def _perk(amount: int, faction: Faction, perk: Perk) -> Modifier:
    return Modifier(amount, faction.name, perk_rule(faction, perk))
