"""The rules at work. A position never changes: each move or roll gives a new one."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from gaolkit.kit import Between, Die, Figure, HexGrid, Line, MalformedInput, Side, UnitPosition
from gaolkit.kit.rules import Distribution, uniform
from gaolkit.kit.text import percent
from newgame.rules import DAMAGE, HIT_POINTS, MOST_FIGHTERS, PRINTED, RANGE, Options, Type, facts

BOARD = HexGrid(7)
BEACON, ROCKS = "d4", frozenset({"c3", "f3", "c5", "f5"})
HOME = {Side.WHITE: ("d1", "e1", "c1", "f1"), Side.BLACK: ("d7", "e7", "c7", "f7")}
GLYPHS = {  # filled SVG paths in a box of 40 by 40; a letter would do too
    Type.SPEAR: "M20 5l4.5 10-3.2 2.5V34h-2.6V17.5L15.5 15Z",
    Type.BOW: "M14 8c14 3 14 21 0 24v-2c10-3 10-17 0-20ZM13 8h1.3v24H13ZM8 19h19v-3l6 4-6 4v-3H8Z",
}


@dataclass(frozen=True)
class Fighter:
    """One line of a roster."""

    type: Type
    name: str = ""

    def __str__(self) -> str:
        return self.name or self.type


@dataclass(frozen=True)
class Unit:
    """A fighter on the board."""

    side: Side
    place: str
    fighter: Fighter
    hit_points: Annotated[int, Between(1, max(HIT_POINTS.values()))]

    def __str__(self) -> str:
        return f"{self.side}'s {self.fighter}"


def damage(kind: Type, face: int, options: Options) -> int:
    return DAMAGE[kind] if face >= options.hit else 0


def damage_odds(kind: Type, options: Options) -> Distribution[int]:
    return uniform(range(1, 7)).map(lambda face: damage(kind, face, options))


@dataclass(frozen=True)
class State(UnitPosition):
    title = "Newgame"
    grid = BOARD

    units: tuple[Unit, ...] = ()
    turn: Side = Side.WHITE
    turns_played: int = 0
    score: tuple[int, int] = (0, 0)
    attacker: str = ""  # where the fighter stands that is about to attack
    target: str = ""  # and where its enemy does, once the die is due
    options: Options = PRINTED

    def in_range(self, unit: Unit) -> list[str]:
        far, enemies = BOARD.distance[unit.place], self.units_of(unit.side.other)
        return [enemy.place for enemy in enemies if far[enemy.place] <= RANGE[unit.fighter.type]]

    def targets(self, unit: Unit) -> list[str]:
        return [place for place in self.in_range(unit) if BOARD.sees(unit.place, place, ROCKS)]

    def moves(self) -> list[str]:
        """The word "d1-d3" moves, or attacks an enemy on d3. After a move, "d5" attacks."""
        if self.attacker:
            return [*self.targets(self.on(self.attacker)), "pass"]
        blocked, moves = ROCKS | {unit.place for unit in self.units}, []
        for unit in self.units_of(self.turn):
            ends = BOARD.reach(unit.place, self.options.move, blocked) + self.targets(unit)
            moves += [f"{unit.place}-{end}" for end in ends]
        return [*moves, "pass"]

    def objection(self, move: str) -> Line:
        unit, end = self.on(self.attacker or move[:2]), move[-2:]
        if unit and unit.side is self.turn and end in self.in_range(unit):
            return Line(f"Rocks hide {end}.", "newgame-sight")
        return Line(f"That is out of reach. {self.prompt().text}", self.prompt().rule)

    def after_move(self, move: str) -> tuple[Self, Line]:
        if move == "pass":
            return self.ended(f"{self.turn} passes.", "newgame-move")
        unit, end = self.on(self.attacker or move[:2]), move[-2:]
        if enemy := self.on(end):
            aiming = replace(self, attacker=unit.place, target=end)
            return aiming, Line(f"{unit} attacks {enemy}.", "newgame-attack")
        moved, words = self.changing(unit, place=end), f"{unit} moves to {end}."
        if moved.targets(moved.on(end)):
            return replace(moved, attacker=end), Line(words, "newgame-move")
        return moved.ended(words, "newgame-move")

    def dice(self) -> tuple[Die, ...]:
        return (Die(6, self.turn, str(self.turn)),) if self.target else ()

    def after_roll(self, face: int) -> tuple[Self, Line]:
        kind, enemy = self.on(self.attacker).fighter.type, self.on(self.target)
        left = enemy.hit_points - damage(kind, face, self.options)
        if left <= 0:
            return self.without(enemy).ended(f"{enemy} is slain.", "newgame-attack")
        fate = "is unhurt" if left == enemy.hit_points else f"is down to {left}"
        return self.changing(enemy, hit_points=left).ended(f"{enemy} {fate}.", "newgame-attack")

    def ended(self, words: str, rule: str) -> tuple[Self, Line]:
        """The start of the other side's turn, and the last line of this one."""
        turn, score, holder = self.turn.other, list(self.score), self.on(BEACON)
        after = replace(self, turn=turn, turns_played=self.turns_played + 1, attacker="", target="")
        if holder and holder.side is turn and not after.is_over:
            score[turn] += 1
            words, rule = f"{words} {turn} scores for the beacon.", "newgame-beacon"
        return replace(after, score=tuple(score)), Line(words, rule)

    @property
    def is_over(self) -> bool:
        is_late = self.turns_played >= 2 * self.options.turns
        is_routed = not all(map(self.units_of, Side))
        return is_late or is_routed or max(self.score) >= self.options.points

    @property
    def winner(self) -> Side | None:
        ranks = {side: (bool(self.units_of(side)), self.score[side]) for side in Side}
        is_won = self.is_over and ranks[Side.WHITE] != ranks[Side.BLACK]
        return max(Side, key=ranks.get) if is_won else None

    def prompt(self) -> Line:
        if self.is_over:
            return Line(f"{self.winner} wins." if self.winner else "It is a draw.", "newgame-win")
        if self.target:
            return Line(f"{self.turn} needs {self.options.hit} or more.", "newgame-attack")
        if self.attacker:
            return Line(f"{self.on(self.attacker)} may attack.", "newgame-attack")
        return Line(f"{self.turn} to move or attack with a fighter.", "newgame-move")

    def check_legal(self) -> None:
        super().check_legal()
        if any(map(self.on, ROCKS)):
            raise MalformedInput("Nobody can stand on rocks.")
        fighting = (self.attacker, self.target) if self.target else self.attacker.split()
        if not all(map(self.on, fighting)):
            raise MalformedInput("An attack needs its fighters on the board.")

    def force_of(self, side: Side) -> tuple[Fighter, ...]:
        return tuple(unit.fighter for unit in self.units_of(side))

    # What the board shows.

    def figure(self, unit: Unit) -> Figure:
        kind, left = unit.fighter.type, unit.hit_points
        label, legend = f"{unit.fighter}, {left} left", f"{kind.title()}: {facts(kind)}"
        return Figure(unit.side, GLYPHS[kind], badge=str(left), label=label, legend=legend)

    def terrain(self) -> dict[str, str]:
        return {BEACON: "beacon"} | dict.fromkeys(sorted(ROCKS), "rocks")

    def note(self, move: str) -> str:
        unit = self.on(self.attacker or move[:2])
        hits = damage_odds(unit.fighter.type, self.options).chance(bool)
        return percent(hits) if self.on(move[-2:]) else ""

    def score_line(self, side: Side) -> str:
        turn = f"turn {min(self.turns_played // 2 + 1, self.options.turns)} of {self.options.turns}"
        return f"{self.score[side]} of {self.options.points} points · {turn}"


SAMPLE = (Fighter(Type.SPEAR), Fighter(Type.BOW), Fighter(Type.BOW), Fighter(Type.SPEAR))


def check_force(force: tuple[Fighter, ...]) -> None:
    if not 1 <= len(force) <= MOST_FIGHTERS:
        raise MalformedInput(f"A warband has 1 to {MOST_FIGHTERS} fighters, not {len(force)}.")


def new_game(white: tuple = SAMPLE, black: tuple = SAMPLE, *, options: Options = PRINTED) -> State:
    units = []
    for side, force in zip(Side, (white, black), strict=True):
        check_force(force)
        units += [
            Unit(side, at, f, HIT_POINTS[f.type]) for at, f in zip(HOME[side], force, strict=False)
        ]
    return State(tuple(units), options=options)
