"""`gaolkit mine`: puzzles for a game, from games between its bots."""

from collections import Counter
from typing import Annotated

import typer

from gaolkit.core import MalformedInput
from gaolkit.systems.registry import system_named
from gaolkit.terminal import console, errors


def mine(
    name: Annotated[str, typer.Argument(help="The name of an installed game.")],
    each: Annotated[int, typer.Option(min=1, help="How many puzzles each goal should have.")] = 12,
    games: Annotated[int, typer.Option(min=0, help="The most games to play.")] = 100,
    bot: Annotated[str, typer.Option(help="Who plays them. By default, the first level.")] = "",
) -> None:
    """Prove a game's puzzles again, drop any that fail, and add new ones from bot games."""
    from rich.progress import track

    from gaolkit.bots.catalogue import levels
    from gaolkit.panels.learn.puzzles import puzzles_of
    from gaolkit.puzzles import miner

    system = system_named(name)
    if not (system.new_game and (puzzles := puzzles_of(system))):
        wanted = f"a subclass of Puzzles, with the kind {name}.puzzles"
        raise MalformedInput(f"{system.title} has no puzzles: its `panels` module needs {wanted}.")
    kept = []
    for puzzle in puzzles.read():
        if flaw := miner.flaw(puzzles, puzzle):
            console.print(f"Dropped puzzle {puzzle.number}. {flaw}")
        else:
            kept.append(puzzle)
    seeds = track(range(games), "Playing", console=errors, transient=True)
    new = miner.mine(system, puzzles, kept, each, seeds, bot or levels(system.name)[0])
    puzzles.write([*kept, *new])
    console.print(f"Kept {len(kept)} and added {len(new)}, in {puzzles.file}.")
    for (goal, rule), count in sorted(Counter((p.goal, p.rule) for p in (*kept, *new)).items()):
        console.print(f"{count:5} {goal}, on {rule}")
