"""The library's values as the book would show them. `as_html` asks for `drawn`."""

from fractions import Fraction
from functools import singledispatch
from typing import Any

import htpy as h

from gaolkit import coach
from gaolkit.core import Distribution, Game, Rule, Rulebook
from gaolkit.core.muster import Force
from gaolkit.core.phase import BaseState
from gaolkit.core.position import Position
from gaolkit.core.sides import SIDES
from gaolkit.files.rosters import Roster
from gaolkit.panels.coach.advice import advice, chances_bar
from gaolkit.panels.coach.remarks import extended, remarks
from gaolkit.panels.coach.review import review
from gaolkit.panels.controls.cards import cards
from gaolkit.panels.controls.charts import bars, beside, fraction
from gaolkit.panels.edition.pages import changes_between
from gaolkit.panels.registry import board
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.text import statements
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import system_named, system_of, system_of_class

_MOST_BARS = 40
_LAST_LINES = 4


@singledispatch
def drawn(value: Any) -> Sheet:
    """A class that is not registered here is a game's own, and is among its `displays`."""
    return (system_of_class(type(value)).displays or {})[type(value)](value)


@drawn.register(Position)
@drawn.register(BaseState)
def position(state: Any) -> Sheet:
    diagram: Sheet = system_of(state).board(Game(state)).diagram()
    return diagram


@drawn.register(Distribution)
def distribution(chances: Distribution[Any]) -> Sheet:
    likeliest = set(sorted(chances, key=lambda each: -chances.weights[each])[:_MOST_BARS])
    labels = chances._labels().items()
    shown = {label: chances[outcome] for outcome, label in labels if outcome in likeliest}
    if others := len(chances) - len(shown):
        shown[f"{others:,} less likely outcomes"] = 1 - sum(shown.values(), Fraction())
    title = "Exact chances"
    if all(type(outcome) in (int, Fraction) for outcome in chances):
        mean = chances.mean()
        exactly = f" ({fraction(mean)})" if fraction(mean) else ""
        title += f", with a mean of {float(mean):.2f}{exactly}"
    return Sheet(h.div(".shown")[bars(title, shown, longest=10**20)], repr(chances))


@drawn.register
def rule(found: Rule) -> Sheet:
    return Sheet(h.div(".shown")[statements.quotation(found)], str(found))


@drawn.register
def rulebook(rules: Rulebook) -> Sheet:
    return Sheet(h.div(".quick-reference")[statements.summaries(rules.values())], "")


@drawn.register
def roster(found: Roster) -> Sheet:
    """Its cards, or its list in a game that has none."""
    game = system_named(found.system)
    shown = cards(found, found.options or game.options()) if game.cards else h.pre[str(found)]
    return Sheet(shown, "", game.name)


@drawn.register
def force(members: Force) -> Sheet:
    return roster(Roster(system_of_class(type(members)).name, members))


@drawn.register
def edition(found: Edition) -> Sheet:
    changes = changes_between(Edition(), found)
    return Sheet(h.div(".shown")[h.p[h.b[found.title]], changes.content], changes.text)


@drawn.register
def chances(found: coach.Chances) -> Sheet:
    return Sheet(h.div(".shown.notes")[chances_bar(found)], "")


@drawn.register
def hint(found: coach.Hint) -> Sheet:
    return Sheet(h.div(".shown.notes")[advice(found), chances_bar(found.chances)], "")


@drawn.register
def reviewed(found: coach.Review) -> Sheet:
    text = ""
    while len(remarks(found.game, text)) < len(found.moments):
        text = extended(found.game, text)
    return Sheet(h.div(".shown.notes")[review(found.game, text, SIDES)], "")


@drawn.register(Game)
def game(played: Game[Any]) -> Sheet:
    lines = (
        h.li[line.text, " ", line.rule and statements.cite(line.rule)]
        for line in played.log()[-_LAST_LINES:]
    )
    prompt = h.p(".prompt")[played.state.prompt().text]
    return Sheet(
        h.div(".shown")[beside(board(played).diagram().content, prompt, h.ol(".log")[lines])], ""
    )
