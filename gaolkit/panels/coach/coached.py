"""The coach at a table: when it speaks, its review in slices, and playing a moment again."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import htpy as h

from gaolkit.coach import Hint, chances, hint
from gaolkit.core import Game, MalformedInput, Step
from gaolkit.core.checks import whole
from gaolkit.core.fields import seed_in
from gaolkit.core.grid import Square
from gaolkit.core.sides import SIDES
from gaolkit.panels.boards.squares import Cell, overlaid
from gaolkit.panels.coach import review
from gaolkit.panels.coach.advice import advice, chances_bar
from gaolkit.panels.coach.remarks import extended, remarks, steps_in
from gaolkit.panels.controls.inputs import button
from gaolkit.panels.play.playing import Playing, S
from gaolkit.systems.registry import system_of


@dataclass(frozen=True)
class Coached(Playing[S]):
    """The part of a `Table` that coaches."""

    coach: bool = field(default=False, kw_only=True)
    advised: bool = field(default=False, kw_only=True)
    """Whether the reader has asked for advice about this position."""
    reviewed: str = field(default="", kw_only=True)
    """The review of the game that was last finished here, as far as it has got."""
    retried: int | None = field(default=None, kw_only=True)
    """The step of that game from which the reader is playing again, if any."""

    background = ("review",)
    at_any_time = Playing.at_any_time | {"review", "retry", "to_review"}

    @property
    def has_coach(self) -> bool:
        """Whether there is one to switch on. Only a whole game has."""
        return system_of(self.state).new_game is not None

    def showing(self, game: Game[S]) -> Self:
        table = super().showing(game)
        if self.reviewed and game.start != self.game.start:
            table = replace(table, reviewed="", retried=None)
        return replace(table, advised=False) if self.coach and self.advised else table

    def for_link(self) -> Self:
        return replace(self, reviewed="", retried=None)

    # Hints.

    def hint(self) -> Hint | None:
        """On request in play, and at each costly choice of a game that is stepped through."""
        if not self.coach or self.state.to_act is None:
            return None
        is_wanted = self.advised and not self.opponent_to_act
        if self.ahead:
            found = remarks(self.whole_game(), self.reviewed)[len(self.game.steps) :]
            is_wanted = bool(found and found[0].better)
        return hint(self.state) if is_wanted else None

    def advised_steps(self) -> Sequence[Step]:
        return given.plan if (given := self.hint()) else super().advised_steps()

    def squares_of(self, step: Step) -> Sequence[Square]:
        """The squares that the player to act taps to make a step."""
        return [step.square] if hasattr(step, "square") else []

    def pointed(self) -> list[Square]:
        """The squares that the reader is advised to tap."""
        return [square for step in self.advised_steps() for square in self.squares_of(step)]

    def pointing(self, cells: Mapping[Square, Cell]) -> dict[Square, Cell]:
        """A board's cells, with a ring on each of those."""
        return overlaid(cells, dict.fromkeys(self.pointed(), Cell("pointed", label="suggested")))

    def chances_bar(self) -> h.Node:
        return self.coach and chances_bar(chances(self.state))

    def hint_controls(self) -> h.Node:
        if given := self.hint():
            return advice(given, "Better" if self.ahead else "Coach")
        return self.coach and not self.ahead and button("Hint", "set:advised=yes", "reveals")

    # The review.

    def _game_to_review(self) -> Game[S] | None:
        game = self.whole_game() if self.coach and self.retried is None else None
        return game if game and game.steps and game.state.is_over else None

    def on_review(self, _: str) -> Self:
        """Go over a few more steps. All of them at once would leave the page dead too long."""
        game = self._game_to_review()
        return replace(self, reviewed=extended(game, self.reviewed)) if game else self

    def steps_to_review(self) -> int:
        game = self._game_to_review()
        return len(game.steps) - len(remarks(game, self.reviewed)) if game else 0

    def review(self) -> h.Node:
        if self.retried is not None:
            found = remarks(self.reviewed_game(), self.reviewed)
            index = whole(self.retried, "The step", 0, len(found) - 1)
            return review.retry_notice(found[index], index)
        if (game := self._game_to_review()) is None:
            return None
        if left := self.steps_to_review():
            return review.progress(len(game.steps) - left, len(game.steps))
        players = (self.opponent_side.other,) if self.opponent else SIDES
        return review.review(game, self.reviewed, players, len(self.game.steps))

    def reviewed_game(self) -> Game[S]:
        return Game(self.game.start, steps_in(self.reviewed))

    def on_retry(self, argument: str) -> Self:
        """Play on from a step of the reviewed game, with new dice: "retry:12 SEED"."""
        if (game := self._game_to_review()) is None or self.steps_to_review():
            raise MalformedInput("There is no review to play a moment of.")
        index, _, seed = argument.partition(" ")
        step = whole(index, "The step", 0, len(game.steps) - 1)
        table = self.showing(game.rewound(step))
        return replace(table, seed=seed_in(seed), ahead="", undo_limit=None, retried=step)

    def on_to_review(self, _: str) -> Self:
        if self.retried is None:
            return self
        return replace(self.showing(self.reviewed_game()), ahead="", coach=True, retried=None)
