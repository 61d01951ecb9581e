"""The exact value of a position once the last activation is over.

Only wandering off the board still matters, and nothing can block that. So each wanderer leaves
independently of the rest, and with two rolls it leaves only when both lead off.
"""

from functools import lru_cache
from typing import TypeAlias

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.bitboards import BIT
from gaolkit.gaol28.bots.values import ONE, Value, average
from gaolkit.gaol28.engine.tables import MOST_DEBTS, WANDER_DIE
from gaolkit.gaol28.engine.wandering import Wandering
from gaolkit.gaol28.odds import Standing
from gaolkit.kit.rules import Side

Count: TypeAlias = tuple[int, bool]
"""A side's fighters on the board, and whether its hero is one of them."""
Exits: TypeAlias = tuple[tuple[int, bool], ...]
"""For each wanderer on an edge: how many faces lead off, and whether it is the hero."""
Scene: TypeAlias = tuple[Count, Count, Exits]


class Endgame:
    def __init__(self, state: State) -> None:
        self._side = state.active
        self._heroes = [fighter.hero for fighter in state.setup.fighters]
        self._factions = state.setup.factions
        self._options, board = state.options, state.setup.board
        self._ways_off = {square: board.compass[square].count(None) for square in board.edge}
        self._known: dict[tuple[Scene, tuple[int, int]], Value] = {}

    def scene(self, state: State) -> Scene:
        queue = state.phase.queue if isinstance(state.phase, Wandering) else ()
        exits = [
            (self._ways_off[state.places[fighter]], self._heroes[fighter])
            for fighter in queue
            if state.places[fighter] in self._ways_off
        ]
        ours, theirs = count(state, self._side), count(state, self._side.other)
        return ours, theirs, tuple(sorted(exits))

    def value(self, scene: Scene, debts: tuple[int, int]) -> Value:
        if (known := self._known.get((scene, debts))) is None:
            known = self._known[scene, debts] = self._work_out(scene, debts)
        return known

    def _work_out(self, scene: Scene, debts: tuple[int, int]) -> Value:
        (ours, theirs, exits), us, them = scene, self._side, self._side.other
        if not exits:
            return collected(
                Standing(*ours, debts[us], self._factions[us], self._options),
                Standing(*theirs, debts[them], self._factions[them], self._options),
            )
        (faces, hero), rest = exits[0], exits[1:]
        rolls = self._factions[us].wander_rolls
        gone = self.value(((ours[0] - 1, ours[1] and not hero), theirs, rest), debts)
        stays = self.value((ours, theirs, rest), debts)
        return average([(faces**rolls, gone), (WANDER_DIE**rolls - faces**rolls, stays)])


def count(state: State, side: Side) -> Count:
    setup, places = state.setup, state.places
    heroes = [setup.fighters[f].hero for f in setup.members[side] if places[f] in BIT]
    return len(heroes), True in heroes


def collected(ours: Standing, theirs: Standing) -> Value:
    """The value of meeting the collection like this."""
    their_scores = scores(theirs)
    return average(
        (n * m, (ONE * ((us > them) - (us < them)), ONE * (us > them), ONE * (us - them)))
        for us, n in scores(ours)
        for them, m in their_scores
    )


@lru_cache(maxsize=4096)
def scores(side: Standing) -> tuple[tuple[int, int], ...]:
    """Each score that the collection can leave a side with, and its weight."""
    # Past a point every face takes everybody, and a long game can owe more than `odds` accepts.
    capped = side._replace(debts=min(side.debts, MOST_DEBTS))
    return tuple(capped.scores().weights.items())
