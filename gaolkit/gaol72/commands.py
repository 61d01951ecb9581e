"""`gaolkit odds gaol72`."""

from typing import Annotated, Any

import typer
from rich.table import Table

from gaolkit.gaol72 import Options, odds
from gaolkit.gaol72.engine.blows import can_shoot
from gaolkit.gaol72.engine.tables import ATTACKS, SPEEDS
from gaolkit.gaol72.engine.warband import PRESETS, parse_mini
from gaolkit.kit.checks import one_of
from gaolkit.kit.commands import Answer, Odds, chances, heading
from gaolkit.kit.text import counted, percent

app = Odds("Attacks, parries and flight.")

_Mini = Annotated[str, typer.Argument(help="Attack/Speed, such as 4/5, or a name, such as Greta.")]
_Band = Annotated[str, typer.Argument(help="seekers or rippers")]
_Allies = Annotated[int | None, typer.Option(show_default="the rest of the warband")]
_Adjacent = Annotated[bool, typer.Option(help="From the next square, where a save can parry.")]


def _attack(
    attacker: str, defender: str, adjacent: bool, options: Options
) -> tuple[str, dict[str, Any]]:
    ours, theirs = parse_mini(attacker), parse_mini(defender)
    adjacent = adjacent or not can_shoot(ours.attack)
    return f"{ours} against {theirs}, {'adjacent' if adjacent else 'at range'}", {
        "attack": ours.attack,
        "attacker_speed": ours.speed,
        "defender_speed": theirs.speed,
        "adjacent": adjacent,
        "options": options,
    }


@app.question
def slain(
    attacker: _Mini, defender: _Mini, adjacent: _Adjacent = False, *, options: Options
) -> Answer:
    """Who is slain in an attack."""
    title, question = _attack(attacker, defender, adjacent, options)
    return chances(f"Who is slain: {title}", odds.slain(**question))


@app.question
def outcomes(
    attacker: _Mini, defender: _Mini, adjacent: _Adjacent = False, *, options: Options
) -> Answer:
    """Every way in which an attack can end."""
    title, question = _attack(attacker, defender, adjacent, options)
    return chances(title, odds.outcomes(**question))


@app.question
def losses(
    attacker: _Mini,
    defender: _Mini,
    adjacent: _Adjacent = False,
    attacker_allies: _Allies = None,
    defender_allies: _Allies = None,
    *,
    options: Options,
) -> Answer:
    """How many minis each side loses to an attack, counting those who run."""
    title, question = _attack(attacker, defender, adjacent, options)
    lost = odds.losses(**question, attacker_allies=attacker_allies, defender_allies=defender_allies)
    return chances(title, {str(each): lost[each] for each in sorted(lost)})


@app.question
def runners(allies: int, *, options: Options) -> Answer:
    """How many allies run after a brutal hit."""
    ran = odds.runners(allies, options=options)
    return chances(f"Runners among {counted(allies, 'ally', 'allies')}", ran)


@app.question
def table(
    attacker_speed: Annotated[
        int | None, typer.Option(help="Attack from the next square, with this Speed.")
    ] = None,
    *,
    options: Options,
) -> Answer:
    """The chance of slaying the defender, by Attack and the defender's Speed."""
    adjacent = attacker_speed is not None
    slays = odds.table(attacker_speed=attacker_speed, adjacent=adjacent, options=options)
    rows = {
        f"Attack {a}": {
            f"Speed {s}": slays[a, s] if adjacent or can_shoot(a) else None for s in SPEEDS
        }
        for a in ATTACKS
    }
    return _grid(rows, adjacent)


@app.question
def matrix(
    attackers: _Band = "seekers",
    defenders: _Band = "rippers",
    adjacent: _Adjacent = False,
    *,
    options: Options,
) -> Answer:
    """The chance that each mini of one warband slays each of another."""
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
    return _grid(rows, adjacent)


def _grid(rows: dict[str, dict[str, Any]], adjacent: bool) -> Answer:
    title = f"The defender is slain, {'adjacent' if adjacent else 'at range'}"
    grid = Table("", *next(iter(rows.values())), box=None)
    for name, row in rows.items():
        grid.add_row(name, *("-" if p is None else f"{percent(p)} {p}" for p in row.values()))
    return Answer({"question": title, "chances": rows}, [heading(title), grid])
