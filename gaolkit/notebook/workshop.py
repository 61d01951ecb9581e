"""The designer's workshop for JupyterLab: change a rule, and see what it does to the game."""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from dataclasses import replace
from threading import Event, Thread
from typing import Any

import htpy as h
import ipywidgets as w

from gaolkit import balance
from gaolkit.balance.forces import Rules, edition_for
from gaolkit.balance.report import Report
from gaolkit.bots.simulation import playable, simulation_of
from gaolkit.core import GaolkitError
from gaolkit.core.checks import one_of
from gaolkit.files import read_edition
from gaolkit.files.text import at
from gaolkit.notebook.session import SESSION, current_edition
from gaolkit.notebook.widget import show
from gaolkit.notebook.workshop_controls import OptionsForm, SeatForm, grid, labelled, upload
from gaolkit.panels import Trial
from gaolkit.panels.display.styles import styled

__all__ = ["Workshop"]

QUESTIONS = {
    "seats": "Which seat is ahead?",
    "forces": "Which force is stronger?",
    "rules": "What do these rules change?",
}
_SHOWN = 6
_REDRAW_EVERY = 0.2
_HINT = "Play some games. Then change the cost of the last return, and compare."
_VIEW = "application/vnd.jupyter.widget-view+json"


class Workshop(w.VBox):  # type: ignore[misc]
    """Controls, a progress bar and charts. `reports` holds every run so far, oldest first.

    It starts from an `edition` or its file, by default the reader's, and from a pair of `forces`
    as `balance.simulate` takes them. Where there is no kernel, it shows a `Trial`.
    """

    def __init__(
        self,
        system: str | None = None,
        *,
        edition: Rules = None,
        forces: tuple[Any, Any] = (None, None),
    ) -> None:
        super().__init__()
        self.reports: list[Report] = []
        games = playable()
        game = one_of(system or next(iter(games)), "a game that bots play", games)
        self._readers = current_edition()
        self._edition = self._readers if edition is None else edition_for(game, edition)
        titles = [(each.title, name) for name, each in games.items()]
        self._system = labelled(w.Dropdown, "Game", options=titles, value=game.name)
        self._question = labelled(w.Dropdown, "Question")
        self._edition_file = upload("Edition file", ".toml", self._take_edition)
        self._games = labelled(w.IntText, "Games", step=1000)
        self._seed = labelled(w.IntText, "Seed", value=0)
        self._button = w.Button(description="Play", button_style="primary")
        self._bar = w.FloatProgress(max=1, layout={"flex": "1"})
        self._charts = w.HTML()
        self._stopping, self._drawn_at = Event(), 0.0
        self._thread: Thread | None = None
        self._take_game(forces)
        self._system.observe(lambda _: self._take_game((None, None)), "value")
        self._button.on_click(lambda _: self.stop() if self.running else self.play())
        # A chapter shows a widget in place of its still once it has this class and a `.gaol`.
        self.add_class("gaol-live")
        self._draw()
        if edition is None and SESSION.folder:
            SESSION.followers["The workshop"] = self._follow_house_rules

    @property
    def running(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def play(self) -> None:
        """Start the games that the controls ask for. They run in the background."""
        if not self.running:
            self._stopping.clear()
            self._button.description, self._bar.value = "Stop", 0
            self._thread = Thread(target=self._run, daemon=True, args=[self._study()])
            self._thread.start()

    def stop(self) -> None:
        """End the run after the round in hand, and keep its games."""
        self._stopping.set()

    def wait(self) -> None:
        """Return once the run has ended."""
        if self._thread:
            self._thread.join()

    def _take_game(self, forces: tuple[Any, Any]) -> None:
        system = playable()[self._system.value]
        simulation, asked = simulation_of(system), self._question.value
        questions = [name for name in QUESTIONS if name != "forces" or simulation.has_forces]
        self._question.options = [(QUESTIONS[name], name) for name in questions]
        self._question.value = asked if asked in questions else questions[0]
        first, second = forces
        self._seats = SeatForm(system, "First", first), SeatForm(system, "Second", second)
        self._games.value = 50_000 if simulation.batches else 500
        self._lay_out()

    def _take_edition(self, name: str, content: bytes) -> None:
        try:
            with at(name):
                self._edition = read_edition(content)
        except GaolkitError as error:
            self._draw(_notice(error))
        else:
            self._lay_out()
            self._draw()

    def _follow_house_rules(self) -> None:
        if (edition := current_edition()) != self._readers:
            self._readers = self._edition = edition
            self._lay_out()

    def _lay_out(self) -> None:
        self._options = OptionsForm(options := self._edition.options_for(self._system.value))
        for seat in self._seats:
            seat.follow(options)
        heading = h.span[h.b["Rules"], f", starting from: {self._edition.title}"]
        self.children = [
            w.HTML(styled(""), layout={"display": "none"}),
            grid(self._system, self._question),
            w.HBox([w.HTML(str(heading), layout={"flex": "1"}), self._edition_file]),
            self._options.box,
            grid(*(seat.box for seat in self._seats)),
            w.HTML("<b>Run</b> (the forces swap seats for half of the games; the bots stay)"),
            grid(self._games, self._seed),
            w.HBox([self._button, self._bar]),
            self._charts,
        ]

    def _study(self) -> Callable[[], Report]:
        """The run that the controls ask for now. It refuses whatever is wrong in them."""
        system, options, edition = self._system.value, self._options.value, self._edition
        first, second = self._seats
        forces, question = (first.force, second.force), self._question.value
        run = {"first": first.bot.value, "second": second.bot.value, "progress": self._advance}
        run |= {"games": self._games.value, "seed": self._seed.value}

        def study() -> Report:
            rules = replace(edition, options=(options(),))
            if question == "forces":
                return balance.compare_forces(system, *forces, options=rules, **run)
            if question == "rules":
                return balance.compare_rules(system, rules, forces=forces, worth=True, **run)
            return balance.simulate(system, forces=forces, swap=True, options=rules, **run)

        return study

    def _run(self, study: Callable[[], Report]) -> None:
        try:
            self.reports.append(study())
            self._draw()
        except BrokenExecutor as error:
            self.reports.append(vars(error)["report"])
            self._draw(_notice("A worker was killed, perhaps for want of memory."))
        except GaolkitError as error:
            self._draw(_notice(error))
        finally:
            self._button.description = "Play"

    def _advance(self, so_far: Report) -> None:
        self._bar.value = so_far.games / so_far.planned
        if self._stopping.is_set():
            raise KeyboardInterrupt
        if time.monotonic() > self._drawn_at + _REDRAW_EVERY:
            self._draw(so_far.sheet().content)

    def _draw(self, latest: h.Node = None) -> None:
        self._drawn_at = time.monotonic()
        charts = [report.sheet().content for report in reversed(self.reports[-_SHOWN:])]
        self._charts.value = str(h.div(".gaol.workshop")[latest, charts])

    def __repr__(self) -> str:
        return f"Workshop({self._system.value!r})"

    _ipython_display_ = None  # or ipywidgets 7 would never ask for the following

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        trial = show(Trial(options=playable()[self._system.value].options()), _HINT)
        data, metadata = trial._repr_mimebundle_(**kwargs)
        view = {"model_id": self.model_id, "version_major": 2, "version_minor": 0}
        return data | {_VIEW: view}, metadata


def _notice(problem: object) -> h.Node:
    return h.p(".notice", role="alert")[str(problem)]
