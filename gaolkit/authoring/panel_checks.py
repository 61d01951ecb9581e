"""What must hold of every game's examples, styles and stored forms."""

from random import Random

import tinycss2

from gaolkit.authoring.engine_checks import each_value
from gaolkit.authoring.faults import NotChecked, given, need, none_of
from gaolkit.panels.display.styles import GROUPS
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.learn.checks import first_game_faults, lesson_faults, walkthrough_faults
from gaolkit.panels.play.plain_pages import NoExample
from gaolkit.panels.schema_check import review
from gaolkit.site.runtime.first_answers import clicks_in
from gaolkit.systems.system import System

_CLICKS, _TRIES = 12, 70


def _frames(system: System) -> dict[str, Frame]:
    frames = {rule: Frame.of_rule(rule) for rule in system.rules}
    shown = {rule: frame for rule, frame in frames.items() if frame.now != NoExample()}
    return given(shown, "examples, and no new_game to make them from")


def check_examples(system: System) -> None:
    """Each rule's example is its own, and survives any clicks"""
    seen: dict[object, str] = {}
    for rule, frame in _frames(system).items():
        need(frame.hint, f"The example of {rule} has no hint.")
        need(frame.now.system_name() == system.name, f"The example of {rule} is another game's.")
        if rule in (system.examples or {}):
            twin = seen.setdefault(frame.now, rule)
            need(twin == rule, f"{rule} has the same example as {twin}.")
        _click_about(rule, frame)


def _click_about(rule: str, frame: Frame) -> None:
    rng, seen, start = Random(rule), {frame.now}, frame.start
    for _ in range(_CLICKS):
        # A what-if is another scene, so it has a check of its own.
        events = [e for e in clicks_in(frame.view()) if e != "reset" and not e.startswith("walk:")]
        rng.shuffle(events)
        after = frame
        for event in events[:_TRIES]:  # go on from a click that does something, if one does
            after = frame.handle(event)
            need(after.announce(frame), f"In {rule}, {event} says nothing to a screen reader.")
            need(not after.notice or after.now == frame.now, f"In {rule}, a refusal has an effect.")
            if after.now != frame.now:
                break
        frame = Frame.from_json(after.to_json())
        need(frame == after, f"The example of {rule} changes when it is stored.")
        seen.add(frame.now)
    need(len(seen) > 1, f"No click does anything in the example of {rule}.")
    need(frame.handle("reset").now.describe() == start.describe(), f"{rule} does not reset.")


def check_flips(system: System) -> None:
    """Each option can be changed beside its rule"""
    frames = _frames(system)
    for name, about in system.options.catalogue().items():
        if frame := frames.get(about.rule):
            need(
                any(event.startswith(f"option:{name}=") for event in clicks_in(frame.view())),
                f"The example of {about.rule} has no control for {name}. Add it to its flips.",
            )
            for options in each_value(system, name):
                changed = frame.now.with_options(options)
                obeyed = getattr(changed.current_options(), name) == getattr(options, name)
                need(obeyed, f"The example of {about.rule} ignores {name}.")
                Frame(changed, changed).view()


def check_walkthroughs(system: System) -> None:
    """Every walkthrough can be followed, and proves what it says"""
    given(system.examples, "examples")
    none_of(walkthrough_faults(system))


def check_lessons(system: System) -> None:
    """Every lesson can be passed by its route"""
    given(system.lessons, "lessons")
    none_of(lesson_faults(system))


def check_first_game(system: System) -> None:
    """Its guided game can be followed to the end"""
    given(system.first_game, "guided game")
    none_of(first_game_faults(system))


def check_styles(system: System) -> None:
    """Its styles can be kept to its own panels"""

    def look_over(source: object, where: str) -> None:
        for rule in tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True):
            at = f"{where}, line {rule.source_line}"
            need(rule.type != "error", f"{at} is not CSS.")
            if rule.type == "at-rule" and rule.lower_at_keyword in GROUPS:
                look_over(rule.content or "", where)
            elif rule.type == "at-rule":
                name = tinycss2.serialize(rule.prelude).strip().lstrip("-")
                need(
                    name.startswith(f"{system.name}-"),
                    f"{at}: @{rule.at_keyword} reaches every game, "
                    f"unless it has a name that starts with '{system.name}-'.",
                )

    for sheet in system.styles:
        look_over(sheet.read_text(encoding="utf-8"), str(sheet))


def check_schema(system: System) -> None:
    """What readers have stored still means the same"""
    record = f"`gaolkit check {system.name} --record`"
    if not given(system.schema, "schema").exists():
        raise NotChecked(f"run {record} before you publish")
    found = review(system)
    none_of(found.breaks)
    need(not found.faults, f"{system.schema} lacks what is new. Run {record}.")
