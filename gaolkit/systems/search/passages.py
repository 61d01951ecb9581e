"""Everything that a game says about a rule, cut into pieces that could each be an answer."""

from collections.abc import Iterator
from typing import NamedTuple

from gaolkit.core import Rule
from gaolkit.core.options import BaseOptions
from gaolkit.systems.system import System


class Passage(NamedTuple):
    rule: str
    kind: str
    """One of "rule", "ruling", "what-if", "term" and "lesson"."""
    lead: str
    """What stands before it: a ruling's mark, a question, a term or a lesson's title."""
    text: str
    address: str = ""
    """Where it is played, if that is not at its rule."""


def passages_of(system: System, options: BaseOptions) -> Iterator[Passage]:
    for rule in system.rules.under(options).values():
        yield from _statement(rule)
        for case in (system.examples or {}).get(rule.id, ()):
            if getattr(case, "question", ""):
                yield Passage(rule.id, "what-if", case.question, case.answer, case.address)
    for term in system.terms(options):
        yield Passage(term.rule, "term", term.name, term.meaning)
    if course := system.lessons:
        for lesson in course.lessons.values():
            yield Passage(
                lesson.rule, "lesson", lesson.title, lesson.idea, course.address(lesson.id)
            )


def _statement(rule: Rule) -> Iterator[Passage]:
    # Whole, since a rule's later sentences lean on its first.
    if rule.text:
        yield Passage(rule.id, "rule", "", rule.text)
    for ruling in rule.rulings:
        yield Passage(rule.id, "ruling", ruling.mark.value, ruling.text)
