"""How a panel follows an edition, and what it says about the rules that it goes by."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import htpy as h

from gaolkit.core import GaolkitError, Rule
from gaolkit.core.options import BaseOptions
from gaolkit.files.editions import built_in
from gaolkit.panels.edition.pages import EDITION_PAGE
from gaolkit.panels.panel import Panel
from gaolkit.panels.text.statements import ROOT, statement
from gaolkit.systems import find_rule, system_of_rule
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import SYSTEMS, system_of


def _shifted(options: BaseOptions, old: BaseOptions, new: BaseOptions) -> BaseOptions:
    """The options, with whatever differs between `old` and `new` set as in `new`."""
    before, after = vars(old), vars(new)
    changes = {n: after[n] for n in options.catalogue() if after[n] != before[n]}
    # Things that the panel holds beyond the old rules stay, unless the new ones use their names.
    brought = (each for each in options.enforced().own if each not in old.own)
    own = {(each.table, each.name.lower()): each for each in (*brought, *new.own)}
    return replace(options, own=tuple(own.values()), **changes)


def followed(panel: Panel, old: Sequence[BaseOptions], new: Edition) -> Panel:
    """The panel after a change of edition. What the reader set in the panel itself stays."""
    options = panel.current_options()
    if options is not None and panel.follows_house_rules:
        name = system_of(options).name
        wanted = _shifted(
            options, Edition(options=tuple(old)).options_for(name), new.options_for(name)
        )
        panel = panel if wanted == options else panel.with_options(wanted)
    return panel.with_edition(new)


@lru_cache(maxsize=64)
def example_under(example: Panel, edition: Edition) -> Panel:
    """A rule's example under the edition, or as it is printed if it cannot be set out so."""
    options = example.current_options()
    if options is None:
        return example
    try:
        wanted = _shifted(options, type(options)(), edition.options_for(system_of(options).name))
        if wanted == options:
            return example
        changed = example.with_options(wanted)
        str(h.fragment[changed.view()])
    except GaolkitError:
        return example
    return changed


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
        return _shifted(ours, first, now)
    except GaolkitError:
        return now


def reworded(rule_id: str, panel: Panel, start: Panel, edition: Edition) -> h.Node:
    """The rule's statement, if flips have changed it. The site puts it beside the example."""
    now, first = (_options_beside(rule_id, each, start, edition) for each in (panel, start))
    is_new = now != first and (rule := find_rule(rule_id, now)) != find_rule(rule_id, first)
    return is_new and h.div(".reworded", data_key="reworded")[statement(rule, now)]


def banner(panel: Panel, edition: Edition) -> h.Node:
    """Says which rules one of the reader's own panels goes by, unless nobody has changed any."""
    options = panel.current_options()
    if options is None:
        return None
    options = options.enforced()
    ours = edition.options_for(system_of(options).name).enforced()
    here = "; ".join(options.in_words())
    yours, named = edition.name or "your house rules", panel.edition_named()
    if str(ours):
        title = f"Following {yours}."
        if options != ours:
            title = f"Not {yours}."
            here = f"Here instead: {here}" if here else "This uses the printed rules"
            here += f", from {named}" * bool(named)
        change = (
            edition != built_in() and h.a(".screen-only", href=ROOT + EDITION_PAGE)["Change yours"]
        )
        return _banner(h.b[title], f" {here}. ", change)
    if (here or named) and panel.whole_game():
        title = f"Played under {named}." if named else "House rules in this game."
        return _banner(h.b[title], here and f" {here}.")
    return None


def teaching_banner(panel: Panel, start: Panel, edition: Edition, is_lesson: bool) -> h.Node:
    """Says whether an example or a lesson follows an edition that changes its game."""
    system = start.system_name()
    if system not in SYSTEMS or not str(edition.options_for(system).enforced()):
        return None
    yours, ours = edition.name or "your house rules", edition.options_for(system).changes()
    options = panel.current_options()
    if not is_lesson and options is not None and ours.items() <= vars(options).items():
        return _banner(
            h.b[f"Following {yours}."], " “Try it” and “Show me” keep to the printed rule."
        )
    if options is None or options == start.current_options() or not options.changes():
        return _banner(h.b["This shows the printed rule,"], f" not {yours}.")
    return _banner(h.b[f"Not {yours}."], f" Here: {'; '.join(options.enforced().in_words())}.")


def _banner(*words: h.Node) -> h.Element:
    return h.p(".house-banner", data_key="house")[words]
