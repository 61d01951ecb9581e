"""`gaolkit odds gaol72`."""

from typing import Annotated, Any

import typer
from rich.table import Table

from gaolkit.core.checks import one_of
from gaolkit.core.words import counted, percent
from gaolkit.gaol72 import Options, odds
from gaolkit.gaol72.engine.blows import can_shoot
from gaolkit.gaol72.engine.options import PRINTED
from gaolkit.gaol72.engine.tables import ATTACKS, SPEEDS
from gaolkit.gaol72.engine.warband import PRESETS, parse_mini
from gaolkit.terminal import (
    AsJson,
    Settings,
    console,
    options_from,
    print_chances,
    print_json,
    was_given,
)

app = typer.Typer(help="Attacks, parries and flight.", no_args_is_help=True)

_Mini = Annotated[str, typer.Argument(help="Attack/Speed, such as 4/5, or a name, such as Greta.")]
_Band = Annotated[str, typer.Argument(help="seekers or rippers")]
_Allies = Annotated[int, typer.Option(show_default="the rest of the warband")]
_EVERY_ALLY = odds.most_allies(PRINTED)
_Adjacent = Annotated[bool, typer.Option(help="From the next square, where a save can parry.")]


def _attack(
    attacker: str, defender: str, adjacent: bool, option: Settings
) -> tuple[str, dict[str, Any]]:
    ours, theirs = parse_mini(attacker), parse_mini(defender)
    adjacent = adjacent or not can_shoot(ours.attack)
    return f"{ours} against {theirs}, {'adjacent' if adjacent else 'at range'}", {
        "attack": ours.attack,
        "attacker_speed": ours.speed,
        "defender_speed": theirs.speed,
        "adjacent": adjacent,
        "options": options_from(Options, option),
    }


@app.command()
def slain(
    attacker: _Mini,
    defender: _Mini,
    adjacent: _Adjacent = False,
    option: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Who is slain in an attack."""
    title, question = _attack(attacker, defender, adjacent, option)
    print_chances(f"Who is slain: {title}", odds.slain(**question), as_json)


@app.command()
def outcomes(
    attacker: _Mini,
    defender: _Mini,
    adjacent: _Adjacent = False,
    option: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Every way in which an attack can end."""
    title, question = _attack(attacker, defender, adjacent, option)
    print_chances(title, odds.outcomes(**question), as_json)


@app.command()
def losses(
    context: typer.Context,
    attacker: _Mini,
    defender: _Mini,
    adjacent: _Adjacent = False,
    attacker_allies: _Allies = _EVERY_ALLY,
    defender_allies: _Allies = _EVERY_ALLY,
    option: Settings = None,
    as_json: AsJson = False,
) -> None:
    """How many minis each side loses to an attack, counting those who run."""
    title, question = _attack(attacker, defender, adjacent, option)
    allies = {"attacker_allies": attacker_allies, "defender_allies": defender_allies}
    question |= {name: count for name, count in allies.items() if was_given(context, name)}
    lost = odds.losses(**question)
    print_chances(title, {str(each): lost[each] for each in sorted(lost)}, as_json)


@app.command()
def runners(allies: int, option: Settings = None, as_json: AsJson = False) -> None:
    """How many allies run after a brutal hit."""
    ran = odds.runners(allies, options=options_from(Options, option))
    print_chances(f"Runners among {counted(allies, 'ally', 'allies')}", ran, as_json)


@app.command()
def table(
    attacker_speed: Annotated[
        int | None, typer.Option(help="Attack from the next square, with this Speed.")
    ] = None,
    option: Settings = None,
    as_json: AsJson = False,
) -> None:
    """The chance of slaying the defender, by Attack and the defender's Speed."""
    adjacent = attacker_speed is not None
    chances = odds.table(
        attacker_speed=attacker_speed, adjacent=adjacent, options=options_from(Options, option)
    )
    rows = {
        f"Attack {a}": {
            f"Speed {s}": chances[a, s] if adjacent or can_shoot(a) else None for s in SPEEDS
        }
        for a in ATTACKS
    }
    _print_grid(rows, adjacent, as_json)


@app.command()
def matrix(
    attackers: _Band = "seekers",
    defenders: _Band = "rippers",
    adjacent: _Adjacent = False,
    option: Settings = None,
    as_json: AsJson = False,
) -> None:
    """The chance that each mini of one warband slays each of another."""
    options = options_from(Options, option)
    ours, theirs = (
        one_of(name, "a warband", PRESETS).fitted(options) for name in (attackers, defenders)
    )
    grid = odds.matrix(ours, theirs, adjacent=adjacent, options=options)
    rows = {
        mini.name or mini.stats: {
            e.name or e.stats: s and s["defender"] for e, s in zip(theirs.minis, row, strict=True)
        }
        for mini, row in zip(ours.minis, grid, strict=True)
    }
    _print_grid(rows, adjacent, as_json)


def _print_grid(rows: dict[str, dict[str, Any]], adjacent: bool, as_json: bool) -> None:
    title = f"The defender is slain, {'adjacent' if adjacent else 'at range'}"
    if as_json:
        return print_json({"question": title, "chances": rows})
    console.print(title, style="bold")
    grid = Table("", *next(iter(rows.values())), box=None)
    for name, row in rows.items():
        grid.add_row(name, *("-" if p is None else f"{percent(p)} {p}" for p in row.values()))
    return console.print(grid)
