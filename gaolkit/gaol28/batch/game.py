"""Whole games, from the first roll-off to the collection of Debts."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from gaolkit.gaol28.batch.activation import activate
from gaolkit.gaol28.batch.board import AWAY, NAMES
from gaolkit.gaol28.batch.lanes import clamp, count, ones
from gaolkit.gaol28.batch.policy import Policy
from gaolkit.gaol28.batch.table import Band, Table
from gaolkit.gaol28.batch.wandering import wander
from gaolkit.gaol28.engine.steps import Deploy
from gaolkit.kit.rules import Roll

# Only a roll-off's winner matters, so the log shows the same two faces for each.
_WON_BY = Roll((2, 1)), Roll((1, 2))


def deploy(table: Table, policies: Sequence[Policy]) -> None:
    # The games are alike until now, so those in which seat 0 places first can be put together.
    split = int(np.count_nonzero(table.chance.below(2, table.games)))
    for opener, (start, stop) in enumerate([(0, split), (split, table.games)]):
        if start < stop:
            _deploy(table.section(start, stop), opener, policies)
    table.note(None, lambda: _WON_BY[0])


def play(table: Table, policies: Sequence[Policy]) -> None:
    """From the first turn to the end."""
    for turn in range(2 * table.options.turns):
        table.turn = turn
        wander(table, activate(table, policies), policies[table.seat])
    if table.watcher:
        table.watcher.see_last_turn(table)
    for band in table.bands:
        collect(table, band)


def _deploy(section: Table, opener: int, policies: Sequence[Policy]) -> None:
    section.note(None, lambda: _WON_BY[opener])
    for placed, seat in product(range(section.options.warband_size), (opener, 1 - opener)):
        if placed < (band := section.bands[seat]).size:
            fighter, square = policies[seat].deploy(section)
            section.note(None, lambda n, square: Deploy(n + 1, NAMES[square]), fighter, square)
            band.place(fighter == band.fighters, square)


def collect(table: Table, band: Band) -> None:
    face = table.roll(band.collection_die)
    table.note(None, lambda face: Roll((face,)), face)
    on_board = band.on_board
    excess = face + band.debts - table.options.collection_threshold
    band.claimed = clamp(excess, 0, count(on_board))
    owed = band.claimed.copy()
    for fighter in sorted(range(band.size), key=lambda f: (bool(band.hero[f, 0]), -f)):
        taken = on_board[fighter] & (owed > 0)
        band.place(taken & (fighter == band.fighters), AWAY)
        owed -= ones(taken)
