"""An attack that is never rolled, so that the reader can shift figures and watch its odds."""

from dataclasses import dataclass, replace
from typing import Self

import htpy as h

from gaolkit.gaol28 import Options, State, odds
from gaolkit.gaol28.engine.matchup import Matchup
from gaolkit.gaol28.engine.steps import Activate, Attack
from gaolkit.gaol28.panels import working
from gaolkit.gaol28.panels.figures import pieces
from gaolkit.gaol28.starts import set_position, under_options
from gaolkit.kit.boards import Cell, squares
from gaolkit.kit.calculators import headline
from gaolkit.kit.checks import MalformedInput, one_of
from gaolkit.kit.controls import Panel, beside, option_flips
from gaolkit.kit.rules import BLACK, SIDES, WHITE, BrokenRule, Square


@dataclass(frozen=True)
class Sandbox(Panel, kind="gaol28.sandbox"):
    """White's first fighter attacks Black's first."""

    state: State
    flips: tuple[str, ...] = ()
    held: Square | None = None

    def __post_init__(self) -> None:
        if not all(self.state.setup.members) or self.held not in (None, *self.state.places):
            raise MalformedInput("This example needs an attacker and a target on the board.")
        for name in self.flips:
            one_of(name, "an option", Options.catalogue())

    def shown_position(self) -> State:
        return self.state

    def current_options(self) -> Options:
        return self.state.options

    def with_options(self, options: Options) -> Self:
        return replace(self, state=under_options(self.state, options))

    def on_square(self, name: str) -> Self:
        square = self.state.setup.board.square(name)
        if square in self.state.places:
            return replace(self, held=None if square == self.held else square)
        if self.held is None:
            raise MalformedInput("Tap a figure first, and then the square to put it on.")
        return self.on_drag(f"{self.held} {square}")

    def on_drag(self, path: str) -> Self:
        start, _, end = path.partition(" ")
        places = [
            self.state.setup.board.square(end) if place == start else place
            for place in self.state.places
        ]
        moved = set_position(self.state.setup, places, (0, 0), 1, WHITE, WHITE)
        return replace(self, state=moved, held=None)

    def view(self) -> h.Node:
        state = self.state
        attacker, target = (state.places[state.setup.members[side][0]] for side in SIDES)
        cells = dict.fromkeys(
            state.setup.board.neighbours.get(target, ()), Cell("zone", "", "by the target")
        )
        cells[target] = Cell("target", label="the target")
        cells[attacker] = cells.get(attacker, Cell())._replace(note="attacks", label="attacks")
        if self.held:
            cells[self.held] = Cell("selected", label="picked up")
        fight = self._fight()
        return [
            beside(
                squares(state.setup.board, cells, pieces(state, range(len(state.places)))),
                h.p(".prompt")[fight]
                if isinstance(fight, str)
                else [headline(odds.chance(fight), "to banish"), working.modifiers(fight)],
            ),
            option_flips(state.options, self.flips),
        ]

    def describe(self) -> str:
        fight = self._fight()
        return f"{self.state}\n{fight if isinstance(fight, str) else working.in_words(fight)}"

    def _fight(self) -> Matchup | str:
        """The attack, or why there can be none."""
        target = self.state.places[self.state.setup.members[BLACK][0]]
        try:
            return odds.attack(self.state.apply(Activate(1)), Attack(target))
        except BrokenRule as refusal:
            return refusal.reason
