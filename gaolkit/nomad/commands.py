"""`gaolkit odds nomad`."""

from typing import Annotated, Any

import typer

from gaolkit import nomad
from gaolkit.kit.checks import MalformedInput, shown
from gaolkit.kit.commands import Answer, Odds, chances
from gaolkit.nomad import planner
from gaolkit.nomad.engine.amounts import mixed, points_in_words
from gaolkit.nomad.engine.ground import WAYS, way_named
from gaolkit.nomad.engine.tables import POINTS_SHARES
from gaolkit.nomad.text.narration import in_words

app = Odds("What casualties cost, and how best to spend points.")


_Stack = Annotated[list[str], typer.Argument(help="Each unit's CF: 8 4 6:hero 12:superhero.")]
_Multiplier = Annotated[str | None, typer.Option(help="For the ground: 2, 1.5 or 3/2.")]
_Here = Annotated[str, typer.Option(help="The stack's hex, such as forest or town.")]
_Around = Annotated[
    list[str] | None,
    typer.Option(help="A neighbour, such as e=devils-marsh or w=enemy. Repeatable."),
]
_AIMS = "destroy, clear, disrupt or marsh"


def _combat(stack: list[str], around: list[str] | None, **more: Any) -> nomad.State:
    typed: list[Any] = [word.partition(":") for word in stack]
    units = [
        nomad.Unit(f"#{n}", cf, rank=rank or "plain") for n, (cf, _, rank) in enumerate(typed, 1)
    ]
    hexes: dict[str, str] = {}
    for word in around or ():
        way, _, ground = word.partition("=")
        if not ground:
            raise MalformedInput(f"Give a neighbour such as e=devils-marsh, not {shown(word)}.")
        if way_named(way) in hexes:
            raise MalformedInput(f"The hex to the {WAYS[way_named(way)]} is described twice.")
        hexes[way_named(way)] = ground
    return nomad.arrange(units, around=hexes, **more)


@app.question
def costs(
    factor: Annotated[str, typer.Argument(help="The unit's CF, or its MgF in spirit magic.")],
    multiplier: _Multiplier = None,
    *,
    options: nomad.Options,
) -> Answer:
    """What it costs to eliminate, retreat or disrupt a unit."""
    prices = nomad.costs(factor, 1 if multiplier is None else multiplier, options=options)
    return Answer(prices._asdict(), (f"{r:<10}{mixed(prices.of(r))}" for r in nomad.Result))


@app.question
def points(total: str) -> Answer:
    """The casualty points that each roll makes of an attack's total, as in Dragon Pass."""
    by_roll = {roll: nomad.casualty_points(total, roll) for roll in POINTS_SHARES}
    return Answer(by_roll, (f"{n}: {points_in_words(by_roll[n])}" for n in by_roll))


@app.question
def plan(
    stack: _Stack,
    points: Annotated[int, typer.Option(help="The casualty points to spend.")],
    aim: Annotated[str | None, typer.Option(help=f"Only the best for {_AIMS}.")] = None,
    here: _Here = "clear",
    around: _Around = None,
    multiplier: _Multiplier = None,
    *,
    options: nomad.Options,
) -> Answer:
    """Every trade-off in a melee that no other beats, or the best plan for one aim."""
    state = _combat(stack, around, points=points, here=here, multiplier=multiplier, options=options)
    found = planner.trade_offs(state) if aim is None else [planner.best(state, aim)]
    plans = [each for each in found if each]
    data = [{"selected": p.selected, "cost": p.cost, **p.totals._asdict()} for p in plans]
    lines = [
        f"{in_words(each.totals)}, for {points_in_words(each.cost)}: "
        + (", ".join(f"{step.result} #{step.unit}" for step in each.steps) or "select nothing")
        for each in plans
    ]
    why = aim and planner.why_not(state, aim)
    return Answer(data, [f"That cannot be done. {why}"] if why else lines)


@app.question
def reach(
    aim: Annotated[str, typer.Argument(help=_AIMS)],
    stack: _Stack,
    total: Annotated[int, typer.Option(help="The attack's total factor.")],
    at_least: Annotated[int, typer.Option(help="How much CF, or how many units.")] = 1,
    here: _Here = "clear",
    around: _Around = None,
    multiplier: _Multiplier = None,
    *,
    options: nomad.Options,
) -> Answer:
    """The chance that the roll for points lets a melee reach an aim."""
    state = _combat(stack, around, total=total, here=here, multiplier=multiplier, options=options)
    chance = planner.chance(state, aim, at_least)
    goal = planner.goal_in_words(planner.aim_named(aim), at_least)
    return chances(f"With a total of {total}", {goal: chance})
