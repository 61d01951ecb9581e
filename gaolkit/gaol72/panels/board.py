"""A playable Gaol72 board. It turns taps into steps, and the engine judges them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Self

import htpy as h

from gaolkit.gaol72 import Options, State
from gaolkit.gaol72.engine.activation import Acting
from gaolkit.gaol72.engine.deployment import Deploying
from gaolkit.gaol72.engine.phase import RESERVE
from gaolkit.gaol72.engine.speed_steps import Choosing, not_its_turn, ready
from gaolkit.gaol72.engine.steps import STOP, Attack, Deploy, Move
from gaolkit.gaol72.engine.terrain import RollingTerrain, roll_for
from gaolkit.gaol72.panels import marks, track, working
from gaolkit.gaol72.panels.figures import key, pieces
from gaolkit.gaol72.starts import under_options
from gaolkit.kit.boards import Cell, squares
from gaolkit.kit.controls import button
from gaolkit.kit.play import Skirmish
from gaolkit.kit.rules import Game, IllegalStep, Square


@dataclass(frozen=True)
class Board(Skirmish[State], kind="gaol72.board"):
    system = "gaol72"
    peril = marks.PERIL

    activations: int | None = None
    """How many activations an example lasts. It also ends with its round."""
    reach: bool = False
    """Whether to shade the squares in range."""

    def is_finished(self, state: State) -> bool:
        if self.activations is None or state.is_over:
            return state.is_over
        start = self.game.start
        played = len(state.acted) - len(start.acted)
        between = state.speed is not None and state.actor is None
        return between and (played >= self.activations or state.round > start.round)

    def with_options(self, options: Options) -> Self:
        return self.showing(Game(under_options(self.game.start, options), self.opening))

    def activated(self) -> int | None:
        return self.state.actor if isinstance(self.state.phase, Acting) else None

    # Taps.

    def on_square(self, name: str) -> Self:
        square, state = self.state.setup.board.square(name), self.state
        standing = state.places.index(square) if square in state.places else None
        friend = standing is not None and state.setup.side_of[standing] is state.to_act
        match state.phase:
            case RollingTerrain():
                return self.play(roll_for(state.setup.board, square))
            case Deploying():
                return self.play(Deploy(state.setup.number(self.next_to_place()), square))
            case Choosing() | Acting() if friend and self._is_choosing():
                return self.on_fighter(str(standing))
            case Choosing() if standing is not None:
                raise not_its_turn(state, standing)
            case Acting():
                return self.play(Move(square) if standing is None or friend else Attack(square))
        raise IllegalStep(state.prompt().rule, state.prompt().text)

    def _is_choosing(self) -> bool:
        return isinstance(self.state.phase, Choosing) or self.just_activated()

    # Drawing.

    def picture(self, live: bool = True) -> h.Node:
        state = self.state
        waiting = ready(state) if self._is_choosing() else []
        movable = [m for m in waiting if state.setup.side_of[m] is state.to_act]
        if (acting := self.activated()) is not None:
            movable = [acting, *(m for m in movable if state.setup.minis[m].speed == state.speed)]
        picked = self.next_to_place() if isinstance(state.phase, Deploying) else None
        is_readers = not (self.is_finished(state) or self.ahead or self.opponent_to_act)
        figures = pieces(state, movable if is_readers else ())
        cells = marks.with_terrain(state, self.pointing(self._marks()))
        return h.div(".g72")[
            track.reserve(state, picked, live) if RESERVE in state.places else track.track(state),
            squares(state.setup.board, cells, figures, live=live),
            track.scores(state),
        ]

    def _marks(self) -> dict[Square, Cell]:
        state = self.state
        trail = marks.trail(self.game.states[self.recent_from() :])
        if self.is_finished(state):
            return trail
        cells = self.offered(marks.cells(state))
        return self.with_danger(trail | (marks.with_reach(state, cells) if self.reach else cells))

    def choices(self) -> h.Node:
        if isinstance(self.state.phase, Deploying):
            return button("Place the rest at random", "scatter")
        return isinstance(self.state.phase, Acting) and button("End activation", f"step:{STOP}")

    def notes(self) -> h.Node:
        playing = not self.is_finished(self.state)
        return h.div(".notes", data_key="notes")[
            playing and working.position_odds(self.state), self.full and key()
        ]

    def describe(self) -> str:
        state = self.state
        return "\n".join([str(state), *working.position_odds_in_words(state), str(state.prompt())])
