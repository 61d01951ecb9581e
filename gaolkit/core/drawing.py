"""Lets a position draw itself in a notebook, although engines know nothing of panels."""

from importlib import import_module


def draw(state: object) -> str:
    """Ask the panels, which are loaded only now, for a picture of the position."""
    html: str = import_module("gaolkit.panels.registry").picture(state)._repr_html_()
    return html
