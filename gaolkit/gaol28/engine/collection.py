"""The collection of Debts and the score: g28-collect, g28-score."""

from dataclasses import dataclass

from gaolkit.gaol28.engine.options import Options
from gaolkit.gaol28.engine.phase import ETHER, DicePhase, Phase
from gaolkit.gaol28.engine.position import P, Position
from gaolkit.gaol28.engine.steps import Step
from gaolkit.kit.rules import BLACK, WHITE, Die, IllegalStep, Side, ahead, faces_of


def number_claimed(face: int, debts: int, on_board: int, options: Options) -> int:
    return min(max(face + debts - options.collection_threshold, 0), on_board)


def claimed(state: Position, side: Side, face: int) -> list[int]:
    """Who is taken. All but the hero score alike, so they go from the end of the warband."""
    queue = sorted(state.on_board(side), key=lambda f: (state.setup.fighters[f].hero, -f))
    return queue[: number_claimed(face, state.debts[side], len(queue), state.options)]


def leader(state: Position) -> Side | None:
    return ahead(state.score(WHITE), state.score(BLACK))


@dataclass(frozen=True, slots=True)
class Collecting(DicePhase):
    side: Side
    rule = "g28-collect"

    def dice(self, state: Position) -> tuple[Die, ...]:
        size = state.setup.factions[self.side].collects_on(state.options)
        return (Die(size, self.side, "Collection"),)

    def apply(self, state: P, step: Step) -> P:
        (face,) = faces_of(step, self.sizes(state), self.rule)
        for fighter in claimed(state, self.side, face):
            state = state._placing(fighter, ETHER)
        return state._entering(Collecting(self.side.other) if self.side is state.first else Over())


@dataclass(frozen=True, slots=True)
class Over(Phase):
    is_over = True
    rule = "g28-length"

    def to_act(self, state: Position) -> None:
        return None

    def apply(self, state: P, step: Step) -> P:
        raise IllegalStep(self.rule, "The game is over.")
