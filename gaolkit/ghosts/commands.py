"""`gaolkit odds ghosts`."""

from bisect import bisect
from collections.abc import Iterable
from itertools import accumulate
from operator import mul
from typing import Annotated

import typer

from gaolkit.core import Side
from gaolkit.core.words import counted, percent, signed
from gaolkit.ghosts import Options, odds
from gaolkit.terminal import MOST_ROWS, AsJson, Settings, console, options_from, print_chances

app = typer.Typer(help="Command, volleys and melees.", no_args_is_help=True)

_Group = Annotated[str, typer.Argument(help='Such as "leader +2, banner, 12 troopers +1".')]


@app.command()
def actions(leaders: int, as_json: AsJson = False) -> None:
    """The number of actions in a turn."""
    print_chances(f"Actions with {counted(leaders, 'leader')}", odds.actions(leaders), as_json)


@app.command()
def pairing(bonus: int, other_bonus: int, as_json: AsJson = False) -> None:
    """The chance that one Melee Bonus beats another."""
    chance = odds.pairing(bonus, other_bonus)
    title = f"{signed(bonus)} against {signed(other_bonus)}"
    print_chances(title, {"wins": chance, "loses": 1 - chance}, as_json)


@app.command()
def volley(
    fire_power: int,
    kill_rate: int,
    distance: int = 1,
    cover: Annotated[str | None, typer.Option(help="soft or hard")] = None,
    option: Settings = None,
    as_json: AsJson = False,
) -> None:
    """The number killed by a volley, from the shooters' totals."""
    kills = odds.volley(
        fire_power, kill_rate, distance, cover, options=options_from(Options, option)
    )
    print_chances(f"Killed at range {distance}", kills, as_json, mean=kills.mean())


@app.command()
def survivors(
    a: int,
    b: int,
    bonus_a: int = 0,
    bonus_b: int = 0,
    option: Settings = None,
    as_json: AsJson = False,
) -> None:
    """What is left of two groups of plain troopers, after any wipe-out."""
    left = odds.survivors(a, b, bonus_a, bonus_b, options=options_from(Options, option))
    title = f"Survivors of {a} against {b}"
    if as_json or len(left) <= MOST_ROWS:
        chances = {f"{ours} and {theirs}": left[ours, theirs] for ours, theirs in sorted(left)}
        return print_chances(title, chances, as_json)
    console.print(title, style="bold")
    shares = {outcome: float(chance) for outcome, chance in left.items()}
    for side, size in enumerate((a, b)):
        console.print(f"Of the {size}: {_summary((n[side], p) for n, p in shares.items())}")
    return console.print(f"--json gives all {len(left):,} outcomes, with their exact fractions.")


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


@app.command()
def melee(
    white: _Group,
    black: _Group,
    mover: Annotated[str, typer.Option(help="Who pairs if numbers are equal.")] = "white",
    option: Settings = None,
    as_json: AsJson = False,
) -> None:
    """How a whole melee ends, with the suggested pairing."""
    endings = odds.melee(white, black, mover=mover, options=options_from(Options, option))
    left = {str(side): odds.mean_survivors(endings, side) for side in Side}
    title = f"White ({white}) against Black ({black})"
    print_chances(title, odds.fates(endings), as_json, mean_survivors=left)
