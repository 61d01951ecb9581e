"""A walkthrough in the engine's own words, which a chapter stores, and whether it holds."""

from collections.abc import Iterator
from itertools import pairwise

from gaolkit.core import GaolkitError
from gaolkit.panels.learn.leading import directions, offers
from gaolkit.panels.learn.script import Moment
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table
from gaolkit.panels.walk.script import Walkthrough, walkthroughs_of

CASE = "▶ "
"""Starts the first line of each walkthrough's text."""
_MOST_STEPS_LISTED = 16


def try_it(walk: Walkthrough) -> str:
    return f"{walk.answer} {directions(walk.taps, walk.moments)}".strip()


def transcripts(rule_id: str) -> str:
    return "\n".join(map(transcript, walkthroughs_of(rule_id)))


def transcript(walk: Walkthrough) -> str:
    title = f"{CASE}{walk.rule}: {walk.question or 'Show me'}"
    try:
        lines = [*_opening(walk), *_course(walk)]
    except GaolkitError as error:
        lines = [f"FAULT: its scene cannot be set. {error}"]
    return "\n".join([title, *lines])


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
        if tap.is_refused != bool(after.refusal):
            outcome = f"refused: {after.refusal.text}" if after.refusal else "not refused"
            yield f"{tap.event!r} is {outcome}"
        if not offers(before.panel, tap.event):
            yield f"no control in the view sends {tap.event!r}"
        if not (caption or after.refusal):
            yield f"{tap.event!r} has no caption"
        if not after.refusal and after.panel == before.panel:
            yield f"{tap.event!r} does nothing"
    yield from _unproved(walk)


def _unproved(walk: Walkthrough) -> Iterator[str]:
    if callable(walk.proves):
        if not walk.proves(walk.moments[-1].panel):
            yield "its test of the last panel fails"
        return
    said = "\n".join(_course(walk))
    for words in [walk.proves] if isinstance(walk.proves, str) else walk.proves:
        if not words or words not in said:
            yield f"the engine never says {words!r}"


def _opening(walk: Walkthrough) -> list[str]:
    facts = _facts(walk.moments[0].panel, position=False)
    return [f"  = {' | '.join(facts)}"]


def _course(walk: Walkthrough) -> Iterator[str]:
    """Each tap, what came of it, and the facts that it changed."""
    for tap, (before, after) in zip(walk.taps, pairwise(walk.moments), strict=True):
        yield f"  {tap.event}{_outcome(after)}"
        known = _facts(before.panel)
        if changed := [fact for fact in _facts(after.panel) if fact not in known]:
            yield f"  = {' | '.join(changed)}"


def _outcome(moment: Moment) -> str:
    if moment.refusal:
        return f" refused: {moment.refusal if moment.refusal.rule else moment.refusal.text}"
    told = (
        f"({' '.join(str(face) for _, face in line.dice)}) {line.text}" if line.dice else line.text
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
