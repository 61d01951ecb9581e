"""An attack from the roll to its result: the ally bonuses, g28-debt-bid, g28-banish."""

from dataclasses import dataclass

from gaolkit.gaol28.engine import wandering
from gaolkit.gaol28.engine.matchup import Bid, Matchup, after_bid, banishes, open_bid
from gaolkit.gaol28.engine.phase import ETHER, DicePhase, Phase
from gaolkit.gaol28.engine.position import P, Position
from gaolkit.gaol28.engine.steps import BID, DECLINE, Action, Step
from gaolkit.kit.rules import Die, IllegalStep, Side, faces_of


def matchup(state: Position, attacker: int, target: int, stance: bool) -> Matchup:
    setup, places = state.setup, state.places
    attacking, defending = setup.side_of[attacker], setup.side_of[target]
    around = setup.board.around[places[target]]
    helpers = [ally for ally in setup.members[attacking] if places[ally] in around]
    guards = [ally for ally in setup.members[defending] if places[ally] in around]
    if attacker in helpers and not setup.options.own_ally:
        helpers.remove(attacker)
    return Matchup(
        setup.fighters[attacker],
        setup.fighters[target],
        stance,
        len(helpers),
        len(guards),
        setup.factions[attacking],
        setup.factions[defending],
        setup.options,
    )


@dataclass(frozen=True, slots=True)
class Attacking(DicePhase):
    attacker: int
    target: int
    stance: bool
    then: Phase | None
    """The rest of the activation, if the attack does not end it."""
    rule = "g28-dice"

    def matchup(self, state: Position) -> Matchup:
        return matchup(state, self.attacker, self.target, self.stance)

    def sizes(self, state: Position) -> tuple[int, int]:
        return state.setup.die_of[self.attacker], state.setup.die_of[self.target]

    def dice(self, state: Position) -> tuple[Die, ...]:
        attack, defence = self.sizes(state)
        return Die(attack, state.active, "Attack"), Die(defence, state.active.other, "Defence")

    def apply(self, state: P, step: Step) -> P:
        lead = self.matchup(state).lead(*faces_of(step, self.sizes(state), self.rule))
        return self.offer_bid(state, lead, (0, 0))

    def offer_bid(self, state: P, lead: int, bought: tuple[int, int]) -> P:
        if bid := open_bid(lead, bought, state.setup.options):
            return state._entering(Bidding(self, lead, bought, bid))
        return self.settle(state, banishes(lead, bought))

    def settle(self, state: P, banished: bool) -> P:
        if banished:
            state = state._placing(self.target, ETHER)
        return state._entering(self.then) if self.then else wandering.begin(state, self.attacker)


@dataclass(frozen=True, slots=True)
class Bidding(Phase):
    attack: Attacking
    lead: int
    """As it was rolled, before any bid."""
    bought: tuple[int, int]
    bid: Bid
    rule = "g28-debt-bid"

    def to_act(self, state: Position) -> Side:
        return state.active if self.bid.by_attacker else state.active.other

    def actions(self, state: Position) -> tuple[Action, ...]:
        return BID, DECLINE

    def apply(self, state: P, step: Step) -> P:
        if step is BID:
            owing = state._owing(self.to_act(state), self.bid.price)
            return self.attack.offer_bid(owing, self.lead, after_bid(self.bought, self.bid))
        if step is DECLINE:
            return self.attack.settle(state, banishes(self.lead, self.bought))
        raise IllegalStep(self.rule, f"{self.to_act(state)} must first bid or decline.")
