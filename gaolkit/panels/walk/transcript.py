"""A walkthrough in the engine's own words, which a chapter stores, and whether it holds."""

from collections.abc import Iterator
from itertools import pairwise

from gaolkit.core import GaolkitError
from gaolkit.panels.learn.leading import directions, offers
from gaolkit.panels.walk.course import course, facts
from gaolkit.panels.walk.script import Walkthrough, walkthroughs_of

CASE = "▶ "
"""Starts the first line of each walkthrough's text."""


def try_it(walk: Walkthrough) -> str:
    return f"{walk.answer} {directions(walk.taps, walk.moments)}".strip()


def transcripts(rule_id: str) -> str:
    return "\n".join(map(transcript, walkthroughs_of(rule_id)))


def transcript(walk: Walkthrough) -> str:
    title = f"{CASE}{walk.rule}: {walk.question or 'Show me'}"
    try:
        lines = [f"  = {' | '.join(facts(walk.moments[0].panel, position=False))}"]
        lines += course(walk.taps, walk.moments)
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
        if not offers(before.panel, tap.event):
            yield f"no control in the view sends {tap.event!r}"
        if not (caption or after.refusal):
            yield f"{tap.event!r} has no caption"
    if unknown := set(walk.assumes.split()) - walk.options.catalogue().keys():
        yield f"it assumes {min(unknown)!r}, which is not an option"
    yield from walk.unproved()
