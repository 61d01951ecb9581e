"""The designer's workshop in Jupyter, where `balance` plays its games on all of the cores."""

from __future__ import annotations

import time
from concurrent.futures import BrokenExecutor
from dataclasses import replace
from threading import Thread
from typing import Any, TypeAlias, cast

from gaolkit import balance
from gaolkit.balance.forces import Rules, edition_for, roster_for
from gaolkit.bots.contests import SEATS, contests
from gaolkit.bots.simulation import playable, simulation_of
from gaolkit.core import GaolkitError
from gaolkit.core.checks import one_of
from gaolkit.notebook.widget import PanelWidget
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.workshop.runs import Run, Setup
from gaolkit.panels.workshop.trial import Trial

__all__ = ["Workshop"]

Report: TypeAlias = balance.Result | balance.Comparison

_GAMES_IN_BATCHES, _GAMES_ON_THE_ENGINE = 50_000, 500
_REDRAW_EVERY = 0.2
_HINT = "Play some games. Then change the cost of the last return, and compare."


class Workshop(PanelWidget):
    """Controls, a progress bar and charts. `reports` holds every run so far, oldest first.

    It starts from an `edition` or its file, by default the reader's, and from a pair of `forces`
    as `balance.simulate` takes them. Each press of Play asks for `games`, by default as many as
    take some seconds. `show` gives it the `frame` of a workshop's panel.
    """

    def __init__(
        self,
        system: str | None = None,
        *,
        edition: Rules = None,
        forces: tuple[Any, Any] = (None, None),
        games: int | None = None,
        frame: Frame | None = None,
    ) -> None:
        self.reports: list[Report] = []
        self.games = games
        self._thread: Thread | None = None
        game = one_of(system or next(iter(playable())), "a game that bots play", playable())
        start = Trial(game.options())
        super().__init__(frame or Frame(start, start, _HINT))
        if (system, edition, forces) != (None, None, (None, None)):  # these outrank a save's
            trial = cast(Trial, self.panel).on_system(game.name)
            if edition is not None:
                trial = trial.with_options(edition_for(game, edition).options_for(game.name))
            notes: list[str] = []
            for slot, force in zip(trial.forces, forces, strict=True):
                if force is not None:
                    roster = roster_for(game, force, trial.options)
                    trial = trial.with_force(slot, roster.force)
                    notes += roster.notes
            self.panel = trial
            self._change(lambda held: replace(held, told=" ".join([held.told, *notes]).strip()))

    @property
    def running(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def play(self) -> None:
        """Start the games that the controls ask for. They run in the background."""
        self.press("start:0")
        self.press("play")

    def stop(self) -> None:
        """End the run after the round in hand, and keep its games."""
        self.press("stop")

    def wait(self) -> None:
        """Return once the run has ended."""
        if self._thread:
            self._thread.join()

    def press(self, event: str) -> None:
        """Do what a control does, such as `press("set:bot=random")`."""
        if event != "play":
            super().press(event)
        elif isinstance(trial := self.panel, Trial) and trial.running and not self.running:
            self._thread = Thread(target=self._run, daemon=True, args=[trial])
            self._thread.start()

    def _receive(self, widget: object, message: dict[str, Any], buffers: object) -> None:
        if message.get("event") == "play" and self.running:
            time.sleep(_REDRAW_EVERY)  # the page asks again as soon as it is answered
        super()._receive(widget, message, buffers)

    def _run(self, trial: Trial) -> None:
        start = shown = trial.run
        drawn_at = 0.0

        def is_wanted(panel: object) -> bool:
            return isinstance(panel, Trial) and panel.running and panel.run.setup == start.setup

        def put(frame: Frame, report: Report | None, is_last: bool) -> Frame:
            """The frame with the games so far, unless the reader has cleared those before them."""
            nonlocal shown
            if not isinstance(now := frame.now, Trial):
                return frame
            if report and (shown in now.runs or not shown.games):
                shown = _with_games(start, report)
                now = replace(now.with_run(shown), progress=100 * report.games // report.planned)
            return frame.replaced_by(now.on_stop("") if is_last and is_wanted(now) else now)

        def advance(so_far: Report) -> None:
            nonlocal drawn_at
            if not is_wanted(self.panel):
                raise KeyboardInterrupt
            if time.monotonic() > drawn_at + _REDRAW_EVERY:
                self._change(lambda frame: put(frame, so_far, False))
                drawn_at = time.monotonic()

        report, trouble = None, "The games could not be played."
        try:
            # With the seed of an earlier press, the same games would be counted twice.
            seed = trial.seed + start.games
            report, trouble = _played(start.setup, self.games, seed=seed, progress=advance), ""
        except BrokenExecutor as error:
            report, trouble = (
                vars(error)["report"],
                "A worker was killed, perhaps for want of memory.",
            )
        except GaolkitError as error:
            trouble = str(error)
        finally:
            self.reports += [report] if report else []
            self._change(lambda frame: replace(put(frame, report, True), notice=trouble))


def _played(setup: Setup, games: int | None, **run: Any) -> Report:
    system, options, simulation = setup.system.name, setup.options, simulation_of(setup.system)
    usual = _GAMES_IN_BATCHES if simulation.batches else _GAMES_ON_THE_ENGINE
    run |= {"first": setup.players[0], "second": setup.players[1]}
    run |= {"games": usual if games is None else games}
    forces = setup.chosen_forces()
    if setup.question == "seats":
        return balance.simulate(system, forces=forces, swap=True, options=options, **run)
    if setup.question == "forces":
        return balance.compare_forces(system, *forces, options=options, **run)
    if simulation.has_forces:
        forces = (lambda rules: contests(rules)[SEATS][0], lambda rules: contests(rules)[SEATS][1])
    return balance.compare_rules(system, options, forces=forces, worth=True, **run)


def _with_games(run: Run, report: Report) -> Run:
    """A comparison has the printed rules second, and a run has them first."""
    records = (
        tuple(old + new for old, new in zip(contest, report.records[label][::-1], strict=True))
        for label, contest in zip(run.setup.contests(), run.records, strict=True)
    )
    return Run(run.setup, tuple(records))
