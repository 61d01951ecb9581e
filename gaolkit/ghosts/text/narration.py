"""A battle in words: what has to be done next, and what a step did."""

from __future__ import annotations

from collections.abc import Iterator

from gaolkit.ghosts.engine.command import Choosing, Commanding, Over, both_led, victor
from gaolkit.ghosts.engine.deployment import Deploying, RollingOff
from gaolkit.ghosts.engine.fights import is_long_shot
from gaolkit.ghosts.engine.melees import FallingBack, Fighting, Pairing, PickingMelee, retreats
from gaolkit.ghosts.engine.orders import Ordering
from gaolkit.ghosts.engine.position import Position
from gaolkit.ghosts.engine.shooting import Removing, Saving, Shooting
from gaolkit.ghosts.engine.stacks import minus
from gaolkit.ghosts.engine.steps import (
    END,
    STAY,
    Activate,
    Best,
    Fire,
    Go,
    Lose,
    Pair,
    Resolve,
    Saves,
    Step,
    Successes,
    Take,
)
from gaolkit.ghosts.engine.tables import DIE
from gaolkit.ghosts.engine.verdict import Verdict
from gaolkit.kit.rules import BLACK, SIDES, WHITE, Die, Line, Roll, Side, Square
from gaolkit.kit.text import counted, listed, no_words, signed


def prompt(state: Position) -> Line:
    """What has to be done next, or the result."""
    return Line(_prompt(state), state.phase.rule)


def _prompt(state: Position) -> str:
    side, phase = state.to_act, state.phase
    match phase:
        case RollingOff():
            return "Roll off. The winner deploys first and starts."
        case Deploying():
            return f"{side} has {counted(len(phase.waiting(state)), 'figure')} to deploy."
        case Commanding():
            dice = counted(len(state.dice()), "die", "dice")
            flares = " and for its flares" * (len(state.dice()) > state.leaders(state.active))
            return f"{state.active} rolls {dice} for command, one for each leader{flares}."
        case Choosing():
            return f"{side} has {counted(state.actions_left, 'action')}: pick a square."
        case Ordering(square, moved=True):
            left = counted(len(phase.waiting(state)), "figure")
            return f"{side} has {left} on {square} still to move, or to stay."
        case Ordering(square):
            return f"{side} moves{' or fires' * bool(phase.targets(state))} from {square}."
        case Shooting(_, square):
            needed = state.options.success
            return f"{state.active} rolls {len(state.dice())} D6 at {square}, needing {needed}+."
        case Saving(_, hits):
            needed = phase.needed(state)
            return f"{state.active.other} rolls to save {counted(hits, 'hit')}, needing {needed}+."
        case Removing(square, kills):
            return f"{side} chooses {counted(kills, 'figure')} to lose on {square}."
        case PickingMelee():
            return f"{side} picks the next melee: {listed(state.unfought, 'or')}."
        case Pairing(_, lineup):
            return f"{side} has {counted(len(lineup.spare), 'figure')} to pair with opponents."
        case Fighting(_, lineup, winners):
            stacks, bonuses = lineup.sides(phase.fight), lineup.bonuses(phase.fight, state.setup)
            white, black = (
                f"{state.setup.names(who, stack)} ({signed(bonus)})"
                for who, stack, bonus in zip(SIDES, stacks, bonuses, strict=True)
            )
            return f"Fight {len(winners) + 1} of {len(lineup.fights)}: {white} against {black}."
        case FallingBack(square):
            return f"{side} falls back from {square}: pick a square."
        case Over():
            return _result(state)
    raise no_words(phase)


def _result(state: Position) -> str:
    winner = victor(state)
    if not both_led(state):
        if winner is None:
            return "A draw: neither side has a leader left."
        return f"{winner} wins: {winner.other} has no leader left."
    if winner is None:
        return f"A draw: both armies have a size of {state.score(WHITE)}."
    return f"{winner} wins on size, {state.score(winner)} to {state.score(winner.other)}."


