"""How a panel follows an edition, and what it says about the rules that it goes by."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import htpy as h

from gaolkit.core import GaolkitError, Rule
from gaolkit.core.rules.options import BaseOptions
from gaolkit.files.editions import built_in
from gaolkit.panels.edition.pages import EDITION_PAGE
from gaolkit.panels.edition.replaying import AS_PRINTED
from gaolkit.panels.panel import Panel
from gaolkit.panels.text.statements import ROOT, statement
from gaolkit.systems import find_rule, system_of_rule
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import SYSTEMS, system_of


def followed(panel: Panel, old: Sequence[BaseOptions], new: Edition) -> Panel:
    """The panel after a change of edition. What the reader set in the panel itself stays."""
    options = panel.current_options()
    if options is not None and panel.follows_house_rules:
        name = system_of(options).name
        wanted = options.shifted(
            Edition(options=tuple(old)).options_for(name), new.options_for(name)
        )
        panel = panel if wanted == options else panel.with_options(wanted)
    return panel.with_edition(new)


def rule_for(rule_id: str, panel: Panel, edition: Edition) -> Rule:
    """A rule as the panel plays it, or else as the edition has it."""
    options, ours = panel.current_options(), edition.options_for(system_of_rule(rule_id).name)
    return find_rule(rule_id, options if type(options) is type(ours) else ours)


def _options_beside(rule_id: str, panel: Panel, start: Panel, edition: Edition) -> BaseOptions:
    """The edition's options, with any that the reader has flipped in a rule's example."""
    ours = edition.options_for(system_of_rule(rule_id).name)
    now, first = panel.current_options(), start.current_options()
    if now is None or first is None or not type(now) is type(first) is type(ours):
        return ours
    try:
        return ours.shifted(first, now)
    except GaolkitError:
        return now


def reworded(rule_id: str, panel: Panel, start: Panel, edition: Edition) -> h.Node:
    """The rule's statement, if flips have changed it. The site puts it beside the example."""
    now, first = (_options_beside(rule_id, each, start, edition) for each in (panel, start))
    is_new = now != first and (rule := find_rule(rule_id, now)) != find_rule(rule_id, first)
    return is_new and h.div(".reworded", data_key="reworded")[statement(rule, now)]


def banner(panel: Panel, edition: Edition, flipped: Collection[str]) -> h.Node:
    """Says which rules one of the reader's own panels goes by, unless nobody has changed any.

    `flipped` holds the options for which the panel has controls.
    """
    options = panel.current_options()
    if options is None:
        return None
    options = options.enforced()
    ours = edition.options_for(system_of(options).name).enforced()
    here = "; ".join(options.in_words())
    yours, named = edition.name or "your house rules", panel.edition_named()
    if str(ours):
        title = f"Following {yours}."
        # A game under way holds only the types and factions that the edition had when it began.
        began = panel.whole_game() and set(options.own) <= set(ours.own)
        if (replace(options, own=ours.own) if began else options) != ours:
            title = f"Not {yours}."
            here = f"Here instead: {here}" if here else "This uses the printed rules"
            here += f", from {named}" if named else ""
        change = (
            edition != built_in() and h.a(".screen-only", href=ROOT + EDITION_PAGE)["Change yours"]
        )
        return _banner(h.b[title], f" {here}. ", change)
    if (here or named) and panel.whole_game():
        title = f"Played under {named}." if named else "House rules in this game."
        return _banner(h.b[title], here and f" {here}.")
    # A link can bring rules for which it has none.
    if options.own or any(name not in flipped for name in options.changes()):
        return _banner(h.b["House rules here."], f" {here}.")
    return None


def house_for(panel: Panel, edition: Edition) -> BaseOptions | None:
    """The edition's rules for the panel's game, unless they are the printed ones."""
    system = panel.system_name() if edition else ""
    house = edition.options_for(system) if system in SYSTEMS else None
    return house if house and str(house) else None


def teaching_banner(panel: Panel, start: Panel, edition: Edition) -> h.Node:
    """Says whether an example or a lesson, which the book has as `start`, follows the edition."""
    house, options = house_for(start, edition), panel.current_options()
    if not (house and options and str(house.enforced())):
        return None
    yours = edition.name or "your house rules"
    if options.enforced() == options.shifted(type(house)(), house).enforced():
        return _banner(h.b[f"Following {yours}."])
    if options == start.current_options() or not options.changes():
        return _banner(h.b[f"{AS_PRINTED}."], f" This does not follow {yours}.")
    return _banner(h.b[f"Not {yours}."], f" Here: {'; '.join(options.enforced().in_words())}.")


def _banner(*words: h.Node) -> h.Element:
    return h.p(".house-banner", data_key="house")[words]
