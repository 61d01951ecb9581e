"""A panel as an ipywidget."""

import base64
import re
from dataclasses import replace
from functools import cache
from typing import Any

import anywidget
import traitlets

from gaolkit.core import Game, GameState
from gaolkit.core.data import data_path
from gaolkit.panels.frame import Frame
from gaolkit.panels.panel import Panel
from gaolkit.panels.registry import board
from gaolkit.panels.styles import styled, stylesheet

_IMPORT = re.compile(r'(?<= from ")\./([\w.]+)(?=";)')


@cache
def _module(name: str) -> str:
    """A front-end module with its imports inside it, as anywidget serves only one file."""

    def inlined(found: re.Match[str]) -> str:
        return (
            "data:text/javascript;base64," + base64.b64encode(_module(found[1]).encode()).decode()
        )

    return _IMPORT.sub(inlined, data_path(f"widgets/{name}").read_text(encoding="utf-8"))


class PanelWidget(anywidget.AnyWidget):
    """A live panel. `panel` and `game` can be read, set, observed and linked; `text` observed."""

    _esm = _module("widget.mjs")
    _css = stylesheet()
    _shown = traitlets.Dict().tag(sync=True)

    panel = traitlets.Instance(Panel)  # type: ignore[type-abstract]
    game: Any = traitlets.Instance(Game, allow_none=True)
    """The game on a board; None for a calculator."""
    text = traitlets.Unicode(read_only=True)
    """The panel in plain words and fractions."""

    def __init__(self, frame: Frame, checked: str = "") -> None:
        """`checked` is more text for a notebook to store, and so for nbval to compare."""
        frame = frame.in_edition()
        self._frame, self._checked = frame, checked
        super().__init__(_shown=self._drawn(frame, 0))
        self._publish()
        self.on_msg(self._receive)

    def press(self, event: str) -> None:
        """Do what a control does, such as `press("square:e4")`."""
        self._show(self._frame.handle(event))

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        try:
            self.press(str(message["event"]))
        finally:
            self.send({"answered": message["id"]})

    def _drawn(self, frame: Frame, revision: int) -> dict[str, Any]:
        said = frame.announce(self._frame) if revision else ""
        return {"html": frame.view(), "said": said, "rule": frame.rule, "revision": revision}

    def _show(self, frame: Frame) -> None:
        self._shown = self._drawn(frame, self._shown["revision"] + 1)
        self._frame = frame
        self._publish()

    def _publish(self) -> None:
        now = self._frame.now
        with self.hold_trait_notifications():
            self.panel, self.game = now, now.shown_game()
            self.set_trait("text", now.describe())

    @traitlets.observe("panel")
    def _panel_set(self, _change: object) -> None:
        if self.panel != self._frame.now:
            self._show(replace(self._frame, now=self.panel, notice="", cited="", told=""))

    @traitlets.observe("game")
    def _game_set(self, _change: object) -> None:
        if self.game is not None and self.game != self._frame.now.shown_game():
            self.panel = board(self.game)

    def __repr__(self) -> str:
        return self.text

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {
            **data,
            "text/plain": f"{self.text}\n{self._checked}".rstrip("\n"),
            "text/html": styled(self._frame.element()),
        }, metadata


def show(what: Panel | Game[Any] | GameState, hint: str = "", name: str = "") -> PanelWidget:
    """A widget for a panel, or a playable board for a game or a position.

    Two games on one page of the book each need a `name`, under which readers' saves are kept.
    """
    panel = what if isinstance(what, Panel) else board(what)
    return PanelWidget(Frame(panel, panel, hint, name=name))
