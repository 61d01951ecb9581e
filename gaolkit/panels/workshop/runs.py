"""What the workshop's bots are asked to play, and what their games have come to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import htpy as h

from gaolkit import bots
from gaolkit.bots import Tally
from gaolkit.bots.contests import (
    LENGTH,
    SEATS,
    Record,
    force_name,
    of_draws,
    paired_contests,
    played,
)
from gaolkit.bots.contrasts import (
    OPEN_ENDED,
    allowance,
    head_to_head,
    judged,
    of_means,
    of_scores,
    seat_verdict,
    verdict,
)
from gaolkit.bots.intervals import score_of
from gaolkit.bots.simulation import playable, sample_forces, simulation_of, usual_bot
from gaolkit.core import MalformedInput
from gaolkit.core.checks import one_of
from gaolkit.core.rules.options import BaseOptions
from gaolkit.files.rosters import Roster, read_own_list, read_roster
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.workshop.scoreboard import EVEN, Scoreboard
from gaolkit.systems.registry import system_of
from gaolkit.systems.system import System

Question = Literal["seats", "forces", "rules"]

_read = lru_cache(maxsize=8)(read_own_list)


def roster_in(system: System, words: str, options: BaseOptions) -> Roster:
    """The force that a preset's name or a short list stands for."""
    read = simulation_of(system).read_force
    force = read(words, options) if read else read_roster(words, system.name, options=options)
    return force if isinstance(force, Roster) else Roster(system.name, force)


@dataclass(frozen=True)
class Setup:
    """The choices that a run of games is played under."""

    options: BaseOptions = field(default_factory=lambda: next(iter(playable().values())).options())
    bot: str = ""
    """By default, the game's usual one."""
    rival: str = ""
    """The second seat's bot, if that is another."""
    question: Question = "seats"
    first: str = ""
    second: str = ""
    """Each force as a typed list. With no text, the game's sample plays."""

    def __post_init__(self) -> None:
        one_of(self.system.name, "a game that bots play", playable())
        if self.question == "forces" and not simulation_of(self.system).has_forces:
            raise MalformedInput(f"{self.system.title} has no forces to compare.")
        names = {name: name for name in bots.names(self.system.name)}
        # Saves name "greedy" even for a game that lacks it, though it never played there.
        if not self.bot or (self.bot == "greedy" and self.bot not in names):
            object.__setattr__(self, "bot", usual_bot(self.system))
        for bot in self.players:
            one_of(bot, f"a bot for {self.system.title}", names)

    @property
    def system(self) -> System:
        return system_of(self.options)

    @property
    def players(self) -> tuple[str, str]:
        return self.bot, self.rival or self.bot

    @property
    def players_in_words(self) -> str:
        return f"{' and '.join(dict.fromkeys(self.players))} bots"

    @property
    def rules(self) -> tuple[BaseOptions, ...]:
        """Each set of rules that its contests are played under."""
        return (
            (self.system.options(), self.options) if self.question == "rules" else (self.options,)
        )

    def chosen_forces(self) -> tuple[Any, Any]:
        first, second = (
            _read(text, self.system.name, self.options).force if text else sample
            for text, sample in zip(
                (self.first, self.second), sample_forces(self.system, self.options), strict=True
            )
        )
        return first, second

    def force_names(self) -> tuple[str, str]:
        one, other = map(simulation_of(self.system).force_text, self.chosen_forces())
        return force_name(one, other), force_name(other, one)

    def contests(self) -> dict[str, list[tuple[Any, Any]]]:
        """By whose score it keeps, the two forces of each contest under each set of `rules`."""
        if self.question == "rules":
            return paired_contests(*self.rules)
        return {
            SEATS if self.question == "seats" else self.force_names()[0]: [self.chosen_forces()]
        }

    @property
    def label(self) -> str:
        rules = "; ".join(self.options.in_words()) or "Printed rules"
        forces = " against ".join(self.force_names()) if self.first or self.second else ""
        return f"{rules} ({', '.join(filter(None, [self.players_in_words, forces]))})"


