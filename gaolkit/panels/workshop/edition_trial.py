"""Is it better? Bots play an edition and the printed rules, and the differences are measured."""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple, Self

import htpy as h

from gaolkit import bots
from gaolkit.bots.effects import LENGTH, Effect, Record, contests, effects, played
from gaolkit.bots.intervals import Estimate
from gaolkit.bots.simulation import simulation_of
from gaolkit.core import MalformedInput
from gaolkit.core.checks import one_of, whole
from gaolkit.core.options import BaseOptions
from gaolkit.core.words import counted, listed
from gaolkit.panels.controls.inputs import button, buttons, choice
from gaolkit.panels.fields import LARGEST, Between
from gaolkit.panels.panel import Panel
from gaolkit.panels.saving.contents import Contents
from gaolkit.panels.workshop.charts import intervals, intervals_text
from gaolkit.systems.edition import Edition, OwnFaction
from gaolkit.systems.registry import system_of

ROUND = 100
"""It stops by itself at each multiple of this many games a line, to spare a phone's battery."""

_FEWEST = 20
_TITLE = "Scores, a draw counting half, and the share of draws"
_NOTHING = "Change an option of a game that bots can play, and they will try it out here."


class Study(NamedTuple):
    """One game's options in the edition, and its contests so far under both sets of rules."""

    options: BaseOptions
    printed: tuple[Record, ...] = ()
    changed: tuple[Record, ...] = ()


@dataclass(frozen=True)
class EditionTrial(Panel, kind="workshop.edition"):
    """Plays the reader's edition against the printed rules."""

    studies: tuple[Study, ...] = ()
    """The one on show comes first."""
    factions: tuple[OwnFaction, ...] = ()
    seed: Annotated[int, Between(0, LARGEST)] = 0
    running: bool = False

    kept = True

    def admits(self, other: Panel) -> bool:
        return isinstance(other, EditionTrial)

    def contents(self) -> Contents:
        return {
            (study.options, self.factions): sum(each.tally.games for each in study.printed)
            for study in self.studies
        }

    def with_edition(self, edition: Edition) -> Self:
        known = {each.options: each for each in self.studies if self.factions == edition.factions}
        wanted = [each for each in edition.options if bots.names(system_of(each).name)]
        wanted.sort(
            key=lambda options: list(known).index(options) if options in known else len(known)
        )
        studies = tuple(known.get(options) or Study(options) for options in wanted)
        return replace(
            self, studies=studies, factions=edition.factions, running=self.running and bool(studies)
        )

    def on_set(self, setting: str) -> Self:
        raise MalformedInput("This panel's figures come from its games, and cannot be set.")

    def on_system(self, name: str) -> Self:
        study = one_of(name, "a game that the edition changes", self._by_name())
        return replace(self, studies=(study, *(each for each in self.studies if each != study)))

    def on_start(self, seed: str) -> Self:
        if not self.studies:
            raise MalformedInput(_NOTHING)
        return replace(self, seed=whole(seed or 0, "The seed", 0, LARGEST), running=True)

    def on_stop(self, _: str) -> Self:
        return replace(self, running=False)

    def on_play(self, _: str) -> Self:
        """Play a few games in whichever contests have had fewest, each under both sets of rules."""
        if not (self.running and self.studies):
            return self
        options = self.studies[0].options
        system, labels = system_of(options), self._labels()
        bot = bots.make(system.name, self._bot)
        records = [list(each) for each in self._records()]
        sets = [(each, contests(each, self.factions)) for each in (system.options(), options)]
        for _game in range(max(simulation_of(system).games_at_once.get(self._bot, 1) // 2, 1)):
            at = min(range(len(labels)), key=lambda n: records[0][n].tally.games)
            for line, (rules, forces) in zip(records, sets, strict=True):
                line[at] = played(line[at], labels[at], forces[labels[at]], rules, bot, self.seed)
            if is_done := at == len(labels) - 1 and records[0][at].tally.games % ROUND == 0:
                break
        study = Study(options, *map(tuple, records))
        return replace(self, studies=(study, *self.studies[1:]), running=not is_done)

    def view(self) -> h.Node:
        if not self.studies:
            return h.p[_NOTHING]
        titles = {
            name: system_of(each.options).title for name, each in sorted(self._by_name().items())
        }
        method = simulation_of(system_of(self.studies[0].options)).contests_are
        start = "Play more games" if self._games else "Play games"
        return [
            len(titles) > 1 and choice("Game", "system:", next(iter(self._by_name())), titles),
            buttons(
                button("Stop", "stop", "primary")
                if self.running
                else button(start, "start:", "primary", random=True),
                h.span(".small.count")[self._counts()],
            ),
            bool(self._games)
            and [
                h.p(".verdict")[self._verdict()],
                intervals(_TITLE, self._rows(), span=(0, 1)),
                h.p[self._length()],
                h.p(".small")[
                    f"Sampled, with 95% intervals. {method} "
                    "Among this many lines, one can look clear by chance."
                ],
            ],
            self.running and h.span(data_auto="play", data_pause="0", hidden=True),
        ]

    def describe(self) -> str:
        if not self._games:
            return self._counts() if self.studies else _NOTHING
        chart = intervals_text(_TITLE, self._rows())
        return f"{chart}\n{self._length()}\n{self._counts()} {self._verdict()}"

    def announce(self, before: Panel) -> str:
        # A screen reader could not keep up with every handful of games.
        quiet = self.running and isinstance(before, EditionTrial) and before.running
        return "" if quiet else super().announce(before)

    @property
    def _bot(self) -> str:
        """The strongest that is quick enough for a page."""
        system = system_of(self.studies[0].options)
        quick = simulation_of(system).games_at_once
        return [name for name in bots.names(system.name) if name in quick or name == "random"][-1]

    @property
    def _games(self) -> int:
        return 2 * sum(each.tally.games for each in self.studies[0].printed) if self.studies else 0

    def _by_name(self) -> dict[str, Study]:
        return {system_of(each.options).name: each for each in self.studies}

    def _labels(self) -> list[str]:
        return list(contests(self.studies[0].options, self.factions))

    def _records(self) -> tuple[tuple[Record, ...], ...]:
        study, lines = self.studies[0], len(self._labels())
        is_whole = len(study.printed) == len(study.changed) == lines
        return (study.printed, study.changed) if is_whole else ((Record(),) * lines,) * 2

    def _effects(self) -> dict[str, Effect]:
        return {each.figure: each for each in effects(self._labels(), *self._records())}

    def _rows(self) -> dict[str, dict[str, Estimate]]:
        shares = (each for each in self._effects().values() if each.figure != LENGTH)
        return {each.figure: {"Printed": each.old, "This edition": each.new} for each in shares}

    def _length(self) -> str:
        length = self._effects()[LENGTH]
        return (
            f"{LENGTH}: {length.old.value:.0f} as printed, {length.new.value:.0f} in this edition."
        )

    def _counts(self) -> str:
        games = counted(self._games, "game")
        return f"{games} between {self._bot} bots, half under each set of rules."

    def _verdict(self) -> str:
        if min(line.tally.games for line in self._records()[0]) < _FEWEST:
            return "Too few games to tell."
        clear = [each for each in self._effects().values() if each.clear]
        ways = {
            way: [each.figure for each in clear if (each.change.value > 0) == up]
            for way, up in (("up", True), ("down", False))
        }
        said = [f"Clearly {way}: {listed(figures)}." for way, figures in ways.items() if figures]
        return " ".join(said) or "No clear difference so far."
