"""A live table as one visitor sees it."""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup, escape

from gaolkit.core import Side
from gaolkit.core.sides import SIDES
from gaolkit.host.links import offered, play_page
from gaolkit.host.live_table import LiveTable
from gaolkit.host.scene import Scene
from gaolkit.host.visitor import Visitor
from gaolkit.host.waiting_view import rules_in_words, waiting_view
from gaolkit.panels.controls.charts import beside
from gaolkit.panels.controls.inputs import button, buttons, folded
from gaolkit.panels.controls.log import lines_since, log
from gaolkit.panels.controls.transfer import Way
from gaolkit.panels.frame import toolbar
from gaolkit.panels.frame.frame import Frame
from gaolkit.systems.registry import system_named

_WISHES = {"undo": "to take a move back", "hints": "for hints, which both of you would get"}
_UNDO = Markup(button("Ask to undo", "ask:undo", "quiet"))
_WITHDRAW = Markup(button("Withdraw your request", "answer:no", "quiet"))
_ANSWERS = Markup(h.fragment[button("Allow it", "answer:yes"), button("Say no", "answer:no")])


class View(NamedTuple):
    table_id: str
    table: LiveTable
    scene: Scene
    visitor: Visitor
    present: Container[Side | None]
    """The sides whose players are connected."""

    @property
    def is_to_move(self) -> bool:
        side = self.visitor.role.side
        return bool(side) and not self.table.free_sides and self.table.board.state.to_act is side

    @property
    def is_asked(self) -> bool:
        request = self.table.request
        return request is not None and request.side.other is self.visitor.role.side

    @property
    def _title(self) -> str:
        return system_named(self.table.panel.system_name()).title

    def status(self) -> str:
        table = self.table
        if table.free_sides:
            if self.visitor.role.is_invited:
                return f"You are invited to play {self._title}."
            return "Waiting for a player to sit down."
        if table.request and self.is_asked:
            return f"{table.player(table.request.side)} asks {_WISHES[table.request.wish]}."
        if (side := table.board.state.to_act) is None:
            return "The game is over."
        away = "" if side in self.present else ", who is away"
        watching = "" if self.visitor.role.side or self.visitor.is_brief else "You are watching. "
        waiting = f"{watching}Waiting for {table.player(side)}{away}."
        return "Your move." if self.is_to_move else waiting

    def html(self) -> str:
        """The inside of the panel's element."""
        table, visitor = self.table, self.visitor
        system, is_turned = table.panel.system_name(), visitor.role.side is Side.BLACK
        if visitor.is_brief:
            return str(_body(system, is_turned)[self._brief()])
        if table.free_sides:
            waiting = waiting_view(table, self.scene, visitor.role, self._address())
            body = _body(system, is_turned)[h.p(".prompt")[self.status()], waiting]
            return f"{body}{self._foot()}"
        layout = _game_layout(system, is_turned, self.is_to_move or self.is_asked)
        parts = {"status": escape(self.status()), "to_do": self._to_do()}
        parts |= self.scene.movers if self.is_to_move else {}
        return f"{layout.format_map(self.scene._asdict() | parts)}{self._foot()}"

    def _address(self) -> str:
        return f"{self.visitor.root}{play_page(self.table)}#table/{self.table_id}"

    def _brief(self) -> h.Node:
        players = " against ".join(map(self.table.player, SIDES))
        way = Way(f"{self._title}: {players}", f"{play_page(self.table)}#table/{self.table_id}")
        return [
            h.p[way.view()],
            h.p(class_=["table-status", self.is_to_move and "yours"])[self.status()],
            h.div(".diagram", inert=True)[self.scene.picture],
            h.div(inert=True)[self.scene.prompt],
        ]

    def _to_do(self) -> Markup:
        board, request, side = self.table.board, self.table.request, self.visitor.role.side
        if board.state.is_over:
            return self.scene.ending
        if self.is_asked:
            return _ANSWERS
        asking = _UNDO if side in self.scene.may_take_back else Markup()
        asking = _WITHDRAW if request and request.side is side else asking
        return self.scene.choices + asking if self.is_to_move else asking

    def _foot(self) -> Markup:
        table, visitor = self.table, self.visitor
        hints = None
        if not table.free_sides and visitor.role.side and not table.board.state.is_over:
            hints = table.board.coach
        tools = _tools(visitor.drawer, not table.free_sides, hints)
        if not any((visitor.notice, visitor.cited, visitor.told, visitor.drawer, visitor.loaded)):
            return tools
        panel, loaded = table.panel, visitor.loaded.view() if visitor.loaded else None
        frame = Frame(panel, panel, notice=visitor.notice, cited=visitor.cited, told=visitor.told)
        inside = self._drawer(frame)
        drawer = inside and h.div(".drawer", data_key=f"drawer {visitor.drawer}")[inside]
        return Markup(h.fragment[frame.notice_view(), loaded, tools, drawer, frame.told_view()])

    def _drawer(self, frame: Frame) -> h.Node:
        game, role, address = self.table.panel.shown_game(), self.visitor.role, self._address()
        match self.visitor.drawer:
            case "log" if game:
                whole = log(lines_since(game, 0), "The whole log")
                return [h.p(".small")[rules_in_words(self.table)], whole]
            case "save":
                return toolbar.save_drawer(frame)
            case "links":
                return [
                    h.p(".small")["Anyone can watch with this link."],
                    offered("The link for watchers", address),
                    (role.side or role.is_opener)
                    and folded(
                        "Carry on from another device",
                        h.p(".small")["Keep this link to yourself. It lets anyone play as you."],
                        offered("Your own link", f"{address}/{role.key}"),
                    ),
                ]
        return None


def _body(system: str, is_turned: bool) -> h.Element:
    return h.div(class_=["panel-body", is_turned and "turned"], data_key="body", data_system=system)


@lru_cache
def _game_layout(system: str, is_turned: bool, is_wanted: bool) -> str:
    """A format string, because drawing even this much for each visitor at each step is slow."""
    next_step = h.div(".next-step", data_key="next")[
        h.p(class_=["table-status", is_wanted and "yours"])["{status}"],
        "{prompt}",
        h.div(".to-do", data_key="to-do")[buttons("{to_do}")],
    ]
    parts = beside("{picture}", next_step, h.div(data_key="recent")["{recent}"], "{notes}")
    return "".join(_body(system, is_turned)[parts].iter_chunks())


@lru_cache
def _tools(drawer: str, has_begun: bool, hints: bool | None) -> Markup:
    """`hints` is whether they are on, or None if this visitor has no say."""
    switch = ("Stop hints", "hints_off") if hints else ("Ask for hints", "ask:hints")
    return Markup(
        h.div(".panel-tools", data_key="tools")[
            hints is not None and button(*switch, "quiet"),
            has_begun and toolbar.tool("Log", "log", drawer),
            has_begun and toolbar.tool("Save", "save", drawer),
            toolbar.tool("Link to watch", "links", drawer),
        ]
    )
