"""A panel of your own: its base class, its buttons and fields, and its layout."""

from gaolkit.core.fields import LARGEST, Between, edited, seed_in
from gaolkit.panels.controls.charts import beside
from gaolkit.panels.controls.inputs import (
    button,
    buttons,
    choice,
    controls,
    folded,
    labelled,
    option_flips,
    plus_and_minus,
    segments,
    stepper,
    text_field,
    toggle,
)
from gaolkit.panels.controls.log import log
from gaolkit.panels.controls.records import field_controls
from gaolkit.panels.panel import Panel
from gaolkit.panels.saving.contents import MUCH, Contents
from gaolkit.panels.text.statements import cite

__all__ = [
    "LARGEST",
    "MUCH",
    "Between",
    "Contents",
    "Panel",
    "beside",
    "button",
    "buttons",
    "choice",
    "cite",
    "controls",
    "edited",
    "field_controls",
    "folded",
    "labelled",
    "log",
    "option_flips",
    "plus_and_minus",
    "seed_in",
    "segments",
    "stepper",
    "text_field",
    "toggle",
]