def events(state: Position, step: Step, after: Position) -> Iterator[Line]:
    side, phase, rule = state.active, state.phase, state.phase.rule
    match phase, step:
        case RollingOff(), Roll():
            yield Line(f"{after.first} wins the roll-off.", rule)
        case Deploying(placer, held), Go(square):
            names = state.setup.names(placer, held or phase.waiting(state))
            yield Line(f"{placer} deploys {names} on {square}.", rule)
        case Commanding(), Best(face):
            leaders = counted(state.leaders(side), "leader")
            text = f"Turn {state.turn_number}: {side} has {counted(face, 'action')} from {leaders}."
            yield Line(text, rule, ((Die(DIE, side), face),))
        case Choosing(), _ if step is END:
            yield Line(f"{side} ends the turn.", rule)
        case Ordering(source, held), Go(square):
            moving = counted(len(held or phase.waiting(state)), "figure")
            verb = "charges with" if state.stack(side.other, square) else "moves"
            yield Line(f"{side} {verb} {moving} from {source} to {square}.", rule)
        case Ordering(source), Fire(square):
            yield Line(f"{side} fires from {source} at {square}.", "gh-fire")
        case Ordering(source), _ if step is STAY:
            staying = counted(len(phase.waiting(state)), "figure")
            yield Line(f"{side} keeps {staying} on {source}.", rule)
        case Shooting(), Successes(count):
            volley = phase.volley(state)
            hits = volley.hits(count)
            capped = ", all that the Kill Rate allows" * (hits < count // volley.distance)
            yield Line(
                f"{counted(count, 'success', 'successes')} from {volley.fire_power} D6, "
                f"divided by range {volley.distance}: {counted(hits, 'hit')}{capped}.",
                rule,
            )
        case Saving(_, hits), Saves(count):
            cover = str(phase.cover(state)).capitalize()
            yield Line(f"{cover} cover saves {count} of {counted(hits, 'hit')}.", rule)
        case Fighting(square), Roll():
            yield _fight(state, phase, step)
            if verdict := phase.verdict(state, step):
                yield from _verdict(state, square, verdict)
        case FallingBack(source, loser), Go(square):
            yield Line(f"{loser} falls back from {source} to {square}.", rule)
        case _, Activate() | Take() | Lose() | Pair() | Resolve():
            pass  # these are told by what they lead to
        case _:
            raise no_words(phase, step)
    if isinstance(phase, Shooting | Saving | Removing):
        victim, square = side.other, phase.square
        if dead := minus(state.stack(victim, square), after.stack(victim, square)):
            yield Line(f"{victim} loses {state.setup.names(victim, dead)}.", "gh-volley")


def _fight(state: Position, phase: Fighting, roll: Roll) -> Line:
    winner = phase.after(state, roll)[-1]
    loser = winner.other
    stacks = phase.lineup.sides(phase.fight)
    bonuses = phase.lineup.bonuses(phase.fight, state.setup)
    ours, theirs = roll.faces[winner], roll.faces[loser]
    how = f"{ours + bonuses[winner]} beats {theirs + bonuses[loser]}".replace("-", "−")
    rule = "gh-outnumbered" if len(phase.fight.group) > 1 else "gh-fight"
    if is_long_shot(ours, theirs, bonuses[winner] - bonuses[loser]):
        how, rule = f"A {DIE} against a 1", "gh-long-shot"
    place = f" on {phase.square}" * (not phase.winners)
    dead = state.setup.names(loser, stacks[loser])
    return Line(f"{how}{place}: {loser} loses {dead}.", rule)


def _verdict(state: Position, square: Square, verdict: Verdict) -> Iterator[Line]:
    loser = verdict.loser
    if loser is None:
        then = "They fight again" if state.options.equal_losses == "again" else "Both stay"
        yield Line(
            f"Each side has {len(verdict[BLACK].dead)} dead on {square}. {then}.", "gh-loser"
        )
        return
    ours, theirs = verdict[loser], verdict[loser.other]
    dead = f"{len(ours.dead)} dead to {len(theirs.dead)}"
    yield Line(f"{loser} loses the melee on {square}, with {dead}.", "gh-loser")
    if ours.alive:
        yield _fate(state, square, verdict, loser)


def _fate(state: Position, square: Square, verdict: Verdict, loser: Side) -> Line:
    sizes = f"Size {verdict[loser].size} against {verdict[loser.other].size}".replace("-", "−")
    left = counted(len(verdict[loser].alive), "more figure")
    if verdict.wiped_out:
        return Line(f"{sizes}: {loser} is wiped out, and loses {left}.", "gh-wipe-out")
    if retreats(state, loser, square):
        return Line(f"{sizes}: {loser} is not the smaller, and falls back.", "gh-fall-back")
    return Line(f"{sizes}, but {loser} has nowhere to fall back, and loses {left}.", "gh-fall-back")
