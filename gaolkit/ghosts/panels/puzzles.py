"""Ghosts' puzzles: volleys, charges, shelter and pairing off."""

from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from random import Random

import htpy as h

from gaolkit.ghosts import BASHI_BAZOUKS, PARATROOPS, Army, State, new_game, odds, suggest
from gaolkit.ghosts.engine.army import LEADER, TROOPER
from gaolkit.ghosts.engine.command import Choosing
from gaolkit.ghosts.engine.deployment import Deploying
from gaolkit.ghosts.engine.melees import Fighting, Pairing
from gaolkit.ghosts.engine.options import COVERS
from gaolkit.ghosts.engine.shooting import Removing, Shooting, Volley, volleys
from gaolkit.ghosts.engine.steps import Fire, Go, Step, Take
from gaolkit.ghosts.panels import aside
from gaolkit.ghosts.panels.board import Board
from gaolkit.kit import puzzles
from gaolkit.kit.puzzles import Candidate, Goal, Lures, Plans, PuzzleSet, Worth, every_plan, first
from gaolkit.kit.rules import BLACK, SIDES, WHITE, Distribution, Game, Side

_LARGEST_STACK = 6
"""Of White's. The ways to split a stack grow fast, and a proof tries them all."""


def in_one_order(steps: Sequence[Step], step: Step) -> bool:
    """Whether a split keeps its squares, and each party's figures, in alphabetical order.

    Any split can be made in that order, so this loses no position.
    """
    last = steps[-1] if steps else None
    if isinstance(step, Go):
        return all(each.square < step.square for each in steps if isinstance(each, Go))
    return not isinstance(last, Take) or (isinstance(step, Take) and last.figure < step.figure)


def _target(plan: Candidate) -> str:
    return plan.steps[-1].square if isinstance(plan.steps[-1], Fire) else ""


def _charged(plan: Candidate) -> str:
    return next(iter(plan.end.contested()), "")


def _destinations(plan: Candidate) -> list[str]:
    return [step.square for step in plan.steps if isinstance(step, Go)]


def _parting(best: Candidate, other: Candidate) -> tuple[str, list[str]] | None:
    """Where the best plan moves a stack to, and where the other plan leaves that stack."""
    pick, ends = best.steps[0], _destinations(best)
    instead = _destinations(other) if other.steps[0] == pick else []
    return (ends[0], instead or [pick.square]) if ends else None


def _range(state: State, square: str) -> int:
    """To Black's nearest stack."""
    return min(state.setup.board.distance[square][enemy] for enemy in state.stacks(BLACK))


def _is_split(plan: Candidate) -> bool:
    return any(isinstance(step, Take) for step in plan.steps)


def _is_bold(plan: Candidate) -> bool:
    """Whether it is a charge with numbers on its side."""
    white, black = (len(plan.end.stack(side, _charged(plan))) for side in SIDES)
    return white > black


def _enemies_near(state: State) -> int:
    """The most enemy stacks that any one of White's could charge."""
    near, enemy = state.setup.board.neighbours, state.stacks(BLACK).keys()
    return max(len(enemy & {*near[square]}) for square in state.stacks(WHITE))


@lru_cache(maxsize=1024)
def _killed(volley: Volley, figures: int) -> Distribution[int]:
    return odds.volley(*volley).map(lambda kills: min(kills, figures))


def _every_volley(state: State, side: Side) -> Iterator[Distribution[int]]:
    """The dead of each volley that a side could fire, where no square is contested."""
    enemy = state.stacks(side.other)
    for source, stack in state.placed[side]:
        aimed = volleys(state, side, state.setup.ready(side, stack), source, enemy)
        yield from (_killed(volley, len(enemy[at])) for at, volley in aimed.items())


class _Action(Goal[State]):
    """A goal for one action of a few small stacks, which can start one melee at most."""

    enemies_near = 1

    def fits(self, start: State) -> bool:
        return (
            isinstance(start.phase, Choosing)
            and not start.contested()
            and max(map(len, start.stacks(WHITE).values())) <= _LARGEST_STACK
            and _enemies_near(start) == self.enemies_near
        )

    def plans(self, start: State) -> Plans:
        return every_plan(start, in_one_order)

    def idea(self, plan: Candidate) -> Hashable:
        return plan.steps[0], _target(plan), _charged(plan)


