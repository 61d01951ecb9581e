"""A group's house rules: the page that sets them, and how other panels follow them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import htpy as h

from gaolkit.core import MalformedInput
from gaolkit.core.options import BaseOptions
from gaolkit.core.registry import SYSTEMS, system_named, system_of
from gaolkit.core.system import System
from gaolkit.panels.controls import buttons, option_flips
from gaolkit.panels.panel import Panel
from gaolkit.panels.statements import ROOT, heading, link
from gaolkit.panels.transfer import print_button
from gaolkit.panels.vetting import game_of
from gaolkit.systems import find_rule

PAGE = "keeping/house-rules.html"


def in_force(house: Sequence[BaseOptions], kind: type[BaseOptions]) -> BaseOptions:
    return next((options for options in house if type(options) is kind), kind())


def in_words(options: BaseOptions) -> list[str]:
    about = options.catalogue()
    changes = options.changes().items()
    return [f"{about[name].label}: {about[name].choices[value]}" for name, value in changes]


def followed(panel: Panel, old: Sequence[BaseOptions], new: Sequence[BaseOptions]) -> Panel:
    """The panel after a change of house rules. What the reader set in the panel itself stays."""
    options = panel.current_options()
    if options is None or not panel.follows_house_rules:
        return panel
    before, after = (vars(in_force(house, type(options))) for house in (old, new))
    changes = {name: after[name] for name in options.catalogue() if after[name] != before[name]}
    return panel.with_options(replace(options, **changes)) if changes else panel


def banner(panel: Panel, house: Sequence[BaseOptions]) -> h.Node:
    """Says which rules a panel goes by, unless nobody has changed any."""
    options = panel.current_options()
    if options is None:
        return None
    ours, here = in_force(house, type(options)), "; ".join(in_words(options))
    if ours.changes():
        title = "Following your house rules."
        if options != ours:
            title = "Not your house rules."
            here = f"Here instead: {here}" if here else "This uses the printed rules"
        change = h.a(".screen-only", href=ROOT + PAGE)["Change yours"]
        words: h.Node = [h.b[title], f" {here}. ", change]
    elif here and game_of(panel):
        words = [h.b["House rules in this game."], f" {here}."]
    else:
        return None
    return h.p(".house-banner", data_key="house")[words]


@dataclass(frozen=True)
class HouseRules(Panel, kind="keeping.house"):
    chosen: tuple[BaseOptions, ...] = ()
    """The options of each system that differs from its printed rules."""

    kept = True

    def __post_init__(self) -> None:
        if len(set(map(type, self.chosen))) < len(self.chosen):
            raise MalformedInput("A system can have only one set of house rules.")

    def options_for(self, system: str) -> BaseOptions:
        return in_force(self.chosen, system_named(system).options)

    def admits(self, other: Panel) -> bool:
        return isinstance(other, HouseRules)

    def on_house(self, setting: str) -> Self:
        """Set one option: "house:gaol28 ties=defender"."""
        system, _, setting = setting.partition(" ")
        name, _, word = setting.partition("=")
        changed = self.options_for(system).changed(name, word)
        every = (in_force((changed, *self.chosen), each.options) for each in SYSTEMS.values())
        return replace(self, chosen=tuple(options for options in every if options.changes()))

    def view(self) -> h.Node:
        return [
            h.div(".screen-only.house-systems")[map(self._controls, SYSTEMS.values())],
            h.div(".house-sheet")[
                h.h2["Our house rules"],
                map(_sheet, self.chosen),
                h.p(".small")[
                    f"{'Everything else' if self.chosen else 'Everything'} is played as printed."
                ],
            ],
            buttons(print_button("Print this sheet")),
            h.p(".small.notebook-only")[
                "A notebook remembers nothing. Hand these to a game with ",
                h.code[f'widget.panel.options_for("{next(iter(SYSTEMS))}")'],
                ".",
            ],
        ]

    def _controls(self, system: System) -> h.Element:
        options = self.options_for(system.name)
        return h.div(role="group", aria_label=system.title)[
            h.h2[system.title], option_flips(options, options.catalogue(), f"house:{system.name} ")
        ]

    def describe(self) -> str:
        sets = [f"{system_of(each).title}: {'; '.join(in_words(each))}." for each in self.chosen]
        return " ".join(sets) or "No house rules."


def _sheet(options: BaseOptions) -> h.Node:
    def entry(name: str, value: object) -> h.Element:
        about = options.catalogue()[name]
        rule = find_rule(about.rule)
        return h.li[
            h.b[f"{about.label}: {about.choices[value]}"],
            h.span(".small")[
                f"Printed: {about.choices[about.default]}. Rule ", link(rule, heading(rule))
            ],
        ]

    changes = options.changes().items()
    return [h.h3[system_of(options).title], h.ul[(entry(*change) for change in changes)]]
