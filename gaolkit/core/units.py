"""A position whose pieces are units: frozen dataclasses of the game's own."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from gaolkit.core.errors import MalformedInput
from gaolkit.core.game import Line
from gaolkit.core.grid import Grid, Square
from gaolkit.core.position import Figure, Position
from gaolkit.core.sides import Side


@dataclass(frozen=True)
class UnitPosition(Position):
    """Declare `units` again with your own class, which needs the fields `side` and `place`."""

    units: tuple[Any, ...] = ()

    @abstractmethod
    def figure(self, unit: Any) -> Figure:
        """How the board shows a unit."""

    def on(self, place: Square) -> Any:
        """The unit on a square, or None."""
        return next((unit for unit in self.units if unit.place == place), None)

    def units_of(self, side: Side) -> list[Any]:
        return [unit for unit in self.units if unit.side is side]

    def changing(self, unit: Any, **changes: Any) -> Self:
        """The position with some fields of one unit changed."""
        units = (replace(each, **changes) if each == unit else each for each in self.units)
        return replace(self, units=tuple(units))

    def without(self, unit: Any) -> Self:
        return replace(self, units=tuple(each for each in self.units if each != unit))

    def pieces(self) -> dict[Square, Figure]:
        return {unit.place: self.figure(unit) for unit in self.units}

    def check_legal(self) -> None:
        super().check_legal()
        for unit in self.units:
            if self.on(unit.place) is not unit:
                raise MalformedInput(f"Two units cannot share {unit.place}.")


@dataclass(frozen=True)
class MoveAndAttack(UnitPosition):
    """The sides take turns, in each of which one unit may move and then attack.

    The word "d1-d3" moves, or attacks an enemy on d3. After a move, "d5" attacks. An attack sets
    `target`: give `dice` while it is set, and finish `after_roll` with `ended`.
    """

    grid: ClassVar[Grid]
    obstacles: ClassVar[frozenset[Square]] = frozenset()
    """Squares that nobody enters or sees through."""
    move_rule: ClassVar[str]
    attack_rule: ClassVar[str]

    turn: Side = Side.WHITE
    turns_played: int = 0
    attacker: Square = ""
    """Where the unit stands that is about to attack."""
    target: Square = ""
    """Where its enemy stands, once the dice are due."""

    @abstractmethod
    def speed(self, unit: Any) -> int:
        """How many steps a unit may move, round obstacles and other units."""

    @abstractmethod
    def reach(self, unit: Any) -> int:
        """How far away it may attack an enemy that it can see."""

    def in_range(self, unit: Any) -> list[Square]:
        far, enemies = self.grid.distance[unit.place], self.units_of(unit.side.other)
        return [enemy.place for enemy in enemies if far[enemy.place] <= self.reach(unit)]

    def targets(self, unit: Any) -> list[Square]:
        return [at for at in self.in_range(unit) if self.grid.sees(unit.place, at, self.obstacles)]

    def unit_and_end(self, move: str) -> tuple[Any, Square]:
        """The unit that a move is for, if there is one, and the square that it goes to or hits."""
        start, _, end = move.rpartition("-")
        return self.on(self.attacker or start), end

    def moves(self) -> list[str]:
        if self.attacker:
            return [*self.targets(self.on(self.attacker)), "pass"]
        blocked, moves = self.obstacles | {unit.place for unit in self.units}, []
        for unit in self.units_of(self.turn):
            ends = self.grid.reach(unit.place, self.speed(unit), blocked) + self.targets(unit)
            moves += [f"{unit.place}-{end}" for end in ends]
        return [*moves, "pass"]

    def after_move(self, move: str) -> tuple[Self, Line]:
        if move == "pass":
            return self.ended(f"{self.turn} passes.", self.move_rule)
        unit, end = self.unit_and_end(move)
        if enemy := self.on(end):
            aiming = replace(self, attacker=unit.place, target=end)
            return aiming, Line(f"{unit} attacks {enemy}.", self.attack_rule)
        moved, words = self.changing(unit, place=end), f"{unit} moves to {end}."
        if moved.targets(moved.on(end)):
            return replace(moved, attacker=end), Line(words, self.move_rule)
        return moved.ended(words, self.move_rule)

    def ended(self, words: str, rule: str) -> tuple[Self, Line]:
        """The start of the other side's turn, and the last line of this one."""
        turn, played = self.turn.other, self.turns_played + 1
        after = replace(self, turn=turn, turns_played=played, attacker="", target="")
        return after, Line(words, rule)

    def prompt(self) -> Line:
        """Extend this for the roll and the result."""
        if self.attacker:
            return Line(f"{self.on(self.attacker)} may attack.", self.attack_rule)
        return Line(f"{self.turn} to move or attack.", self.move_rule)

    def check_legal(self) -> None:
        super().check_legal()
        for square in filter(self.on, sorted(self.obstacles)):
            raise MalformedInput(f"Nobody can stand on {self.terrain().get(square, square)}.")
        fighting = (self.attacker, self.target) if self.target else self.attacker.split()
        if not all(map(self.on, fighting)):
            raise MalformedInput("An attack needs its units on the board.")
