"""A walkthrough in the engine's own words, which a chapter stores, and whether it holds."""

from collections.abc import Iterator

from gaolkit.core import GaolkitError
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table
from gaolkit.panels.walk.playing import Moment, moments
from gaolkit.panels.walk.pointing import control_for, directions, drawn
from gaolkit.panels.walk.script import Walkthrough, walkthroughs_of

CASE = "▶ "
"""Starts the first line of each walkthrough's text."""
_MOST_STEPS_LISTED = 16


def try_it(walk: Walkthrough) -> str:
    views = [drawn(moment.panel) for moment in moments(walk)[:-1]]
    return f"{walk.answer} {directions(walk.taps, views)}".strip()


def transcripts(rule_id: str) -> str:
    return "\n".join(map(transcript, walkthroughs_of(rule_id)))


def transcript(walk: Walkthrough) -> str:
    title = f"{CASE}{walk.rule}: {walk.question or 'Show me'}"
    try:
        lines = [*_opening(walk), *_course(walk), *(f"FAULT: {each}" for each in faults(walk))]
    except GaolkitError as error:
        lines = [f"FAULT: its scene cannot be set. {error}"]
    return "\n".join([title, *lines])


def faults(walk: Walkthrough) -> list[str]:
    """Every way in which a walkthrough does not do what it says."""
    found = list(_unmet(walk))
    for tap, before, after in zip(walk.taps, moments(walk), moments(walk)[1:], strict=False):
        if control_for(tap.event, drawn(before.panel)) is None:
            found.append(f"no control in the view sends {tap.event!r}")
        if not after.caption:
            found.append(f"{tap.event!r} has no caption")
        if not after.refusal and after.panel == before.panel:
            found.append(f"{tap.event!r} does nothing")
    return found if walk.taps else ["it has no taps"]


def _unmet(walk: Walkthrough) -> Iterator[str]:
    for tap, moment in zip(walk.taps, moments(walk)[1:], strict=True):
        if tap.is_refused != bool(moment.refusal):
            yield f"{tap.event!r} is {'not ' * tap.is_refused}refused"
    if callable(walk.proves):
        if not walk.proves(moments(walk)[-1].panel):
            yield "its test of the last panel fails"
        return
    said = "\n".join(_course(walk))
    for words in [walk.proves] if isinstance(walk.proves, str) else walk.proves:
        if not words or words not in said:
            yield f"the engine never says {words!r}"


def _opening(walk: Walkthrough) -> list[str]:
    facts = _facts(moments(walk)[0].panel, position=False)
    return [f"  = {' | '.join(facts)}"]


def _course(walk: Walkthrough) -> Iterator[str]:
    """Each tap, what came of it, and the facts that it changed."""
    for tap, before, after in zip(walk.taps, moments(walk), moments(walk)[1:], strict=False):
        yield f"  {tap.event}{_outcome(after)}"
        known = _facts(before.panel)
        if changed := [fact for fact in _facts(after.panel) if fact not in known]:
            yield f"  = {' | '.join(changed)}"


def _outcome(moment: Moment) -> str:
    if moment.refusal:
        return f" refused: {moment.refusal if moment.refusal.rule else moment.refusal.text}"
    told = (
        f"({' '.join(str(face) for _, face in line.dice)}) " * bool(line.dice) + line.text
        for line in moment.lines
    )
    return f" → {' '.join(told)}" if moment.lines else ""


def _facts(panel: Panel, position: bool = True) -> list[str]:
    """What a panel says of itself, bar the diagram, and on a board the steps that are open."""
    state = panel.shown_position() or getattr(panel, "state", None)
    written = str(state).splitlines() if state is not None else []
    left_out = {line for line in written if not (position and ":" in line)}
    facts = [line.strip() for line in panel.describe().splitlines() if line not in left_out]
    if isinstance(panel, Table) and not panel.is_finished(panel.state):
        steps = panel.state.actions()
        if len(steps) > _MOST_STEPS_LISTED:
            facts.append(f"open: {len(steps)} steps")
        elif steps:
            facts.append(f"open: {' '.join(map(str, steps))}")
    return facts
