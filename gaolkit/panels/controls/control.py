"""A view's controls as data. Each notes itself as it is drawn, and takes the ring if it is next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import htpy as h
from markupsafe import Markup


class Control(NamedTuple):
    event: str
    order: str
    """What to tell a reader, such as "press “Roll”". The text to type follows a field's."""
    adds: Literal["", "text", "seed"] = ""
    """What it puts on the end of its event."""


def control_for(event: str, controls: Sequence[Control]) -> Control | None:
    fields = (each for each in controls if each.adds and event.startswith(each.event))
    return next((each for each in controls if each.event == event), next(fields, None))


@dataclass
class Noting:
    """What one drawing asks of its controls, and what they have noted."""

    pointed: str = ""
    """The event of the control to ring."""
    controls: list[Control] = field(default_factory=list)
    flips: list[Markup] | None = None
    """If it is a list, the rule options' controls go into it, and not into the view."""


NOTING: h.Context[Noting | None] = h.Context("controls", default=None)


@NOTING.consumer
def noted(noting: Noting | None, /, control: Control, draw: Callable[[bool], h.Node]) -> h.Node:
    """A control, which `draw` makes once it is told whether it has the ring."""
    if noting is None:
        return draw(False)
    is_pointed = control.event == noting.pointed
    noting.pointed = "" if is_pointed else noting.pointed  # only the first that sends it
    noting.controls.append(control)
    return draw(is_pointed)
