"""The verdict on a plan for the last turn, for a puzzle or a teacher's problem."""

from collections.abc import Mapping
from fractions import Fraction

import htpy as h

from gaolkit.gaol28 import Options, State
from gaolkit.gaol28.engine import turns
from gaolkit.gaol28.puzzles.plans import Plan, is_best, plan_of, plans
from gaolkit.kit.bots import plan_in
from gaolkit.kit.calculators import fraction
from gaolkit.kit.checks import MalformedInput
from gaolkit.kit.rules import Game
from gaolkit.kit.teaching import Aim, Verdict
from gaolkit.kit.text import counted, percent, signed

QUESTION = "Play the plan with the best chances. A draw counts as half a win."


def plan_made(game: Game[State]) -> Plan | None:
    made = plan_in(game)
    return plan_of(game.start, made.steps) if made else None


def judge(game: Game[State]) -> Verdict | None:
    if not (plan := plan_made(game)):
        return None
    if is_best(plan):
        return Verdict(True, "No plan does better, whatever the dice now do.")
    ours, best = (percent(each.chances.score, 1) for each in (plan, plans(plan.start)[0]))
    return Verdict(False, f"Your plan is worth {ours}, and the best is worth {best}.")


def best_plan(start: State) -> Aim:
    if not turns.is_last(start):
        raise MalformedInput(
            "Only the game's very last turn is solved exactly. Set “Turn” to "
            f"{start.options.turns}, with the side that went second to play."
        )

    return Aim(QUESTION, start.active, judge, plans(start)[0].steps)


def _shares(plan: Plan) -> dict[str, Fraction]:
    win, draw, loss, _ = plan.chances
    return {"win": Fraction(win), "draw": Fraction(draw), "loss": Fraction(loss)}


def compared(named: Mapping[str, Plan]) -> h.Element:
    """Each plan in words, over a bar of its exact chances."""

    def entry(name: str, plan: Plan) -> h.Element:
        shares = _shares(plan)
        widths = (f"width:{float(share) * 100:.1f}%" for share in shares.values())
        return h.li[
            h.p[h.b[name], ". ", str(plan)],
            h.div(".split", aria_hidden="true")[(h.i(style=width) for width in widths)],
            h.p(".shares-of")[
                (
                    h.span[f"{result} {percent(share, 1)} ", h.span(".fraction")[fraction(share)]]
                    for result, share in shares.items()
                )
            ],
        ]

    return h.div(data_key="plans")[
        h.ul(".plans")[(entry(name, plan) for name, plan in named.items())],
        h.p(".small")["The chances are exact, if both sides choose well from there on."],
    ]


def compared_in_words(named: Mapping[str, Plan]) -> list[str]:
    return [
        f"{name}. {plan} {', '.join(f'{result} {n}' for result, n in _shares(plan).items())}."
        for name, plan in named.items()
    ]


def moral(rule: str, o: Options) -> str:
    """What a puzzle that turns on a rule is there to teach."""
    stance, ally = signed(o.stance_bonus), signed(o.ally_bonus)
    return {
        "g28-return": "A fighter that comes back scores at once, with no roll to make.",
        "g28-last-return": f"A return now costs {counted(o.last_return_debt, 'Debt')}, which can "
        "lose you more than the fighter is worth.",
        "g28-collect": "The Debts already owed decide how much of a score will be left to count.",
        "g28-score": f"A hero scores {o.hero_score}, so count the points and not just the odds.",
        "g28-wander-who": "Your other fighters still wander, and may leave the board.",
        "g28-debt-bid": "The bids that follow a close roll change what an attack is worth.",
        "g28-brawler": f"A Brawler that moves first gets {stance}.",
        "g28-skirmisher": f"A Skirmisher that promises to withdraw gets {stance}.",
        "g28-hunter": f"A Hunter that stays put gets {stance}.",
        "g28-attack-allies": f"Each ally next to the target adds {ally} to the attack.",
        "g28-defence-allies": f"Each ally next to the defender adds {ally} to its roll.",
    }[rule]
