"""`gaolkit odds ghosts`."""

from typing import Annotated

import typer

from gaolkit.core import Side
from gaolkit.core.words import counted, signed
from gaolkit.ghosts import Options, odds
from gaolkit.terminal import AsJson, Settings, options_from, print_chances

app = typer.Typer(help="Command, volleys and melees.", no_args_is_help=True)

_Group = Annotated[str, typer.Argument(help='Such as "leader +2, banner, 12 troopers +1".')]


@app.command()
def actions(leaders: int, as_json: AsJson = False) -> None:
    """The number of actions in a turn."""
    print_chances(f"Actions with {counted(leaders, 'leader')}", odds.actions(leaders), as_json)


@app.command(context_settings={"ignore_unknown_options": True})  # so that -1 is a bonus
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
    as_json: AsJson = False,
) -> None:
    """The number killed by a volley, from the shooters' totals."""
    kills = odds.volley(fire_power, kill_rate, distance, cover)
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
    chances = {f"{ours} and {theirs}": left[ours, theirs] for ours, theirs in sorted(left)}
    print_chances(f"Survivors of {a} against {b}", chances, as_json)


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
