"""What attacks are worth, over every roll and bid. It follows `bots.lookahead`."""

from functools import lru_cache

import numpy as np

from gaolkit.gaol28.batch.board import AWAY
from gaolkit.gaol28.batch.expert.judges import Judge, Scene
from gaolkit.gaol28.batch.lanes import Ints, Mask, either
from gaolkit.gaol28.batch.table import Table
from gaolkit.gaol28.batch.wandering import wanderers
from gaolkit.gaol28.bots.bonuses import MOST_BONUS
from gaolkit.gaol28.engine.matchup import after_bid, banishes, open_bid
from gaolkit.gaol28.engine.tables import ONE_SIZE_UP

_LARGEST_DIE = max(ONE_SIZE_UP.values())
_REACH = MOST_BONUS + 5


def ending(table: Table, judge: Judge, ours: Ints, theirs: Ints, activated: Mask) -> Scene:
    """The scene once an activation is over, and before anybody wanders."""
    return judge.scene(ours, theirs, wanderers(ours, theirs, activated, table.options))


class Fights:
    """A list of attacks, each with the places and Debts that it leaves if it fails unbid."""

    def __init__(
        self,
        table: Table,
        judge: Judge,
        places: tuple[Ints, Ints],
        attacker: Mask,
        target: Mask,
        debts: tuple[Ints, Ints],
    ) -> None:
        ours, theirs = places
        self._judge, self._options, self._debts = judge, table.options, debts
        left, lanes = np.hstack([theirs, either(target, AWAY, theirs)]), ours.shape[1]
        both = ending(table, judge, np.tile(ours, 2), left, np.tile(attacker, 2))
        self._scenes = both.part(slice(lanes)), both.part(slice(lanes, None))
        self._known: dict[tuple[bool, tuple[int, int]], Ints] = {}

    def settled(self, lead: int, bought: tuple[int, int]) -> Ints:
        """The attacker's score if there is no further bid."""
        key = banishes(lead, bought), bought
        if key not in self._known:
            ours, theirs = (owed + more for owed, more in zip(self._debts, bought, strict=True))
            self._known[key] = self._judge.value(self._scenes[key[0]], ours, theirs)
        return self._known[key]

    def bidding(self, lead: int, bought: tuple[int, int]) -> Ints:
        """The same if both sides bid well."""
        value = self.settled(lead, bought)
        if bid := open_bid(lead, bought, self._options):
            better = np.maximum if bid.by_attacker else np.minimum
            value = better(value, self.bidding(lead, after_bid(bought, bid)))
        return value

    def average(self, attack_die: Ints, defence_die: Ints, bonus: Ints) -> Ints:
        """The same before the roll."""
        bids, rolls = self._options.bids, attack_die.astype(np.int32) * defence_die
        total, likelier = np.zeros_like(rolls), rolls
        for lead in range(-bids - 1, bids + 1):
            beyond = _rolls_over()[attack_die, defence_die, _REACH + lead - bonus] * (lead < bids)
            total += (likelier - beyond) * self.bidding(lead, (0, 0))
            likelier = beyond
        return total // rolls


@lru_cache(maxsize=1)
def _rolls_over() -> Ints:
    """By the two dice's sizes, the rolls in which the first leads by more than each margin."""
    faces = np.arange(_LARGEST_DIE + 1)
    over = np.subtract.outer(faces, faces)[..., None] > np.arange(-_REACH, _REACH + 1)
    over[0] = over[:, 0] = False
    return over.cumsum(0).cumsum(1).astype(np.int32)
