"""How the coach puts a plan, a reason, a roll and a moment of a game into words."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from gaolkit.bots.scoring import scoring_of
from gaolkit.coach.analysis import Analysis
from gaolkit.core import Game, GameState, Line, Roll, Step
from gaolkit.core.text.words import listed, percent

S = TypeVar("S", bound=GameState)


class CoachWords(Generic[S]):
    """A game extends this, and gives an instance as `System(coach=...)`.

    A plan is the steps that a player thinks of as one choice, such as a move and then an attack.
    It comes as a `Game`. Its start can be partway through a choice, with a figure already in hand.
    """

    analysis: Analysis = Analysis()
    """Where its figures come from: by default, the game's scoring."""

    def goes_on(self, before: S, after: S) -> bool:
        """Whether a step leaves its plan unfinished. A roll or a change of player ends any plan."""
        return not scoring_of(after).is_settled(after)

    def order(self, plan: Game[S]) -> str:
        """A plan as an order: "Move to e4, then attack e5." It may be a poor plan."""
        return " ".join(line.text for line in plan.log()) or f"Play {plan.notation}."

    def reasons(self, plan: Game[S]) -> Sequence[Line]:
        """What speaks for the best plan. There is at least one, and the hint cites the first."""
        side, rule = plan.start.to_act, [*plan.log(), plan.start.prompt()][0].rule
        assert side is not None
        left = self.analysis.chances_after(plan.start, side, plan.steps)
        about = "" if left.exact else "about "
        text = f"That leaves {side}'s chances at {about}{percent(left.score)}"
        return [Line(f"{text}, and the coach sees nothing better.", rule)]

    def rolled(self, state: S, roll: Step) -> str:
        """What was rolled for, what came of it, and how likely that result was."""
        end = state.apply(roll)
        chance = percent(state.chances().chance(lambda other: state.apply(other) == end))
        faces = [f"It comes up {listed(map(str, roll.faces))}."] if isinstance(roll, Roll) else []
        result, *rest = [line.text for line in state.narrate(roll)] or [str(roll)]
        result = f"{result.removesuffix('.')} (chance: {chance})."
        return " ".join([state.prompt().text, *faces, result, *rest])

    def when(self, state: S) -> str:
        """Such as "White's turn 3". Without it, the review counts steps."""
        return ""

    def is_setup(self, state: S) -> bool:
        """Whether play has yet to begin. The review counts the set-up apart from the choices."""
        return False
