"""Kinds of figure, and armies: gh-army."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from string import ascii_uppercase

from gaolkit.ghosts.engine.kit import (
    AMMUNITION,
    BAYONETS,
    FOR_LEADERS,
    PRICES,
    Kit,
    in_order,
    kit_named,
)
from gaolkit.ghosts.engine.options import PRINTED, Options
from gaolkit.ghosts.engine.tables import HIGHEST_VALUE, LOWEST_BONUS, MOST_FIGURES, MOST_KINDS
from gaolkit.kit.checks import MalformedInput, TooLarge, one_of, plain_name, shown, whole
from gaolkit.kit.rules import BrokenRule
from gaolkit.kit.warbands import Force


class Role(StrEnum):
    TROOPER = "trooper"
    LEADER = "leader"
    BANNER = "banner"
    MUSICIAN = "musician"


TROOPER, LEADER, BANNER, MUSICIAN = Role
ROLES = {role.value: role for role in Role}


def kit_for(role: Role) -> list[Kit]:
    """What a figure of this role can carry."""
    return [item for item in Kit if role is (LEADER if item in FOR_LEADERS else TROOPER)]


@dataclass(frozen=True, init=False)
class Troop:
    """A named kind of figure, and how many there are: `Troop("Rifleman", 28, melee_bonus=1)`."""

    name: str
    count: int
    role: Role
    fire_power: int
    kill_rate: int
    melee_bonus: int
    kit: frozenset[Kit] = frozenset()
    """What each of them carries. The three values do not include it."""

    def __init__(
        self,
        name: str = "",
        count: int | str = 1,
        role: Role | str = TROOPER,
        fire_power: int | str = 1,
        kill_rate: int | str = 1,
        melee_bonus: int | str = 0,
        kit: Iterable[Kit | str] | str = (),
    ) -> None:
        known = one_of(role, "a role", ROLES)
        vars(self).update(
            name=plain_name(name).strip() or known.title(),
            count=whole(count, "The number of figures", 1, MOST_FIGURES),
            role=known,
            fire_power=whole(fire_power, "Fire Power", 0, HIGHEST_VALUE),
            kill_rate=whole(kill_rate, "Kill Rate", 0, HIGHEST_VALUE),
            melee_bonus=whole(melee_bonus, "Melee Bonus", LOWEST_BONUS, HIGHEST_VALUE),
            kit=kit_named(kit),
        )
        for item in in_order(self.kit):
            if item not in kit_for(known):
                whose = "leaders" if item in FOR_LEADERS else "troopers"
                raise BrokenRule("gh-kit", f"Only {whose} can carry {item}.")

    @property
    def kit_cost(self) -> int:
        """In points, for all of these figures."""
        return self.count * sum(PRICES[item] for item in self.kit)

    def equipped(self) -> Troop:
        """The troop as it fights, with its kit counted into its values."""
        troop = copy(self)  # which, unlike a new one, may pass the highest value
        vars(troop).update(
            fire_power=self.fire_power + (AMMUNITION in self.kit),
            melee_bonus=self.melee_bonus + (BAYONETS in self.kit),
        )
        return troop

    def counts(self, options: Options) -> int:
        """What one of these figures counts for when sides are compared."""
        return 1 if self.role is TROOPER else options.command_size

    def times(self, count: int) -> Troop:
        """The same kind of figure, in another number."""
        return replace(self, count=count)


@dataclass(frozen=True, init=False)
class Army(Force):
    """A name and its troops. A battle needs a leader; a set position or a melee does not."""

    name: str
    troops: tuple[Troop, ...]

    def __init__(self, name: str, troops: Iterable[Troop]) -> None:
        members = tuple(troops) if isinstance(troops, Iterable) else (troops,)
        for troop in members:
            if not isinstance(troop, Troop):
                raise MalformedInput(f"An army is made of ghosts.Troop, not {shown(troop)}.")
        vars(self).update(name=plain_name(name).strip(), troops=members)
        if len(members) > MOST_KINDS:
            raise TooLarge(f"An army can have at most {MOST_KINDS} kinds of figure.")
        if self.figures > MOST_FIGURES:
            raise TooLarge(f"An army can have at most {MOST_FIGURES} figures, not {self.figures}.")

    @property
    def figures(self) -> int:
        return sum(troop.count for troop in self.troops)

    @property
    def leaders(self) -> int:
        return sum(troop.count for troop in self.troops if troop.role is LEADER)

    def counts(self, options: Options) -> int:
        """What the whole army counts for when sides are compared."""
        return sum(troop.count * troop.counts(options) for troop in self.troops)

    @cached_property
    def letters(self) -> Mapping[str, Troop]:
        """Each troop by its letter in notation: the first in its name that is still free."""
        lettered: dict[str, Troop] = {}
        for troop in self.troops:
            wishes = troop.name.upper() + ascii_uppercase
            lettered[next(c for c in wishes if c in ascii_uppercase and c not in lettered)] = troop
        return lettered

    @property
    def kit_cost(self) -> int:
        """The points that it spends on kit."""
        return sum(troop.kit_cost for troop in self.troops)

    def without_kit(self) -> Army:
        """The same figures, carrying nothing."""
        return Army(self.name, [replace(troop, kit=frozenset()) for troop in self.troops])

    def check_kit(self, options: Options) -> None:
        """Refuse kit that the army has not the points for."""
        cost, points = self.kit_cost, options.kit_points
        if cost > points:
            allowed = f"an army has {points}" if points else "this game is played without kit"
            raise BrokenRule("gh-kit", f"That kit costs {cost} points, and {allowed}.")

    def check_full(self, options: Options = PRINTED) -> None:
        """Refuse an army that could not start a battle."""
        if not self.leaders:
            raise BrokenRule("gh-army", "An army needs at least one leader.")
        self.check_kit(options)
