"""Each system's lessons, imported only when they are asked for."""

from importlib import import_module

from gaolkit.core.checks import one_of
from gaolkit.panels.learn.lessons import Course, Lesson
from gaolkit.systems import system_named


def course(system: str) -> Course:
    found: Course = import_module(f"{__name__}.{system_named(system).name}").COURSE
    return found


def course_of(lesson_id: str) -> Course:
    return course(lesson_id.partition("-")[0])


def find_lesson(lesson_id: str) -> Lesson:
    return one_of(lesson_id, "a lesson", course_of(lesson_id).lessons)
