"""Plays and records the findings' slow games: `python benchmarks/findings.py [GLOB]`.

A trial is named GAME/PLAYER/RIVAL, and in Ghosts the room in a square and the battle follow. There
both sides have the same sample army. In Gaol72 the player has the Seekers.
"""

import json
import sys
from fnmatch import fnmatch
from random import Random

from ghosts_plans import PLANS

from gaolkit import Side, bots, gaol72, ghosts
from gaolkit.balance.recorded import RECORD, RESULTS, score
from gaolkit.bots.seats import seated_winner
from gaolkit.ghosts.engine.forces import SAMPLE_ARMIES

ARMIES = {"skirmish": ghosts.SKIRMISH_ARMIES, "full": SAMPLE_ARMIES}
GAMES = {
    "ghosts/marksmen/marksmen/0/skirmish": 400,
    "ghosts/marksmen/marksmen/0/full": 400,
    "ghosts/line/marksmen/0/skirmish": 200,
    "ghosts/line/marksmen/0/full": 200,
    "ghosts/greedy/marksmen/0/skirmish": 200,
    "ghosts/greedy/marksmen/0/full": 100,
    "ghosts/expert/marksmen/0/skirmish": 120,
    "ghosts/expert/marksmen/0/full": 60,
    "ghosts/expert/one stack/0/full": 60,
    "ghosts/line/marksmen/6/skirmish": 200,
    "ghosts/line/marksmen/6/full": 200,
    "gaol72/expert/expert": 60,
}


def play(trial: str, number: int) -> str:
    """One game's result for the player."""
    system, _, name = trial.partition("/")
    player, rival, *setting = name.split("/")
    seat = Side(number % 2)
    if system == "ghosts":
        room, battle = setting
        army = ARMIES[battle][number // 2 % 2]
        start = ghosts.new_game(army, army, options=ghosts.Options(room=int(room)))
    else:
        start = gaol72.new_game(*seat.pair(gaol72.SEEKERS, gaol72.RIPPERS))
    players = [PLANS.get(each) or bots.make(system, each) for each in (player, rival)]
    winner = seated_winner(start, *seat.pair(*players), Random(f"{name} {number}"))
    return "D" if winner is None else "W" if winner is seat else "L"


def main() -> None:
    [pattern] = sys.argv[1:] or ["*"]
    results = dict(RESULTS)
    for trial, games in GAMES.items():
        if fnmatch(trial, pattern):
            results[trial] = "".join(play(trial, number) for number in range(games))
            print(f"{trial}: {score(results[trial]).as_percent()}", flush=True)
    RECORD.write_text(json.dumps({t: results[t] for t in GAMES}, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
