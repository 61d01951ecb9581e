"""The shortest way to write a game: a frozen dataclass with a few methods."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from gaolkit.core.checks import one_of, several, shown
from gaolkit.core.dice import Die, Roll, faces_of, parse_roll, rolls
from gaolkit.core.distribution import Distribution
from gaolkit.core.errors import IllegalStep, MalformedInput
from gaolkit.core.game import Line
from gaolkit.core.grid import Grid, Square
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.sides import Side
from gaolkit.core.text.field_text import read_field, write_field
from gaolkit.core.text.position_text import PositionText
from gaolkit.core.text.showing import as_html


class Figure(NamedTuple):
    """A piece as the board shows it."""

    side: Side
    glyph: str = ""
    """One or two letters, or a filled SVG path in a box of 40 by 40."""
    badge: str = ""
    """One or two characters for its corner, such as its hit points."""
    key: str = ""
    """The same from move to move, so that it slides. Without one, the board follows its glyph."""
    label: str = ""
    """What it is, and how it stands, for a screen reader."""
    legend: str = ""
    """What its glyph means, for the key under the board."""


@dataclass(frozen=True)
class Position(ABC):
    """A position whose moves are words, such as "e4", "e2-e4" or "pass".

    It needs the fields `turn` and `options`. Its text is made from its fields, each of which is an
    `int`, a `bool`, a `str`, an enum, a frozen dataclass, a tuple or frozen set of those, or one
    of those or None.
    """

    title: ClassVar[str]
    grid: ClassVar[Grid | None] = None
    """The board to draw, if it is one of squares or hexes."""

    if TYPE_CHECKING:

        @property
        def turn(self) -> Side: ...

        @property
        def options(self) -> BaseOptions: ...

    # What a game supplies.

    @abstractmethod
    def moves(self) -> Sequence[str]:
        """The moves open to the side whose turn it is, always in the same order."""

    @abstractmethod
    def after_move(self, move: str) -> tuple[Self, Line]:
        """The position after a legal move, and a line for the log."""

    @property
    @abstractmethod
    def winner(self) -> Side | None:
        """None for a draw and until the game is over."""

    @abstractmethod
    def prompt(self) -> Line:
        """What has to be done next, or the result."""

    # What a game may supply.

    @property
    def is_over(self) -> bool:
        """Extend this if a game can be drawn."""
        return self.winner is not None

    def dice(self) -> tuple[Die, ...]:
        """The dice that have to be rolled before anyone moves again."""
        return ()

    def after_roll(self, *faces: int) -> tuple[Self, Line]:
        """The position after those dice have shown these faces, and a line for the log."""
        raise TypeError(f"{self.title} asks for dice, so it needs `after_roll`.")

    def objection(self, move: str) -> Line:
        """Why a move is not open."""
        return Line(f"{shown(move)} is not open now.", self.prompt().rule)

    def pieces(self) -> Mapping[Square, Side | Figure]:
        """What stands on each square of the grid. A side alone is a plain counter."""
        return {}

    def terrain(self) -> Mapping[Square, str]:
        """A word for each square that is not plain. It is also the square's class in CSS."""
        return {}

    def note(self, move: str) -> str:
        """A few characters to print on a move's square, such as its odds."""
        return ""

    def score_line(self, side: Side) -> str:
        """How a side stands, for the strip on its edge of the board."""
        return ""

    def force_of(self, side: Side) -> Any:
        """A side's force as `new_game` takes it, if players choose their forces."""
        raise TypeError(f"{self.title} has forces to choose, so it needs `force_of`.")

    def check_legal(self) -> None:
        """Refuse a position that was typed or edited and cannot be played. Extend this."""
        for square in self.pieces():
            if self.grid and self.grid.square(square) != square:
                raise MalformedInput(f"Write the square {shown(square)} in small letters.")

    # The rest of `GameState`.

    @property
    def is_chance(self) -> bool:
        return bool(self.dice()) and not self.is_over

    @property
    def to_act(self) -> Side | None:
        return None if self.dice() or self.is_over else self.turn

    def actions(self) -> Sequence[str]:
        return () if self.to_act is None else self.moves()

    def chances(self) -> Distribution[Roll]:
        if not self.is_chance:
            raise IllegalStep(self.prompt().rule, "There is nothing to roll now.")
        return rolls(*(die.sides for die in self.dice()))

    def step_for(self, faces: Sequence[int]) -> Roll:
        return Roll(several(faces, "Faces"))

    def parse_step(self, text: str) -> Roll | str:
        return parse_roll(text) or text

    def apply(self, step: Roll | str) -> Self:
        return self._played(step)[0]

    def narrate(self, step: Roll | str) -> list[Line]:
        after, line = self._played(step)
        return [line, after.prompt()] if after.is_over else [line]

    def _played(self, step: Roll | str) -> tuple[Self, Line]:
        if self.is_over:
            raise IllegalStep(self.prompt().rule, "The game is over.")
        if dice := self.dice():
            roll = self.parse_step(step) if isinstance(step, str) else step
            faces = faces_of(roll, [die.sides for die in dice], self.prompt().rule)
            after, line = self.after_roll(*faces)
            return after, line._replace(dice=tuple(zip(dice, faces, strict=True)))
        if not isinstance(step, str):
            raise IllegalStep(self.prompt().rule, "There is nothing to roll now.")
        if step not in self.moves():
            reason = self.objection(step)
            raise IllegalStep(reason.rule, reason.text)
        return self.after_move(step)

    # As text.

    @classmethod
    def arrange(cls, **words: str) -> Self:
        """A position with some fields given as they are written: `arrange(white="a1 b2")`."""
        names = {each.name: each.name for each in fields(cls)}
        values = {
            name: read_field(cls, one_of(name, f"a field of {cls.title}", names), text)
            for name, text in words.items()
        }
        position = cls(**values)
        position.check_legal()
        return position

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read what `str` writes."""
        lines = PositionText(text, cls.title)
        names = [each.name for each in fields(cls) if each.name != "options"]
        words = {name: lines.take(_label(name)) for name in names}
        options = lines.take("Options", "")
        lines.finish()
        return cls.arrange(**words, options=options)

    def __str__(self) -> str:
        values = {name: value for name, value in _values(self).items() if name != "options"}
        lines = [f"{_label(name)}: {write_field(value)}" for name, value in values.items()]
        options = [f"Options: {self.options}"] if str(self.options) else []
        return "\n".join([self.title, *lines, *options])

    _repr_html_ = as_html


def _values(position: Position) -> dict[str, Any]:
    return {each.name: getattr(position, each.name) for each in fields(position)}


def _label(name: str) -> str:
    return name.replace("_", " ").capitalize()
