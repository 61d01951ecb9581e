"""Setting a position out by hand, in any game on a grid, and then playing on from it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import htpy as h

from gaolkit.core import Game, MalformedInput, Side
from gaolkit.core.checks import one_of, whole
from gaolkit.core.fields import edited, hints
from gaolkit.core.grid import Grid
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.sides import side_named
from gaolkit.core.text.words import counted
from gaolkit.panels.boards.plain_picture import figures, legend, plain_picture
from gaolkit.panels.boards.squares import Cell
from gaolkit.panels.controls.charts import beside
from gaolkit.panels.controls.inputs import button, buttons, choice, controls, folded
from gaolkit.panels.controls.records import field_controls
from gaolkit.panels.controls.transfer import copy_button, shown_text, text_intake
from gaolkit.panels.learn.problem import Problem
from gaolkit.panels.learn.setter import Setter
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.lobby import Lobby
from gaolkit.panels.play.table import Table
from gaolkit.panels.registry import board
from gaolkit.panels.saving.saves import holds_game, opened
from gaolkit.storage.positions import read_position, write_position
from gaolkit.systems.registry import system_of


@dataclass(frozen=True, kw_only=True)
class Editor(Setter):
    """A game's editor extends this with the fields `options` and `placed`, and with `recruit`.

    That is enough for a `UnitPosition`. Any other field that both have gets a control.
    """

    placed: tuple[Any, ...]
    """Dataclasses with a `side` and a `place`: White's figures and then Black's."""
    held: int | None = None
    tool: str = "move"
    playing: Table[Any] | None = None

    passing = (*Lobby.passing, "held", "tool")
    background = ("review",)
    goal_names: ClassVar[Mapping[str, str]] = {"": "None", "solution": "My solution"}
    piece: ClassVar[str] = "figure"
    """What one of `placed` is called."""
    tools: ClassVar[Mapping[str, str]] = {
        "move": "Move",
        "white": "Add White",
        "black": "Add Black",
        "remove": "Remove",
    }
    tool_help: ClassVar[Mapping[str, str]] = {
        "move": "Tap a {} to choose it, and then a square to move it.",
        "white": "Tap an empty square to put a White {} on it.",
        "black": "Tap an empty square to put a Black {} on it.",
        "remove": "Tap whatever should go.",
    }

    def __post_init__(self) -> None:
        super().__post_init__()
        one_of(self.tool, "a tool", self.tools)
        if self.held is not None:
            whole(self.held, "The chosen figure", 0, len(self.placed) - 1)
        if (sides := [each.side for each in self.placed]) != sorted(sides):
            raise MalformedInput("White's figures come before Black's.")

    # What a game supplies.

    @abstractmethod
    def recruit(self, side: Side, square: str) -> Any:
        """A new figure for a side."""

    # What a game may supply.

    @property
    def state(self) -> Any:
        shared = {name: getattr(self, name) for name in self._shared_fields()}
        position: Any = system_of(self.options).position
        state = position(units=self.placed, **shared, options=self.options)
        state.check_legal()
        return state

    def taking(self, state: Any) -> Self:
        """The editor with a position from a game set out in it."""
        shared = {name: getattr(state, name) for name in self._shared_fields()}
        placed = tuple(sorted(state.units, key=lambda each: each.side))
        return replace(self, **shared, placed=placed, options=state.options)

    def _shared_fields(self) -> list[str]:
        own = (name for name in hints(type(self)) if name not in hints(Editor))
        return [name for name in own if name in hints(system_of(self.options).position)]

    @property
    def grid(self) -> Grid:
        grid: Grid = self.state.grid
        return grid

    def picture(self, cells: dict[str, Cell]) -> h.Node:
        """The board with its figures, which can all be dragged."""
        return plain_picture([self.state], cells, self.grid.xy)

    def figure_controls(self, figure: Any) -> h.Node:
        """What can be changed about the chosen figure. Each control sends "change:name=value"."""
        names = [name for name in hints(type(figure)) if name not in ("side", "place")]
        return controls(field_controls(figure, "change:", names))

    def position_controls(self) -> h.Node:
        """What can be changed besides the figures."""
        return controls(field_controls(self, "set:", self._shared_fields()))

    def marks(self) -> dict[str, Cell]:
        if self.held is None:
            return {}
        return {self.placed[self.held].place: Cell("selected", label="chosen")}

    def notes(self) -> h.Node:
        """What stands beside the board, such as the odds that bear on the chosen figure."""
        return [h.p(".prompt")[self.state.prompt().text], legend(self.state)]

    def notes_in_words(self) -> list[str]:
        return []

    def name_of(self, figure: int) -> str:
        shown = figures(self.state)[self.placed[figure].place]
        return f"{shown.side} {shown.label}".strip()

    # Editing.

    def standing_on(self, square: str) -> int | None:
        return next((n for n, each in enumerate(self.placed) if each.place == square), None)

    def changing(self, **changes: Any) -> Self:
        """The editor with the chosen figure changed."""
        held = self.chosen()
        changed = (replace(p, **changes) if n == held else p for n, p in enumerate(self.placed))
        return replace(self, placed=tuple(changed))

    def chosen(self) -> int:
        if self.held is None:
            raise MalformedInput(f"Tap a {self.piece} first, or choose “Add White” or “Add Black”.")
        return self.held

    def on_square(self, name: str) -> Self:
        square = self.grid.square(name)
        if (there := self.standing_on(square)) is not None:
            return self.on_fighter(str(there))
        if self.tool == "remove":
            raise MalformedInput(f"There is nothing on {square} to remove.")
        if self.tool == "move":
            return self.changing(place=square)
        return self.adding(square)

    def adding(self, square: str) -> Self:
        """The editor with a recruit for the side whose tool is in hand."""
        new = self.recruit(side_named(self.tool), square)
        placed = tuple(sorted((*self.placed, new), key=lambda each: each.side))
        return replace(self, placed=placed, held=placed.index(new))

    def on_fighter(self, index: str) -> Self:
        figure = whole(index, "The figure", 0, len(self.placed) - 1)
        if self.tool == "remove":
            return replace(self, held=figure).on_remove("")
        is_put_down = figure == self.held and self.tool == "move"
        return replace(self, held=None if is_put_down else figure, tool="move")

    def on_drag(self, path: str) -> Self:
        start, _, end = path.partition(" ")
        return replace(self, held=self.standing_on(start)).changing(place=self.grid.square(end))

    def on_change(self, setting: str) -> Self:
        held = self.chosen()
        changed = edited(self.placed[held], setting.strip())
        return replace(self, placed=(*self.placed[:held], changed, *self.placed[held + 1 :]))

    def on_remove(self, _: str) -> Self:
        held = self.chosen()
        return replace(self, placed=self.placed[:held] + self.placed[held + 1 :], held=None)

    def on_clear(self, _: str) -> Self:
        return replace(self, placed=(), held=None, tool="white")

    def on_position(self, text: str) -> Self:
        """Set out a position's text, or where a saved game or a link has got to."""
        is_game = holds_game(text)
        state = opened(text).shown_position() if is_game else read_position(text)
        if type(state) is not type(self.state):
            raise MalformedInput(f"That is not a position of {system_of(self.options).title}.")
        return replace(self, held=None).taking(state)

    # Playing on.

    @property
    def game(self) -> Game[Any] | None:
        return self.playing.game if self.playing else None

    def shown_game(self) -> Game[Any] | None:
        return self.game

    def shown_position(self) -> Any:
        return (self.playing or self).state

    def whole_game(self) -> Game[Any] | None:
        return self.playing.whole_game() if self.playing else None

    @property
    def follows_house_rules(self) -> bool:
        return self.playing is None

    def current_options(self) -> BaseOptions:
        return self.playing.current_options() if self.playing else self.options

    def bot_seat(self) -> tuple[str, Side] | None:
        return self.playing.bot_seat() if self.playing else None

    def summary(self, start: Panel) -> str:
        if self.playing:
            return self.playing.summary(start)
        places = (f"{s} {' '.join(p.place for p in self.placed if p.side is s)}" for s in Side)
        return f"{self.task or 'A position:'} {'; '.join(places)}"

    def on_play(self, seed: str) -> Self:
        return replace(self, playing=replace(board(self.state), **self.seating(seed)).settled())

    def on_pose(self, _: str) -> Problem:
        return replace(Problem.of(replace(self, playing=None, held=None)), previewed=True)

    def arriving(self, here: Panel) -> Panel:
        if not self.is_problem:
            return self
        problem = self.on_pose("").for_link()
        if self.goal:
            return problem  # any game in hand is the teacher's try, which would give it away
        return replace(problem, playing=self.playing or problem.playing)

    def handle(self, event: str) -> Panel:
        if self.playing is None:
            return super().handle(event)
        editing = replace(self, playing=None, held=None)
        if event == "edit:set":
            return editing
        if event == "edit:here":
            return editing.taking(self.playing.state)
        if event == "edit:solution":
            return replace(editing, solution=self.playing.game)
        table = self.playing.handle(event)
        return replace(self, playing=table) if isinstance(table, Table) else table

    # Showing it.

    def view(self) -> h.Node:
        task = self.task and h.p(".task", data_key="task")[self.task]
        if self.playing:
            back = button("Back to the set position", "edit:set")
            ways = buttons(back, button("Edit from here", "edit:here"))
            keep = buttons(button("Keep this as the solution", "edit:solution", "primary"))
            return [task, self.goal == "solution" and keep, self.playing.view(), ways]
        terrain = f"Tap a square to add or lift its {self.tools[self.tool].lower()}."
        chosen = self.held is not None and [
            self.figure_controls(self.placed[self.held]),
            buttons(button(f"Remove this {self.piece}", "remove")),
        ]
        return [
            task,
            choice("Tool", "set:tool=", self.tool, self.tools),
            beside(
                self.picture(self.marks()),
                h.p(".small")[self.tool_help.get(self.tool, terrain).format(self.piece)],
                h.div(".chosen", data_key="chosen")[chosen],
                h.div(".notes", data_key="odds")[self.notes()],
                buttons(
                    button("Play on from here", "play:", "primary", random=True),
                    button("Clear the board", "clear", "quiet"),
                ),
            ),
            self.position_controls(),
            self.seating_controls(),
            self.problem_controls(),
            self.option_controls(),
            folded(
                "The position as text",
                shown_text("The position", write_position(self.state), copy_button("Copy")),
                text_intake(
                    "A position", "position:", "Set it out", "Paste a position, a game or a link"
                ),
            ),
        ]

    def describe(self) -> str:
        if self.playing:
            return self.playing.describe()
        state = self.state
        lines = str(state), *self.notes_in_words(), self.task or state.prompt().text
        return "\n".join(lines)

    def announce(self, before: Panel) -> str:
        earlier = before if isinstance(before, Editor) else self
        if self.playing:
            return self.playing.announce(earlier.playing or self.playing)
        if self.held is None:
            return f"{counted(len(self.placed), self.piece)}. {self.state.prompt().text}"
        name, place = self.name_of(self.held), self.placed[self.held].place
        return " ".join([f"{name}, {place}.", *self.notes_in_words()])
