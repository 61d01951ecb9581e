"""What a chapter shows in Jupyter until it is run, and again once its kernel has gone."""

import re

import htpy as h
from markupsafe import Markup

from gaolkit.core.data import data_path
from gaolkit.panels.display.styles import styled

_RUN = {"data-commandlinker-command": "notebook:run-all-cells", "data-lm-suppress-shortcuts": ""}
_STATE = re.compile(r' data-state="[^"]*"')


def opening(banner: h.Node = None) -> str:
    """The head of a chapter: the styles for all of it, and the one button that brings it alive.

    Only a chapter that is running knows the reader's edition, and so has a `banner`.
    """
    script = data_path("widgets/notebook/chapter.js").read_text(encoding="utf-8")
    words = h.div(".gaol-chapter")[
        h.button(".gaol-wake", _RUN)["▶ Run this chapter"],
        banner or " to bring it to life, with your own games, house rules and progress.",
    ]
    return styled(f"<script>{script}</script>{words}")


def still(element: str, stand_in: h.Node = None) -> str:
    """A panel's first view. In a notebook that Jupyter does not trust, only a `stand_in` shows."""
    panel = _STATE.sub("", element, 1).replace("gaol-panel", "gaol-panel in-notebook", 1)
    return str(
        h.div(".gaol-still")[
            h.div(data_if_trusted=True, hidden="hidden", inert=True)[Markup(panel)],
            stand_in and h.div(".gaol-untrusted")[stand_in],
            h.button(".gaol-wake", _RUN)[h.span["▶ Run the chapter to play"]],
        ]
    )
