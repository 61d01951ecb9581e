"""Each system's lessons, imported only when they are asked for."""

from gaolkit.core import MalformedInput
from gaolkit.core.checks import one_of
from gaolkit.panels.learn.lessons import Course, Lesson
from gaolkit.systems.registry import system_named


def course(system: str) -> Course:
    known = system_named(system)
    found: Course | None = known.lessons
    if found is None:
        raise MalformedInput(f"{known.title} has no lessons.")
    return found


def course_of(lesson_id: str) -> Course:
    return course(lesson_id.partition("-")[0])


def find_lesson(lesson_id: str) -> Lesson:
    return one_of(lesson_id, "a lesson", course_of(lesson_id).lessons)
