"""Minis and warbands: g72-stats."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from gaolkit.gaol72.engine.options import PRINTED, WARBAND_SIZES, Options
from gaolkit.gaol72.engine.tables import ATTACKS, SPEEDS
from gaolkit.kit.checks import MalformedInput, one_of, plain_name, shown, whole
from gaolkit.kit.rules import BrokenRule
from gaolkit.kit.warbands import Band

_STATS = re.compile(r"\(? *([+-]?[0-9]{1,9}) */ *([+-]?[0-9]{1,9}) *\)?$")


def attack_value(value: object) -> int:
    return whole(value, "Attack", ATTACKS[0], ATTACKS[-1])


def speed_value(value: object) -> int:
    return whole(value, "Speed", SPEEDS[0], SPEEDS[-1])


@dataclass(frozen=True, init=False)
class Mini:
    """One figure: `Mini(4, 5, "Greta")`. Its name is optional."""

    attack: int
    speed: int
    name: str

    def __init__(self, attack: int, speed: int, name: str = "") -> None:
        try:
            vars(self).update(attack=attack_value(attack), speed=speed_value(speed))
        except MalformedInput as refusal:
            raise BrokenRule("g72-stats", str(refusal)) from None
        vars(self).update(name=plain_name(name))

    @property
    def stats(self) -> str:
        """Attack and then Speed, such as "4/5"."""
        return f"{self.attack}/{self.speed}"

    def __str__(self) -> str:
        return f"{self.name} {self.stats}".lstrip()


def parse_mini(text: str) -> Mini:
    """Read "Greta 4/5", or "4/5", or just the name of one of the author's minis."""
    if not isinstance(text, str):
        raise MalformedInput(f"{shown(text)} is not a mini, such as 'Greta 4/5'.")
    text = " ".join(text.split())
    if found := _STATS.search(text):
        return Mini(int(found[1]), int(found[2]), text[: found.start()].strip())
    known = {mini.name.lower(): mini for band in PRESETS.values() for mini in band.minis}
    return one_of(text, "a mini with its Attack and Speed, such as 'Greta 4/5'", known)


@dataclass(frozen=True, init=False)
class Warband(Band):
    """A name and its minis: `Warband("Seekers", [Mini(1, 3, "Chopper"), "Greta 4/5", ...])`.

    A game needs a full one. A smaller one can stand in a set position.
    """

    name: str
    minis: tuple[Mini, ...]

    _noun, _rule, _printed = "mini", "g72-stats", PRINTED

    def __init__(self, name: str, minis: Iterable[Mini | str]) -> None:
        if not isinstance(minis, Iterable):
            raise MalformedInput(f"A warband needs a list of minis, not {shown(minis)}.")
        named = minis.split(",") if isinstance(minis, str) else minis
        members = tuple(m if isinstance(m, Mini) else parse_mini(m) for m in named)
        vars(self).update(name=plain_name(name), minis=members)
        self._check_at_most(WARBAND_SIZES[-1])

    @property
    def _figures(self) -> tuple[Mini, ...]:
        return self.minis

    def fitted(self, options: Options) -> Warband:
        """This warband at the size that the options ask for: cut short, or with recruits."""
        recruits = [_RECRUIT] * options.warband_size
        return Warband(self.name, [*self.minis, *recruits][: options.warband_size])


_RECRUIT = Mini(2, 4)
SEEKERS = Warband("Seekers", "Chopper 1/3, Gunter 4/5, Sheldon 1/3, Davey 3/4, Greta 4/5")
RIPPERS = Warband("Rippers", "Bones 3/3, Hacker 1/2, Stabby Jim 1/4, Baldy 3/4, Stabby Geoff 1/4")
PRESETS = {band.name.lower(): band for band in (SEEKERS, RIPPERS)}
