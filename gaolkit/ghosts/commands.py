"""`gaolkit odds ghosts`."""

from bisect import bisect
from collections.abc import Iterable
from itertools import accumulate
from operator import mul
from typing import Annotated

import typer

from gaolkit.ghosts import Options, odds
from gaolkit.kit.commands import MOST_ROWS, Answer, Odds, chances, heading
from gaolkit.kit.rules import Side
from gaolkit.kit.text import counted, percent, signed

app = Odds("Command, volleys and melees.")

_Group = Annotated[str, typer.Argument(help='Such as "leader +2, banner, 12 troopers +1".')]


@app.question
def actions(leaders: int) -> Answer:
    """The number of actions in a turn."""
    return chances(f"Actions with {counted(leaders, 'leader')}", odds.actions(leaders))


@app.question
def pairing(bonus: int, other_bonus: int) -> Answer:
    """The chance that one Melee Bonus beats another."""
    chance = odds.pairing(bonus, other_bonus)
    title = f"{signed(bonus)} against {signed(other_bonus)}"
    return chances(title, {"wins": chance, "loses": 1 - chance})


@app.question
def volley(
    fire_power: int,
    kill_rate: int,
    distance: int = 1,
    cover: Annotated[str | None, typer.Option(help="soft or hard")] = None,
    *,
    options: Options,
) -> Answer:
    """The number killed by a volley, from the shooters' totals."""
    kills = odds.volley(fire_power, kill_rate, distance, cover, options=options)
    return chances(f"Killed at range {distance}", kills, mean=kills.mean())


@app.question
def survivors(a: int, b: int, bonus_a: int = 0, bonus_b: int = 0, *, options: Options) -> Answer:
    """What is left of two groups of plain troopers, after any wipe-out."""
    left = odds.survivors(a, b, bonus_a, bonus_b, options=options)
    title = f"Survivors of {a} against {b}"
    exact = dict(sorted(left.items()))
    answer = chances(title, {f"{ours} and {theirs}": p for (ours, theirs), p in exact.items()})
    if len(left) <= MOST_ROWS:
        return answer
    sides = [
        f"Of the {size}: {_summary((n[side], float(p)) for n, p in exact.items())}"
        for side, size in enumerate((a, b))
    ]
    rest = f"--json gives all {len(left):,} outcomes, with their exact fractions."
    return Answer(answer.data, [heading(title), *sides, rest])


def _summary(survivors: Iterable[tuple[int, float]]) -> str:
    counts, shares = zip(*sorted(survivors), strict=True)
    running = list(accumulate(shares))
    low, high = (counts[bisect(running, share)] for share in (0.05, 0.95))
    mean = sum(map(mul, counts, shares))
    none = sum(shares[: bisect(counts, 0)])
    return (
        f"{mean:.1f} on average, from {low} to {high} at least 90% of the time, "
        f"and none {percent(none, 1)} of the time."
    )


@app.question
def melee(
    white: _Group,
    black: _Group,
    mover: Annotated[str, typer.Option(help="Who pairs if numbers are equal.")] = "white",
    *,
    options: Options,
) -> Answer:
    """How a whole melee ends, with the suggested pairing."""
    endings = odds.melee(white, black, mover=mover, options=options)
    left = {str(side): odds.mean_survivors(endings, side) for side in Side}
    title = f"White ({white}) against Black ({black})"
    return chances(title, odds.fates(endings), mean_survivors=left)
