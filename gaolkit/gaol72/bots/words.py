"""The coach's words for Gaol72: an activation as an order, and what speaks for it."""

from collections.abc import Iterator, Sequence

from gaolkit.gaol72 import State, odds
from gaolkit.gaol72.bots.lookahead import walks
from gaolkit.gaol72.bots.scoring import Gaol72Scoring, is_near_the_end
from gaolkit.gaol72.engine.attack import Attacking, Saving
from gaolkit.gaol72.engine.phase import RESERVE
from gaolkit.gaol72.engine.steps import STOP, Activate, Attack, Deploy, Move
from gaolkit.gaol72.engine.tables import DIE
from gaolkit.kit.coach import Analysis, CoachWords
from gaolkit.kit.rules import Game, Line, Step
from gaolkit.kit.text import counted, listed, percent

_SCORING = Gaol72Scoring()
_WORTH_SAYING = 0.01
"""A smaller difference between two plans' chances is called none."""
_MOST_NAMED = 2


class _Analysis(Analysis):
    def is_near_the_end(self, state: State) -> bool:
        return is_near_the_end(state)


class Words(CoachWords[State]):
    analysis = _Analysis()

    def goes_on(self, before: State, after: State) -> bool:
        return after.actor is not None

    def order(self, plan: Game[State]) -> str:
        setup, mini, end = plan.start.setup, _mini_of(plan), plan.state
        name, path = setup.name(mini), [s.square for s in plan.steps if isinstance(s, Move)]
        if isinstance(plan.steps[0], Deploy):
            return f"Place {name} on {end.places[mini]}."
        moving = f"Move {name} to {' and then '.join(path)}"
        if isinstance(end.phase, Attacking):
            target = f"{setup.name(end.phase.target)} on {end.places[end.phase.target]}"
            return f"{moving}, then attack {target}." if path else f"Attack {target} with {name}."
        if path:
            return f"{moving}."
        return f"Keep {name} on {end.places[mini]}." if STOP in plan.steps else f"Activate {name}."

    def reasons(self, plan: Game[State]) -> Sequence[Line]:
        mini, start, end = _mini_of(plan), plan.start, plan.state
        standing = [*_for_standing(start, end, mini)]
        if not isinstance(attack := end.phase, Attacking):
            return standing[:2] or [_for_the_rest(plan, mini)]
        if start.places[mini] == end.places[mini]:
            return [*_for_attacking(end, attack)]
        return [*_for_attacking(end, attack), _for_moving_first(plan, attack, standing)]

    def rolled(self, state: State, roll: Step) -> str:
        told = super().rolled(state, roll)
        if isinstance(saving := state.phase, Saving):
            deed = "has hit" if saving.mini == saving.attack.target else "has parried"
            return f"{state.setup.name(saving.foe)} {deed}. {told}"
        return told

    def when(self, state: State) -> str:
        if self.is_setup(state):
            return "Deployment"
        return f"Round {state.round}" + (f", Speed {state.speed}" if state.speed else "")

    def is_setup(self, state: State) -> bool:
        return RESERVE in state.places


WORDS = Words()


def _mini_of(plan: Game[State]) -> int:
    start, first = plan.start, plan.steps[0]
    if start.actor is not None:
        return start.actor
    assert isinstance(first, Activate | Deploy)
    assert start.to_act is not None
    return start.setup.numbered(start.to_act, first.number)


def _for_attacking(state: State, attack: Attacking) -> Iterator[Line]:
    minis, critical = state.setup.minis, state.options.critical_roll
    hit = min(minis[attack.attacker].attack + 1, critical)
    save = minis[attack.target].speed + 1
    saving = f"{save}+ to save" if save <= DIE and hit < critical else "no save"
    slain, target = odds.pending(state), state.setup.name(attack.target)
    text = f"The chance to slay is {percent(slain['defender'])} ({hit}+ to hit, {saving})"
    risk = slain.get("attacker")
    yield Line(text + (f", and to die by a parry {percent(risk)}." if risk else "."), "g72-hit")
    if state.places[attack.target] in state.terrain.objectives:
        yield Line(f"{target} holds an objective.", "g72-end")
    elif attack.target not in state.acted:
        yield Line(f"{target} has yet to act.", "g72-speed-steps")
    if attack.then:
        yield Line("You can move afterwards.", "g72-activate")


