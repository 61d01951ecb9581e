"""Lets a position draw itself in a notebook, although engines know nothing of panels."""

from importlib import import_module


def draw(state: object) -> str:
    """Ask the notebook layer, which is loaded only now, for a picture of the position."""
    html: str = import_module("gaolkit.notebook.pictures").picture(state)
    return html