class Run(NamedTuple):
    setup: Setup
    records: tuple[tuple[Record, ...], ...]
    """For each of its contests, the games under each set of rules."""

    @classmethod
    def begun(cls, setup: Setup) -> "Run":
        return cls(setup, tuple((Record(),) * len(each) for each in setup.contests().values()))

    @property
    def is_whole(self) -> bool:
        """Whether it has the contests that its game has today."""
        return list(map(len, self.records)) == list(map(len, self.setup.contests().values()))

    @property
    def games(self) -> int:
        return sum(record.tally.games for contest in self.records for record in contest)

    @property
    def tally(self) -> Tally:
        """That of a run with one contest."""
        return self.records[0][0].tally

    def with_one_more(self, seed: int) -> "Run":
        """After a game on the engine under each set of rules, in the contest with fewest."""
        setup, records = self.setup, list(self.records)
        at = min(range(len(records)), key=lambda n: records[n][0].tally.games)
        label, pairs = list(setup.contests().items())[at]
        seats = [bots.make(setup.system.name, name) for name in setup.players]
        records[at] = tuple(
            played(record, label, forces, rules, seats, seed)
            for record, forces, rules in zip(records[at], pairs, setup.rules, strict=True)
        )
        return Run(setup, tuple(records))


def scores(run: Run, earlier: Sequence[Run]) -> Scoreboard:
    """A seat's or a force's score, under those of earlier runs that asked the same."""
    setup, runs = run.setup, [*earlier, run]
    gaps = [
        of_scores(
            "the row above" if each is earlier[-1] else f"“{each.setup.label}”",
            run.tally,
            each.tally,
        )
        for each in earlier
        if each.setup.players == setup.players
    ]
    lead, *gaps = found = judged([head_to_head("Score", run.tally), *gaps[-1:]], OPEN_ENDED)
    is_seats = setup.question == "seats"
    said = seat_verdict(lead) if is_seats else verdict([lead], *setup.force_names())
    for gap in gaps:
        clear = "a clear difference" if gap.clear else "no clear difference"
        said += f" Against {gap.figure}: {gap.difference.as_points()}, {clear}."
    method = f"Sampled, with 95% intervals. {allowance(found, OPEN_ENDED)}"
    if simulation_of(setup.system).has_forces:
        method += " The forces swap seats for half of the games, and the bots stay."
    shares = [score_of(each.tally) for each in runs]
    # A fixed scale lets the narrowing be seen. The closer one is used once every interval fits it.
    close = all(abs(end - EVEN) <= 0.25 for share in shares for end in share)
    labels = [each.setup.label for each in runs]
    # Two forces can differ and have one name.
    labels = [
        f"{label}, run {n + 1}" if label in labels[:n] else label for n, label in enumerate(labels)
    ]
    return Scoreboard(
        f"The first {'seat' if is_seats else 'force'}'s score, a draw counting half",
        {label: {"": share} for label, share in zip(labels, shares, strict=True)},
        method,
        said if run.games else "Until games are played, the score could be anything.",
        span=(0.25, 0.75) if close else (0, 1),
    )


def changes(run: Run, changed: str) -> Scoreboard:
    """Each contest under the printed rules and under the run's, which are called `changed`."""
    old, new = (sum(each, Record()) for each in zip(*run.records, strict=True))
    contests = zip(run.setup.contests(), run.records, strict=True)
    contrasts = [
        *(of_scores(label, a.tally, b.tally) for label, (a, b) in contests),
        of_draws(old.tally, new.tally),
        of_means(LENGTH, old.length, new.length, old.timed),
    ]
    *shares, length = found = judged(contrasts, OPEN_ENDED)
    said = f"{LENGTH}: {length.a.value:.0f} as printed, {length.b.value:.0f} in {changed}."
    about = simulation_of(run.setup.system).contests_are
    return Scoreboard(
        "Scores, a draw counting half, and the share of draws",
        {each.figure: {"Printed": each.a, changed.capitalize(): each.b} for each in shares},
        f"Sampled, with 95% intervals. {allowance(found, OPEN_ENDED)} {about}".strip(),
        verdict(found, "the printed rules", changed),
        more=Sheet(h.p[said], said),
        span=(0, 1),
    )
