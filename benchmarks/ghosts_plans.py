"""Simple plans that a player might try, as yardsticks for the bots and for the rules."""

from dataclasses import dataclass
from random import Random

from gaolkit.ghosts import Army, State, Troop, suggest
from gaolkit.ghosts.bots.bodies import unsaved
from gaolkit.ghosts.bots.prizes import Prizes
from gaolkit.ghosts.bots.shortlist import front
from gaolkit.ghosts.engine.command import Choosing
from gaolkit.ghosts.engine.deployment import Deploying
from gaolkit.ghosts.engine.melees import FallingBack
from gaolkit.ghosts.engine.orders import Ordering
from gaolkit.ghosts.engine.shooting import volley_from
from gaolkit.ghosts.engine.steps import END, STAY, Action, Activate, Fire, Go
from gaolkit.kit.rules import Square


@dataclass(frozen=True)
class OneStack:
    """Deploy everything on one square, walk to hard cover, and shoot the nearest enemy."""

    def choose(self, state: State, rng: Random) -> Action:
        match phase := state.phase:
            case Deploying(side):
                return self.deployment(state, front(state, side))
            case Choosing():
                return next((s for s in state.actions() if isinstance(s, Activate)), END)
            case Ordering(here):
                return self.order(state, here, phase.targets(state))
            case FallingBack(here, side):
                squares = (step.square for step in phase.actions(state))
                stack = state.stack(side, here)
                return Go(min(squares, key=lambda to: unsaved(state.setup, side, stack, to)))
        return suggest.step(state) or state.actions()[0]

    def deployment(self, state: State, squares: list[Square]) -> Action:
        return Go(squares[0])

    def order(self, state: State, here: Square, targets: list[Square]) -> Action:
        enemy, gap = state.stacks(state.active.other), state.setup.board.distance[here]
        hard = [at for at, cover in state.setup.cover if cover == "hard" and at not in enemy]
        if hard and here not in hard:
            return _towards(state, here, min(hard, key=gap.__getitem__))
        return self.volley(state, here, targets)

    def volley(self, state: State, here: Square, targets: list[Square]) -> Action:
        gap = state.setup.board.distance[here]
        nearest = min([gap[target] for target in targets], default=0)
        return _best_volley(state, here, [at for at in targets if gap[at] == nearest])


class Marksmen(OneStack):
    """As `OneStack`, but it shoots wherever it will kill the most."""

    def volley(self, state: State, here: Square, targets: list[Square]) -> Action:
        return _best_volley(state, here, targets)


class Rush(OneStack):
    """One stack makes for the enemy's largest and charges it. It fires only to use up its turn."""

    def order(self, state: State, here: Square, targets: list[Square]) -> Action:
        enemy = state.stacks(state.active.other)
        goal = max(enemy, key=lambda square: len(enemy[square]))
        is_fresh = state.actions_left and all(len(f) == 1 for f in state.stack(state.active, here))
        if goal in targets and goal in state.setup.board.neighbours[here] and is_fresh:
            return Fire(goal)
        return STAY if goal == here else _towards(state, here, goal)


class Stand(Marksmen):
    """One stack fires from the first turn, and never moves."""

    def order(self, state: State, here: Square, targets: list[Square]) -> Action:
        return self.volley(state, here, targets)


class Line(Marksmen):
    """It deploys as the book suggests, in a line of stacks. Each fires from the nearest cover."""

    def deployment(self, state: State, squares: list[Square]) -> Action:
        step = suggest.step(state)
        assert step is not None
        return step

    def order(self, state: State, here: Square, targets: list[Square]) -> Action:
        taken = state.stacks(state.active) | state.stacks(state.active.other)
        gap, cover = state.setup.board.distance[here], dict(state.setup.cover)
        free = [square for square in cover if square not in taken and gap[square] <= 2]
        if here in cover or not free:
            return self.volley(state, here, targets)
        return _towards(state, here, min(free, key=lambda to: (cover[to] != "hard", gap[to])))


def assorted_armies(rng: Random, figures: int) -> tuple[Army, Army]:
    """Two armies of so many figures, each with its own share of gunners and of swordsmen."""

    def army() -> Army:
        leaders = rng.randint(2, 3 + figures // 30)
        gunners, swords = (rng.randint(0, figures // share) for share in (5, 3))
        kinds = {
            Troop("Leader", role="leader", melee_bonus=rng.randint(1, 2)): leaders,
            Troop("Banner", role="banner", fire_power=0, kill_rate=0): 1,
            Troop("Gunner", fire_power=2): gunners,
            Troop("Swordsman", melee_bonus=1): swords,
            Troop("Trooper"): figures - leaders - 1 - gunners - swords,
        }
        return Army("", [troop.times(count) for troop, count in kinds.items() if count])

    return army(), army()


def _towards(state: State, here: Square, goal: Square) -> Action:
    side, board = state.active, state.setup.board
    stack, enemy = state.stack(side, here), state.stacks(side.other)

    def cost(square: Square) -> tuple[int, bool, float]:
        exposed = unsaved(state.setup, side, stack, square)
        return board.distance[goal][square], square in enemy, exposed

    return Go(min(board.neighbours[here], key=cost))


def _best_volley(state: State, here: Square, targets: list[Square]) -> Action:
    prizes, enemy = Prizes(state, state.active), state.stacks(state.active.other)
    gains = {at: prizes.volley(volley_from(state, here, at), enemy[at]) for at in targets}
    return Fire(max(gains, key=gains.__getitem__)) if gains else STAY


PLANS = {
    "one stack": OneStack(),
    "marksmen": Marksmen(),
    "rush": Rush(),
    "stand": Stand(),
    "line": Line(),
}
