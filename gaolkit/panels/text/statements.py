"""Rules in HTML: whole, quoted, cited, and gathered into sheets."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from itertools import groupby

import htpy as h
from markupsafe import Markup

from gaolkit.core import Rule
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.rules.vocabulary import FirstUses, Term
from gaolkit.files.editions import built_in
from gaolkit.systems import find_rule, system_of_rule

ROOT = "@root/"
"""Starts an address within the book. Whatever shows the HTML knows where that is."""

_WORDS = re.compile(r"[\w+−×/']+|.")
_SHORTEST_MATCH = 6
_Dress = Callable[[str], h.Node]


def link(rule: Rule, *words: h.Node, style: str = "") -> h.Element:
    return h.a(
        class_=style or None,
        href=ROOT + rule.address,
        title=gist(rule),
        data_cite=rule.id,
    )[words]


def gist(rule: Rule) -> str:
    """A rule in a line, as the book's own edition has it unless it is already reworded."""
    if built_in() and not rule.printed:
        rule = find_rule(rule.id, built_in().options_for(system_of_rule(rule.id).name))
    return in_a_line(rule)


def in_a_line(rule: Rule) -> str:
    return f"{rule.number}. {rule.title}: {rule.summary}"


@cache
def cite(rule_id: str, titled: bool = False) -> Markup:
    """A small link to a rule, with its summary as a tooltip."""
    rule = find_rule(rule_id)
    words = f"Rule {rule.number}, {rule.title}" if titled else f"§{rule.number}"
    return Markup(link(rule, words, style="cite"))


def _term_linker(rule: Rule, options: BaseOptions | None) -> _Dress:
    """Links each term in the first of a rule's texts that uses it. The page opens it in place."""
    uses = FirstUses(system_of_rule(rule.id).terms(options))

    def linked(words: str, term: Term) -> h.Element:
        address = ROOT + find_rule(term.rule).address
        return h.a(".term", href=address, title=f"{term.name}: {term.meaning}")[words]

    return lambda text: [linked(words, term) if term else words for words, term in uses.split(text)]


def marked(text: str, printed: str | None, mark: h.Element = h.ins, dress: _Dress = str) -> h.Node:
    """The text, with the words that are not in its printed form marked."""
    if printed is None or text == printed:
        return dress(text)
    old, new = _WORDS.findall(printed), _WORDS.findall(text)
    runs: list[tuple[bool, str]] = []
    for change, _, _, start, end in SequenceMatcher(None, old, new, False).get_opcodes():
        words = "".join(new[start:end])
        # A lone space or small word between two changes only looks like agreement.
        is_glue = bool(runs) and len(words) < _SHORTEST_MATCH and end < len(new)
        runs.append((change != "equal" or is_glue, words))
    joined = ((new, "".join(w for _, w in run)) for new, run in groupby(runs, lambda run: run[0]))
    return [mark[dress(run)] if is_new and run.strip() else dress(run) for is_new, run in joined]


def _rulings(rule: Rule, dress: _Dress) -> Iterator[h.Element]:
    printed = [each.text for each in rule.printed.rulings] if rule.printed else None
    for item in rule.rulings:
        was = None if printed is None else "".join(get_close_matches(item.text, printed, 1, 0.3))
        yield h.div(class_=["ruling", item.mark.name.lower()])[
            h.details[h.summary(".mark", title="Why?")[item.mark.value]],
            " ",
            h.p[marked(item.text, was, dress=dress)],
            h.p(".reason")[item.reason],
        ]


def _compared_with(rule: Rule) -> Rule | None:
    """A group's own wording has too little in common with the printed rule to mark each word."""
    return None if rule.ours else rule.printed


def _mark(rule: Rule) -> h.Element:
    return h.b(".mark.changed")[str(rule.ours or "Changed")]


def _words(rule: Rule, options: BaseOptions | None = None) -> h.Node:
    dress = _term_linker(rule, options)
    was = _compared_with(rule)
    text = marked(rule.text, was.text if was else None, dress=dress)
    return [rule.text and h.p[text], *_rulings(rule, dress)]


def statement(rule: Rule, options: BaseOptions | None = None) -> h.Element:
    """A rule's words. One that options have changed says so, and can show its printed form."""
    return h.div(".statement")[
        _words(rule, options),
        rule.is_added and h.p[_mark(rule)],
        rule.printed is not None
        and h.details(".as-printed")[
            h.summary[_mark(rule), " Show the printed rule"], _words(rule.printed)
        ],
    ]


def heading(rule: Rule) -> h.Fragment:
    return h.fragment[h.span(".rule-number")[rule.number], " ", rule.title]


def quotation(rule: Rule) -> h.Element:
    return h.div[h.p[h.b[heading(rule)]], statement(rule)]


def summaries(rules: Collection[Rule]) -> h.Element:
    """A line for each rule, under the name of its chapter."""
    return h.div(".summaries")[
        _by_chapter(rules, _summary),
        any(map(_is_open, rules))
        and h.p(".small")["† Agree on this before you play: it is our call, and it matters."],
    ]


def _is_open(rule: Rule) -> bool:
    return rule.disputed and not rule.printed


def _summary(rule: Rule) -> h.Element:
    was = _compared_with(rule)
    return h.p[
        link(rule, heading(rule)),
        " ",
        marked(rule.summary, was.summary if was else None),
        _is_open(rule) and h.sup["†"],
        (rule.printed is not None or rule.is_added) and [" ", _mark(rule)],
    ]


def entries(rules: Collection[Rule], options: BaseOptions) -> h.Element:
    """Rules in full. `widgets/site/examples.mjs` opens the link to each one's example in place."""

    def entry(rule: Rule) -> h.Element:
        example = {"href": ROOT + rule.address, "aria-label": f"Example of {rule.title}"}
        return h.section(".entry", id=rule.id)[
            h.h3[h.a(href=f"#{rule.id}")[heading(rule)]],
            not rule.is_added and h.a(".to-example", example)["Example"],
            statement(rule, options),
        ]

    firsts = [next(chapter) for _, chapter in groupby(rules, lambda rule: rule.chapter)]
    jumps = h.p(".jumps")[(h.a(href=f"#{rule.id}")[rule.chapter] for rule in firsts)]
    return h.div(".entries")[len(firsts) > 1 and jumps, _by_chapter(rules, entry)]


def _by_chapter(rules: Iterable[Rule], draw: Callable[[Rule], h.Node]) -> h.Node:
    chapters = groupby(rules, lambda rule: rule.chapter)
    return [h.section[h.h2[title], [*map(draw, chapter)]] for title, chapter in chapters]
