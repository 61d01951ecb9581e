"""The coach's words for Gaol72: an activation as an order, and what speaks for it."""

from collections.abc import Iterator, Sequence

from gaolkit.gaol72 import State, odds
from gaolkit.gaol72.bots.lookahead import walks
from gaolkit.gaol72.engine.attack import Attacking
from gaolkit.gaol72.engine.phase import RESERVE
from gaolkit.gaol72.engine.steps import STOP, Activate, Deploy, Move
from gaolkit.kit import Game, Line
from gaolkit.kit.coach import CoachWords
from gaolkit.kit.text import counted, listed, percent


class Words(CoachWords[State]):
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
        mini, end = _mini_of(plan), plan.state
        found = [*_for_attacking(end), *_for_standing(plan.start, end, mini)]
        return found or [Line("No other square gives better chances at the end.", "g72-end")]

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


def _for_attacking(state: State) -> Iterator[Line]:
    if not isinstance(attack := state.phase, Attacking):
        return
    target, place = state.setup.name(attack.target), state.places[attack.target]
    slain = odds.pending(state)
    kills = f"The attack has a {percent(slain['defender'])} chance to slay {target}"
    if place in state.terrain.objectives:
        yield Line(f"{kills}, who stands on an objective.", "g72-end")
    elif attack.target not in state.acted:
        yield Line(f"{kills}, who has still to act this round.", "g72-speed-steps")
    else:
        yield Line(f"{kills}.", "g72-hit")
    if attack.then:
        yield Line("Attacking first leaves a move for after the roll.", "g72-activate")
    if risk := slain.get("attacker"):
        yield Line(f"The risk of dying to a parry is {percent(risk)}.", "g72-parry")


def _for_standing(start: State, end: State, mini: int) -> Iterator[Line]:
    setup, was, now = start.setup, start.places[mini], end.places[mini]
    name, enemies = setup.name(mini), end.on_board(setup.side_of[mini].other)
    is_last_round = start.round == start.options.rounds
    if now in end.terrain.objectives:
        yield Line(f"{name} holds the objective on {now}.", "g72-end")
    if isinstance(end.phase, Attacking):
        return
    to_come = [enemy for enemy in enemies if not is_last_round or enemy not in start.acted]
    threats = [enemy for enemy in to_come if _can_attack(end, enemy, mini)]
    if escaped := [e for e in to_come if e not in threats and _can_attack(start, e, mini)]:
        names = listed(map(setup.name, escaped))
        yield Line(f"It takes {name} out of reach of {names}, even after a move.", "g72-range")
    elif to_come and not threats:
        yield Line(f"No enemy can reach {now} with a move and an attack.", "g72-range")
    if is_last_round and was != RESERVE:
        return
    slower = [e for e in enemies if setup.minis[e].speed < setup.minis[mini].speed]
    if prey := [enemy for enemy in slower if _can_attack(end, mini, enemy)]:
        names = listed(map(setup.name, prey))
        yield Line(f"{name} threatens {names}, and is faster.", "g72-speed-steps")
    ways = walks(setup.board, end.terrain).items()
    near = [(moves[now], goal) for goal, moves in ways if now in moves]
    if near and (nearest := min(near))[0]:
        moves = counted(nearest[0], "move")
        yield Line(f"From {now}, the objective on {nearest[1]} is {moves} away.", "g72-end")


def _can_attack(state: State, mini: int, target: int) -> bool:
    """After one move at most, on the board as it stands."""
    board, here, there = state.setup.board, state.places[mini], state.places[target]
    if there not in board.xy:
        return False
    stands = board.reach(here, 1, state.terrain.obstructions.union(state.places))
    return min(board.distance[s][there] for s in (here, *stands)) <= state.setup.minis[mini].attack
