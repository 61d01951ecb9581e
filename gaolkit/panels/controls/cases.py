"""A calculator of one attack, made to add up several on one target and to compare two cases."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from operator import add
from typing import ClassVar, Self, cast

import htpy as h

from gaolkit.core import Distribution, MalformedInput, TooLarge
from gaolkit.core.checks import whole
from gaolkit.core.distribution import certain
from gaolkit.panels.controls.calculator import Calculator
from gaolkit.panels.controls.charts import headline
from gaolkit.panels.controls.inputs import button, buttons
from gaolkit.panels.panel import Panel

MOST_ATTACKS = 6


@dataclass(frozen=True, kw_only=True)
class Cases(Calculator):
    earlier: tuple[Panel, ...] = ()
    """The attacks that come before the one that the controls set."""
    compared: Panel | None = None
    """A case that was kept, under the options that it had."""

    target: ClassVar[tuple[str, ...]]
    """The fields that describe the target, which all the attacks share."""
    fate: ClassVar[str]
    """What the combined figure means."""

    def __post_init__(self) -> None:
        if len(self.earlier) >= MOST_ATTACKS:
            raise TooLarge(f"At most {MOST_ATTACKS} attacks can be combined.")
        for case in filter(None, (*self.earlier, self.compared)):
            if not isinstance(case, type(self)) or case.compared:
                raise MalformedInput("That case belongs to another calculator.")

    @abstractmethod
    def felled(self) -> Distribution[int]:
        """How many of the target the attack that the controls set takes."""

    @abstractmethod
    def attack_in_words(self) -> str: ...

    @abstractmethod
    def target_in_words(self) -> str: ...

    def figure(self, felled: Distribution[int]) -> Fraction:
        """What attacks come to: by default, the chance that they take anybody."""
        return felled.chance(bool)

    def headline(self, figure: Fraction) -> h.Node:
        return headline(figure, self.fate)

    def on_add_attack(self, _: str) -> Self:
        return replace(self, earlier=(*self.earlier, replace(self, earlier=(), compared=None)))

    def on_drop_attack(self, number: str) -> Self:
        index = whole(number, "The attack", 1, len(self.earlier)) - 1
        return replace(self, earlier=self.earlier[:index] + self.earlier[index + 1 :])

    def on_compare(self, _: str) -> Self:
        return replace(self, compared=None if self.compared else self)

    def attacks(self) -> list[Self]:
        target = {name: getattr(self, name) for name in self.target}
        aimed = (replace(cast(Self, each), **target) for each in self.earlier)
        return [*(each.with_options(self.current_options()) for each in aimed), self]

    def together(self) -> Fraction:
        total = certain(0)
        for attack in self.attacks():
            total = total.then(partial(_added, attack.felled()))
        return self.figure(total)

    def cases_view(self) -> h.Node:
        kept = cast(Self | None, self.compared)
        return h.div(".notes.comparing", data_key="cases")[
            bool(kept or self.earlier)
            and h.div(".cases")[
                kept._card("Kept", False) if kept else None,
                self._card("Now" if kept else "Together", True),
            ],
            buttons(
                button("Add another attack", "add_attack"),
                button("Stop comparing" if kept else "Keep this case to compare", "compare"),
            ),
        ]

    def _card(self, title: str, is_open: bool) -> h.Element:
        def item(number: int, attack: Self) -> h.Element:
            drop = button("×", f"drop_attack:{number}", "quiet", label=f"Remove attack {number}")
            is_set = is_open and attack is self and bool(self.earlier)
            return h.li[
                h.span[attack.attack_in_words(), is_set and h.i[" (set above)"]],
                is_open and attack is not self and drop,
            ]

        return h.div(role="group", aria_label=title)[
            h.p[h.b[title]],
            self.headline(self.together()),
            h.ol[(item(number, each) for number, each in enumerate(self.attacks(), 1))],
            h.p(".small")[self._against()],
        ]

    def _against(self) -> str:
        changed = str(self.current_options() or "")
        return f"Against {self.target_in_words()}{changed and ', with ' + changed}."

    def cases_in_words(self) -> list[str]:
        kept = cast(Self | None, self.compared)
        cases: dict[str, Cases] = {"Together": self} if self.earlier else {}
        if kept:
            cases = {"Kept": kept, "Now": self}
        return [
            f"{title}: {'; '.join(each.attack_in_words() for each in case.attacks())}. "
            f"{case._against()} {case.together()} {self.fate}."
            for title, case in cases.items()
        ]


def _added(felled: Distribution[int], before: int) -> Distribution[int]:
    return felled.map(partial(add, before))
