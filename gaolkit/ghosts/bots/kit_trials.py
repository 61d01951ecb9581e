"""The bot games that price the kit: `python benchmarks/kit_prices.py` plays them again.

Two like armies meet, and one of them has something more: an item of kit, or some extra troopers as
a yardstick. An item is priced at the number of troopers that would do as much for its army.
"""

import json
from collections.abc import Mapping
from math import hypot, log
from pathlib import Path
from random import Random

from gaolkit.ghosts import Army, Options, Role, Troop, new_game
from gaolkit.ghosts.engine.kit import FOR_LEADERS, PRICES, TROOPER_WORTH, Kit
from gaolkit.kit.bots import make
from gaolkit.kit.rules import SIDES
from gaolkit.kit.simulation import Estimate, Tally, score_of, seated_winner

BOT = "greedy"
CHECKS = {"check": BOT, "recheck": "expert"}
LEADERS, TROOPERS = 2, 10
YARDSTICKS = (2, 4, 6)
"""The numbers of extra troopers that are tried."""
CHECK_TROOPERS = 20
"""Two bots then check the prices on a larger army, which had no part in setting them."""

RECORD = Path(__file__).with_name("kit_results.json")
RESULTS: dict[str, str] = json.loads(RECORD.read_bytes())
"""Every game of each trial, in order, as `play` gives it."""

_OPTIONS = Options(kit_points=200)


def _army(troopers: int, item: Kit | None = None) -> Army:
    theirs, ours = (
        [item] if item and (item in FOR_LEADERS) is led else [] for led in (True, False)
    )
    return Army("", [Troop("", LEADERS, Role.LEADER, kit=theirs), Troop("", troopers, kit=ours)])


def troopers_for(item: Kit) -> int:
    """How many extra troopers the points spent on an item in its check would stand for."""
    return round(_army(CHECK_TROOPERS, item).kit_cost / TROOPER_WORTH)


def armies(trial: str) -> tuple[Army, Army]:
    """The army on trial and its rival, for a trial such as "+2", "boots" or "check boots"."""
    if trial.startswith("+"):
        return _army(TROOPERS + int(trial)), _army(TROOPERS)
    if trial.split()[0] in CHECKS:
        item = Kit(trial.split()[1])
        return _army(CHECK_TROOPERS, item), _army(CHECK_TROOPERS + troopers_for(item))
    return _army(TROOPERS, Kit(trial)), _army(TROOPERS)


def play(trial: str, number: int) -> str:
    """One game's result for the army on trial: "W", "D" or "L". It starts in every other game."""
    seat, bot = SIDES[number % 2], make("ghosts", CHECKS.get(trial.split()[0], BOT))
    start = new_game(*armies(trial)[:: -1 if number % 2 else 1], options=_OPTIONS)
    winner = seated_winner(start, bot, bot, Random(f"kit {trial} {number}"))
    return "D" if winner is None else "W" if winner is seat else "L"


def tally(results: str) -> Tally:
    return Tally(*map(results.count, "WDL"))


def score(results: str) -> Estimate:
    return score_of(tally(results))


def worth(item: Kit, results: Mapping[str, str]) -> Estimate:
    """An item's worth in points a figure. Its interval takes in the yardsticks' error too."""
    leads = {extra: _lead(results[f"+{extra}"]) for extra in YARDSTICKS}
    # The line through an even game that fits the yardsticks best.
    squares = sum(n * n for n in leads)
    slope = sum(n * lead for n, (lead, _) in leads.items()) / squares
    slope_margin = hypot(*(n * margin for n, (_, margin) in leads.items())) / squares
    lead, margin = _lead(results[item])
    margin = hypot(margin, lead * slope_margin / slope)  # the delta method, for a ratio
    scale = TROOPER_WORTH / slope / (LEADERS if item in FOR_LEADERS else TROOPERS)
    return Estimate(scale * lead, scale * (lead - margin), scale * (lead + margin))


def fair_prices(results: Mapping[str, str]) -> dict[Kit, int]:
    """Each item's worth in whole points. Nothing is free."""
    return {item: max(round(worth(item, results).value), 1) for item in PRICES}


def _lead(results: str) -> tuple[float, float]:
    """The log-odds of the score, and half the width of their interval."""
    lead, low, high = (log(share / (1 - share)) for share in score(results))
    return lead, (high - low) / 2
