"""A panel in which bots play a few games at a time, while its scoreboard narrows."""

from abc import abstractmethod
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Self

import htpy as h

from gaolkit.core import MalformedInput
from gaolkit.core.checks import whole
from gaolkit.core.fields import LARGEST
from gaolkit.panels.controls.inputs import button, buttons
from gaolkit.panels.panel import Panel
from gaolkit.panels.workshop.scoreboard import Scoreboard


@dataclass(frozen=True)
class BotGames(Panel):
    """Its two kinds differ only in which games they play, and in how they store them."""

    # Each kind declares these itself, because its links' address depends on its fields' order.
    if TYPE_CHECKING:
        seed: int = field(default=0, kw_only=True)
        running: bool = field(default=False, kw_only=True)

    kept = True

    @property
    @abstractmethod
    def games(self) -> int:
        """How many have been played under the present choices."""

    @abstractmethod
    def after_more_games(self) -> Self:
        """It stops by itself at round numbers, to spare a phone's battery."""

    @abstractmethod
    def settings(self) -> h.Node: ...

    @abstractmethod
    def counts(self) -> str: ...

    @abstractmethod
    def scoreboard(self) -> Scoreboard | None: ...

    def on_set(self, setting: str) -> Self:
        raise MalformedInput("This panel's figures come from its games, and cannot be set.")

    def on_start(self, seed: str) -> Self:
        return replace(self, seed=whole(seed or 0, "The seed", 0, LARGEST), running=True)

    def on_stop(self, _: str) -> Self:
        return replace(self, running=False)

    def on_play(self, _: str) -> Self:
        return self.after_more_games() if self.running else self

    def view(self) -> h.Node:
        start, board = "Play more games" if self.games else "Play games", self.scoreboard()
        return [
            self.settings(),
            buttons(
                button("Stop", "stop", "primary")
                if self.running
                else button(start, "start:", "primary", random=True),
                h.span(".small.count")[self.counts()],
            ),
            board.view() if board else None,
            self.running and h.span(data_auto="play", data_pause="0", hidden=True),
        ]

    def describe(self) -> str:
        board = self.scoreboard()
        return f"{board.figures()}\n{self.counts()} {board.verdict}" if board else self.counts()

    def announce(self, before: Panel) -> str:
        # A screen reader could not keep up with every handful of games.
        quiet = self.running and isinstance(before, BotGames) and before.running
        return "" if quiet else super().announce(before)
