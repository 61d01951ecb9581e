"""How a lesson is laid out: its heading, the card that talks to the learner, and the way on."""

import htpy as h

from gaolkit.panels.controls.inputs import button
from gaolkit.panels.learn.lessons import Lesson, course_of
from gaolkit.panels.learn.script import Verdict
from gaolkit.panels.text.statements import ROOT, cite


def desk(head: h.Node, picture: h.Node, card: h.Node, *notes: h.Node) -> h.Element:
    """On a phone the card follows the picture; with room, it is beside it."""
    return h.div(".desk")[head, h.div(".main")[picture], card, h.div(".aside")[notes]]


def card(*content: h.Node, passed: bool | None = None, pinned: bool = True) -> h.Element:
    """A `pinned` card stays in sight on a phone. `progress.mjs` looks for `data-passed`."""
    return h.div(
        class_=[
            "card to-do",
            passed and "passed",
            passed is False and "failed",
            pinned and "pinned",
        ],
        data_key="card",
        data_passed=bool(passed),
    )[content]


def way_on(words: str, address: str) -> h.Element:
    return h.a(".way-on.primary", href=ROOT + address)[words]


def heading(lesson: Lesson) -> h.Element:
    course = course_of(lesson.id)
    return h.div(".lesson-head", id=lesson.id)[
        h.p(".lesson-place")[
            f"Lesson {course.number(lesson.id)} of {len(course.lessons)}",
            h.span(".once-passed")["passed"],
        ],
        h.h2[lesson.title],
        h.p[lesson.idea, " ", cite(lesson.rule)],
        h.p(".goal")[lesson.goal],
    ]


def hint_given(hint: str) -> h.Node:
    return hint and h.p(".hint")[h.b["Hint"], " ", hint]


def hint_button(given: int, most: int) -> h.Node:
    return given < most and button("Another hint" if given else "Hint", "hint")


def verdict_words(rule: str, verdict: Verdict, why: str = "") -> h.Node:
    return [
        h.p[h.b(".judged")[verdict.title], " ", verdict.text],
        rule and h.p[why, " ", cite(rule, titled=True)],
    ]


def next_lesson(lesson: Lesson) -> h.Node:
    course = course_of(lesson.id)
    if later := list(course.lessons)[course.number(lesson.id) :]:
        return way_on("Next lesson", course.address(later[0]))
    return way_on(*course.onward) if course.onward else None
