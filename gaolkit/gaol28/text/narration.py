"""The game in words: what is to be done next, and what each step did."""

from gaolkit.gaol28.engine import activation, collection, deployment, turns, wandering
from gaolkit.gaol28.engine.attack import Attacking, Bidding
from gaolkit.gaol28.engine.factions import Perk, perk_rule
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.engine.position import Position
from gaolkit.gaol28.engine.profiles import DOING, STANCE_RULES
from gaolkit.gaol28.engine.steps import BID, OFF, PASS, Deploy, Move, Return, Step, TakeRoll
from gaolkit.kit.rules import BLACK, WHITE, Line, Roll, RollingOff, ahead
from gaolkit.kit.text import counted, listed, no_words

_TO_DO = {
    "fresh": ("may move or attack", "g28-activate"),
    "moved": ("may attack or move again", "g28-activate"),
    "returned": ("may attack or move", "g28-return"),
    "attacked": ("may still move", "g28-activate"),
    "withdrawing": ("must now move", "g28-skirmisher"),
}


def prompt(state: Position) -> Line:
    """What has to be done next, or the result."""
    phase, name = state.phase, state.setup.name
    match phase:
        case deployment.RollingToDeploy():
            return Line("Roll off to see who places first.", phase.rule)
        case deployment.Deploying(side):
            return Line(f"{side}: place a fighter on any empty square.", phase.rule)
        case deployment.RollingToStart():
            return Line("Roll off to see who starts.", phase.rule)
        case activation.Choosing():
            return Line(f"{state.active}: pick a fighter to activate.", phase.rule)
        case activation.Returning(fighter):
            price = counted(activation.return_debt(state), "Debt")
            return Line(f"Put {name(fighter)} on an edge square, for {price}.", _return_rule(state))
        case activation.Acting(fighter, stage):
            to_do, rule = _TO_DO[stage]
            if stage is activation.RETURNED and not state.options.return_attack:
                to_do = "may move once more"
            return Line(f"{name(fighter)} {to_do}.", rule)
        case Attacking(attacker, target):
            return Line(f"Roll for {name(attacker)} against {name(target)}.", phase.rule)
        case Bidding(attack, bid=bid):
            aim = f"{'banish' if bid.by_attacker else 'save'} {name(attack.target)}"
            return Line(f"{state.to_act}: take {counted(bid.price, 'Debt')} to {aim}?", phase.rule)
        case wandering.Wandering(queue):
            return Line(f"Roll for {name(queue[0])} to wander.", phase.rule)
        case wandering.Steering(queue):
            rule = perk_rule(state.setup.factions[state.active], Perk.TWO_WANDER_ROLLS)
            return Line(f"{state.active}: pick the roll that {name(queue[0])} wanders by.", rule)
        case collection.Collecting(side):
            debts = counted(state.debts[side], "Debt")
            return Line(f"{side} owes {debts}: roll for the collection.", phase.rule)
        case collection.Over():
            return _result(state)
    raise no_words(phase)


def events(state: Position, step: Step, after: Position) -> list[Line]:
    phase, name = state.phase, state.setup.name
    match phase, step:
        case RollingOff(), Roll(faces):
            deed = "starts" if isinstance(phase, deployment.RollingToStart) else "places first"
            return [Line(f"{ahead(*faces)} wins the roll-off and {deed}.", phase.rule)]
        case deployment.Deploying(side), Deploy(number, square):
            fighter = state.setup.numbered(side, number)
            return [Line(f"{name(fighter)} is placed on {square}.", phase.rule)]
        case activation.Choosing(), _:
            return [_choice(state, step, after)]
        case activation.Returning(fighter), Return(square):
            price = counted(activation.return_debt(state), "Debt")
            return [Line(f"{name(fighter)} returns on {square} for {price}.", _return_rule(state))]
        case activation.Acting(fighter), _:
            return [_deed(name(fighter), step, after)]
        case Attacking(), Roll(faces):
            return [_totals(state, phase, faces), *_outcome(phase, after)]
        case Bidding(attack, bid=bid), _:
            deed = f"takes {counted(bid.price, 'Debt')} to turn the result"
            said = f"{state.to_act} {deed if step is BID else 'does not bid'}."
            return [Line(said, phase.rule), *_outcome(attack, after)]
        case wandering.Wandering(queue), Roll() if isinstance(after.phase, wandering.Steering):
            return [Line(f"{name(queue[0])} has two rolls to pick from.", prompt(after).rule)]
        case (wandering.Wandering(queue), Roll()) | (wandering.Steering(queue), TakeRoll()):
            return [_wander(state, queue[0], after)]
        case collection.Collecting(side), Roll((face,)):
            taken = [name(fighter) for fighter in collection.claimed(state, side, face)]
            debts = state.debts[side]
            total = f"{side} rolls {face} + {counted(debts, 'Debt')} = {face + debts}"
            return [Line(f"{total}: the Darkness takes {listed(taken) or 'nobody'}.", phase.rule)]
    raise no_words(phase, step)


def _choice(state: Position, step: Step, after: Position) -> Line:
    turn = f"Turn {turns.turn_number(state)}"
    if step is PASS:
        return Line(f"{turn}: {state.active} passes.", "g28-activate")
    assert isinstance(after.phase, activation.Acting | activation.Returning)
    return Line(f"{turn}: {state.setup.name(after.phase.fighter)} is activated.", "g28-activate")


def _deed(name: str, step: Step, after: Position) -> Line:
    if isinstance(step, Move):
        return Line(f"{name} moves to {step.square}.", "g28-move")
    if step is OFF:
        return Line(f"{name} steps off the board into the Ether.", "g28-exit")
    if not isinstance(attack := after.phase, Attacking):
        return Line(f"{name} stops.", "g28-activate")
    text = f"{name} attacks {after.setup.name(attack.target)}"
    if attack.stance:
        stance = after.setup.stance_of[attack.attacker]
        return Line(f"{text}, {DOING[stance]}.", STANCE_RULES[stance])
    return Line(f"{text}.", "g28-range")


def _totals(state: Position, attack: Attacking, faces: tuple[int, ...]) -> Line:
    ours, theirs = (
        f"{face} + {bonus} = {face + bonus}" if bonus else str(face)
        for face, bonus in zip(faces, attack.matchup(state).bonuses, strict=True)
    )
    return Line(f"Attack {ours}, defence {theirs}.", "g28-dice")


def _outcome(attack: Attacking, after: Position) -> list[Line]:
    if isinstance(after.phase, Bidding):
        return []
    fate = "is banished to the Ether" if after.places[attack.target] == ETHER else "holds"
    return [Line(f"{after.setup.name(attack.target)} {fate}.", "g28-banish")]


def _wander(state: Position, fighter: int, after: Position) -> Line:
    name, place = state.setup.name(fighter), after.places[fighter]
    if place == ETHER:
        return Line(f"{name} wanders off the board into the Ether.", "g28-wander-off")
    if place == state.places[fighter]:
        return Line(f"{name} is blocked and stays on {place}.", "g28-wander-blocked")
    return Line(f"{name} wanders to {place}.", "g28-wander-roll")


def _return_rule(state: Position) -> str:
    return "g28-last-return" if turns.is_last(state) else "g28-return"


def _result(state: Position) -> Line:
    low, high = sorted((state.score(WHITE), state.score(BLACK)))
    winner = collection.leader(state)
    verdict = "A draw" if winner is None else f"{winner} wins"
    return Line(f"{verdict}, {high} to {low}.", "g28-score")
