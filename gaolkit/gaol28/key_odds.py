"""The exact figures by which two editions of Gaol28 are compared."""

from fractions import Fraction
from itertools import permutations, product
from typing import Any

from gaolkit.gaol28 import Fighter, Options, odds
from gaolkit.kit.text import counted, with_article


def key_odds(options: Options) -> dict[str, Fraction]:
    return _attacks(options) | _reach(options) | _endings(options)


def _attacks(options: Options) -> dict[str, Fraction]:
    found = {}
    for attacker, defender in product(map(Fighter, options.types), repeat=2):
        case = f"{with_article(str(attacker), 'A')} banishes {with_article(str(defender))}"
        found[case] = odds.banish(attacker, defender, options=options)
    cases: dict[str, dict[str, Any]] = {
        "with its stance bonus": {"stance": True},
        "with an ally next to the target": {"attacker_allies": 1},
        "that has an ally next to it": {"defender_allies": 1},
        "with the Solitary's perk": {"attacker_faction": "solitary"},
    }
    for words, bonus in cases.items():
        chance = odds.banish("skirmisher", "skirmisher", options=options, **bonus)
        found[f"A Skirmisher banishes a Skirmisher {words}"] = chance
    fight = odds.matchup("skirmisher", "skirmisher", options=options)
    unanswered = odds.with_bids(fight, defender_bids=False)
    found["A Skirmisher that bids banishes one that does not"] = unanswered
    return found


def _reach(options: Options) -> dict[str, Fraction]:
    board = options.board
    gaps = [board.distance[one][other] for one, other in permutations(board.squares, 2)]
    return {
        f"{with_article(str(fighter), 'A')} reaches an enemy, both placed at random": Fraction(
            sum(gap <= fighter.reach(options) for gap in gaps), len(gaps)
        )
        for fighter in map(Fighter, options.types)
    }


def _endings(options: Options) -> dict[str, Fraction]:
    risks = odds.wander_risks(1, options=options)
    found = {
        "One wander loses a fighter placed at random": sum(risks.values(), Fraction()) / len(risks)
    }
    for debts, faction in product((1, 3), (None, "watch")):
        taken = odds.claimed(debts, faction, options=options).chance(bool)
        whom = "the Watch a fighter" if faction else "a fighter"
        found[f"Owing {counted(debts, 'Debt')} costs {whom}"] = taken
    prices = {"A return": options.return_debt, "The last return": options.last_return_debt}
    for returns, price in prices.items():
        taken = odds.claimed(price, options=options).chance(bool)
        found[f"{returns} costs a fighter at the collection"] = taken
    led, unled = (odds.Standing(3, hero, 2, options=options) for hero in (True, False))
    wins = odds.result(led, unled).get("win", Fraction())
    found["Three with a hero beat three without, at 2 Debts each"] = wins
    return found
