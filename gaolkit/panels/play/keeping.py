"""What a table holds of the reader's, how it opens from a link, and how it starts again."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Self

from gaolkit.core import Game, GaolkitError, Side, Step
from gaolkit.core.checks import whole
from gaolkit.core.fields import LARGEST
from gaolkit.panels.coach.coached import Coached
from gaolkit.panels.panel import Panel
from gaolkit.panels.play import table_view
from gaolkit.panels.play.lobby import Lobby
from gaolkit.panels.play.playing import S
from gaolkit.panels.saving.contents import Contents, game_contents
from gaolkit.systems.registry import system_of


@dataclass(frozen=True)
class Keeping(Coached[S]):
    """The part of a `Table` that the frame asks about saving, opening and Reset."""

    quick_start: bool = field(default=False, kw_only=True)
    """Whether the reader skipped the deployment, as "Play again" then does."""

    def worth(self, step: Step) -> float:
        """How much of a choice it is to lose this step."""
        return 1

    def lobby(self) -> Panel | None:
        """The panel that would set this game up again."""
        lobby: Panel = system_of(self.state).lobby(options=self.current_options())
        return lobby.after(self.game)

    def contents(self) -> Contents:
        def weight(state: S, step: Step) -> float:
            return self.worth(step) * self._is_readers(state)

        played = game_contents(self.whole_game(), self.opening, weight, bool(self.ahead))
        if self.retried is not None:
            played |= game_contents(self.reviewed_game(), self.opening, weight, is_replay=True)
        return played | lobby.contents() if (lobby := self.lobby()) else played

    def _is_readers(self, state: S) -> bool:
        if state.is_chance:
            return self.real_dice
        return not (self.opponent and state.to_act is self.opponent_side)

    def opened_over(self, here: Panel, by_link: bool) -> Self:
        """The table as a link or a record opens it, in the place of `here`."""
        game = self.whole_game()
        if not self.full:
            return self
        if self.opponent or self.is_finished(game.state):
            # A record says nothing of the coach, so the reader's stays as it was.
            coach = self.has_coach and getattr(here, "coach", True)
            return self if by_link else replace(self, coach=coach)
        was_with_friend = here.shown_game() is not None and here.bot_seat() is None
        coach = self.has_coach and was_with_friend and isinstance(here, Keeping) and here.coach
        limit = self.undo_limit
        has_begun = any(map(self._is_readers_choice, game.states[len(self.opening.split()) : -1]))
        if by_link and has_begun and limit is None:
            rolls = (n for n, state in enumerate(game.states[:-1], 1) if state.is_chance)
            limit = 0 if self.real_dice else max(rolls, default=0)
        received = self.received or bool(self.sender())
        return replace(self, undo_limit=limit, received=received, coach=coach)

    def bot_seat(self) -> tuple[str, Side] | None:
        return (self.opponent, self.opponent_side) if self.opponent else None

    def summary(self, start: Panel) -> str:
        return table_view.summary(self.whole_game(), self.opponent)

    def reset_to(self, start: Panel) -> Panel:
        if isinstance(start, Keeping):
            return replace(start, seed=(self.seed + 1) % LARGEST)
        if isinstance(start, Lobby) and start.system_name() == self.system:
            start = replace(start, opponent=self.opponent, opponent_side=self.opponent_side)
            start = replace(start, coach=self.coach) if self.opponent else start
        lobby, rules = start.after(self.game), start.current_options()
        # Only an edition can name a game or add to it, which tells for saves that do not say.
        had_edition = self.under_edition or self.edition or self.current_options().own
        if lobby is start or not rules or not (had_edition or str(rules)):
            return lobby  # with no edition then or now, this game's options stay for the next
        try:
            return lobby.with_options(rules)
        except GaolkitError:  # these forces cannot play by the rules in force
            return start

    def on_play_again(self, seed: str) -> Self:
        """The same forces, ground, rules, players and way of deploying, with new dice."""
        number = whole(seed or self.seed + 1, "The seed", 0, LARGEST)
        table = replace(self, seed=number, ahead="", undo_limit=None, reviewed="", retried=None)
        table = table.showing(Game(self.game.start, self.opening))
        if not (self.quick_start and isinstance(lobby := self.lobby(), Lobby)):
            return table.settled()
        # A quick start cannot wait for the reader's own dice.
        deployed: Self = lobby.quickly_started(replace(table, real_dice=False).settled())
        return replace(deployed, real_dice=self.real_dice)
