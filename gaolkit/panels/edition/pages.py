"""The book under an edition: its rules, its additions, and what it changes."""

import htpy as h

from gaolkit.core.text.words import percent
from gaolkit.panels.controls.charts import data_table
from gaolkit.panels.edition.redrawn_sheets import per_edition
from gaolkit.panels.edition.replaying import AS_PRINTED
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.text import statements
from gaolkit.panels.text.statements import ROOT, heading, link, marked
from gaolkit.systems import find_rule, system_of_rule
from gaolkit.systems.differences import Difference, differences
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import SYSTEMS, system_named

EDITION_PAGE = "keeping/house-rules.html"
CHANGES_PAGE = f"{EDITION_PAGE}#what-changed"


@per_edition
def banner(edition: Edition, has_changes_page: bool) -> Sheet:
    """Stands at the head of every page. The styles show its last sentence where that is true."""
    if not edition:
        return Sheet(None, "")
    words = h.p(".edition-banner")[
        "Edition: ",
        h.b[edition.title],
        ". ",
        h.span(".not-followed")["This page keeps to the printed rules. "],
        has_changes_page and h.a(href=ROOT + CHANGES_PAGE)["What changed"],
    ]
    return Sheet(words, edition.title)


@per_edition
def statement(edition: Edition, rule_id: str) -> Sheet:
    options = edition.options_for(system_of_rule(rule_id).name)
    rule = find_rule(rule_id, options)
    return Sheet(statements.statement(rule, options), str(rule))


@per_edition
def glossary(edition: Edition, system: str) -> Sheet:
    """A system's terms, each with its meaning and a link to its rule."""
    options = edition.options_for(system)
    terms = system_named(system).terms(options)
    entries = ([h.dt[link(find_rule(t.rule, options), t.name)], h.dd[t.meaning]] for t in terms)
    return Sheet(h.dl(".glossary")[entries], "\n".join(f"{t.name}: {t.meaning}" for t in terms))


@per_edition
def summaries(edition: Edition, system: str) -> Sheet:
    rules = edition.rules_for(system).values()
    return Sheet(statements.summaries(rules), "\n".join(map(statements.in_a_line, rules)))


@per_edition
def all_rules(edition: Edition, system: str) -> Sheet:
    """Every rule of a system in full, with its rulings and a way to its example."""
    rules = edition.rules_for(system).values()
    return Sheet(statements.entries(rules, edition.options_for(system)), "\n".join(map(str, rules)))


@per_edition
def rulings(edition: Edition, system: str) -> Sheet:
    """Only the rules in which a system's book goes beyond its author's text."""
    rules = [rule for rule in edition.rules_for(system).values() if rule.rulings]
    lines = [f"{each.id}: {r.mark}: {r.text}" for each in rules for r in each.rulings]
    return Sheet(statements.entries(rules, edition.options_for(system)), "\n".join(lines))


@per_edition
def additions(edition: Edition, system: str) -> Sheet:
    """The rules that an edition adds to a game, for its own things or in its own words."""
    added = additions_of(edition, system)
    content = added.text and h.div(".additions")[h.h2["Our own"], added.content]
    return Sheet(content, added.text)


def additions_of(edition: Edition, system: str) -> Sheet:
    added = [rule for rule in edition.rules_for(system).values() if rule.is_added]
    content = (
        h.p(id=rule.id)[
            h.b[heading(rule), "."], f" {rule.text} ", h.b(".mark.changed")[str(rule.ours)]
        ]
        for rule in added
    )
    lines = (f"{rule.number}. {rule.title}: {rule.text} ({rule.ours})" for rule in added)
    return Sheet(list(content), "\n".join(lines))


@per_edition
def changes(edition: Edition) -> Sheet:
    """Each rule that the edition changes, in old and new words, and the odds that moved most."""
    return changes_between(Edition(), edition)


def changes_between(old: Edition, new: Edition) -> Sheet:
    found = differences(old, new)
    if not found:
        words = "Nothing differs from the printed rules." if not old else "Nothing differs."
        return Sheet(h.p[words, " ", h.a(href=ROOT + EDITION_PAGE)["Make an edition"]], words)
    names = "Printed" if not old else old.title, new.title
    return Sheet(
        h.div(".changes")[(_difference(each, *names) for each in found)],
        "\n\n".join(map(str, found)),
    )


def _difference(found: Difference, old: str, new: str) -> h.Element:
    rules = (
        h.div(".change")[
            h.h3[link(after, heading(after))],
            (
                h.dl[
                    h.div[h.dt["Was"], h.dd[marked(was, now, h.del_) or "—"]],
                    h.div[h.dt["Now"], h.dd[marked(now, was) or "—"]],
                ]
                for was, now in found.sentences(before, after)
            ),
        ]
        for before, after in found.rules
    )
    odds = [(label, percent(was, 1), percent(now, 1)) for label, was, now in found.odds]
    return h.section[
        h.h2[SYSTEMS[found.system].title],
        rules,
        found.added and [h.h3["Added"], h.ul[(h.li[words] for words in found.added)]],
        found.dropped and [h.h3["Dropped"], h.ul[(h.li[words] for words in found.dropped)]],
        odds and data_table("The exact odds that moved most", ["", old, new], odds),
        _broken(found) if found.as_printed else None,
    ]


def _broken(found: Difference) -> h.Node:
    entries = (
        h.li[h.a(href=ROOT + address)[title] if address else title]
        for title, address in found.as_printed
    )
    return [
        h.h3["No longer true"],
        h.p[f"These were replayed and do not hold, so the book marks them “{AS_PRINTED}”."],
        h.ul[entries],
    ]
