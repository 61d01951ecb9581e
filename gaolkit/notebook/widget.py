"""A panel as an ipywidget."""

import json
import os
import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, ClassVar
from uuid import uuid4

import anywidget
import traitlets
from IPython.display import display

from gaolkit.core import Game
from gaolkit.core.data import data_path
from gaolkit.notebook.session import SESSION
from gaolkit.notebook.sheets import retitled
from gaolkit.panels.display.standalone import here
from gaolkit.panels.display.stills import still
from gaolkit.panels.display.styles import STYLE_TAG, styled, stylesheet
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.panel import Panel
from gaolkit.panels.registry import board
from gaolkit.panels.walk.walkthroughs import transcripts
from gaolkit.storage.things import HOUSE_RULES
from gaolkit.systems import find_rule
from gaolkit.systems.registry import SYSTEMS

_SEATING = "opponent", "opponent_side", "real_dice", "seed"


@cache
def _front_end() -> dict[str, Any]:
    paths = sorted(data_path("widgets").glob("*.mjs"))
    return {"modules": {p.name: p.read_text(encoding="utf-8") for p in paths}, "css": stylesheet()}


@cache
def _front_end_name() -> str:
    """Kernels of different releases can share one page."""
    return f"{zlib.crc32(json.dumps(_front_end()).encode()):x}"


class PanelWidget(anywidget.AnyWidget):
    """A live panel. `panel` and `game` can be read, set, observed and linked; `text` observed."""

    _sent: ClassVar[set[str]] = set()
    """What this kernel has sent once, for all of its panels."""

    _esm = data_path("widgets/notebook/loader.mjs").read_text(encoding="utf-8")
    _front_end = traitlets.Unicode().tag(sync=True)
    _id = traitlets.Unicode().tag(sync=True)
    _shown = traitlets.Dict().tag(sync=True)

    panel = traitlets.Instance(Panel)  # type: ignore[type-abstract]
    game: Any = traitlets.Instance(Game, allow_none=True)
    """The game on a board, or None. Setting it keeps the bot, and sets the old game aside."""
    text = traitlets.Unicode(read_only=True)
    """The panel in plain words and fractions."""

    _ipython_display_ = None  # or ipywidgets 7 would never ask for `_repr_mimebundle_`

    def __init__(self, frame: Frame) -> None:
        self._keeper = keeper = SESSION.keeper_for(frame)
        is_restored = bool(keeper and keeper.is_behind)
        self._frame = frame = self._caught_up(frame.in_edition())
        shown, name = self._drawn(frame, 0), uuid4().hex
        front_end = _front_end_name() if here().is_live else ""
        super().__init__(model_id=name, _id=name, _shown=shown, _front_end=front_end)
        self._publish(is_touched=is_restored)
        self.on_msg(self._receive)
        if front_end and self._is_first("front end"):
            self.send({"frontEnd": _front_end()})
        if keeper:
            SESSION.widgets[frame.place], SESSION.followers[frame.place] = self, self._follow

    def _is_first(self, sending: str) -> bool:
        is_first = sending not in self._sent
        self._sent.add(sending)
        return is_first

    def press(self, event: str) -> None:
        """Do what a control does, such as `press("square:e4")`."""
        self._change(lambda frame: frame.handle(event, SESSION.secret()))

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        if "wants" in message:  # the page has been reloaded, or never showed the first panel
            self.send({"frontEnd": _front_end()})
            return
        try:
            with SESSION.lock:
                if self._keeper and self._keeper.is_behind:
                    self._follow()  # the tap was meant for a game that has since moved on
                else:
                    self.press(str(message["event"]))
        finally:
            self.send({"answered": message["id"]})

    def _caught_up(self, frame: Frame) -> Frame:
        return self._keeper.caught_up(frame) if self._keeper else frame

    def _change(self, change: Callable[[Frame], Frame]) -> None:
        with SESSION.lock:
            frame = change(self._caught_up(self._frame))
            if self._keeper:
                self._keeper.store(frame)
            self._show(self._caught_up(frame), is_touched=True)

    def _follow(self) -> None:
        frame = self._caught_up(self._frame)
        if frame is not self._frame or not self._status().items() <= self._shown.items():
            self._show(frame, is_touched=False)

    def _status(self) -> dict[str, Any]:
        """What the folder says of the panel: a warning, and whether its lesson has been passed."""
        trouble = self._keeper.trouble if self._keeper else ""
        return {
            "warning": trouble and f"Not saved ({trouble}). Use Save or Link before you leave.",
            "done": bool(self._keeper and self._keeper.has_passed(self._frame.lesson)),
        }

    def _drawn(self, frame: Frame, revision: int) -> dict[str, Any]:
        said = frame.announce(self._frame) if revision else ""
        html = retitled(here().linked(frame.view()), SESSION.read(HOUSE_RULES))
        return self._status() | {
            "html": str(html),  # marimo cannot send a subclass of `str`
            "said": str(said),
            "rule": frame.rule,
            "address": here().site + _page_of(frame),
            "revision": revision,
        }

    def _show(self, frame: Frame, is_touched: bool) -> None:
        self._shown = self._drawn(frame, self._shown["revision"] + 1)
        self._frame = frame
        self._publish(is_touched)

    def _publish(self, is_touched: bool) -> None:
        now = self._frame.now
        if is_touched and now.shown_game():
            SESSION.touched = self
        with self.hold_trait_notifications():
            self.panel, self.game = now, now.shown_game()
            self.set_trait("text", now.describe())

    @traitlets.observe("panel")
    def _panel_set(self, _change: object) -> None:
        if (panel := self.panel) != self._frame.now:
            self._change(lambda frame: frame.replaced_by(panel))

    @traitlets.observe("game")
    def _game_set(self, _change: object) -> None:
        now = self._frame.now
        if self.game is not None and self.game != now.shown_game():
            table = board(self.game)
            seating = vars(now) if now.system_name() == table.system else {}
            self.panel = replace(table, **{key: seating[key] for key in _SEATING if key in seating})

    def __repr__(self) -> str:
        return self.text

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        html, rule = here().linked(self._frame.element()), self._frame.rule
        # The book's notebooks store a rule's walkthroughs, for nbval to compare.
        checked = transcripts(rule) if rule and not here().has_styles else ""
        data = {**data, "text/plain": f"{self.text}\n{checked}".rstrip("\n")}
        if here().page and "JPY_SESSION_NAME" in os.environ:
            # JupyterLab never falls back on a lost widget's HTML, so that is an output of its own.
            display({"text/html": still(html)}, raw=True)  # type: ignore[no-untyped-call]
            return data, metadata
        is_styled = here().has_styles or not self._is_first("styles")
        html = f"{STYLE_TAG}</style>{html}" if is_styled else styled(html)
        return {**data, "text/html": html}, metadata


def _page_of(frame: Frame) -> str:
    """The page of the site that a link to this panel should open."""
    if frame.rule:
        return f"{find_rule(frame.rule).page}.html"
    system = SYSTEMS.get(frame.now.system_name())
    return f"{here().page}.html" if here().page else (system and system.play_page) or "index.html"
