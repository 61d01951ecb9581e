"""Everything that a game says about a rule, cut into pieces that could each be an answer."""

from collections.abc import Iterator
from typing import NamedTuple

from gaolkit.core.rules.options import BaseOptions
from gaolkit.systems.system import System


class Passage(NamedTuple):
    rule: str
    kind: str
    """One of "rule", "ruling", "what-if", "variant" (on house rules), "term" and "lesson"."""
    lead: str
    """What stands before it: a ruling's mark, a question, a term or a lesson's title."""
    text: str
    address: str = ""
    """Where it is played, if that is not at its rule."""
    as_printed: bool = False
    """Whether it is a what-if or a lesson that does not hold under the edition."""


def passages_of(system: System, options: BaseOptions) -> Iterator[Passage]:
    for rule in system.rules.under(options).values():
        if rule.text:  # whole, since a rule's later sentences lean on its first
            yield Passage(rule.id, "rule", "", rule.text)
        yield from (Passage(rule.id, "ruling", x.mark.value, x.text) for x in rule.rulings)
        for printed in (system.examples or {}).get(rule.id, ())[1:]:
            case = printed.under(options)
            kind = "variant" if printed.settings else "what-if"
            yield Passage(rule.id, kind, case.question, case.answer, case.address, case.as_printed)
    for term in system.terms(options):
        yield Passage(term.rule, "term", term.name, term.meaning)
    if course := system.lessons:
        for each in course.lessons.values():
            lesson, at = each.under(options), course.address(each.id)
            yield Passage(lesson.rule, "lesson", lesson.title, lesson.idea, at, lesson.as_printed)