class _Volleys(_Action):
    title = "Two actions"
    question = "Play the first, so that your volleys this turn kill the most, on average."
    measure = "kills"
    is_chance, clear, enemies_near = False, Fraction(1, 10), 0

    def fits(self, start: State) -> bool:
        return start.actions_left == 2 and super().fits(start)

    def worth(self, start: State, state: State) -> Worth | None:
        if isinstance(state.phase, Removing):  # Black gives its leaders up last
            return self.worth(start, Game(state, suggest.steps(state)).state)
        killed = len(start.figures(BLACK)) - len(state.figures(BLACK))
        if isinstance(state.phase, Choosing):
            return killed + max(kills.mean() for kills in _every_volley(state, WHITE))
        return killed if state.is_over or state.turn > start.turn else None

    def said(self, worth: Fraction, figure: str) -> str:
        return super().said(worth, figure) if worth else "Your plan kills nobody."

    def lures(self, ranked: Sequence[Candidate]) -> Lures:
        yield "Firing at once", first(ranked, _target)
        yield "Closing the range", first(ranked, _destinations)

    def rule(self, best: Candidate, tempting: Candidate) -> str | None:
        if not (parting := _parting(best, tempting)):
            return None
        start, (ours, others) = best.start, parting
        joins = [any(start.stack(WHITE, at) for at in _destinations(p)) for p in (best, tempting)]
        if joins == [True, False]:
            return "gh-fire"
        return (
            "gh-volley" if all(_range(start, ours) < _range(start, at) for at in others) else None
        )


class _Shelter(_Action):
    title = "Your last action"
    question = "Make it likeliest that Black's best volley, from where it stands, kills nobody."
    measure = "to lose nobody"
    enemies_near = 0

    def fits(self, start: State) -> bool:
        is_answered = start.turn + 1 < 2 * start.options.turns
        return start.actions_left == 1 and is_answered and super().fits(start)

    def worth(self, start: State, state: State) -> Worth | None:
        if state.turn == start.turn:
            return 1 if state.is_over else None
        return min(kills.get(0, Fraction(0)) for kills in _every_volley(state, BLACK))

    def lures(self, ranked: Sequence[Candidate]) -> Lures:
        cover = ranked[0].start.setup.cover_at
        yield "Running for cover", first(ranked, lambda plan: any(map(cover, _destinations(plan))))
        yield "Firing first", first(ranked, _target)

    def rule(self, best: Candidate, tempting: Candidate) -> str | None:
        if not (parting := _parting(best, tempting)):
            return None
        start, (ours, others) = best.start, parting
        cover, *covers = ((None, *COVERS).index(start.setup.cover_at(at)) for at in (ours, *others))
        if cover > max(covers):
            return "gh-cover"
        return (
            "gh-volley" if all(_range(start, ours) > _range(start, at) for at in others) else None
        )


class _Trade(_Action):
    title = "Charge or fire"
    question = "With one action, gain the most on average: Black's figures lost, less your own."
    measure = "figures gained"
    is_chance, clear, hardness = False, Fraction(1, 10), 1.0

    def worth(self, start: State, state: State) -> Worth | None:
        match state.phase:
            case Shooting(source, target):
                return odds.fire(state, source, target).mean()
            case Fighting(square):
                white, black = (len(state.stack(side, square)) for side in SIDES)
                lead = odds.melee_at(state, square).mean(lambda end: end.white - end.black)
                return lead - (white - black)
        return None if isinstance(state.phase, Pairing) else 0

    def said(self, worth: Fraction, figure: str) -> str:
        return f"Your plan's average gain is {figure} figures."

    def lures(self, ranked: Sequence[Candidate]) -> Lures:
        all_in = first(ranked, lambda plan: _charged(plan) and not _is_split(plan))
        yield "Charging with everyone", all_in
        yield "The best volley", first(ranked, _target)

    def rule(self, best: Candidate, tempting: Candidate) -> str | None:
        setup, square = best.start.setup, _charged(best)
        if not square:
            return "gh-fight" if _target(best) and _is_bold(tempting) else None
        if setup.leaders(WHITE, best.end.stack(WHITE, square)) == best.start.leaders(WHITE):
            return None  # no trade is worth the last leader
        if _charged(tempting) == square and _is_split(best) and not _is_split(tempting):
            return "gh-outnumbered"
        if _target(tempting) != square:
            return None
        if setup.cover_at(square):
            return "gh-cover"
        white, black = (setup.size(side, best.end.stack(side, square)) for side in SIDES)
        return "gh-wipe-out" if white > black and len(best.end.stack(BLACK, square)) > 1 else None


