"""A course at a glance, and the panel that starts any of its lessons."""

from collections.abc import Collection

import htpy as h

from gaolkit.panels.edition.redrawn_sheets import per_edition
from gaolkit.panels.edition.replaying import mark
from gaolkit.panels.learn.attempt import Attempt
from gaolkit.panels.learn.guess import Guess
from gaolkit.panels.learn.guided import Guided
from gaolkit.panels.learn.layout import way_on
from gaolkit.panels.learn.lessons import Task, course, find_lesson
from gaolkit.panels.panel import Panel
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.text.statements import ROOT
from gaolkit.systems.edition import Edition


def exercise(lesson_id: str) -> Panel:
    system, _, name = lesson_id.partition("-")
    if name == "first-game":
        return Guided.of(system)
    lesson = find_lesson(lesson_id)
    if isinstance(lesson, Task):
        return Attempt(lesson=lesson.id, table=lesson.script.board)
    return Guess(lesson=lesson.id)


@per_edition
def overview(edition: Edition, system: str, passed: Collection[str] = ()) -> Sheet:
    """Every lesson as a link. The site cannot wait for Python, so `progress.mjs` ticks it there."""
    found = course(system)
    lessons, house = found.lessons, edition.options_for(system)
    ahead = [lesson_id for lesson_id in lessons if lesson_id not in passed]
    count = len(lessons) - len(ahead)
    onward = "Start" if not count else "Continue" if ahead else "Go through again"

    def entry(lesson_id: str) -> h.Element:
        address, is_done = ROOT + found.address(lesson_id), lesson_id in passed
        return h.li[
            h.a(href=address, data_progress=lesson_id, data_done=is_done)[
                h.span(".lesson-number")[found.number(lesson_id)],
                h.span[mark(lessons[lesson_id].under(house).as_printed), lessons[lesson_id].title],
                h.span(".once-passed")["passed"],
            ]
        ]

    content = h.div(".course")[
        h.div(".course-progress")[
            h.p[h.b(data_count=True)[count], f" of {len(lessons)} passed"],
            h.progress(max=len(lessons), value=count, aria_label="Lessons passed"),
            way_on(onward, found.address([*ahead, *lessons][0])),
        ],
        h.div(".lesson-lists")[
            (
                h.section[
                    len(found.stages) > 1 and h.h2[stage.title],
                    h.ol[(entry(lesson.id) for lesson in stage.lessons)],
                ]
                for stage in found.stages
            )
        ],
    ]
    return Sheet(content, "\n".join(f"{found.number(n)}. {lessons[n].title}" for n in lessons))
