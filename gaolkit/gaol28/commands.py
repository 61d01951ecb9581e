"""`gaolkit odds gaol28`."""

from typing import Annotated

import typer

from gaolkit.core.words import counted, signed
from gaolkit.gaol28 import Options, odds
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.terminal import AsJson, Settings, options_from, print_chances, was_given

app = typer.Typer(help="Attacks, Debts and wandering.", no_args_is_help=True)

_Type = Annotated[str, typer.Argument(help="hunter, skirmisher or brawler; or 'hero brawler'")]


@app.command()
def banish(
    attacker: _Type,
    defender: _Type,
    attacker_hero: bool = False,
    defender_hero: bool = False,
    stance: Annotated[bool, typer.Option(help="The attacker has its stance bonus.")] = False,
    attacker_allies: int = 0,
    defender_allies: int = 0,
    attacker_faction: str | None = None,
    defender_faction: str | None = None,
    option: Settings = None,
    as_json: AsJson = False,
) -> None:
    """The chance that an attack banishes its target."""
    fight = odds.matchup(
        attacker,
        defender,
        attacker_hero,
        defender_hero,
        stance,
        attacker_allies,
        defender_allies,
        attacker_faction,
        defender_faction,
        options=options_from(Options, option),
    )
    ours, theirs = (
        " ".join([f"{fighter} D{die}", *(f"{signed(m.amount)} ({m.reason})" for m in modifiers)])
        for fighter, die, modifiers in (
            (fight.attacker, fight.dice[0], fight.attack_modifiers),
            (fight.defender, fight.dice[1], fight.defence_modifiers),
        )
    )
    chances = {
        "banished, if nobody bids": odds.chance(fight),
        "banished, if both bid whenever it turns the result": odds.bidding(fight).chance(
            lambda outcome: outcome.banished
        ),
    }
    print_chances(f"{ours} against {theirs}", chances, as_json)


@app.command()
def claimed(
    context: typer.Context,
    debts: int,
    faction: str | None = None,
    on_board: Annotated[int, typer.Option(show_default="the whole warband")] = PRINTED.warband_size,
    option: Settings = None,
    as_json: AsJson = False,
) -> None:
    """How many fighters the collection takes."""
    left = on_board if was_given(context, "on_board") else None
    lost = odds.claimed(debts, faction, left, options=options_from(Options, option))
    print_chances(f"Fighters taken for {counted(debts, 'Debt')}", lost, as_json)


@app.command()
def result(
    fighters: Annotated[tuple[int, int], typer.Argument(help="On the board: yours, theirs.")],
    debts: Annotated[tuple[int, int], typer.Option(help="Yours, theirs.")] = (0, 0),
    hero: Annotated[bool, typer.Option(help="One of yours is the hero.")] = False,
    their_hero: bool = False,
    faction: str | None = None,
    their_faction: str | None = None,
    option: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Who wins once Debts are collected."""
    options = options_from(Options, option)
    ours = odds.Standing(fighters[0], hero, debts[0], faction, options)
    theirs = odds.Standing(fighters[1], their_hero, debts[1], their_faction, options)
    print_chances("Your result", odds.result(ours, theirs), as_json)


@app.command()
def wander_off(
    square: str,
    wanders: int = 1,
    faction: str | None = None,
    option: Settings = None,
    as_json: AsJson = False,
) -> None:
    """The risk that a lone fighter wanders off, taking the safer roll if it has two."""
    risk = odds.wander_off(square, wanders, faction, options=options_from(Options, option))
    print_chances(f"From {square}, in {counted(wanders, 'wander')}", {"lost": risk}, as_json)
