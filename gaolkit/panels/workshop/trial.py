"""The workshop: bots play games under rules that the reader picks, while a scoreboard narrows.

In a page the engine plays a few games at each "play". In Jupyter, `notebook.workshop` has
`balance` play them.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

import htpy as h

from gaolkit import bots
from gaolkit.bots.simulation import new_game, playable, simulation_of, usual_bot
from gaolkit.core import MalformedInput, Side
from gaolkit.core.checks import one_of
from gaolkit.core.fields import LARGEST, Between, hints, seed_in
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.text.words import counted
from gaolkit.files import Roster, read_edition
from gaolkit.panels.controls.inputs import (
    button,
    buttons,
    choice,
    controls,
    folded,
    labelled,
    option_flips,
    text_field,
)
from gaolkit.panels.controls.transfer import text_intake
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.rosters import loader
from gaolkit.panels.saving.contents import Contents, contents_of
from gaolkit.panels.workshop.runs import Question, Run, Setup, changes, roster_in, scores
from gaolkit.panels.workshop.scoreboard import Scoreboard
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import system_of

ROUND, ROUND_OF_EACH_CONTEST = 1000, 200
"""The engine stops by itself at so many games, to spare a phone's battery."""
REMEMBERED = 4
"""The earlier runs that are kept for each game and question."""

_QUESTIONS = {"seats": "The seats", "forces": "The forces", "rules": "The rules"}
_SEATS = {"first": Side.WHITE, "second": Side.BLACK}
_NOTHING = "Change or add something in a game that bots can play, and they will try it out here."


