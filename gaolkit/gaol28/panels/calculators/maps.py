"""Boards that answer a question about squares: how far, how risky, how boxed in."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Annotated, Self

import htpy as h

from gaolkit.gaol28 import Fighter, FighterType, Options, State, arrange, odds
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.engine.tables import WANDER_DIE
from gaolkit.gaol28.engine.wandering import destination
from gaolkit.gaol28.panels.figures import faction_choices, figure, pieces, type_choices
from gaolkit.gaol28.panels.marks import compass, risk_cells
from gaolkit.kit.boards import Cell, OnASquare, Piece, squares
from gaolkit.kit.calculators import bars, chances_in_words, headline, setting
from gaolkit.kit.controls import Between, beside, choice
from gaolkit.kit.rules import BrokenRule, Side, Square, moved_onto
from gaolkit.kit.text import counted, with_article


@dataclass(frozen=True)
class _OnASquare(OnASquare):
    options: Options = field(default=PRINTED, kw_only=True)

    def _piece(self, kind: str) -> list[Piece]:
        art = figure(Fighter(kind), Side.WHITE)
        return [Piece("fighter", self.square, art, kind.capitalize(), draggable=True)]


@dataclass(frozen=True)
class Distances(_OnASquare, kind="gaol28.distances"):
    """Every distance from a square, or with a `type`, the squares that it reaches."""

    type: str | None = None

    def with_options(self, options: Options) -> Self:
        kind = self.type and Fighter(self.type).fitted(options).type
        return replace(super().with_options(options), type=kind)

    def view(self) -> h.Node:
        reach = Fighter(self.type).reach(self.options) if self.type else self.grid.size
        cells = {
            square: Cell("zone" if self.type or away == 1 else "", str(away), f"{away} away")
            for square, away in self.grid.distance[self.square].items()
            if 0 < away <= reach
        }
        return beside(
            squares(self.grid, cells, self._piece(self.type or FighterType.SKIRMISHER)),
            self.type and choice("Type", "set:type=", self.type, type_choices(self.options)),
            h.p(".prompt")[self.describe()],
        )

    def describe(self) -> str:
        distances = list(self.grid.distance[self.square].values())
        if self.type is None:
            return (
                f"{self.square} has {distances.count(1)} adjacent squares. "
                f"The farthest square is {max(distances)} away."
            )
        reach = Fighter(self.type).reach(self.options)
        covered = sum(0 < away <= reach for away in distances)
        fighter = with_article(self.type.capitalize())
        return f"Range {reach}: from {self.square}, {fighter} covers {covered} squares."


@dataclass(frozen=True)
class WanderRisk(_OnASquare, kind="gaol28.wander"):
    """The risk of wandering off the board, from every square."""

    wanders: Annotated[int, Between(1, 5)] = setting(2, "Wanders")
    faction: str | None = setting(None, "Faction", faction_choices)

    def view(self) -> h.Node:
        cells = risk_cells(self.wanders, self.faction, self.options)
        cells[self.square] = cells.get(self.square, Cell())._replace(note="")
        return beside(
            squares(self.grid, cells, self._piece(FighterType.HUNTER)),
            headline(self._risk(), self._meaning()),
            self.controls(),
            h.p(".small")[
                "Percentages, for a fighter alone on the board. With two rolls it takes the safer."
            ],
        )

    def describe(self) -> str:
        return f"{self._risk()} {self._meaning()}"

    def _risk(self) -> Fraction:
        return odds.wander_off(self.square, self.wanders, self.faction, options=self.options)

    def _meaning(self) -> str:
        return f"to be lost from {self.square} within {counted(self.wanders, 'wander')}"


@dataclass(frozen=True)
class BoxIn(_OnASquare, kind="gaol28.box"):
    """Friends stand round a wanderer. An enemy there would stop it wandering at all."""

    friends: tuple[Square, ...] = ()

    @property
    def state(self) -> State:
        friends = (f"brawler {self.grid.square(square)}" for square in self.friends)
        return arrange(", ".join([f"hunter {self.square}", *friends]), "", options=self.options)

    def with_options(self, options: Options) -> Self:
        kept = [self.square, *self.friends][: options.warband_size]
        square, *friends = moved_onto(kept, self.grid, options.board)
        return replace(self, options=options, square=square, friends=tuple(friends))

    def on_square(self, name: str) -> Self:
        square = self.grid.square(name)
        if square in self.friends:
            return replace(self, friends=tuple(f for f in self.friends if f != square))
        more = replace(self, friends=(*self.friends, square))
        try:
            _ = more.state
        except BrokenRule as refusal:
            raise BrokenRule(refusal.rule, f"{refusal.reason} Tap a friend to lift it.") from None
        return more

    def view(self) -> h.Node:
        fates = self._fates()
        return beside(
            squares(self.grid, compass(self.grid, self.square), pieces(self.state)),
            headline(fates["Stays"], "that the Hunter is blocked"),
            bars("When the Hunter wanders", fates, strong=["Stays"]),
        )

    def describe(self) -> str:
        return chances_in_words(self._fates())

    def _fates(self) -> dict[str, Fraction]:
        state = self.state
        ends = [destination(state, 0, face + 1) for face in range(WANDER_DIE)]
        stays, lost = (Fraction(ends.count(end), WANDER_DIE) for end in (self.square, ETHER))
        return {"Stays": stays, "Moves": 1 - stays - lost, "Is lost": lost}
