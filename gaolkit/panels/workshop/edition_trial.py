"""Is it better? Bots play an edition and the printed rules, and the differences are measured."""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple, Self

import htpy as h

from gaolkit import bots
from gaolkit.bots.contests import LENGTH, Record, of_draws, paired_contests, played, total
from gaolkit.bots.contrasts import OPEN_ENDED, allowance, judged, of_means, of_scores, verdict
from gaolkit.bots.simulation import simulation_of, usual_bot
from gaolkit.core import MalformedInput
from gaolkit.core.checks import one_of
from gaolkit.core.fields import LARGEST, Between
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.text.words import counted
from gaolkit.panels.controls.inputs import choice
from gaolkit.panels.panel import Panel
from gaolkit.panels.saving.contents import Contents
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.workshop.bot_games import BotGames
from gaolkit.panels.workshop.scoreboard import Scoreboard
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import system_of

ROUND = 100
"""The games that it plays in each contest before it stops by itself."""

_TITLE = "Scores, a draw counting half, and the share of draws"
_NOTHING = "Change or add something in a game that bots can play, and they will try it out here."


class Study(NamedTuple):
    """One game's options in the edition, and its contests so far under both sets of rules."""

    options: BaseOptions
    printed: tuple[Record, ...] = ()
    changed: tuple[Record, ...] = ()


@dataclass(frozen=True)
class EditionTrial(BotGames, kind="workshop.edition"):
    """Plays the reader's edition against the printed rules."""

    studies: tuple[Study, ...] = ()
    """The one on show comes first."""
    seed: Annotated[int, Between(0, LARGEST)] = 0
    running: bool = False

    @property
    def games(self) -> int:
        return 2 * sum(each.tally.games for each in self.studies[0].printed) if self.studies else 0

    def admits(self, other: Panel) -> bool:
        return isinstance(other, EditionTrial)

    def contents(self) -> Contents:
        return {
            study.options: sum(each.tally.games for each in study.printed) for study in self.studies
        }

    def with_edition(self, edition: Edition) -> Self:
        known = {each.options: each for each in self.studies}
        enforced = (each.enforced() for each in edition.options)
        wanted = [each for each in enforced if str(each) and bots.names(system_of(each).name)]
        wanted.sort(
            key=lambda options: list(known).index(options) if options in known else len(known)
        )
        studies = tuple(known.get(options) or Study(options) for options in wanted)
        return replace(self, studies=studies, running=self.running and bool(studies))

    def on_system(self, name: str) -> Self:
        study = one_of(name, "a game that the edition changes", self._by_name())
        return replace(self, studies=(study, *(each for each in self.studies if each != study)))

    def on_start(self, seed: str) -> Self:
        if not self.studies:
            raise MalformedInput(_NOTHING)
        return super().on_start(seed)

    def after_more_games(self) -> Self:
        """Play in whichever contests have had fewest games, each under both sets of rules."""
        if not self.studies:
            return self.on_stop("")
        options = self.studies[0].options
        system, labels = system_of(options), self._labels()
        bot = usual_bot(system)
        seats, records = [bots.make(system.name, bot)] * 2, list(map(list, self._records()))
        sets = system.options(), options
        pairs = paired_contests(*sets)
        for _game in range(max(simulation_of(system).games_at_once.get(bot, 1) // 2, 1)):
            at = min(range(len(labels)), key=lambda n: records[0][n].tally.games)
            for line, rules, forces in zip(records, sets, pairs[labels[at]], strict=True):
                line[at] = played(line[at], labels[at], forces, rules, seats, self.seed)
            if is_done := at == len(labels) - 1 and records[0][at].tally.games % ROUND == 0:
                break
        study = Study(options, *map(tuple, records))
        return replace(self, studies=(study, *self.studies[1:]), running=not is_done)

    def view(self) -> h.Node:
        return super().view() if self.studies else h.p[_NOTHING]

    def settings(self) -> h.Node:
        studies = self._by_name()
        titles = {name: system_of(studies[name].options).title for name in sorted(studies)}
        return len(titles) > 1 and choice("Game", "system:", next(iter(studies)), titles)

    def counts(self) -> str:
        if not self.studies:
            return _NOTHING
        games, bot = counted(self.games, "game"), usual_bot(system_of(self.studies[0].options))
        return f"{games} between {bot} bots, half under each set of rules."

    def scoreboard(self) -> Scoreboard | None:
        if not self.games:
            return None
        printed, changed = self._records()
        old, new = total(printed), total(changed)
        lines = zip(self._labels(), printed, changed, strict=True)
        contrasts = [
            *(of_scores(label, a.tally, b.tally) for label, a, b in lines),
            of_draws(old.tally, new.tally),
            of_means(LENGTH, old.length, new.length, old.tally.games),
        ]
        *shares, length = found = judged(contrasts, OPEN_ENDED)
        said = f"{LENGTH}: {length.a.value:.0f} as printed, {length.b.value:.0f} in this edition."
        about = simulation_of(system_of(self.studies[0].options)).contests_are
        return Scoreboard(
            _TITLE,
            {each.figure: {"Printed": each.a, "This edition": each.b} for each in shares},
            f"Sampled, with 95% intervals. {allowance(found, OPEN_ENDED)} {about}".strip(),
            verdict(found, "the printed rules", "this edition"),
            more=Sheet(h.p[said], said),
            span=(0, 1),
        )

    def _by_name(self) -> dict[str, Study]:
        return {system_of(each.options).name: each for each in self.studies}

    def _labels(self) -> list[str]:
        options = self.studies[0].options
        return list(paired_contests(type(options)(), options))

    def _records(self) -> tuple[tuple[Record, ...], ...]:
        study, lines = self.studies[0], len(self._labels())
        is_whole = len(study.printed) == len(study.changed) == lines
        return (study.printed, study.changed) if is_whole else ((Record(),) * lines,) * 2
