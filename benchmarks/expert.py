"""Gaol28's expert: its strength on the engine, and its batches. See docs/figures.md.

    OMP_NUM_THREADS=1 python benchmarks/expert.py [PART ...] [--games N]

It exits with 1 if a target is missed.
"""

import argparse
import sys
from collections import Counter
from functools import partial
from random import Random
from statistics import mean, quantiles

from batch import faster, flat_memory, games_a_second, held, simulated
from bots_contest import Timed, mean_of
from bots_starts import assorted_game, house_rules

from gaolkit import Game, Side, bots, coach, gaol28
from gaolkit.bots.tally import Tally
from gaolkit.core import Roll
from gaolkit.gaol28 import batch
from gaolkit.gaol28.batch.expert.policy import Expert
from gaolkit.gaol28.bots import analysis
from gaolkit.gaol28.engine.deployment import RollingOff

TARGETS = {"search": 0.57, "greedy": 0.6}
FINAL_TURNS = 200


def play(state: gaol28.State, seats: tuple[bots.Bot, bots.Bot], seed: str) -> tuple[Side, float]:
    """The winner, and White's luck, whose mean is 0 whoever plays and whatever the coach's faults.

    Each roll is drawn for its turn and rule, so a seed gives a seat like dice in any game.
    """
    whims, made, luck = Random(seed), Counter(), 0.0
    while not state.is_over:
        if state.to_act is not None:
            state = state.apply(seats[state.to_act].choose(state, whims))
            continue
        made[occasion := f"{seed} {state.turn} {state.phase.rule}"] += 1
        dice = Random(f"{occasion} {made[occasion]}")
        roll = Roll(tuple(1 + int(dice.random() * die) for die in state.phase.sizes(state)))
        if isinstance(state.phase, RollingOff):
            roll = state.chances().sample(dice)
        luck += coach.assess(state, roll).swing
        state = state.apply(roll)
    return state.winner, luck


def strength(rival: str, games: int) -> bool:
    """Each start is played from both seats on one seed, so intervals are taken over those pairs."""
    expert, other = Timed(bots.make("gaol28", "expert")), bots.make("gaol28", rival)
    pairs = {"sample forces": [], "random warbands": []}
    for number in range(games // 4):
        starts = gaol28.new_game(), assorted_game(Random(f"warbands {number}"))
        for (name, played), start in zip(pairs.items(), starts, strict=True):
            tally, lucks = Tally(), 0.0
            for seat in Side:
                winner, luck = play(start, seat.pair(expert, other), f"{rival}, {name} {number}")
                tally, lucks = tally.after(winner, seat), lucks + luck * (-1) ** seat
            played.append((tally, tally.score - lucks / 2))
        if number % 10 == 9:
            print(f"  so far {_scores([p for each in pairs.values() for p in each])}", flush=True)
            print(*(f"    {name}: {_scores(played)}" for name, played in pairs.items()), sep="\n")
    for name, played in pairs.items():
        print(f"  {name}: {_scores(played)}")
    every, slow = [p for each in pairs.values() for p in each], quantiles(expert.seconds, n=20)[-1]
    print(f"  a step: {slow:.3f} s at the 95th percentile, {max(expert.seconds):.3f} s at worst")
    is_met = mean(tally.score for tally, _ in every) >= TARGETS[rival]
    return held(f"expert against {rival}", _scores(every), f"{TARGETS[rival]:.0%}", is_met)


def _scores(pairs: list[tuple[Tally, float]]) -> str:
    tallies, steadied = zip(*pairs, strict=True)
    total = sum(tallies, Tally())
    real, less_luck = mean_of([tally.score for tally in tallies]), mean_of(list(steadied))
    record = f"{total.wins} won, {total.draws} drawn, {total.losses} lost"
    return f"{record}, {real.as_percent()}; less luck {less_luck.as_percent()}"


def batch_games(pair: tuple[str, str], start: gaol28.State, games: int, rng: Random) -> list[Game]:
    log, setup = [], start.setup
    batch.play(pair, (setup.white, setup.black), setup.options, games, (rng.getrandbits(32),), log)
    return [Game(start, steps) for steps in batch.transcripts(log, games)]


def speed(_: int) -> bool:
    return faster("expert", games_a_second(simulated("search", False), 2), Expert.at_once, 100)


def memory(_: int) -> bool:
    return flat_memory("expert", Expert.at_once * 2, Expert.at_once * 8)


def final_turns(_: int) -> bool:
    """What the second player's last choices give away, in points of 100, by the exact solver."""
    rng, worst = Random(1), 0.0
    for title, rules in ("printed rules", ()), ("house rules", (house_rules,)):
        starts = [assorted_game(rng, *(r(rng) for r in rules)) for _ in range(FINAL_TURNS // 40)]
        for bot in "expert", "greedy":
            costs = [
                100
                * sum(
                    float(coach.assess(state, step).cost)
                    for state, step in zip(game.states, game.steps, strict=False)
                    if analysis.is_exact(state) and state.to_act is state.active
                )
                for start in starts
                for game in batch_games(("expert", bot), start, 40, rng)
            ]
            slips = sum(cost > 0 for cost in costs)
            figure = f"loses {mean(costs):.3f} points a turn, at worst {max(costs):.1f}"
            print(f"  {bot}, {title}: {figure}; {slips} of {len(costs)} turns fall short")
            worst = max(worst, mean(costs)) if bot == "expert" else worst
    return held("expert's final turns", f"lose {worst:.3f} points", "under 0.1", worst < 0.1)


PARTS = {
    "speed": speed,
    "memory": memory,
    "final": final_turns,
}
PARTS |= {rival: partial(strength, rival) for rival in TARGETS}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the expert.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--games", type=int, default=360, help="against each rival")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    met = [PARTS[part](arguments.games) for part in arguments.parts or PARTS]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
