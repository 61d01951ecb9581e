"""Facts about a position, in a player's words, that speak for a step."""

from fractions import Fraction

from gaolkit.gaol28 import State, odds
from gaolkit.gaol28.bots.analysis import turns_after
from gaolkit.gaol28.engine import wandering
from gaolkit.gaol28.engine.activation import CHOOSING, Choosing
from gaolkit.gaol28.engine.attack import Attacking
from gaolkit.gaol28.engine.matchup import Modifier
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.engine.threats import approaches
from gaolkit.kit.rules import Line, Side
from gaolkit.kit.text import counted, listed, percent, signed

_LATER_WANDERS = 3
_WORTH_SAYING = 0.05


def is_safe(state: State, side: Side, more: int) -> bool:
    """Whether the collection could take nobody, even with more Debts."""
    faction = state.setup.factions[side]
    return not any(odds.claimed(state.debts[side] + more, faction, options=state.options))


def debt_cost(state: State, side: Side, more: int) -> str:
    """What more Debts come to, as the end of a sentence about them."""
    if is_safe(state, side, more):
        roll = f"D{state.setup.factions[side].collects_on(state.options)}"
        limit = state.options.collection_threshold
        return f"is safe: the collection's {roll} + {state.debts[side] + more} cannot top {limit}"
    cost = odds.next_debt(odds.standing(state, side), more)
    return f"costs {float(cost):.2f} points on average at the collection"


def chance_to_banish(state: State, attack: Attacking) -> str:
    return f"{percent(odds.chance(attack.matchup(state)))} before bids"


def for_attack(state: State, attack: Attacking) -> Line:
    fight = attack.matchup(state)
    text = f"The chance to banish is {chance_to_banish(state, attack)}"
    if bonuses := fight.attack_modifiers:
        text += f", with {listed(map(_bonus, bonuses))}"
    text += "."
    if fight.defender.hero and state.options.hero_score > 1:
        text += f" A hero scores {state.options.hero_score}."
    if attack.then:
        text += f" Afterwards the attacker {'must' if fight.stance else 'may'} move."
    return Line(text, bonuses[0].rule if bonuses else "g28-banish")


def _bonus(bonus: Modifier) -> str:
    return f"{signed(bonus.amount)} for {bonus.reason.removeprefix('for ')}"


def for_ending(start: State, end: State, fighter: int) -> Line:
    """Why an activation that makes no more attacks should end like this."""
    before, place = start.places[fighter], end.places[fighter]
    if place == ETHER:
        return for_square(end, fighter)
    idle = wandering.wanderers(start, None if isinstance(start.phase, Choosing) else fighter)
    drifting = end.phase.queue if isinstance(end.phase, wandering.Wandering) else ()
    for spared in idle:
        if spared not in drifting and (risk := _risk(start, spared, 1)):
            who = "it" if spared == fighter else start.setup.name(spared)
            text = f"Otherwise {who} has a chance of {percent(risk)} to wander off the board."
            return Line(text, "g28-wander-who")
    if turns_after(start) == 0:
        return Line("Nothing else would improve your chances at the scoring.", "g28-score")
    if place != before:
        was, now = (_danger(start, state.places, fighter) for state in (start, end))
        if was and not now:
            return Line(f"On {place} no enemy on the board can attack it next turn.", "g28-range")
        if was - now >= _WORTH_SAYING:
            text = f"The best attack on it falls from {percent(was)} to {percent(now)}."
            return Line(text, "g28-banish")
    return for_square(end, fighter)


def for_square(state: State, fighter: int) -> Line:
    """What is good about where a fighter now stands."""
    place, side = state.places[fighter], state.setup.side_of[fighter]
    if place == ETHER:
        return Line("In the Ether it cannot be attacked, and it can come back.", "g28-return")
    around = state.setup.board.around[place]
    friends, foes = (
        sum(state.places[other] in around for other in state.on_board(each))
        for each in (side, side.other)
    )
    if guard := friends * state.options.ally_bonus:
        text = f"It has {counted(friends, 'ally', 'allies')} next to it"
        return Line(f"{text}, for {signed(guard)} in defence.", "g28-defence-allies")
    if foes:
        return Line("With an enemy next to it, it will not wander.", "g28-wander-who")
    risk = _risk(state, fighter, _LATER_WANDERS)
    text = f"From {place}, the chance of leaving the board within {_LATER_WANDERS} wanders"
    verdict = " On balance no other choice does better." if risk > _WORTH_SAYING else ""
    return Line(f"{text} is {percent(risk)}.{verdict}", "g28-wander-off")


def _risk(state: State, fighter: int, wanders: int) -> Fraction:
    faction = state.setup.factions[state.setup.side_of[fighter]]
    return odds.wander_off(state.places[fighter], wanders, faction, options=state.options)


def _danger(state: State, places: tuple[str, ...], fighter: int) -> float:
    """The best chance that an enemy on the board would have against a fighter, were it their go."""
    reply = state._replace(places=places, turn=state.turn + 1, phase=CHOOSING)
    attacks = (line for line in approaches(reply, fighter) if places[line.attack.attacker] != ETHER)
    return max((float(odds.chance(line.attack.matchup(line.state))) for line in attacks), default=0)
