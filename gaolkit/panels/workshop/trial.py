"""Which seat is ahead? Bots play under rules that the reader picks."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, NamedTuple, Self

import htpy as h

from gaolkit import bots
from gaolkit.bots import Tally
from gaolkit.bots.contests import SEATS, Record, played
from gaolkit.bots.contrasts import (
    OPEN_ENDED,
    allowance,
    head_to_head,
    judged,
    of_scores,
    seat_verdict,
)
from gaolkit.bots.intervals import score_of
from gaolkit.bots.simulation import playable, sample_forces, simulation_of, usual_bot
from gaolkit.core import MalformedInput
from gaolkit.core.checks import one_of, shown
from gaolkit.core.fields import LARGEST, Between
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.text.words import counted, listed
from gaolkit.panels.controls.inputs import choice, controls, folded, option_flips
from gaolkit.panels.saving.contents import Contents
from gaolkit.panels.workshop.bot_games import BotGames
from gaolkit.panels.workshop.scoreboard import EVEN, Scoreboard
from gaolkit.systems.registry import system_of
from gaolkit.systems.system import System

ROUND = 1000
REMEMBERED = 4

_TITLE = "The first seat's score, a draw counting half"


class Run(NamedTuple):
    """Games under one set of choices."""

    options: BaseOptions
    bot: str
    tally: Tally

    def is_of(self, options: BaseOptions) -> bool:
        return type(self.options) is type(options)

    @property
    def label(self) -> str:
        return f"{'; '.join(self.options.in_words()) or 'Printed rules'} ({self.bot} bots)"


@dataclass(frozen=True)
class Trial(BotGames, kind="workshop.trial"):
    """Plays the sample forces of any game, and keeps a few earlier runs to compare with."""

    options: BaseOptions = field(default_factory=lambda: next(iter(playable().values())).options())
    bot: str = ""
    """By default, the game's usual one."""
    tally: Tally = field(default_factory=Tally)
    seed: Annotated[int, Between(0, LARGEST)] = 0
    running: bool = False
    earlier: tuple[Run, ...] = ()
    """The runs of every game, of which only this one's are shown."""

    def __post_init__(self) -> None:
        one_of(self.system.name, "a game that bots play", playable())
        # Saves name "greedy" even for a game that lacks it, though it never played there.
        if not self.bot or (self.bot == "greedy" and self.bot not in self.system.bots):
            object.__setattr__(self, "bot", usual_bot(self.system))
        if self.bot not in (quick := _quick_bots(self.system)):
            raise MalformedInput(f"This panel plays {listed(quick, 'or')}, not {shown(self.bot)}.")

    @property
    def system(self) -> System:
        return system_of(self.options)

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def _runs(self) -> tuple[Run, ...]:
        now = Run(self.options, self.bot, self.tally)
        return (*self.earlier, now) if self.games else self.earlier

    def contents(self) -> Contents:
        return {(run.options, run.bot): run.tally.games for run in self._runs}

    def on_system(self, name: str) -> Self:
        system = one_of(name, "a game that bots play", playable())
        if system == self.system:
            return self
        bot = self.bot if self.bot in _quick_bots(system) else usual_bot(system)
        runs = [Run(system.options(), bot, Tally()), *self.earlier]
        latest = [run for run in runs if run.is_of(system.options())][-1]
        return replace(self._switched(latest.options, latest.bot), running=False)

    def on_bot(self, name: str) -> Self:
        return self._switched(self.options, name)

    def with_options(self, options: Any) -> Self:
        return self._switched(options, self.bot)

    def _switched(self, options: BaseOptions, bot: str) -> Self:
        """Keep the games so far to compare with, and take up any under the new choices."""
        same = [run for run in self._runs if (run.options, run.bot) == (options, bot)]
        rivals = [run for run in self._runs if run not in same and run.is_of(options)]
        others = tuple(run for run in self._runs if run not in same + rivals[:-REMEMBERED])
        tally = same[0].tally if same else Tally()
        return replace(self, options=options, bot=bot, tally=tally, earlier=others)

    def after_more_games(self) -> Self:
        system, record = self.system, Record(self.tally)
        seats, forces = [bots.make(system.name, self.bot)] * 2, sample_forces(system, self.options)
        left = ROUND - self.games % ROUND
        for _ in range(min(simulation_of(system).games_at_once.get(self.bot, 1), left)):
            record = played(record, SEATS, forces, self.options, seats, self.seed)
        return replace(self, tally=record.tally, running=record.tally.games % ROUND != 0)

    def settings(self) -> h.Node:
        featured = simulation_of(self.system).featured
        others = [name for name in self.options.catalogue() if name not in featured]
        titles = {name: system.title for name, system in playable().items()}
        players = {name: name.title() for name in _quick_bots(self.system)}
        return [
            controls(
                choice("Game", "system:", self.system.name, titles),
                choice("Both players", "bot:", self.bot, players),
            ),
            option_flips(self.options, featured),
            folded(
                "Change other rules" if featured else "Change the rules",
                option_flips(self.options, others),
            ),
        ]

    def counts(self) -> str:
        tally = self.tally
        won = f"first won {tally.wins}, second {tally.losses}, {tally.draws} drawn"
        return f"{counted(tally.games, 'game')}: {won}." if tally.games else "No games yet."

    def scoreboard(self) -> Scoreboard:
        rivals = [run for run in self.earlier if run.is_of(self.options)]
        runs = [*rivals, Run(self.options, self.bot, self.tally)]
        alike = [
            of_scores(
                "the row above" if run == rivals[-1] else f"“{run.label}”", self.tally, run.tally
            )
            for run in rivals
            if run.bot == self.bot
        ]
        seats, *gaps = found = judged([head_to_head(SEATS, self.tally), *alike[-1:]], OPEN_ENDED)
        said = seat_verdict(seats)
        for gap in gaps:
            clear = "a clear difference" if gap.clear else "no clear difference"
            said += f" Against {gap.figure}: {gap.difference.as_points()}, {clear}."
        method = f"Sampled, with 95% intervals. {allowance(found, OPEN_ENDED)}"
        if simulation_of(self.system).has_forces:
            method += " The sample forces swap seats after each game."
        # A fixed scale lets the narrowing be seen, unless a score lies outside it.
        close = all(run.tally.games < 50 or abs(run.tally.score - EVEN) < 0.25 for run in runs)
        return Scoreboard(
            _TITLE,
            {run.label: {"": score_of(run.tally)} for run in runs},
            method,
            said if self.games else "Until games are played, the score could be anything.",
            span=(0.25, 0.75) if close else (0, 1),
        )


def _quick_bots(system: System) -> list[str]:
    return list(dict.fromkeys(["random", usual_bot(system)]))
