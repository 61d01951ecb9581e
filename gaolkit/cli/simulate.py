"""`gaolkit simulate`: many games between bots."""

import signal
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gaolkit.core import MalformedInput
from gaolkit.systems.registry import system_named
from gaolkit.terminal import (
    AsJson,
    EditionFile,
    Settings,
    console,
    edition_at,
    errors,
    print_json,
    progress,
    with_settings,
)

if TYPE_CHECKING:
    from gaolkit.balance.report import Report

_LOG_EVERY = 5
"""Seconds between lines of progress, where there is no terminal to draw a bar in."""

_USUAL = "the game's usual one"
_FORCE = "A roster file, a faction or preset, or a list in the game's own words."


def simulate(
    system: Annotated[str, typer.Argument(help="The name of a game that bots can play.")],
    first: Annotated[
        str | None, typer.Option(help="The bot in the seat that starts.", show_default=_USUAL)
    ] = None,
    second: Annotated[
        str | None, typer.Option(help="The bot in the other seat.", show_default=_USUAL)
    ] = None,
    games: Annotated[int, typer.Option(help="How many games to play.")] = 10_000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    jobs: Annotated[int | None, typer.Option(help="Workers.", show_default="all cores")] = None,
    first_force: Annotated[str | None, typer.Option(help=_FORCE)] = None,
    second_force: Annotated[str | None, typer.Option(help="The same, for the other seat.")] = None,
    swap: Annotated[
        bool | None,
        typer.Option(
            help="Have the forces change seats for half of the games.",
            show_default="when no force is named",
        ),
    ] = None,
    option: Settings = None,
    compare_forces: Annotated[
        bool, typer.Option("--compare-forces", help="Say which force is stronger, seats swapped.")
    ] = False,
    compare_rules: Annotated[
        str | None,
        typer.Option(help="Compare with other options, another edition's file, or 'printed'."),
    ] = None,
    engine: Annotated[
        bool, typer.Option("--engine", help="Play on the engine, even where batches could.")
    ] = False,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    edition: EditionFile = None,
) -> None:
    """Play many games between bots. Ctrl-C prints the results so far."""
    from gaolkit import balance  # late, so that other commands need not load NumPy

    if as_json and as_csv:
        raise MalformedInput("Choose --json or --csv, not both.")
    if compare_forces and compare_rules is not None:
        raise MalformedInput("Compare forces or rules, not both at once.")
    if swap is False and (compare_forces or compare_rules is not None):
        raise MalformedInput("A comparison always swaps seats, so leave out --no-swap.")
    rules = with_settings(edition_at(edition), option, [system_named(system).name])
    named = first_force, second_force
    forces = None if named == (None, None) else named
    logged = time.monotonic()

    def tell(so_far: "Report") -> None:
        nonlocal logged
        if errors.is_terminal or time.monotonic() > logged + _LOG_EVERY:
            logged = time.monotonic()
            show(f"{so_far.games:,} of {so_far.planned:,} games", so_far.games, so_far.planned)

    run: dict[str, Any] = {"first": first, "second": second, "games": games, "seed": seed}
    run |= {"batch": not engine, "jobs": jobs, "progress": tell}
    report: Report
    with _stopped_by_signals() as signals, progress() as show:
        try:
            if compare_forces:
                report = balance.compare_forces(system, *named, options=rules, **run)
            elif compare_rules is not None:
                others = "" if compare_rules.strip().lower() == "printed" else compare_rules
                worth = edition is not None
                report = balance.compare_rules(
                    system, rules, others, forces=forces, worth=worth, **run
                )
            else:
                report = balance.simulate(system, forces=forces, swap=swap, options=rules, **run)
        except (KeyboardInterrupt, BrokenExecutor) as error:
            if not hasattr(error, "report"):  # no game had begun
                raise
            report = error.report
            if isinstance(error, BrokenExecutor):
                errors.print("A worker was killed, perhaps for want of memory.")
    if as_json or as_csv:
        for note in report.notes:
            errors.print(f"gaolkit: note: {note}")
    if as_json:
        print_json(report.to_dict())
    elif as_csv:
        print(report.to_csv(), end="")
    else:
        console.print(str(report))
    if report.stopped:
        errors.print(f"Stopped after {report.games:,} of {report.planned:,} games.")
        raise typer.Exit(128 + signals[0] if signals else 1)


@contextmanager
def _stopped_by_signals() -> Iterator[list[int]]:
    """Meanwhile SIGTERM does as Ctrl-C does, and so ends the workers. Gives those received."""
    received: list[int] = []

    def stop(number: int, _frame: object) -> None:
        received.append(number)
        raise KeyboardInterrupt

    before = {number: signal.signal(number, stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield received
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
