"""The "Now" line of a position: what is being waited for, even in the middle of an attack."""

from gaolkit.gaol28.engine.activation import FRESH, MOVED, Acting, Choosing, Returning, Stage
from gaolkit.gaol28.engine.attack import Attacking, Bidding
from gaolkit.gaol28.engine.collection import Collecting, Over
from gaolkit.gaol28.engine.deployment import Deploying, RollingToDeploy, RollingToStart
from gaolkit.gaol28.engine.matchup import open_bid
from gaolkit.gaol28.engine.phase import ETHER, RESERVE, AnyPhase
from gaolkit.gaol28.engine.position import P, Position
from gaolkit.gaol28.engine.steps import Attack
from gaolkit.gaol28.engine.tables import WANDER_DIE
from gaolkit.gaol28.engine.wandering import Steering, Wandering
from gaolkit.kit.checks import MalformedInput, one_of, shown, whole
from gaolkit.kit.rules import WHITE, side_named
from gaolkit.kit.text import no_words, require

_STAGES = {stage.value: stage for stage in Stage}


def phase_text(state: Position) -> str:
    tag = state.setup.tag
    match state.phase:
        case RollingToDeploy():
            return "roll-off to deploy"
        case Deploying(side):
            return f"deploying {side}"
        case RollingToStart():
            return "roll-off to start"
        case Choosing():
            return "choosing"
        case Returning(fighter):
            return f"returning {tag(fighter)}"
        case Acting(fighter, stage):
            return f"acting {tag(fighter)} {stage}"
        case Attacking() as attack:
            return f"attacking {_attack_text(state, attack)}"
        case Bidding(attack, lead, bought):
            return (
                f"bidding {_attack_text(state, attack)} lead {lead} bought {bought[0]} {bought[1]}"
            )
        case Wandering(queue):
            return f"wandering {' '.join(map(tag, queue))}"
        case Steering(queue, faces):
            return f"steering {' '.join(map(tag, queue))} rolled {faces[0]} {faces[1]}"
        case Collecting(side):
            return f"collecting {side}"
        case Over():
            return "over"
    raise no_words(state.phase)


def parse_phase(text: str, state: P) -> P:
    """Move `state`, which is at the start of a turn, on to the phase that `text` names."""
    match text.lower().split():
        case ["roll-off", "to", "deploy"]:
            return _before_play(state, RollingToDeploy())
        case ["deploying", side]:
            return _before_play(state, Deploying(side_named(side)))
        case ["roll-off", "to", "start"]:
            return _before_play(state, RollingToStart())
        case ["choosing"]:
            return state
        case ["returning", tag]:
            return state._entering(Returning(_own(state, tag, on_board=False)))
        case ["acting", tag, stage]:
            acting = Acting(_own(state, tag), one_of(stage, "a stage", _STAGES))
            require(acting.actions(state), "a fighter that must move has nowhere to go")
            return state._entering(acting)
        case ["attacking", attacker, target, stance, "then", then]:
            return state._entering(_attack(state, attacker, target, stance, then))
        case ["bidding", attacker, target, stance, "then", then, "lead", lead, "bought", a, d]:
            attack = _attack(state, attacker, target, stance, then)
            return state._entering(_bidding(state, attack, lead, a, d))
        case ["wandering", *tags] if tags:
            return state._entering(Wandering(_queue(state, tags)))
        case ["steering", *tags, "rolled", first, second] if tags:
            faces = tuple(whole(face, "A wander roll", 1, WANDER_DIE) for face in (first, second))
            rolled = state._entering(Wandering(_queue(state, tags))).apply(state.step_for(faces))
            require(isinstance(rolled.phase, Steering), "both rolls lead to the same place")
            return rolled
        case ["collecting", side]:
            return state._replace(turn=2 * state.options.turns, phase=Collecting(side_named(side)))
        case ["over"]:
            return state._replace(turn=2 * state.options.turns, phase=Over())
    raise MalformedInput(f"{shown(text)} is not a moment in a game, such as 'choosing'.")


def _before_play(state: P, phase: AnyPhase) -> P:
    require(state.turn == 0 and state.first is WHITE, "play starts only after both roll-offs")
    if isinstance(phase, RollingToStart):
        return state._entering(phase)
    places = tuple(RESERVE if place == ETHER else place for place in state.places)
    waiting = state._replace(places=places, phase=phase)
    require(waiting.is_chance or waiting.actions(), "that side has nobody left to place")
    return waiting


def _own(state: Position, tag: str, on_board: bool = True) -> int:
    tags = {state.setup.tag(f).lower(): f for f in state.setup.members[state.active]}
    fighter = one_of(tag, f"one of {state.active}'s fighters", tags)
    where = "in the Ether" if on_board else "on the board"
    require((state.places[fighter] != ETHER) == on_board, f"{tag.upper()} is {where}")
    return fighter


def _queue(state: Position, tags: list[str]) -> tuple[int, ...]:
    queue = [_own(state, tag) for tag in tags]
    require(queue == sorted(set(queue)), "fighters wander once each, in warband order")
    return tuple(queue)


def _attack_text(state: Position, attack: Attacking) -> str:
    fighters = f"{state.setup.tag(attack.attacker)} {state.setup.tag(attack.target)}"
    then = attack.then.stage if isinstance(attack.then, Acting) else "done"
    return f"{fighters} {'stance' if attack.stance else 'plain'} then {then}"


def _attack(state: Position, attacker: str, target: str, stance: str, then: str) -> Attacking:
    """Find the attack among those that the rules allow, so that none is made up."""
    for stage in FRESH, MOVED:
        acting = state._entering(Acting(_own(state, attacker), stage))
        for step in acting.actions():
            if isinstance(step, Attack):
                attack = acting.apply(step).phase
                assert isinstance(attack, Attacking)
                if (
                    _attack_text(state, attack).lower()
                    == f"{attacker} {target} {stance} then {then}"
                ):
                    return attack
    raise MalformedInput("The position cannot arise: the rules do not allow that attack.")


def _bidding(
    state: Position, attack: Attacking, lead: str, attacker: str, defender: str
) -> Bidding:
    most = state.options.bids
    rolled = whole(lead, "The lead", -most - 1, most)
    bought = whole(attacker, "A bid", 0, most), whole(defender, "A bid", 0, most)
    if bid := open_bid(rolled, bought, state.options):
        return Bidding(attack, rolled, bought, bid)
    raise MalformedInput("The position cannot arise: no bid would turn that result.")
