"""Two things to study: the stacks on a battlefield, and the sizes after a melee."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

import htpy as h

from gaolkit.ghosts import Options, State
from gaolkit.ghosts.engine.options import PRINTED
from gaolkit.ghosts.engine.setup import Setup
from gaolkit.ghosts.engine.verdict import Verdict, tally
from gaolkit.ghosts.panels import cards, rosters
from gaolkit.ghosts.panels.aside import contents_in_words
from gaolkit.ghosts.panels.field import field
from gaolkit.ghosts.panels.figures import field_key
from gaolkit.ghosts.starts import drawn_in, group, under_options
from gaolkit.kit.boards import Cell
from gaolkit.kit.calculators import Calculator, setting
from gaolkit.kit.controls import Between, Panel, beside, option_flips
from gaolkit.kit.rules import BLACK, WHITE, Game, Square, moved_onto

_LEFT = Between(1, 12)
_LEADERS = {"absent": "Not here", "alive": "Alive", "killed": "Killed"}


@dataclass(frozen=True)
class Survey(Panel, kind="ghosts.survey"):
    state: State
    square: Square

    def __post_init__(self) -> None:
        object.__setattr__(self, "square", self.state.setup.board.square(self.square))

    def current_options(self) -> Options:
        return self.state.options

    def with_options(self, options: Options) -> Self:
        (square,) = moved_onto([self.square], self.state.setup.board, options.board)
        state = under_options(drawn_in(self.state, options.board), options)
        return replace(self, state=state, square=square)

    def on_square(self, name: str) -> Self:
        return replace(self, square=name)

    def view(self) -> h.Node:
        around = self.state.setup.board.neighbours[self.square]
        cells = dict.fromkeys(around, Cell("zone", label="adjacent"))
        return beside(
            field(Game(self.state), cells | {self.square: Cell("selected")}, ()),
            rosters.contents(self.state, self.square),
            h.p(".small")[f"The {len(cells)} shaded squares are adjacent to it."],
            field_key(self.state),
        )

    def describe(self) -> str:
        return contents_in_words(self.state, self.square)


@dataclass(frozen=True)
class Sizes(Calculator, kind="ghosts.sizes"):
    """White has lost a melee, by three dead to one. What is left decides how badly."""

    troopers: Annotated[int, _LEFT] = setting(4, "White's troopers left")
    enemies: Annotated[int, _LEFT] = setting(6, "Black's troopers left")
    banner: bool = setting(False, "White has a banner")
    leader: Literal["absent", "alive", "killed"] = setting("absent", "White's leader", _LEADERS)
    options: Options = PRINTED

    def _judged(self) -> tuple[Setup, Verdict]:
        army = group(f"leader, banner, {2 * _LEFT.high} troopers")
        setup = Setup(army, army, self.options)
        alive = ("B" if self.banner else "") + ("L" if self.leader == "alive" else "")
        dead = "LTT" if self.leader == "killed" else "TTT"
        white = tally(setup, WHITE, tuple(alive + "T" * self.troopers), tuple(dead))
        return setup, Verdict(white, tally(setup, BLACK, ("T",) * self.enemies, ("T",)))

    def view(self) -> h.Node:
        setup, verdict = self._judged()
        return [
            self.controls(),
            beside(cards.reckoning(setup, verdict), cards.outcome_line(verdict)),
            option_flips(self.options, ["killed_leader"]),
        ]

    def describe(self) -> str:
        _, verdict = self._judged()
        outcome, _ = cards.outcome(verdict)
        return f"Size {verdict.white.size} against {verdict.black.size}. {outcome}"