def _for_moving_first(plan: Game[State], attack: Attacking, standing: list[Line]) -> Line:
    start, mini = plan.start, attack.attacker
    was, there = start.places[mini], start.places[attack.target]
    if start.setup.board.distance[was][there] > start.setup.minis[mini].attack:
        return Line("The move brings it into range.", "g72-range")
    if attack.is_adjacent(start) and not attack.is_adjacent(plan.state):
        return Line("Stepping back avoids a parry.", "g72-parry")
    return standing[0] if standing else _against(plan, Attack(there), f"attacking from {was}")


def _for_standing(start: State, end: State, mini: int) -> Iterator[Line]:
    """What a mini gains on its square, weightiest first."""
    setup, was, now = start.setup, start.places[mini], end.places[mini]
    name, side = setup.name(mini), setup.side_of[mini]
    enemies, is_last_round = end.on_board(side.other), _is_last_round(start)
    if now in end.terrain.objectives:
        yield Line(f"{name} holds the objective on {now}.", "g72-end")
    to_come = [enemy for enemy in enemies if not is_last_round or enemy not in start.acted]
    threats = [enemy for enemy in to_come if _can_attack(end, enemy, mini)]
    if escaped := [e for e in to_come if e not in threats and _can_attack(start, e, mini)]:
        yield Line(f"That is beyond a move and an attack by {_named(end, escaped)}.", "g72-range")
    elif to_come and not threats:
        yield Line(f"No enemy can reach {now} with a move and an attack.", "g72-range")
    if is_last_round:
        return
    friends = {end.places[friend] for friend in end.on_board(side)}
    ways = walks(setup.board, end.terrain).items()
    near = [(moves[now], goal, moves.get(was)) for goal, moves in ways if now in moves]
    away, goal, before = min((way for way in near if way[1] not in friends), default=(0, "", 0))
    moves_left = 2 * (start.options.rounds - start.round + (was == RESERVE))
    if 0 < away <= min(moves_left, before or away) and now not in end.terrain.objectives:
        yield Line(f"The objective on {goal} is {counted(away, 'move')} from {now}.", "g72-end")
    slower = [e for e in enemies if setup.minis[e].speed < setup.minis[mini].speed]
    prey = [e for e in slower if _can_attack(end, mini, e) and not _can_attack(start, mini, e)]
    if prey:
        yield Line(f"{name} now threatens {_named(end, prey)}, and is faster.", "g72-speed-steps")


def _for_the_rest(plan: Game[State], mini: int) -> Line:
    start, was = plan.start, plan.start.places[mini]
    if was not in (RESERVE, plan.state.places[mini]):
        return _against(plan, STOP, f"staying on {was}")
    if _is_last_round(start):
        return Line("This is the last round, and no move would improve the result.", "g72-end")
    return CoachWords.reasons(WORDS, plan)[0]


def _against(plan: Game[State], step: Step, doing: str) -> Line:
    """How a plan that moves compares with taking another step in place of the move."""
    other = (*(each for each in plan.steps if isinstance(each, Activate)), step)
    effort = 1 if is_near_the_end(plan.start) else 0  # as deep as the chances look
    values = _SCORING.plan_values(plan.start, [plan.steps, other], effort)
    ours, theirs = values[plan.steps].score, values[other].score
    if ours - theirs < _WORTH_SAYING:
        return Line(f"The move matters little: {doing} does about as well.", "g72-activate")
    figures = f"about {percent(ours)}, against {percent(theirs)}"
    return Line(f"The move puts your chances at {figures} for {doing}.", "g72-activate")


def _is_last_round(state: State) -> bool:
    return state.round == state.options.rounds and RESERVE not in state.places


def _named(state: State, minis: list[int]) -> str:
    few = len(minis) <= _MOST_NAMED
    return listed(map(state.setup.name, minis)) if few else f"{len(minis)} enemies"


def _can_attack(state: State, mini: int, target: int) -> bool:
    """After one move at most, on the board as it stands."""
    board, here, there = state.setup.board, state.places[mini], state.places[target]
    if here not in board.xy or there not in board.xy:
        return False
    stands = board.reach(here, 1, state.terrain.obstructions.union(state.places))
    return min(board.distance[s][there] for s in (here, *stands)) <= state.setup.minis[mini].attack
