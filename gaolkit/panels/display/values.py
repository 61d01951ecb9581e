"""The library's values as the book would show them. Each is named by a `_repr_html_`."""

from fractions import Fraction
from typing import Any

import htpy as h

from gaolkit.core import Distribution, Game, Rule, Rulebook
from gaolkit.files.rosters import Roster
from gaolkit.panels.controls.cards import cards
from gaolkit.panels.controls.charts import bars, beside, fraction
from gaolkit.panels.registry import board
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.text import statements
from gaolkit.systems.registry import system_named, system_of

_MOST_BARS = 40
_LAST_LINES = 4


def position(state: Any) -> Sheet:
    diagram: Sheet = system_of(state).board(Game(state)).diagram()
    return diagram


def distribution(chances: Distribution[Any]) -> Sheet:
    likeliest = set(sorted(chances, key=lambda each: -chances.weights[each])[:_MOST_BARS])
    shown: dict[str, Fraction] = {}
    for outcome, label in chances._labels().items():
        if outcome in likeliest:
            shown[label] = chances[outcome]
    if others := len(chances) - len(shown):
        shown[f"{others:,} less likely outcomes"] = 1 - sum(shown.values(), Fraction())
    title = "Exact chances"
    if all(type(outcome) in (int, Fraction) for outcome in chances):
        mean = chances.mean()
        title += f", with a mean of {float(mean):.2f}" + (
            f" ({fraction(mean)})" * bool(fraction(mean))
        )
    return Sheet(h.div(".shown")[bars(title, shown, longest=10**20)], repr(chances))


def rule(found: Rule) -> Sheet:
    return Sheet(h.div(".shown")[statements.quotation(found)], str(found))


def rulebook(rules: Rulebook) -> Sheet:
    return Sheet(h.div(".quick-reference")[statements.summaries(rules.values())], "")


def force(system: str, members: Any) -> Sheet:
    """A warband or an army as its cards, or as its list in a game that has none."""
    roster, game = Roster(system, members), system_named(system)
    return Sheet(cards(roster, game.options()) if game.cards else h.pre[str(roster)], "", system)


def game(played: Game[Any]) -> Sheet:
    lines = (
        h.li[line.text, " ", line.rule and statements.cite(line.rule)]
        for line in played.log()[-_LAST_LINES:]
    )
    prompt = h.p(".prompt")[played.state.prompt().text]
    return Sheet(
        h.div(".shown")[beside(board(played).diagram().content, prompt, h.ol(".log")[lines])], ""
    )
