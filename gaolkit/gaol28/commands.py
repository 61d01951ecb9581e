"""`gaolkit odds gaol28`."""

from typing import Annotated

import typer

from gaolkit.gaol28 import Options, odds
from gaolkit.kit.commands import Answer, Odds, chances
from gaolkit.kit.text import counted, signed

app = Odds("Attacks, Debts and wandering.")

_Type = Annotated[
    str, typer.Argument(help="hunter, skirmisher, brawler or an edition's type; or 'hero brawler'")
]


@app.question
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
    *,
    options: Options,
) -> Answer:
    """The chance that an attack banishes its target."""
    heroes, allies = (attacker_hero, defender_hero), (attacker_allies, defender_allies)
    factions = attacker_faction, defender_faction
    fight = odds.matchup(attacker, defender, *heroes, stance, *allies, *factions, options=options)
    ours, theirs = (
        " ".join([f"{fighter} D{die}", *(f"{signed(m.amount)} ({m.reason})" for m in modifiers)])
        for fighter, die, modifiers in (
            (fight.attacker, fight.dice[0], fight.attack_modifiers),
            (fight.defender, fight.dice[1], fight.defence_modifiers),
        )
    )
    found = {
        "banished, if nobody bids": odds.chance(fight),
        "banished, if both bid whenever it turns the result": odds.with_bids(fight),
    }
    return chances(f"{ours} against {theirs}", found)


@app.question
def claimed(
    debts: int,
    faction: str | None = None,
    on_board: Annotated[int | None, typer.Option(show_default="the whole warband")] = None,
    *,
    options: Options,
) -> Answer:
    """How many fighters the collection takes."""
    lost = odds.claimed(debts, faction, on_board, options=options)
    return chances(f"Fighters taken for {counted(debts, 'Debt')}", lost)


@app.question
def result(
    fighters: Annotated[tuple[int, int], typer.Argument(help="On the board: yours, theirs.")],
    debts: Annotated[tuple[int, int], typer.Option(help="Yours, theirs.")] = (0, 0),
    hero: Annotated[bool, typer.Option(help="One of yours is the hero.")] = False,
    their_hero: bool = False,
    faction: str | None = None,
    their_faction: str | None = None,
    *,
    options: Options,
) -> Answer:
    """Who wins once Debts are collected."""
    ours = odds.Standing(fighters[0], hero, debts[0], faction, options)
    theirs = odds.Standing(fighters[1], their_hero, debts[1], their_faction, options)
    return chances("Your result", odds.result(ours, theirs))


@app.question
def wander_off(
    square: str, wanders: int = 1, faction: str | None = None, *, options: Options
) -> Answer:
    """The risk that a lone fighter wanders off, taking the safer roll if it has two."""
    risk = odds.wander_off(square, wanders, faction, options=options)
    return chances(f"From {square}, in {counted(wanders, 'wander')}", {"lost": risk})
