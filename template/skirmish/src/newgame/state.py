"""The rules at work. A position never changes: each move or roll gives a new one."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from gaolkit.kit import Between, Die, Figure, HexGrid, Line, MalformedInput, MoveAndAttack, Side
from gaolkit.kit.rules import Distribution, ahead, uniform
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
class State(MoveAndAttack):
    title = "Newgame"
    grid, obstacles = BOARD, ROCKS
    move_rule, attack_rule = "newgame-move", "newgame-attack"

    units: tuple[Unit, ...] = ()
    score: tuple[int, int] = (0, 0)
    options: Options = PRINTED

    def speed(self, unit: Unit) -> int:
        return self.options.move

    def reach(self, unit: Unit) -> int:
        return RANGE[unit.fighter.type]

    def objection(self, move: str) -> Line:
        unit, end = self.unit_and_end(move)
        if unit and unit.side is self.turn and end in self.in_range(unit):
            return Line(f"Rocks hide {end}.", "newgame-sight")
        return Line(f"That is out of reach. {self.prompt().text}", self.prompt().rule)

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
        after, line = super().ended(words, rule)
        turn, holder = after.turn, after.on(BEACON)
        if after.is_over or not (holder and holder.side is turn):
            return after, line
        scored = replace(after, score=turn.pair(self.score[turn] + 1, self.score[turn.other]))
        return scored, Line(f"{words} {turn} scores for the beacon.", "newgame-beacon")

    @property
    def is_over(self) -> bool:
        is_late = self.turns_played >= 2 * self.options.turns
        is_routed = not all(map(self.units_of, Side))
        return is_late or is_routed or max(self.score) >= self.options.points

    @property
    def winner(self) -> Side | None:
        ranks = ((bool(self.units_of(side)), self.score[side]) for side in Side)
        return ahead(*ranks) if self.is_over else None

    def prompt(self) -> Line:
        if self.is_over:
            return Line(f"{self.winner} wins." if self.winner else "It is a draw.", "newgame-win")
        if self.target:
            return Line(f"{self.turn} needs {self.options.hit} or more.", "newgame-attack")
        return super().prompt()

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
        unit, end = self.unit_and_end(move)
        hits = damage_odds(unit.fighter.type, self.options).chance(bool)
        return percent(hits) if self.on(end) else ""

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
        homes = zip(HOME[side], force, strict=False)
        units += [Unit(side, at, each, HIT_POINTS[each.type]) for at, each in homes]
    return State(tuple(units), options=options)
