"""The game in words: what is to be done next, and what each step did."""

from gaolkit.gaol72.engine import activation, blows, deployment, objectives, speed_steps, terrain
from gaolkit.gaol72.engine.attack import Attacking, Fleeing, Saving
from gaolkit.gaol72.engine.blows import Blow, Save
from gaolkit.gaol72.engine.position import Position
from gaolkit.gaol72.engine.speed_steps import speed
from gaolkit.gaol72.engine.steps import STOP, Activate, Attack, Deploy, Move, Step
from gaolkit.gaol72.engine.tables import DIE
from gaolkit.kit.rules import BLACK, WHITE, Line, Roll
from gaolkit.kit.text import counted, no_words

_TO_DO = {
    "fresh": "may move or attack",
    "moved": "may attack or move again",
    "attacked": "may still move",
}


def above(value: int) -> str:
    """The faces that beat a value, as players say it."""
    return f"a {DIE}" if value + 1 == DIE else f"{value + 1} or more"


def up_to(face: int) -> str:
    return "a 1" if face == 1 else f"{face} or less"


def prompt(state: Position) -> Line:
    """What has to be done next, or the result."""
    phase, name, minis = state.phase, state.setup.name, state.setup.minis
    options = state.options
    match phase:
        case terrain.RollingTerrain():
            text = f"Roll a file and a rank for an {terrain.next_piece(state)}."
        case deployment.RollingToDeploy():
            text = "Roll off to see who places first."
        case deployment.Deploying(side) if deployment.is_crowded(state, side):
            text = f"{side}: no square is clear of objectives and enemies, so both bans are lifted."
        case deployment.Deploying(side):
            text = f"{side}: place a mini, not next to an objective or an enemy."
        case speed_steps.RollingForStep():
            text = f"Both sides have minis of Speed {speed(state)}: roll off."
        case speed_steps.Choosing(side):
            text = f"{side}: pick a mini of Speed {speed(state)}."
        case activation.Acting(mini, stage):
            text = f"{name(mini)} {_TO_DO[stage]}."
        case Attacking(attacker, target):
            needed = above(min(minis[attacker].attack, options.critical_roll - 1))
            text = f"{name(attacker)} needs {needed} to hit {name(target)}."
        case Saving(mini=mini) if minis[mini].speed < DIE:
            parry = f", and parries on {above(options.parry_roll - 1)}"
            text = f"{name(mini)} needs {above(minis[mini].speed)} to save"
            text += f"{parry}." if phase.may_parry(state) else "."
        case Saving(mini=mini) if phase.may_parry(state):
            text = f"{name(mini)} cannot save, but parries on {above(options.parry_roll - 1)}."
        case Saving(mini=mini):
            text = f"{name(mini)} cannot save. Roll to see whether the hit is brutal."
        case Fleeing():
            text = f"Roll for {name(phase.roller)}, who runs on {up_to(options.flight_roll)}."
        case objectives.Over():
            return _result(state)
        case _:
            raise no_words(phase)
    return Line(text, phase.rule)


def events(state: Position, step: Step, after: Position) -> list[Line]:
    lines = [_rolled(state, step, after)] if isinstance(step, Roll) else _chosen(state, step)
    if speed(after) and (after.round != state.round or not speed(state)):
        lines.append(Line(f"Round {after.round} begins.", "g72-speed-steps"))
    return lines


def _chosen(state: Position, step: Step) -> list[Line]:
    name, side = state.setup.name, state.to_act
    assert side is not None
    if isinstance(step, Deploy | Activate):
        who = name(state.setup.numbered(side, step.number))
        if isinstance(step, Activate):
            return [Line(f"Speed {speed(state)}: {who} acts.", "g72-speed-steps")]
        if there := state.terrain.on(step.square):
            return [Line(f"{who} starts on the {there} on {step.square}.", "g72-deploy-on-terrain")]
        return [Line(f"{who} starts on {step.square}.", "g72-deploy")]
    if not isinstance(state.phase, activation.Acting):
        raise no_words(state.phase, step)
    who = name(state.phase.mini)
    if isinstance(step, Move):
        onto = "the objective on " if step.square in state.terrain.objectives else ""
        return [Line(f"{who} moves to {onto}{step.square}.", "g72-move")]
    if isinstance(step, Attack):
        return [Line(f"{who} attacks {name(state.places.index(step.square))}.", "g72-range")]
    if step is not STOP:
        raise no_words(state.phase, step)
    idle = state.phase.stage is activation.FRESH
    return [Line(f"{who} does {'nothing' if idle else 'no more'}.", "g72-activate")]


def _rolled(state: Position, roll: Roll, after: Position) -> Line:
    phase, name, face = state.phase, state.setup.name, roll.faces[0]
    match phase:
        case terrain.RollingTerrain():
            square = terrain.square_at(state.setup.board, roll.faces)
            return Line(f"An {terrain.next_piece(state)} goes on {square}.", phase.rule)
        case Attacking(attacker, target):
            result = phase.result(state, face)
            if result is Blow.CRITICAL:
                return Line(f"A critical hit: {name(target)} is slain.", "g72-critical")
            deed = "hits" if result is Blow.HIT else "misses"
            return Line(f"{name(attacker)} {deed}.", "g72-hit")
        case Saving():
            return _saved(state, phase, face)
        case Fleeing():
            deed = "runs away" if blows.runs(face, state.options) else "stands firm"
            return Line(f"{name(phase.roller)} {deed}.", phase.rule)
        case deployment.RollingToDeploy():
            return Line(f"{after.to_act} places first.", phase.rule)
        case speed_steps.RollingForStep():
            return Line(f"{after.to_act} goes first at Speed {speed(state)}.", phase.rule)
    raise no_words(phase, roll)


def _saved(state: Position, saving: Saving, face: int) -> Line:
    who = state.setup.name(saving.mini)
    match saving.result(state, face):
        case Save.PARRY:
            return Line(f"{who} parries, and hits {state.setup.name(saving.foe)}.", "g72-parry")
        case Save.BRUTAL:
            return Line(f"A brutal hit: {who} is slain.", "g72-brutal")
        case Save.SAVED:
            return Line(f"{who} saves.", "g72-save")
    return Line(f"{who} fails to save, and is slain.", "g72-save")


def _result(state: Position) -> Line:
    low, high = sorted(len(objectives.held(state, side)) for side in (WHITE, BLACK))
    if (winner := objectives.leader(state)) is None:
        each = f"each side holds {counted(high, 'objective')}" if high else "no objective is held"
        return Line(f"A draw: {each}.", "g72-end")
    return Line(f"{winner} wins, holding {counted(high, 'objective')} to {low}.", "g72-end")
