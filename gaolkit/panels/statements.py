"""Rules in HTML: whole, quoted, cited, and gathered into sheets."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby

import htpy as h
from markupsafe import Markup

from gaolkit.core import Rule
from gaolkit.core.rulebook import Ruling
from gaolkit.systems import find_rule

ROOT = "@root/"
"""Starts an address within the book. Whatever shows the HTML knows where that is."""


def link(rule: Rule, *words: h.Node, style: str = "") -> h.Element:
    return h.a(
        class_=style or None,
        href=ROOT + rule.address,
        title=f"{rule.number}. {rule.title}: {rule.summary}",
        data_cite=rule.id,
    )[words]


@cache
def cite(rule_id: str, titled: bool = False) -> Markup:
    """A small link to a rule, with its summary as a tooltip."""
    rule = find_rule(rule_id)
    words = f"Rule {rule.number}, {rule.title}" if titled else f"§{rule.number}"
    return Markup(link(rule, words, style="cite"))


def ruling(item: Ruling) -> h.Element:
    return h.div(class_=["ruling", item.mark.name.lower()])[
        h.p[h.b(".mark")[item.mark.value], " ", item.text], h.p(".reason")[item.reason]
    ]


def statement(rule: Rule) -> h.Element:
    return h.div(".statement")[rule.text and h.p[rule.text], map(ruling, rule.rulings)]


def heading(rule: Rule) -> h.Fragment:
    return h.fragment[h.span(".rule-number")[rule.number], " ", rule.title]


def quotation(rule: Rule) -> h.Element:
    return h.div[h.p[h.b[heading(rule)]], statement(rule)]


def summaries(rules: Iterable[Rule]) -> h.Element:
    """A line for each rule, under the name of its chapter."""
    return h.div(".summaries")[
        (
            h.section[
                h.h2[page.rpartition("/")[2].replace("-", " ").capitalize()],
                (
                    h.p[link(rule, heading(rule)), " ", rule.summary, _dagger(rule)]
                    for rule in chapter
                ),
            ]
            for page, chapter in groupby(rules, lambda rule: rule.page)
        ),
        h.p(".small")["† Includes a ruling of ours, or a fact from another page."],
    ]


def _dagger(rule: Rule) -> h.Node:
    return h.sup["†"] if rule.rulings else None


def rulings(rules: Iterable[Rule]) -> h.Element:
    return h.div(".rulings")[
        (
            h.section[
                h.h2[link(rule, heading(rule))],
                rule.text and h.p[rule.text],
                map(ruling, rule.rulings),
            ]
            for rule in rules
            if rule.rulings
        )
    ]
