"""Who fights whom: gh-pairing."""

from itertools import chain
from typing import NamedTuple, Self

from gaolkit.ghosts.engine.army import LEADER, TROOPER
from gaolkit.ghosts.engine.fights import group_bonus
from gaolkit.ghosts.engine.setup import Setup
from gaolkit.ghosts.engine.stacks import Figure, Stack, minus, plus
from gaolkit.ghosts.engine.steps import Fight, Pair
from gaolkit.kit.rules import IllegalStep, Side


class Lineup(NamedTuple):
    """The fights of one melee, as far as they have been made."""

    side: Side
    """Who makes the pairs. Its figures form the groups."""
    fights: tuple[Fight, ...]
    spare: Stack
    """Its figures that have no opponent yet."""

    @classmethod
    def between(cls, white: Stack, black: Stack, mover: Side) -> Self:
        side = mover if len(white) == len(black) else Side(len(black) > len(white))
        stacks = white, black
        return cls(side, tuple(map(Fight, stacks[side.other])), stacks[side])

    def open_fights(self) -> list[Fight]:
        """Those that can take a figure while the spread stays even."""
        fewest = min(len(fight.group) for fight in self.fights)
        return [fight for fight in self.fights if len(fight.group) == fewest]

    def pairs(self) -> list[Pair]:
        fights = dict.fromkeys(self.open_fights())
        return [Pair(figure, fight) for figure in dict.fromkeys(self.spare) for fight in fights]

    def paired(self, step: Pair) -> Self:
        if step.figure not in self.spare:
            raise IllegalStep("gh-pairing", f"{self.side} has no such figure left to pair.")
        if step.fight not in self.fights:
            raise IllegalStep("gh-pairing", "There is no such fight in this melee.")
        if step.fight not in self.open_fights():
            reason = "Spread your figures evenly: another enemy still has fewer opponents."
            raise IllegalStep("gh-pairing", reason)
        return self._adding([step]).settled()

    def settled(self) -> Self:
        """With every pair made that involves no choice."""
        lineup = self
        while spare := lineup.spare:
            fights = lineup.open_fights()
            one_kind, alike = len(set(spare)) == 1, len(set(fights)) == 1
            last_round = len(spare) <= len(fights)
            if not (
                len(lineup.fights) == 1
                or (one_kind and len(spare) >= len(fights))
                or (alike and last_round)
            ):
                break
            lineup = lineup._adding(list(map(Pair, spare, fights)))
        return lineup

    def suggestion(self, setup: Setup) -> list[Pair]:
        """A figure for each open fight, while they last.

        Leaders, banners and musicians take the weakest enemies. The best troopers, and then the
        spares, take leaders and the strongest.
        """
        ours, theirs = setup.troops[self.side], setup.troops[self.side.other]

        def danger(fight: Fight) -> tuple[bool, int, int]:
            troop = theirs[fight.lone[0]]
            return troop.role is LEADER, troop.melee_bonus, troop.role is not TROOPER

        def rank(figure: Figure) -> tuple[bool, int, int]:
            troop = ours[figure[0]]
            return troop.role is LEADER, troop.role is not TROOPER, troop.melee_bonus

        fights = sorted(self.open_fights(), key=danger)
        figures = sorted(self.spare, key=rank, reverse=True)[: len(fights)]
        precious = sum(ours[figure[0]].role is not TROOPER for figure in figures)
        return list(map(Pair, figures, chain(fights[:precious], reversed(fights[precious:]))))

    def completed(self, setup: Setup) -> Self:
        """With the remaining pairs made as suggested."""
        lineup = self
        while lineup.spare:
            lineup = lineup._adding(lineup.suggestion(setup))
        return lineup

    def sides(self, fight: Fight) -> tuple[Stack, Stack]:
        """White's figures in a fight, and Black's."""
        return self.side.pair(fight.group, (fight.lone,))

    def bonus(self, side: Side, fight: Fight, setup: Setup) -> int:
        """What a side adds to its die in a fight."""
        troops = [setup.troop(side, figure) for figure in self.sides(fight)[side]]
        return group_bonus([troop.melee_bonus for troop in troops], setup.options)

    def bonuses(self, fight: Fight, setup: Setup) -> list[int]:
        return [self.bonus(side, fight, setup) for side in Side]

    def _adding(self, pairs: list[Pair]) -> Self:
        fights = list(self.fights)
        for pair in pairs:
            grown = Fight(pair.fight.lone, plus(pair.fight.group, [pair.figure]))
            fights[fights.index(pair.fight)] = grown
        spare = minus(self.spare, [pair.figure for pair in pairs])
        return self._replace(fights=tuple(sorted(fights)), spare=spare)
