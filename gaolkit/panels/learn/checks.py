"""Every way in which a game's walkthroughs, lessons and guided game do not do what they say."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from gaolkit.core import GaolkitError
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.learn.guided import Guided
from gaolkit.panels.learn.leading import drawn, offers
from gaolkit.panels.learn.lessons import Lesson, Task
from gaolkit.panels.learn.overview import exercise
from gaolkit.panels.panel import Panel
from gaolkit.panels.walk.walkthroughs import Walkthrough
from gaolkit.systems.system import System


def walkthrough_faults(system: System) -> Iterator[str]:
    for rule, walks in (system.examples or {}).items():
        if rule not in system.rules:
            yield f"{rule} has an example, and is not a rule."
            continue
        if len({walk.anchor for walk in walks}) < len(walks):
            yield f"{rule}: two what-ifs ask the same question."
        found = [f"{walk.anchor}: {fault}." for walk in walks for fault in faults(walk)]
        yield from found or _unled_faults(walks[0])


def faults(walk: Walkthrough) -> Iterator[str]:
    """Every way in which a walkthrough does not do what it says."""
    try:
        steps = list(zip(walk.taps, pairwise(walk.moments), walk.captions[1:], strict=True))
    except GaolkitError as error:
        yield f"its scene cannot be set: {error}"
        return
    if not steps:
        yield "it has no taps"
    if walk.question and not (walk.question.endswith("?") and walk.answer):
        yield "it needs a question and an answer"
    for tap, (before, after), caption in steps:
        if not offers(before.panel, tap.event):
            yield f"no control in the view sends {tap.event!r}"
        if not (caption or after.refusal):
            yield f"{tap.event!r} has no caption"
    if unknown := set(walk.assumes.split()) - walk.options.catalogue().keys():
        yield f"it assumes {min(unknown)!r}, which is not an option"
    yield from walk.unproved()


def _unled_faults(walk: Walkthrough) -> Iterator[str]:
    frame = Frame.of_rule(walk.rule)
    for tap, moment in zip(walk.taps, walk.moments[1:], strict=True):
        frame = frame.handle(tap.event)
        if (frame.now, bool(frame.notice)) != (moment.panel, tap.is_refused):
            yield f"{walk.anchor}: {tap.event!r} goes otherwise for a reader who follows “Try it”."
            return


def lesson_faults(system: System) -> Iterator[str]:
    stages = system.lessons.stages if system.lessons else ()
    lessons = [lesson for stage in stages for lesson in stage.lessons]
    ids = Counter(lesson.id for lesson in lessons)
    yield from (f"Two lessons have the id {name}." for name, count in ids.items() if count > 1)
    for lesson in lessons:
        try:
            yield from (f"{lesson.id}: {fault}." for fault in _faults_in(lesson, system))
        except GaolkitError as error:
            yield f"{lesson.id}: {error}"


def _faults_in(lesson: Lesson, system: System) -> Iterator[str]:
    if lesson.system != system.name:
        yield f"its id has to start with “{system.name}-”"
        return
    if lesson.rule not in system.rules:
        yield f"{lesson.rule} is not a rule"
    panel = exercise(lesson.id)
    drawn(panel)
    if not isinstance(lesson, Task):
        return
    if lesson.judge(lesson.game):
        yield "it is judged before the learner has done anything"
    for tap in lesson.script.route:
        if not offers(panel, tap.event):
            yield f"no control in the view sends {tap.event!r}"
        panel = panel.handle(tap.event)
    verdict = getattr(panel, "verdict", None)
    if lesson.route and not (verdict and verdict.passed):
        yield "its route does not pass"


def first_game_faults(system: System) -> Iterator[str]:
    """Does as the guide says, to the end."""
    if not system.first_game:
        return
    try:
        panel: Panel = Guided.of(system.name)
        met = set()
        while isinstance(panel, Guided) and panel.beat:
            event, where = panel.pointed_event() or "go_on", f"At “{panel.beat.say}”"
            unknown = [rule for rule in panel.beat.rules.split() if rule not in system.rules]
            if unknown or not panel.beat.rules:
                yield f"{where}, {unknown[0] if unknown else 'nothing'} is cited as a rule."
                return
            met.add(panel)
            is_offered, panel = offers(panel, event), panel.handle(event)
            if not is_offered or panel in met or getattr(panel, "strayed", True):
                yield f"{where}, {event!r} does not lead on. Give the game an `instruction`."
                return
    except GaolkitError as error:
        yield f"The guided game cannot be played: {error}"
