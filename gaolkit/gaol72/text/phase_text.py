"""The "Now" line of a position: what is being waited for, even in the middle of an attack."""

from gaolkit.gaol72.engine import speed_steps
from gaolkit.gaol72.engine.activation import Acting, Stage, attacking, targets
from gaolkit.gaol72.engine.attack import Attacking, Fleeing, Saving
from gaolkit.gaol72.engine.deployment import Deploying, RollingToDeploy, resumed
from gaolkit.gaol72.engine.objectives import Over
from gaolkit.gaol72.engine.phase import RESERVE, SLAIN
from gaolkit.gaol72.engine.position import P, Position
from gaolkit.gaol72.engine.speed_steps import Choosing
from gaolkit.gaol72.engine.terrain import RollingTerrain, next_piece
from gaolkit.kit.checks import MalformedInput, one_of, shown
from gaolkit.kit.rules import side_named
from gaolkit.kit.text import no_words, require

_STAGES = {stage.value: stage for stage in Stage}
_THEN = {"move": True, "done": False}


def phase_text(state: Position) -> str:
    tag = state.setup.tag
    match state.phase:
        case RollingTerrain():
            return "terrain"
        case RollingToDeploy():
            return "roll-off to deploy"
        case Deploying(side):
            return f"deploying {side}"
        case speed_steps.RollingForStep():
            return "roll-off to act"
        case Choosing(side):
            return f"choosing {side}"
        case Acting(mini, stage):
            return f"acting {tag(mini)} {stage}"
        case Attacking() as attack:
            return _attack_text(state, attack)
        case Saving(attack, mini):
            return f"{_attack_text(state, attack)} saving {tag(mini)}"
        case Fleeing(attack, queue):
            return f"{_attack_text(state, attack)} fleeing {' '.join(map(tag, queue))}"
        case Over():
            return "over"
    raise no_words(state.phase)


def _attack_text(state: Position, attack: Attacking) -> str:
    minis = " ".join(map(state.setup.tag, (attack.attacker, attack.target)))
    return f"attacking {minis} then {'move' if attack.then else 'done'}"


def is_before_play(text: str) -> bool:
    return text.lower().split()[:1] == ["terrain"] or "deploy" in text.lower()


def parse_phase(text: str, state: P) -> P:
    """Move a position that has just been set out on to the phase that `text` names."""
    require(RESERVE in state.places or not is_before_play(text), "nobody is left to place")
    match text.lower().split():
        case [] | ["roll-off", "to", "deploy"]:
            return resumed(state)
        case ["terrain"]:
            require(set(state.places) == {RESERVE}, "terrain is laid before any mini is placed")
            require(next_piece(state), "all the terrain is already laid")
            return state._entering(RollingTerrain())
        case ["deploying" | "choosing", side]:
            return resumed(state, side_named(side))
        case ["roll-off", "to", "act"]:
            tied = resumed(state)
            require(tied.is_chance, "only one side has minis at the next Speed")
            return tied
        case ["acting", tag, stage]:
            mini = _actor(state, tag)
            require(
                state.places[mini] in state.setup.board.xy, f"{tag.upper()} is not on the board"
            )
            return state._activating(mini, Acting(mini, one_of(stage, "a stage", _STAGES)))
        case ["attacking", attacker, target, "then", then, *rest]:
            move_left = one_of(then, "what follows an attack", _THEN)
            attack = attacking(_actor(state, attacker), state.setup.find(target), move_left)
            return state._activating(attack.attacker, _during(state, attack, rest))
        case ["over"]:
            return state._replace(round=state.options.rounds, acted=frozenset(), phase=Over())
    raise MalformedInput(f"{shown(text)} is not a moment in a game, such as 'choosing White'.")


def _actor(state: Position, tag: str) -> int:
    mini, minis = state.setup.find(tag), state.setup.minis
    faster = [m for m in speed_steps.ready(state) if minis[m].speed > minis[mini].speed]
    require(not faster, f"a faster mini acts before {tag.upper()}")
    return mini


def _during(state: Position, attack: Attacking, words: list[str]) -> Attacking | Saving | Fleeing:
    setup, pair = state.setup, (attack.attacker, attack.target)
    require(setup.side_of[pair[0]] is not setup.side_of[pair[1]], "a mini attacks only enemies")
    standing = [mini for mini in pair if state.places[mini] in state.setup.board.xy]
    if words[:1] == ["fleeing"] and words[1:]:
        victims = [mini for mini in pair if state.places[mini] == SLAIN]
        require(len(victims) == len(standing) == 1, "flight follows the slaying of one of the two")
        queue = [setup.find(tag) for tag in words[1:]]
        allies = state.on_board(setup.side_of[victims[0]])
        require(queue == allies[-len(queue) :], "the victim's allies roll in warband order")
        return Fleeing(attack, tuple(queue))
    in_range = len(standing) == 2 and attack.target in targets(state, attack.attacker)
    require(in_range, "the target is not in range")
    if not words:
        return attack
    require(len(words) == 2 and words[0] == "saving", "an attack goes on to saving or fleeing")
    mini = setup.find(words[1])
    parried = mini == attack.attacker and attack.is_adjacent(state)
    require(mini == attack.target or parried, f"{words[1].upper()} has not been hit")
    return Saving(attack, mini)
