"""What the engine says along a walkthrough. Its proof is looked for in these words."""

from collections.abc import Iterator
from itertools import pairwise

from gaolkit.panels.learn.script import Moment, Script
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table

CASE = "▶ "
"""Starts the first line of each walkthrough's text."""
_MOST_STEPS_LISTED = 16


def course(script: Script) -> Iterator[str]:
    """Each tap, what came of it, and the facts that it changed."""
    for tap, (before, after) in zip(script.route, pairwise(script.moments), strict=True):
        yield f"  {tap.event}{_outcome(after)}"
        known = facts(before.panel)
        if changed := [fact for fact in facts(after.panel) if fact not in known]:
            yield f"  = {' | '.join(changed)}"


def _outcome(moment: Moment) -> str:
    if moment.refusal:
        return f" refused: {moment.refusal if moment.refusal.rule else moment.refusal.text}"
    told = (
        f"({' '.join(str(face) for _, face in line.dice)}) {line.text}" if line.dice else line.text
        for line in moment.lines
    )
    return f" → {' '.join(told)}" if moment.lines else ""


def facts(panel: Panel, position: bool = True) -> list[str]:
    """What a panel says of itself, bar the diagram, and on a board the steps that are open."""
    state = panel.shown_position() or getattr(panel, "state", None)
    written = str(state).splitlines() if state is not None else []
    left_out = {line for line in written if not (position and ":" in line)}
    found = [line.strip() for line in panel.describe().splitlines() if line not in left_out]
    if isinstance(panel, Table) and not panel.is_finished(panel.state):
        steps = panel.state.actions()
        if len(steps) > _MOST_STEPS_LISTED:
            found.append(f"open: {len(steps)} steps")
        elif steps:
            found.append(f"open: {' '.join(map(str, steps))}")
    return found
