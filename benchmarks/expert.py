"""The expert in batches, against `search` and against the exact solver. See docs/figures.md.

    OMP_NUM_THREADS=1 python benchmarks/expert.py [PART ...] [--games N]

It exits with 1 if a target is missed.
"""

import argparse
import sys
from random import Random
from statistics import mean

from batch import faster, flat_memory, games_a_second, held, simulated
from batch_duel import duels, record
from bots_coach import batch_games, calibrate
from bots_starts import assorted_game, house_rules

from gaolkit.bots import Tally
from gaolkit.gaol28.batch.expert.policy import Expert
from gaolkit.gaol28.bots import analysis, coach

TARGET = 0.52
FINAL_TURNS = 200


def strength(games: int) -> bool:
    played, tally = [], Tally()
    for duel in duels("expert", "search", games):
        played.append(duel.game)
        tally += record([duel])
        if tally.games % 200 == 0:
            print(f"  so far {tally}", flush=True)
    calibrate("The same games", played)
    figure = f"{tally}: {tally.wins} won, {tally.draws} drawn, {tally.losses} lost"
    return held("expert against search", figure, f"{TARGET:.0%}", tally.score >= TARGET)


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


PARTS = {"speed": speed, "memory": memory, "final": final_turns, "strength": strength}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the expert.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--games", type=int, default=2000, help="against search")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    met = [PARTS[part](arguments.games) for part in arguments.parts or PARTS]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
