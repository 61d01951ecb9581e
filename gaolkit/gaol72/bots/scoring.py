"""Gaol72 for the framework's search: an activation is one plan, and an attack is one roll."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import product
from typing import Any

from gaolkit.gaol72 import State
from gaolkit.gaol72.bots.forecast import forecast
from gaolkit.gaol72.bots.lookahead import Fate, fates, flight
from gaolkit.gaol72.bots.network import Network
from gaolkit.gaol72.engine.activation import ATTACKED, FRESH, Acting, targets
from gaolkit.gaol72.engine.attack import Attacking, Saving
from gaolkit.gaol72.engine.deployment import Deploying
from gaolkit.gaol72.engine.phase import FLED, SLAIN
from gaolkit.gaol72.engine.speed_steps import Choosing
from gaolkit.gaol72.engine.steps import STOP, Attack, Move
from gaolkit.kit.bots import Plan, Scoring
from gaolkit.kit.rules import WHITE, Distribution, Side, certain, rerolling

_LAST_FEW = 3
"""With so few activations left, every plan is followed and every flight is worked out."""
_MOST_ALLIES = 3
"""Before the very last activation, the flight of more allies than this is averaged."""


class Gaol72Scoring(Scoring[State]):
    def __init__(self, network: Network | None = None) -> None:
        self._network = network or Network()

    def estimate(self, state: State, side: Side) -> float:
        whites = self._network.whites_score(forecast(state.setup, state.terrain).inputs(state))
        return whites if side is WHITE else 1 - whites

    def is_settled(self, state: State) -> bool:
        return state.actor is None

    def is_complete(self, state: State) -> bool:
        """The shortlist leaves out only what another plan does as well."""
        return not isinstance(state.phase, Attacking) or _counts_every_flight(state)

    def breadth(self, state: State) -> int | None:
        return None if is_near_the_end(state) else 6

    def work(self, state: State) -> int:
        """A position takes longer to judge, the more minis it holds."""
        minis = sum(place not in (SLAIN, FLED) for place in state.places)
        return 22_000 // (minis + 2) // (2 if isinstance(state.phase, Deploying) else 1)

    def shortlist(self, state: State) -> Iterable[Plan]:
        setup, phase = state.setup, state.phase
        if isinstance(phase, Deploying):
            kinds: dict[tuple[str, str], Plan] = {}
            for step in phase.actions(state):
                mini = setup.minis[setup.numbered(phase.side, step.number)]
                kinds.setdefault((mini.stats, step.square), (step,))
            return kinds.values()
        if isinstance(phase, Choosing):
            steps = phase.actions(state)
            return [(step, *rest) for step in steps for rest in self.shortlist(state.apply(step))]
        assert isinstance(phase, Acting)
        return _activations(state, phase)

    def outcomes(self, state: State) -> Iterable[tuple[float | Fraction, State]]:
        attack = state.phase
        if isinstance(attack, Saving):
            return [(chance, end) for end, chance in _after_parries(state).items()]
        if not isinstance(attack, Attacking):
            return super().outcomes(state)
        attacker, target = (state.setup.minis[m] for m in (attack.attacker, attack.target))
        adjacent = attack.is_adjacent(state)
        both = fates(attacker.attack, attacker.speed, target.speed, adjacent, state.options)
        deaths = _every_flight if _counts_every_flight(state) else _average_flight
        ends: list[tuple[Any, State]] = []
        for victim, fate in zip((attack.target, attack.attacker), both, strict=True):
            if fate.slain:
                slain = state._placing(victim, SLAIN)
                ends += deaths(slain, slain.on_board(state.setup.side_of[victim]), fate)
        ends.append((1 - sum([chance for chance, _ in ends]), state))
        return [(chance, attack.finish(end)) for chance, end in ends]


def _after_parries(state: State) -> Distribution[State]:
    """Two parries in a row leave things as they were, so that pair of rolls is left out."""

    def rolled(now: State) -> Distribution[State]:
        return now.chances().map(now.apply) if isinstance(now.phase, Saving) else certain(now)

    return rerolling(rolled(state).then(rolled), [state])


def _activations_left(state: State) -> int:
    """Counting one that is under way."""
    minis = [mini for mini, place in enumerate(state.places) if place not in (SLAIN, FLED)]
    waiting = sum(mini not in state.acted or mini == state.actor for mini in minis)
    return waiting + len(minis) * (state.options.rounds - state.round)


def is_near_the_end(state: State) -> bool:
    return _activations_left(state) <= _LAST_FEW


def _counts_every_flight(state: State) -> bool:
    left, most = _activations_left(state), max(len(state.on_board(side)) for side in Side)
    return left == 1 or (left <= _LAST_FEW + 1 and most - 1 <= _MOST_ALLIES)


def _every_flight(slain: State, allies: list[int], fate: Fate) -> Iterator[tuple[Fraction, State]]:
    runs = flight(slain.options)
    for fleeing in product((False, True), repeat=len(allies)):
        chance, end = fate.brutally, slain
        for ally, flees in zip(allies, fleeing, strict=True):
            chance *= runs if flees else 1 - runs
            end = end._placing(ally, FLED) if flees else end
        yield chance if True in fleeing else chance + fate.slain - fate.brutally, end


def _average_flight(slain: State, allies: list[int], fate: Fate) -> Iterator[tuple[float, State]]:
    """An ally that runs is as much of a loss as the victim, so each adds to that chance."""
    chance, runners = float(fate.slain), float(fate.brutally) * flight(slain.options) * len(allies)
    yield chance + min(runners, (1 - chance) / 4), slain


def _activations(state: State, acting: Acting) -> list[Plan]:
    """The rest of an activation, attacks first. Of plans that come to the same, one is kept."""
    mini, board, objectives = acting.mini, state.setup.board, state.terrain.objectives
    is_last, keeps_claims = _activations_left(state) == 1, state.options.holding == "last"
    plans: dict[object, Plan] = {}

    def ending(*path: str) -> object:
        claimed = keeps_claims and objectives.intersection(path)
        return claimed, path[-1] if not is_last or path[-1] in objectives else None

    def attack_from(now: State, *moves: Move) -> None:
        here = now.places[mini]
        for foe in targets(now, mini) if acting.stage is not ATTACKED else ():
            shot = foe, now.places[foe] in board.around[here]
            # To attack and then move is as good, unless a claim has to outlive the attacker.
            if shot not in plans or (keeps_claims and here in objectives):
                key = (shot, ending(here)) if moves else shot
                plans.setdefault(key, (*moves, Attack(now.places[foe])))

    def moves_in(now: State) -> list[Move]:
        return [step for step in now.actions() if isinstance(step, Move)]

    attack_from(state)
    firsts = {move: state.apply(move) for move in moves_in(state) if acting.stage is FRESH}
    for move, moved in firsts.items():
        attack_from(moved, move)
    plans[ending(state.places[mini])] = (STOP,)
    for move in moves_in(state):
        plans.setdefault(ending(move.square), (move, STOP) if firsts else (move,))
    for move, moved in firsts.items():
        for second in moves_in(moved):
            plans.setdefault(ending(move.square, second.square), (move, second))
    return list(plans.values())