class _Pairs(Goal[State]):
    title = "Pairing off"
    question = "Make the pairs likeliest to win this melee. “Pair them for me” can be beaten."
    measure = "to win the melee"
    clear, hardness = Fraction(1, 40), 2.0

    def fits(self, start: State) -> bool:
        phase = start.phase
        return isinstance(phase, Pairing) and not any(f.group for f in phase.lineup.fights)

    def worth(self, start: State, state: State) -> Worth | None:
        assert isinstance(state.phase, Fighting)
        return odds.melee_at(state, state.phase.square).chance(lambda end: end.loser is BLACK)

    def idea(self, plan: Candidate) -> tuple[tuple[int, ...], ...]:
        """Each group's size and the bonuses that meet, whoever has them."""
        lineup, setup = plan.end.phase.lineup, plan.end.setup
        return (*sorted((len(f.group), *lineup.bonuses(f, setup)) for f in lineup.fights),)

    def lures(self, ranked: Sequence[Candidate]) -> Lures:
        start = ranked[0].start
        suggested = Game(start, suggest.steps(start)).state
        yield "“Pair them for me”", first(ranked, lambda plan: plan.end == suggested)

    def rule(self, best: Candidate, tempting: Candidate) -> str | None:
        ours, other = ([f for f in self.idea(plan) if f[0] > 1] for plan in (best, tempting))
        return "gh-pairing" if ours == other else "gh-outnumbered"


def _small_battle(rng: Random) -> State:
    """A few figures of each sample army, scattered over three squares of its front rank."""

    def patrol(army: Army) -> Army:
        counts = {LEADER: (1, 2), TROOPER: (1, 3) if army is PARATROOPS else (4, 7)}
        drawn = ((troop, rng.randint(*counts.get(troop.role, (0, 1)))) for troop in army.troops)
        return Army(army.name, [troop.times(count) for troop, count in drawn if count])

    state = new_game(*map(patrol, rng.sample([PARATROOPS, BASHI_BAZOUKS], 2)))
    fronts = [rng.sample(state.setup.board.rows[row][1:-1], 3) for row in (-2, 1)]
    while state.is_chance:
        state = state.apply(state.chances().sample(rng))
    while isinstance(phase := state.phase, Deploying):
        one = Take(rng.choice(phase.waiting(state)))
        state = state.apply(one).apply(Go(rng.choice(fronts[phase.side])))
    return state


_MORALS = {
    "gh-volley": "Successes are divided by the range and rounded down, so each square counts.",
    "gh-fire": "A square fires as one, so stacks that join add up their dice before the division.",
    "gh-cover": "Cover saves against a volley, and does nothing in a melee.",
    "gh-fight": "Every fight ends in a death, and it may be yours. A volley risks nobody.",
    "gh-outnumbered": "A group adds to its roll, but all of it dies if it loses.",
    "gh-wipe-out": "A beaten stack that is the smaller is destroyed, so a charge can take it all.",
    "gh-pairing": "The side with more dead loses, so it can pay to give one fight up.",
}


class Puzzles(puzzles.Puzzles, kind="ghosts.puzzles"):
    """Puzzles from small battles. Each verdict is exact, and a miss steers what comes next."""

    puzzle_set = PuzzleSet(
        Path(__file__).with_suffix(".json"),
        {
            "volleys": _Volleys(),
            "shelter": _Shelter(),
            "trade": _Trade(),
            "pairs": _Pairs(),
        },
        _MORALS,
        _small_battle,
    )

    def picture(self) -> h.Node:
        """Pairs are made on cards, and the battlefield would only push those off a phone."""
        if self.puzzle.goal == "pairs" and not self.verdict and isinstance(self.board, Board):
            return h.div(".notes", data_key="notes")[aside.notes(self.board)]
        return super().picture()

    def notes(self) -> h.Node:
        is_choosing = isinstance(self.board.state.phase, Choosing)
        look = is_choosing and h.p(".small")["Tap a Black stack to see who is in it."]
        return self.puzzle.goal != "pairs" and [look, super().notes()]
