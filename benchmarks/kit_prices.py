"""Plays the games that price Commanding Ghosts' kit: `python benchmarks/kit_prices.py`.

It rewrites their record. If the prices that it prints are new, put them in `ghosts/engine/kit.py`.
"""

import json

from gaolkit.ghosts.bots import kit_trials
from gaolkit.ghosts.engine.kit import PRICES, Kit

GAMES = 300
CHECK_GAMES = {"check": 100, "recheck": 60}


def played(trial: str, games: int) -> str:
    results = "".join(kit_trials.play(trial, number) for number in range(games))
    print(f"{trial}: {kit_trials.score(results).as_percent()}", flush=True)
    return results


def main() -> None:
    trials = [*(f"+{extra}" for extra in kit_trials.YARDSTICKS), *map(str, Kit)]
    results = {trial: played(trial, GAMES) for trial in trials}
    PRICES.update(kit_trials.fair_prices(results))
    print(", ".join(f"{item} {price}" for item, price in PRICES.items()), flush=True)
    for check, games in CHECK_GAMES.items():
        results |= {f"{check} {item}": played(f"{check} {item}", games) for item in Kit}
    kit_trials.RECORD.write_text(json.dumps(results, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
