"""A course at a glance, and the panel that starts any of its lessons."""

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
def overview(edition: Edition, system: str) -> Sheet:
    """Every lesson as a link. `progress.mjs` ticks those that this browser has passed."""
    found = course(system)
    lessons, house = found.lessons, edition.options_for(system)

    def entry(lesson_id: str) -> h.Element:
        return h.li[
            h.a(href=ROOT + found.address(lesson_id), data_progress=lesson_id)[
                h.span(".lesson-number")[found.number(lesson_id)],
                h.span[mark(lessons[lesson_id].under(house).as_printed), lessons[lesson_id].title],
                h.span(".once-passed")["passed"],
            ]
        ]

    content = h.div(".course")[
        h.div(".course-progress")[
            h.p[h.b(data_count=True)["0"], f" of {len(lessons)} passed"],
            h.progress(max=len(lessons), value=0, aria_label="Lessons passed"),
            way_on("Start", found.address(next(iter(lessons)))),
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
