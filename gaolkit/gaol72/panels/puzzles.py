"""Gaol72's puzzles: the likeliest kill, the best trade, staying alive and the last activations."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from pathlib import Path
from random import Random

from gaolkit.gaol72 import Mini, State, Warband, new_game, odds
from gaolkit.gaol72.engine.activation import Acting
from gaolkit.gaol72.engine.attack import Attacking
from gaolkit.gaol72.engine.speed_steps import Choosing
from gaolkit.gaol72.engine.tables import ATTACKS, DIE, SPEEDS
from gaolkit.kit import puzzles
from gaolkit.kit.puzzles import Candidate, Goal, Lures, PuzzleSet, Win, Worth, first
from gaolkit.kit.rules import BLACK, SIDES, Side


def _attack(plan: Candidate) -> Attacking | None:
    return plan.end.phase if isinstance(plan.end.phase, Attacking) else None


def _is_close(plan: Candidate) -> bool:
    return (attack := _attack(plan)) is not None and attack.is_adjacent(plan.end)


def _mini(plan: Candidate) -> int:
    mini: int = plan.game.states[isinstance(plan.start.phase, Choosing)].actor
    return mini


def _square(plan: Candidate) -> str:
    square: str = plan.end.places[_mini(plan)]
    return square


def _slays(state: State) -> Fraction:
    is_attack = isinstance(state.phase, Attacking)
    return odds.pending(state).get("defender", Fraction(0)) if is_attack else Fraction(0)


def _waiting(state: State, side: Side) -> list[int]:
    return [mini for mini in state.on_board(side) if mini not in state.acted]


class _Slay(Goal[State]):
    title = "The likeliest kill"
    question = "Make the attack that is likeliest to slay its target."
    measure = "to slay"

    def fits(self, start: State) -> bool:
        return isinstance(start.phase, Choosing)

    def worth(self, start: State, state: State) -> Fraction:
        return _slays(state)

    def idea(self, plan: Candidate) -> Hashable:
        return (attack := _attack(plan)) and (attack.attacker, attack.target)

    def lures(self, ranked: Sequence[Candidate]) -> Lures:
        yield "Attacking without moving", first(ranked, lambda p: _attack(p) and len(p.steps) == 2)
        yield "Attacking at close quarters", first(ranked, _is_close)

    def rule(self, best: Candidate, tempting: Candidate) -> str | None:
        """Whichever of the two rolls favours the best plan more."""
        ours, other, minis = _attack(best), _attack(tempting), best.start.setup.minis
        if not (ours and other):
            return None
        hit = Fraction(*(DIE - minis[each.attacker].attack for each in (ours, other)))
        save = Fraction(*(minis[each.target].speed for each in (ours, other)))
        if max(hit, save) <= 1:
            return None
        return "g72-hit" if hit >= save else "g72-save"


class _Trade(_Slay):
    title = "The best trade"
    question = "Attack so as to gain most on average: Black's minis slain or fled, less your own."
    measure = "minis gained"
    is_chance, clear, hardness = False, Fraction(1, 40), 1.0

    def worth(self, start: State, state: State) -> Fraction:
        if not isinstance(attack := state.phase, Attacking):
            return Fraction(0)
        minis, (ours, theirs) = state.setup.minis, (len(state.on_board(s)) - 1 for s in SIDES)
        losses = odds.losses(
            minis[attack.attacker],
            defender_speed=minis[attack.target],
            adjacent=attack.is_adjacent(state),
            attacker_allies=ours,
            defender_allies=theirs,
            options=state.options,
        )
        return losses.mean(lambda lost: lost.defender - lost.attacker)

    def said(self, worth: Fraction, figure: str) -> str:
        return f"Your plan's average gain is {figure} minis."

    def lures(self, ranked: Sequence[Candidate]) -> Lures:
        yield "The likeliest kill", max(ranked, key=lambda plan: _slays(plan.end))

    def rule(self, best: Candidate, tempting: Candidate) -> str | None:
        is_parried = _is_close(tempting) and not _is_close(best)
        return "g72-parry" if is_parried and _slays(tempting.end) >= _slays(best.end) else None


class _Survive(Goal[State]):
    title = "Staying alive"
    question = (
        "Give the mini in hand its best chance to last the round, if Black does its worst and "
        "your other minis do nothing."
    )
    measure = "to last the round"
    hardness = 1.0

    def fits(self, start: State) -> bool:
        return isinstance(start.phase, Acting) and 0 < len(_waiting(start, BLACK)) <= 2

    def worth(self, start: State, state: State) -> Worth | None:
        assert start.actor is not None
        square = state.places[start.actor]
        if square not in state.setup.board.xy:
            return 0
        if state.actor is not None:
            return None
        return 1 if state.is_over or state.round > start.round else odds.survives(state, square)

    def idea(self, plan: Candidate) -> Hashable:
        return attack.target if (attack := _attack(plan)) else _square(plan)

    def lures(self, ranked: Sequence[Candidate]) -> Lures:
        start, far = ranked[0].start, ranked[0].start.setup.board.distance
        enemies = [start.places[enemy] for enemy in start.on_board(BLACK)]
        moves = (plan for plan in ranked if not _attack(plan))
        yield "Backing away", max(moves, key=lambda p: min(far[_square(p)][e] for e in enemies))
        yield "Striking first", first(ranked, _attack)

    def rule(self, best: Candidate, tempting: Candidate) -> str | None:
        attack, other, start = _attack(best), _attack(tempting), best.start

        def is_evaded(enemy: int) -> bool:
            far: dict[str, int] = start.setup.board.distance[start.places[enemy]]
            reach: int = 1 + start.setup.minis[enemy].attack
            return far[_square(tempting)] <= min(reach, far[_square(best)] - 1)

        if attack:
            is_wasted = not other or other.target in start.acted
            return "g72-speed-steps" if is_wasted and attack.target not in start.acted else None
        if not (other and other.then) and any(map(is_evaded, _waiting(start, BLACK))):
            return "g72-range"
        return "g72-parry" if _is_close(tempting) else None


class _Ending(Win[State]):
    title = "The last round"

    def fits(self, start: State) -> bool:
        is_late = start.round == start.options.rounds and isinstance(start.phase, Choosing)
        return is_late and sum(len(_waiting(start, side)) for side in SIDES) <= 3

    def idea(self, plan: Candidate) -> Hashable:
        attack, square = _attack(plan), _square(plan)
        on_objective = square in plan.start.terrain.objectives
        return _mini(plan), attack and attack.target, on_objective and square

    def lures(self, ranked: Sequence[Candidate]) -> Lures:
        objectives = ranked[0].start.terrain.objectives
        yield "Standing on an objective", first(ranked, lambda plan: _square(plan) in objectives)
        attacks = filter(_attack, ranked)
        yield "The likeliest kill", max(attacks, key=lambda plan: _slays(plan.end), default=None)

    def rule(self, best: Candidate, tempting: Candidate) -> str | None:
        attack, other, start = _attack(best), _attack(tempting), best.start

        def claims(plan: Candidate) -> set[str]:
            """What it does about the objectives."""
            target = (blow := _attack(plan)) and start.places[blow.target]
            squares = {"stands": _square(plan), "attacks": target}
            return {claim for claim, at in squares.items() if at in start.terrain.objectives}

        if claims(best) - claims(tempting):
            return "g72-end"
        if attack and other:
            return "g72-activate" if attack.then and not other.then else None
        if attack and start.places[attack.target] not in start.terrain.objectives:
            return "g72-brutal" if attack.target in start.acted else "g72-speed-steps"
        return None


def _assorted_game(rng: Random) -> State:
    def warband(names: str) -> Warband:
        return Warband(
            "", [Mini(rng.choice(ATTACKS), rng.choice(SPEEDS), n) for n in names.split()]
        )

    return new_game(warband("Ada Bram Cole Dara Edda"), warband("Mord Rusk Tork Vex Wulf"))


_MORALS = {
    "g72-hit": "A mini hits by rolling above its own Attack, so the shorter reach is the surer.",
    "g72-save": "A target saves by rolling above its own Speed, so the fast are easiest to slay.",
    "g72-parry": "An adjacent target can parry, and then it is you who must save.",
    "g72-range": "An enemy that has yet to act threatens one move plus its Attack, and no further.",
    "g72-speed-steps": "A mini that is slain before its step never acts.",
    "g72-activate": "A mini that attacks first still has its move, and can use what it has seen.",
    "g72-brutal": "A brutal death anywhere can make a mini run from its objective.",
    "g72-end": "Only the objectives count, and only who stands on them at the very end.",
}


class Puzzles(puzzles.Puzzles, kind="gaol72.puzzles"):
    """Puzzles from games of Gaol72. Each verdict is exact, and a miss steers what comes next."""

    puzzle_set = PuzzleSet(
        Path(__file__).with_suffix(".json"),
        {"slay": _Slay(), "trade": _Trade(), "survive": _Survive(), "ending": _Ending()},
        _MORALS,
        _assorted_game,
    )
