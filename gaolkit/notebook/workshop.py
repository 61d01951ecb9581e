"""The designer's workshop for JupyterLab: change a rule, and see what it does to the game."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from threading import Event, Thread
from typing import Any

import htpy as h
import ipywidgets as w

from gaolkit import balance, bots
from gaolkit.balance.report import Report
from gaolkit.bots.simulation import simulation_of
from gaolkit.core import GaolkitError
from gaolkit.notebook.workshop_controls import OptionsForm, SeatForm, grid, labelled
from gaolkit.panels.display.styles import styled
from gaolkit.panels.sheet import Sheet
from gaolkit.systems.registry import SYSTEMS, system_named

__all__ = ["Workshop"]

QUESTIONS = {
    "seats": "Which seat is ahead?",
    "forces": "Which force is stronger?",
    "rules": "What do these rules change?",
}
_SHOWN = 6
_REDRAW_EVERY = 0.2
_NEEDS_A_KERNEL = "The full workshop appears here in JupyterLab: run `gaolkit notebook`."


class Workshop(w.VBox):  # type: ignore[misc]
    """Controls, a progress bar and charts. `reports` holds every run so far, oldest first."""

    def __init__(self, system: str = "gaol28") -> None:
        super().__init__()
        self.reports: list[Report] = []
        playable = [(each.title, name) for name, each in SYSTEMS.items() if bots.names(name)]
        questions = [(words, name) for name, words in QUESTIONS.items()]
        self._system = labelled(
            w.Dropdown, "Game", options=playable, value=system_named(system).name
        )
        self._question = labelled(w.Dropdown, "Question", options=questions)
        self._games = labelled(w.IntText, "Games", step=1000)
        self._seed = labelled(w.IntText, "Seed", value=0)
        self._button = w.Button(description="Play", button_style="primary")
        self._bar = w.FloatProgress(max=1, layout={"flex": "1"})
        self._charts = w.HTML()
        self._stopping, self._drawn_at = Event(), 0.0
        self._thread: Thread | None = None
        self._lay_out()
        self._system.observe(self._lay_out, "value")
        self._button.on_click(lambda _: self.stop() if self.running else self.play())

    @property
    def running(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def play(self) -> None:
        """Start the games that the controls ask for. They run in the background."""
        if not self.running:
            self._stopping.clear()
            self._button.description, self._bar.value = "Stop", 0
            self._thread = Thread(target=self._run, args=[self._study()], daemon=True)
            self._thread.start()

    def stop(self) -> None:
        """End the run after the part in hand, and keep its games."""
        self._stopping.set()

    def wait(self) -> None:
        """Return once the run has ended."""
        if self._thread:
            self._thread.join()

    def _lay_out(self, _change: object = None) -> None:
        system = system_named(self._system.value)
        self._options = OptionsForm(system)
        self._seats = [SeatForm(system, title) for title in ("First", "Second")]
        self._games.value = 50_000 if simulation_of(system).batch else 500
        self.children = [
            w.HTML(styled(""), layout={"display": "none"}),
            grid(self._system, self._question),
            w.HTML("<b>Rules</b>"),
            self._options.box,
            grid(*(seat.box for seat in self._seats)),
            w.HTML("<b>Run</b> (the forces swap seats for half of the games; the bots stay)"),
            grid(self._games, self._seed),
            w.HBox([self._button, self._bar]),
            self._charts,
        ]

    def _study(self) -> Callable[[], Report]:
        system, options = self._system.value, self._options.value
        first, second = self._seats
        forces = first.force.value, second.force.value
        run = {"first": first.bot.value, "second": second.bot.value, "progress": self._advance}
        run |= {"games": self._games.value, "seed": self._seed.value}
        match self._question.value:
            case "forces":
                return partial(balance.compare_forces, system, *forces, options=options, **run)
            case "rules":
                return partial(
                    balance.compare_rules, system, options, forces=forces, worth=True, **run
                )
        return partial(balance.simulate, system, forces=forces, swap=True, options=options, **run)

    def _run(self, study: Callable[[], Report]) -> None:
        try:
            self.reports.append(study())
            self._draw()
        except (GaolkitError, OSError) as error:
            self._draw(h.p(".notice", role="alert")[str(error)])
        finally:
            self._button.description = "Play"

    def _advance(self, so_far: Report) -> None:
        self._bar.value = so_far.games / so_far.planned
        if self._stopping.is_set():
            raise KeyboardInterrupt
        if time.monotonic() > self._drawn_at + _REDRAW_EVERY:
            self._draw(_chart(so_far))

    def _draw(self, latest: h.Node = None) -> None:
        self._drawn_at = time.monotonic()
        charts = [latest, *map(_chart, reversed(self.reports[-_SHOWN:]))]
        self._charts.value = str(h.div(".gaol.workshop")[charts])

    def __repr__(self) -> str:
        return _NEEDS_A_KERNEL

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        note = h.p(".small")[
            "The full workshop appears here in JupyterLab: run ", h.code["gaolkit notebook"], "."
        ]
        html = Sheet(note, _NEEDS_A_KERNEL)._repr_html_()
        return {**super()._repr_mimebundle_(**kwargs), "text/html": html}


def _chart(report: Report) -> h.Node:
    return report._sheet().content
