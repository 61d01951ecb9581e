"""A table on which figures are deployed one by one, and then picked up to be activated."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Protocol, Self, TypeVar

import htpy as h

from gaolkit.core import Game, GameState, IllegalStep, Step
from gaolkit.core.checks import whole
from gaolkit.core.grid import Square
from gaolkit.core.muster import RESERVE, Muster
from gaolkit.core.steps import Activate, Deploy
from gaolkit.panels.boards.danger import DangerMap, Peril, danger_map, danger_switch
from gaolkit.panels.boards.squares import Cell
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table


class Mustered(GameState, Protocol):
    @property
    def setup(self) -> Muster: ...

    @property
    def places(self) -> Sequence[str]: ...


S = TypeVar("S", bound=Mustered)


@dataclass(frozen=True)
class Skirmish(Table[S]):
    picked: int | None = None
    """The figure to deploy next, if the reader wants one out of order."""
    danger: bool = field(default=False, kw_only=True)
    """Whether to show the danger to the activated figure on each square that it can reach."""

    peril: ClassVar[Peril | None] = None

    @abstractmethod
    def activated(self) -> int | None:
        """The figure that the reader is moving."""

    @abstractmethod
    def on_square(self, name: str) -> Self:
        """A tap on a square."""

    def showing(self, game: Game[S]) -> Self:
        return replace(super().showing(game), picked=None)

    def worth(self, step: Step) -> float:
        return 0 if isinstance(step, Activate) else 1  # picking a figure up settles nothing

    def lobby(self) -> Panel | None:
        return super().lobby() if RESERVE in self.game.start.places else None

    def on_drag(self, path: str) -> Self:
        start, _, end = path.partition(" ")
        acting = self.activated()
        held = acting is not None and self.state.places[acting] == start
        return (self if held else self.on_square(start)).on_square(end)

    def on_fighter(self, index: str) -> Self:
        """Pick a figure up, or put back one that has done nothing yet."""
        state = self.state
        figure = whole(index, "The figure", 0, len(state.places) - 1)
        if state.setup.side_of[figure] is not state.to_act:
            raise IllegalStep(state.prompt().rule, state.prompt().text)
        if _is_deploying(state):
            return replace(self, picked=figure)
        table = self.showing(self.game.rewound(-1)) if self.just_activated() else self
        if table is not self and figure == self.activated():
            return table.settled()
        return table.play(Activate(state.setup.number(figure)))

    def on_scatter(self, _: str) -> Self:
        """Finish the deployment at random."""
        game = self.game
        rng = self.rng(game, "scatter")
        while _is_deploying(game.state):
            game = game.play(rng.choice(self.random_placements(game.state)))
        return self.showing(game).settled()

    def random_placements(self, state: S) -> Sequence[Step]:
        """The placements that a random deployment draws from."""
        return state.actions()

    def dangers(self) -> DangerMap | None:
        figure = self.activated()
        if self.peril and self.danger and figure is not None and not self.opponent_to_act:
            state: Any = self.state
            return danger_map(self.peril, state, figure, state)
        return None

    def with_danger(self, cells: Mapping[Square, Cell]) -> dict[Square, Cell]:
        return shown.over(cells) if (shown := self.dangers()) else dict(cells)

    def to_do(self) -> h.Node:
        is_in_play = not (self.state.is_over or RESERVE in self.state.places)
        switch = self.full and self.peril is not None and is_in_play
        return [super().to_do(), switch and danger_switch(self.danger, self.dangers())]

    def just_activated(self) -> bool:
        return bool(self.game.steps) and isinstance(self.game.steps[-1], Activate)

    def next_to_place(self) -> int:
        state = self.state
        assert state.to_act is not None
        waiting = [f for f in state.setup.members[state.to_act] if state.places[f] == RESERVE]
        placed = (step.number for step in self.advised_steps() if isinstance(step, Deploy))
        advised = (state.setup.numbered(state.to_act, number) for number in placed)
        return self.picked if self.picked in waiting else next(advised, waiting[0])

    def squares_of(self, step: Step) -> Sequence[Square]:
        state = self.state
        if not isinstance(step, Activate) or state.to_act is None:
            return super().squares_of(step)
        place = state.places[state.setup.numbered(state.to_act, step.number)]
        return [place] if place in state.setup.board.xy else []


def _is_deploying(state: Mustered) -> bool:
    return RESERVE in state.places and not state.is_chance
