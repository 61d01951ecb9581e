"""The rules at work. A position never changes: each move or roll gives a new one."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from gaolkit.kit import Die, Grid, Line, Position, Side, percent
from newgame.rules import PRINTED, Options

BOARD = Grid(5)
WATER = frozenset({"a3", "b3", "d3", "e3"})
HOME = {Side.WHITE: frozenset(BOARD.rows[-1]), Side.BLACK: frozenset(BOARD.rows[0])}
FORWARD = {Side.WHITE: (7, 0, 1), Side.BLACK: (5, 4, 3)}  # directions go clockwise from 0, up


@dataclass(frozen=True)
class State(Position):
    title = "Newgame"
    grid = BOARD

    white: frozenset[str] = HOME[Side.WHITE]
    black: frozenset[str] = HOME[Side.BLACK]
    turn: Side = Side.WHITE
    risking: str = ""  # the move that is waiting for the die
    options: Options = PRINTED

    def raiders(self, side: Side) -> frozenset[str]:
        return self.white if side is Side.WHITE else self.black

    def moves(self) -> list[str]:
        ours = self.raiders(self.turn)
        ahead = [(at, BOARD.compass[at][way]) for at in sorted(ours) for way in FORWARD[self.turn]]
        return [f"{start}-{end}" for start, end in ahead if end and end not in ours]

    def objection(self, move: str) -> Line:
        return Line(f"Move one of {self.turn}'s raiders one square forward.", "newgame-advance")

    def risk(self, move: str) -> tuple[int, str]:
        """The least roll that a move needs, or 0 if it is safe, and the rule that says so."""
        end = move[-2:]
        if end in self.raiders(self.turn.other):
            helpers = len(self.raiders(self.turn).intersection(BOARD.neighbours[end])) - 1
            rule = "newgame-help" if helpers else "newgame-fight"
            return max(self.options.fight - helpers, 1), rule
        return (self.options.swim, "newgame-swim") if end in WATER else (0, "newgame-advance")

    def after_move(self, move: str) -> tuple[Self, Line]:
        need, rule = self.risk(move)
        if need:
            return replace(self, risking=move), Line(f"{self.turn} risks {move}.", rule)
        return self.ended(move, survives=True), Line(f"{self.turn} moves {move}.", rule)

    def dice(self) -> tuple[Die, ...]:
        return (Die(6, self.turn, str(self.turn)),) if self.risking else ()

    def after_roll(self, face: int) -> tuple[Self, Line]:
        need, rule = self.risk(self.risking)
        fate = f"takes {self.risking[-2:]}" if face >= need else "loses the raider"
        return self.ended(self.risking, face >= need), Line(f"{self.turn} {fate}.", rule)

    def ended(self, move: str, survives: bool) -> Self:
        """The position once the raider has arrived, or has been lost on the way."""
        arrived = {move[-2:]} if survives else set()
        ours = self.raiders(self.turn) - {move[:2]} | arrived
        theirs = self.raiders(self.turn.other) - arrived
        white, black = (ours, theirs) if self.turn is Side.WHITE else (theirs, ours)
        return replace(self, white=white, black=black, turn=self.turn.other, risking="")

    @property
    def winner(self) -> Side | None:
        for side in Side:
            if self.raiders(side) & HOME[side.other] or not self.raiders(side.other):
                return side
        return None

    def lead(self, side: Side) -> float:
        """For the bots and the coach: each raider counts, and more so as it advances."""

        def worth(whose: Side) -> float:
            home = 1 if whose is Side.WHITE else 5
            return sum(1 + (int(at[1]) - home) ** 2 / 6 for at in self.raiders(whose))

        return (worth(side) - worth(side.other)) / 2

    def prompt(self) -> Line:
        if self.winner is not None:
            return Line(f"{self.winner} wins.", "newgame-win")
        if self.risking:
            need, rule = self.risk(self.risking)
            return Line(f"{self.turn} needs {need} or more for {self.risking}.", rule)
        return Line(f"{self.turn} to move a raider.", "newgame-advance")

    # What the board shows.

    def pieces(self) -> dict[str, Side]:
        return {square: side for side in Side for square in sorted(self.raiders(side))}

    def terrain(self) -> dict[str, str]:
        return dict.fromkeys(WATER, "water") | {"c3": "bridge"}

    def note(self, move: str) -> str:
        need, _ = self.risk(move)
        return percent(Fraction(7 - need, 6)) if need else ""
