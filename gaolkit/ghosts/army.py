"""Kinds of figure, and armies: gh-army."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from string import ascii_uppercase

from gaolkit.core import BrokenRule, MalformedInput, TooLarge
from gaolkit.core.checks import one_of, plain_name, shown, whole
from gaolkit.ghosts.options import PRINTED, Options
from gaolkit.ghosts.tables import (
    HIGHEST_VALUE,
    LOWEST_BONUS,
    MOST_FIGURES,
    MOST_KINDS,
)


class Role(StrEnum):
    TROOPER = "trooper"
    LEADER = "leader"
    BANNER = "banner"
    MUSICIAN = "musician"


TROOPER, LEADER, BANNER, MUSICIAN = Role
ROLES = {role.value: role for role in Role}


@dataclass(frozen=True, init=False)
class Troop:
    """A named kind of figure, and how many there are: `Troop("Rifleman", 28, melee_bonus=1)`."""

    name: str
    count: int
    role: Role
    fire_power: int
    kill_rate: int
    melee_bonus: int

    def __init__(
        self,
        name: str = "",
        count: int | str = 1,
        role: Role | str = TROOPER,
        fire_power: int | str = 1,
        kill_rate: int | str = 1,
        melee_bonus: int | str = 0,
    ) -> None:
        known = one_of(role, "a role", ROLES)
        vars(self).update(
            name=plain_name(name).strip() or known.title(),
            count=whole(count, "The number of figures", 1, MOST_FIGURES),
            role=known,
            fire_power=whole(fire_power, "Fire Power", 0, HIGHEST_VALUE),
            kill_rate=whole(kill_rate, "Kill Rate", 0, HIGHEST_VALUE),
            melee_bonus=whole(melee_bonus, "Melee Bonus", LOWEST_BONUS, HIGHEST_VALUE),
        )

    @property
    def size(self) -> int:
        """`counts`, under the printed rules."""
        return self.counts(PRINTED)

    def counts(self, options: Options) -> int:
        """What one of these figures counts for when sides are compared."""
        return 1 if self.role is TROOPER else options.command_size

    def times(self, count: int) -> Troop:
        """The same kind of figure, in another number."""
        return replace(self, count=count)


@dataclass(frozen=True, init=False)
class Army:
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

    @property
    def size(self) -> int:
        """`counts`, under the printed rules."""
        return self.counts(PRINTED)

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

    def check_full(self) -> None:
        """Refuse an army that could not start a battle."""
        if not self.leaders:
            raise BrokenRule("gh-army", "An army needs at least one leader.")
