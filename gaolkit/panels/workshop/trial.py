"""Games between bots, a few at a time, with an interval that narrows as they come in."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Annotated, Any, NamedTuple, Self

import htpy as h

from gaolkit import bots
from gaolkit.bots import Tally
from gaolkit.bots.intervals import Estimate, score_of
from gaolkit.bots.seats import sample_forces, seated_winner
from gaolkit.bots.simulation import new_game, simulation_of
from gaolkit.core import MalformedInput
from gaolkit.core.checks import one_of, shown, whole
from gaolkit.core.options import BaseOptions
from gaolkit.core.sides import WHITE
from gaolkit.core.words import counted, listed
from gaolkit.panels.controls.inputs import button, buttons, choice, controls, folded, option_flips
from gaolkit.panels.fields import LARGEST, Between
from gaolkit.panels.panel import Panel
from gaolkit.panels.saving.contents import Contents
from gaolkit.panels.workshop.charts import EVEN, intervals, intervals_text
from gaolkit.systems.registry import SYSTEMS, system_of
from gaolkit.systems.system import System

ROUND = 1000
"""The games stop by themselves at each multiple of this, to spare a phone's battery."""
REMEMBERED = 4

_BOTS = ("random", "greedy")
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
        about = self.options.catalogue()
        changes = [
            f"{about[k].label}: {about[k].choices[v]}" for k, v in self.options.changes().items()
        ]
        return f"{'; '.join(changes) or 'Printed rules'} ({self.bot} bots)"


@dataclass(frozen=True)
class Trial(Panel, kind="workshop.trial"):
    options: BaseOptions = field(default_factory=lambda: next(iter(_games().values())).options())
    bot: str = "greedy"
    tally: Tally = field(default_factory=Tally)
    seed: Annotated[int, Between(0, LARGEST)] = 0
    running: bool = False
    earlier: tuple[Run, ...] = ()
    """The runs of every game, of which only this one's are shown."""

    kept = True

    def __post_init__(self) -> None:
        one_of(self.system.name, "a game that bots play", _games())
        for bot in self.bot, *(run.bot for run in self.earlier):
            if bot not in _BOTS:
                raise MalformedInput(f"This panel plays {listed(_BOTS, 'or')}, not {shown(bot)}.")

    @property
    def system(self) -> System:
        return system_of(self.options)

    @property
    def _runs(self) -> tuple[Run, ...]:
        now = Run(self.options, self.bot, self.tally)
        return (*self.earlier, now) if self.tally.games else self.earlier

    @property
    def _rivals(self) -> list[Run]:
        return [run for run in self.earlier if run.is_of(self.options)]

    def contents(self) -> Contents:
        return {(run.options, run.bot): run.tally.games for run in self._runs}

    def on_set(self, setting: str) -> Self:
        raise MalformedInput("This panel's figures come from its games, and cannot be set.")

    def on_system(self, name: str) -> Self:
        system = one_of(name, "a game that bots play", _games())
        if system == self.system:
            return self
        latest = [run for run in self.earlier if run.is_of(system.options())][-1:]
        options, bot, _ = latest[0] if latest else (system.options(), self.bot, None)
        return replace(self._switched(options, bot), running=False)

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

    def on_start(self, seed: str) -> Self:
        return replace(self, seed=whole(seed or 0, "The seed", 0, LARGEST), running=True)

    def on_stop(self, _: str) -> Self:
        return replace(self, running=False)

    def on_play(self, _: str) -> Self:
        if not self.running:
            return self
        system, tally = self.system, self.tally
        bot, forces = bots.make(system.name, self.bot), sample_forces(system, self.options)
        for _game in range(simulation_of(system).games_at_once.get(self.bot, 1)):
            seated = forces[::-1] if tally.games % 2 else forces
            start = new_game(system, *seated, options=self.options)
            rng = Random(f"{self.seed} {self.options} {tally.games}")
            tally = tally.after(seated_winner(start, bot, bot, rng), WHITE)
            if tally.games % ROUND == 0:
                return replace(self, tally=tally, running=False)
        return replace(self, tally=tally)

    def view(self) -> h.Node:
        featured = simulation_of(self.system).featured
        others = [name for name in self.options.catalogue() if name not in featured]
        titles = {name: system.title for name, system in _games().items()}
        start = "Play more games" if self.tally.games else "Play games"
        return [
            controls(
                choice("Game", "system:", self.system.name, titles),
                choice("Both players", "bot:", self.bot, {name: name.title() for name in _BOTS}),
            ),
            option_flips(self.options, featured),
            folded(
                "Change other rules" if featured else "Change the rules",
                option_flips(self.options, others),
            ),
            buttons(
                button("Stop", "stop", "primary")
                if self.running
                else button(start, "start:", "primary", random=True),
                h.span(".small.count")[self._counts()],
            ),
            intervals(_TITLE, self._rows(), span=self._span()),
            h.p(".verdict")[self._verdict()],
            h.p(".small")[
                "Sampled, with 95% intervals. The sample forces swap seats after each game. "
                "Fix a number of games beforehand: stopping when a gap shows makes flukes likelier."
            ],
            self.running and h.span(data_auto="play", data_pause="0", hidden=True),
        ]

    def describe(self) -> str:
        return f"{intervals_text(_TITLE, self._rows())}\n{self._counts()} {self._verdict()}"

    def announce(self, before: Panel) -> str:
        # A screen reader could not keep up with every handful of games.
        quiet = self.running and isinstance(before, Trial) and before.running
        return "" if quiet else super().announce(before)

    def _rows(self) -> dict[str, dict[str, Estimate]]:
        runs = (*self._rivals, Run(self.options, self.bot, self.tally))
        return {run.label: {"": score_of(run.tally)} for run in runs}

    def _span(self) -> tuple[float, float]:
        """A fixed scale, so that the narrowing can be seen, unless a score lies outside it."""
        tallies = self.tally, *(run.tally for run in self._rivals)
        close = all(each.games < 50 or abs(each.score - EVEN) < 0.25 for each in tallies)
        return (0.25, 0.75) if close else (0, 1)

    def _counts(self) -> str:
        tally = self.tally
        if not tally.games:
            return "No games yet."
        won = f"first won {tally.wins}, second {tally.losses}, {tally.draws} drawn"
        return f"{counted(tally.games, 'game')}: {won}."

    def _verdict(self) -> str:
        score = score_of(self.tally)
        if not self.tally.games:
            return "Until games are played, the score could be anything."
        said = "No clear difference between the seats."
        if score.excludes(EVEN):
            said = f"The {'first' if score.value > EVEN else 'second'} seat is clearly ahead."
        alike = [run for run in self._rivals if run.bot == self.bot]
        if not alike:
            return said
        gap = score.minus(score_of(alike[-1].tally))
        row = "the row above" if alike[-1] == self._rivals[-1] else f"“{alike[-1].label}”"
        clear = "a clear difference" if gap.excludes(0) else "no clear difference"
        return f"{said} Against {row}: {gap.as_points()}, {clear}."


def _games() -> dict[str, System]:
    return {name: system for name, system in SYSTEMS.items() if bots.names(name)}