@dataclass(frozen=True)
class Trial(Setup, Panel, kind="workshop.trial"):
    """Plays any game, and keeps a few earlier runs to compare with."""

    runs: tuple[Run, ...] = ()
    """Those of every game, the latest last."""
    house: tuple[BaseOptions, ...] = ()
    """What the reader's edition changes, in each game that bots play."""
    seed: Annotated[int, Between(0, LARGEST)] = 0
    running: bool = False
    progress: Annotated[int, Between(0, 100)] = 0
    """How far it is towards stopping by itself, in percent."""

    kept = True
    background = ("play",)
    forces = tuple(_SEATS)
    changed_rules = "these rules"

    @property
    def run(self) -> Run:
        """The games so far under the present choices."""
        setup = Setup(**{name: getattr(self, name) for name in hints(Setup)})
        if self.question == "rules":  # each contest has forces of its own
            setup = replace(setup, first="", second="")
        same = (run for run in self.runs if run.setup == setup and run.is_whole)
        return next(same, None) or Run.begun(setup)

    def _rivals(self, setup: Setup) -> list[Run]:
        asked = (run for run in self.runs if run.setup.question == setup.question)
        return [run for run in asked if run.setup.system == setup.system and run.setup != setup]

    def with_run(self, run: Run) -> Self:
        dropped = self._rivals(run.setup)[:-REMEMBERED]
        others = (each for each in self.runs if each.setup != run.setup and each not in dropped)
        return replace(self, runs=(*others, run))

    def admits(self, other: Panel) -> bool:
        return other.kind == self.kind

    def contents(self) -> Contents:
        forces = contents_of({slot: getattr(self, slot) for slot in _SEATS})
        return forces | {run.setup: run.games for run in self.runs}

    # Choosing.

    def with_edition(self, edition: Edition) -> Self:
        enforced = (each.enforced() for each in edition.options)
        return replace(self, house=tuple(o for o in enforced if str(o) and system_of(o).new_game))

    def on_system(self, name: str) -> Self:
        """Take up another game where it was left."""
        system = one_of(name, "a game that bots play", playable())
        if system == self.system:
            return self
        bot = self.bot if self.bot in _quick_bots(name) else ""
        fresh = Setup(Edition(options=self.house).options_for(name), bot)
        latest = [fresh, *(run.setup for run in self.runs if run.setup.system == system)][-1]
        return replace(self, **vars(latest), running=False)

    def on_file(self, text: str) -> Self:
        return self.with_options(read_edition(text).options_for(self.system.name))

    def with_options(self, options: Any) -> Self:
        trial = replace(self, options=options)
        for slot, force in zip(_SEATS, self.chosen_forces(), strict=True):
            if getattr(self, slot):
                trial = trial.with_force(slot, self._lobby.fitted(force, options))
        return trial

    def with_force(self, field: str, force: Any) -> Self:
        return super().with_force(field, str(Roster(self.system.name, force)))

    def on_force(self, setting: str) -> Self:
        """Name a force in the game's words: "force:first=watch". With none, the sample plays."""
        slot, _, words = setting.partition("=")
        one_of(slot, "a seat", _SEATS)
        if not words.strip():
            return Panel.with_force(self, slot, "")
        return self.with_force(slot, roster_in(self.system, words, self.options).force)

    def on_edit(self, edit: str) -> Self:
        """An event from Play's own controls for a force: "edit:first hero 2"."""
        slot, _, edit = edit.partition(" ")
        force = self.chosen_forces()[one_of(slot, "a seat", _SEATS)]
        return self.with_force(slot, self._lobby.edited_force(force, edit))

    @property
    def _lobby(self) -> Any:
        return self.system.lobby(options=self.options)

    # Playing.

    def on_start(self, seed: str) -> Self:
        return replace(self, seed=seed_in(seed), running=True, progress=0)

    def on_stop(self, _: str) -> Self:
        return replace(self, running=False)

    def on_play(self, _: str) -> Self:
        if not (self.running and self._is_quick):
            return self.on_stop("")
        run, at_once = self.run, simulation_of(self.system).games_at_once
        round_ = ROUND_OF_EACH_CONTEST * len(run.records) if self.question == "rules" else ROUND
        end = run.games + round_ - run.games % round_
        pause = min(run.games + min(at_once.get(bot, 1) for bot in self.players), end)
        while run.games < pause:
            run = run.with_one_more(self.seed)
        progress = 100 * (run.games % round_) // round_
        return replace(self.with_run(run), running=run.games < end, progress=progress)

    @property
    def _is_quick(self) -> bool:
        return set(self.players) <= set(_quick_bots(self.system.name))

    # Showing it.

    def view(self) -> h.Node:
        board = self.scoreboard()
        start = "Play more games" if self.run.games else "Play games"
        return [
            self.settings(),
            not self._is_quick and h.p(".small.site-only")["That bot plays only in JupyterLab."],
            buttons(
                button("Stop", "stop", "primary")
                if self.running
                else button(start, "start:", "primary", random=True),
                h.span(".small.count")[self.counts()],
            ),
            h.div(data_key="progress")[
                self.running
                and h.progress(
                    max=100, value=self.progress, aria_label="Games", data_auto="play", data_pause=0
                )
            ],
            board.view() if board else None,
        ]

    def settings(self) -> h.Node:
        simulation = simulation_of(self.system)
        others = [name for name in self.options.catalogue() if name not in simulation.featured]
        titles = {name: system.title for name, system in playable().items()}
        questions = {
            q: words for q, words in _QUESTIONS.items() if q != "forces" or simulation.has_forces
        }
        has_rosters = simulation.has_forces and self.system.roster and self.question != "rules"
        return [
            controls(
                choice("Game", "system:", self.system.name, titles),
                choice("Compare", "set:question=", self.question, questions),
                self._bot_choice("Bots", "bot", {}),
            ),
            option_flips(self.options, simulation.featured),
            folded(
                "Change other rules" if simulation.featured else "Change the rules",
                option_flips(self.options, others),
                text_intake("An edition", "file:", "Load", "Paste an edition's file"),
            ),
            folded(
                "Change the players",
                controls(self._bot_choice("The second seat's bot", "rival", {"": "The same"})),
                bool(has_rosters) and self._force_controls(),
            ),
        ]

    def _bot_choice(self, label: str, field: str, extra: dict[str, str]) -> h.Node:
        name = self.system.name
        offered = {".site-only": _quick_bots(name), ".notebook-only": bots.names(name)}
        return [
            h.div(where)[
                choice(
                    label,
                    f"set:{field}=",
                    getattr(self, field),
                    extra | {n: n.title() for n in names},
                )
            ]
            for where, names in offered.items()
        ]

    def _force_controls(self) -> h.Node:
        forces, lobby = self.chosen_forces(), self._lobby
        new_game(self.system, *forces, options=self.options)  # refuses those that break the rules

        def seat(slot: str, side: Side) -> h.Element:
            label, force = f"The {slot} force, in words", forces[side]
            words = simulation_of(self.system).force_text(force)
            return h.div[
                labelled(label, text_field(label, f"force:{slot}=", "", words)),
                loader(self.system.name, slot, f"the {slot}", force),
                bool(lobby.forces) and lobby.force_controls(force, side, f"edit:{slot} "),
            ]

        return h.div(".pair")[(seat(*each) for each in _SEATS.items())]

    def counts(self) -> str:
        run = self.run
        games, tally = counted(run.games, "game"), run.tally
        if self.question == "rules":
            return f"{games} between {self.players_in_words}, half under each set of rules."
        won = f"first won {tally.wins}, second {tally.losses}, {tally.draws} drawn"
        return f"{games}: {won}." if run.games else "No games yet."

    def scoreboard(self) -> Scoreboard | None:
        run = self.run
        if self.question == "rules":
            return changes(run, self.changed_rules) if run.games else None
        return scores(run, [each for each in self._rivals(run.setup) if each.is_whole])

    def describe(self) -> str:
        board = self.scoreboard()
        return f"{board.figures()}\n{self.counts()} {board.verdict}" if board else self.counts()

    def announce(self, before: Panel) -> str:
        # A screen reader could not keep up with every handful of games.
        quiet = self.running and isinstance(before, Trial) and before.running
        return "" if quiet else super().announce(before)


@dataclass(frozen=True)
class EditionTrial(Trial, kind="workshop.edition"):
    """Is it better? The workshop, set to play the reader's edition against the printed rules."""

    question: Question = "rules"

    forces = ()
    changed_rules = "this edition"

    def current_options(self) -> None:
        """It has none of its own to change."""

    def with_edition(self, edition: Edition) -> Self:
        trial = super().with_edition(edition)
        games = [system_of(each).name for each in trial.house]
        if not games:
            return trial.on_stop("")
        return trial.on_system(self.system.name if self.system.name in games else games[0])

    def on_system(self, name: str) -> Self:
        changed = {system_of(each).name: each for each in self.house}
        options = one_of(name, "a game that the edition changes", changed)
        return replace(self, **vars(Setup(options, question="rules")))

    def on_start(self, seed: str) -> Self:
        if not self.house:
            raise MalformedInput(_NOTHING)
        return super().on_start(seed)

    def settings(self) -> h.Node:
        titles = {system.name: system.title for system in map(system_of, self.house)}
        return len(titles) > 1 and choice("Game", "system:", self.system.name, titles)

    def view(self) -> h.Node:
        return super().view() if self.house else h.p[_NOTHING]

    def describe(self) -> str:
        return super().describe() if self.house else _NOTHING


def _quick_bots(system: str) -> list[str]:
    """Those that can play whole games in a page."""
    return list(dict.fromkeys(["random", usual_bot(playable()[system])]))
