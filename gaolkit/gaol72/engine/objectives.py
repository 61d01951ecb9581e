"""Holding objectives, and who wins: g72-end."""

from dataclasses import dataclass

from gaolkit.gaol72.engine.phase import Phase
from gaolkit.gaol72.engine.position import P, Position
from gaolkit.gaol72.engine.steps import Step
from gaolkit.kit.rules import BLACK, WHITE, IllegalStep, Side, Square, ahead


@dataclass(frozen=True, slots=True)
class Over(Phase):
    is_over = True
    rule = "g72-end"

    def apply(self, state: P, step: Step) -> P:
        raise IllegalStep(self.rule, "The game is over.")


def held(state: Position, side: Side) -> frozenset[Square]:
    """The objectives that would count for `side` if the game ended now."""
    claimed = state.claims[side]
    return claimed if state.options.holding == "last" else claimed.intersection(state.places)


def leader(state: Position) -> Side | None:
    return ahead(len(held(state, WHITE)), len(held(state, BLACK)))
