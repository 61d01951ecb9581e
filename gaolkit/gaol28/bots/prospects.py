"""The solver's and the network's values as the coach's figures."""

from fractions import Fraction

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.analysis import is_exact, position_value, step_values, valuer
from gaolkit.gaol28.bots.values import ONE, Value, average, opposite
from gaolkit.gaol28.engine.steps import DECLINE, PASS, STOP
from gaolkit.kit.coach import Analysis, Chances, Share
from gaolkit.kit.rules import Side, Step


def as_chances(value: Value, exact: bool, side: Side | None = None) -> Chances:
    edge, wins, _ = value
    losses = wins - edge
    win, draw, loss = (
        Fraction(part, ONE) if exact else part / ONE for part in (wins, ONE - wins - losses, losses)
    )
    return Chances.of(side, win, draw, loss, exact)


class Solver(Analysis):
    """It is exact from the start of the final turn."""

    def chances(self, state: State, side: Side) -> Chances:
        value = position_value(state)
        return as_chances(value if side is state.active else opposite(value), is_exact(state), side)

    def rank(self, state: State, side: Side) -> dict[Step, Chances]:
        values = step_values(state)
        # Where it makes no difference, doing nothing is the easiest advice to follow.
        order = sorted(values, key=lambda s: (values[s], s in (PASS, STOP, DECLINE)), reverse=True)
        return {step: as_chances(values[step], is_exact(state), side) for step in order}

    def plan(self, state: State) -> tuple[Step, ...]:
        return (next(iter(self.rank(state, state.active))),)

    def chances_after(self, state: State, side: Side, plan: tuple[Step, ...]) -> Chances:
        return self.rank(state, side)[plan[0]]

    def luck(self, state: State, side: Side, roll: Step) -> tuple[Share, bool]:
        value, exact = valuer(state), is_exact(state)
        outcomes = state.chances().map(state.apply).weights
        got = value(state.apply(str(roll)))
        par = average((n, value(s)) for s, n in outcomes.items())
        gain = as_chances(got, exact).score - as_chances(par, exact).score
        return gain if side is state.active else -gain, exact

    def cost(self, state: State, side: Side, step: Step) -> tuple[Share, bool]:
        ranked = self.rank(state, side)
        return next(iter(ranked.values())).score - ranked[step].score, is_exact(state)
