"""The page on which a group makes its edition."""

from dataclasses import dataclass, replace
from typing import Any, Self

import htpy as h

from gaolkit.core.checks import one_of, whole
from gaolkit.core.options import BaseOptions
from gaolkit.core.words import counted
from gaolkit.files.editions import read_edition, write_edition
from gaolkit.panels.controls.inputs import (
    button,
    buttons,
    controls,
    folded,
    labelled,
    option_flips,
    text_field,
)
from gaolkit.panels.controls.transfer import download_button, print_button, shown_text, text_intake
from gaolkit.panels.edition.pages import CHANGES_PAGE, additions_of
from gaolkit.panels.edition.rules_in_force import in_words
from gaolkit.panels.panel import Panel
from gaolkit.panels.text.statements import ROOT, heading, link
from gaolkit.systems import find_rule
from gaolkit.systems.edition import Edition, FreeRule, OwnFaction, perks_of
from gaolkit.systems.registry import SYSTEMS, system_of
from gaolkit.systems.system import System


@dataclass(frozen=True)
class HouseRules(Panel, kind="keeping.house"):
    """Sets an edition out. `edition` and `options_for` give what the reader has chosen."""

    chosen: tuple[BaseOptions, ...] = ()
    """The options of each system that differs from its printed rules."""
    name: str = ""
    date: str = ""
    factions: tuple[OwnFaction, ...] = ()
    rules: tuple[FreeRule, ...] = ()

    kept = True

    def __post_init__(self) -> None:
        vars(self).update(zip(list(vars(self)), _fields(self.edition), strict=True))

    @property
    def edition(self) -> Edition:
        return Edition(self.name, self.date, self.chosen, self.factions, self.rules)

    def with_edition(self, edition: Edition) -> Self:
        return self if self.edition else type(self)(*_fields(edition))

    def options_for(self, system: str) -> BaseOptions:
        return self.edition.options_for(system)

    def admits(self, other: Panel) -> bool:
        return isinstance(other, HouseRules)

    def on_house(self, setting: str) -> Self:
        """Set one option: "house:gaol28 ties=defender"."""
        system, _, setting = setting.partition(" ")
        name, _, word = setting.partition("=")
        changed = self.options_for(system).changed(name, word)
        others = (each for each in self.chosen if type(each) is not type(changed))
        return replace(self, chosen=(*others, changed))

    def on_rule(self, change: str) -> Self:
        """Write the rule with this number, or the next: "rule:0 gaol28=No re-rolls"."""
        target, _, text = change.partition("=")
        number, _, system = target.partition(" ")
        at = whole(number, "The rule", 0, len(self.rules))
        written = (FreeRule(system, text),) if text.strip() else ()
        return replace(self, rules=self.rules[:at] + written + self.rules[at + 1 :])

    def on_faction(self, change: str) -> Self:
        """Name the faction with this number, or the next. No name removes it."""
        target, _, name = change.partition("=")
        number, _, system = target.partition(" ")
        at = whole(number, "The faction", 0, len(self.factions))
        perks = self.factions[at].perks if at < len(self.factions) else ()
        named = (OwnFaction(system, name, perks),) if name.strip() else ()
        return replace(self, factions=self.factions[:at] + named + self.factions[at + 1 :])

    def on_perk(self, change: str) -> Self:
        """Give a faction a perk, or take it away: "perk:0=attack"."""
        number, _, perk = change.partition("=")
        at, faction = one_of(
            number, "a faction", {str(n): (n, f) for n, f in enumerate(self.factions)}
        )
        changed = faction._replace(perks=tuple(set(faction.perks) ^ {perk}))
        return replace(self, factions=(*self.factions[:at], changed, *self.factions[at + 1 :]))

    def on_file(self, text: str) -> Self:
        return type(self)().with_edition(read_edition(text))

    def view(self) -> h.Node:
        edition = self.edition
        text = write_edition(edition)
        return [
            h.div(".screen-only.house-systems")[
                controls(
                    labelled(
                        "Name", text_field("The edition's name", "set:name=", self.name, "Our club")
                    ),
                    labelled(
                        "Date",
                        text_field("The edition's date", "set:date=", self.date, "YYYY-MM-DD"),
                    ),
                ),
                map(self._controls, SYSTEMS.values()),
                folded(
                    "As a file",
                    shown_text(
                        "The edition's file",
                        text,
                        download_button("Download", "edition.toml", text),
                    ),
                    text_intake("An edition", "file:", "Load", "Paste an edition's file"),
                ),
            ],
            h.div(".house-sheet")[
                h.h2[edition.title if self.name else "Our house rules"],
                (_sheet(edition, system) for system in SYSTEMS.values()),
                h.p(".small")[f"Everything{' else' * bool(edition)} is played as printed."],
            ],
            buttons(
                print_button("Print this sheet"),
                bool(edition) and h.a(".screen-only", href=ROOT + CHANGES_PAGE)["What it changes"],
            ),
        ]

    def _controls(self, system: System) -> h.Element:
        options = self.options_for(system.name)
        count = len(options.changes())
        return folded(
            [h.b[system.title], " ", count > 0 and h.span(".small")[counted(count, "change")]],
            option_flips(options, options.catalogue(), f"house:{system.name} "),
            self._factions(system),
            self._rules(system),
        )

    def _factions(self, system: System) -> h.Node:
        perks = perks_of(system, self.options_for(system.name))

        def row(number: int, faction: OwnFaction) -> h.Element:
            return h.div(".own-faction", data_key=f"faction {number}")[
                text_field(
                    "A faction's name",
                    f"faction:{number} {system.name}=",
                    faction.name,
                    "Add a faction",
                ),
                faction.name
                and buttons(
                    (
                        button(
                            does, f"perk:{number}={perk}", "toggle", pressed=perk in faction.perks
                        )
                        for perk, does in perks.items()
                    )
                ),
            ]

        every = enumerate((*self.factions, OwnFaction(system.name, "", ())))
        rows = [row(*each) for each in every if each[1].system == system.name]
        return bool(perks) and h.div(".own")[labelled("Your own factions", rows)]

    def _rules(self, system: System) -> h.Node:
        rows = [
            h.div(data_key=f"rule {n}")[
                text_field(
                    "A rule of your own", f"rule:{n} {rule.system}=", rule.text, "Add a rule"
                )
            ]
            for n, rule in enumerate((*self.rules, FreeRule(system.name, "")))
            if rule.system in ("", system.name)
        ]
        return h.div(".own")[labelled("Rules in your own words, which are not enforced", rows)]

    def describe(self) -> str:
        edition = self.edition
        sets = [f"{system_of(each).title}: {'; '.join(in_words(each))}." for each in self.chosen]
        own = [f"{each.name}: {', '.join(each.perks) or 'no perks'}." for each in self.factions]
        title = [f"{edition.title}."] * bool(self.name)
        return " ".join([*title, *sets, *own, *(r.text for r in self.rules)]) or "No house rules."


def _fields(edition: Edition) -> tuple[Any, ...]:
    return edition.options, edition.name, edition.date, edition.factions, edition.rules


def _sheet(edition: Edition, system: System) -> h.Node:
    options = edition.options_for(system.name)

    def entry(name: str, value: object) -> h.Element:
        about = options.catalogue()[name]
        rule = find_rule(about.rule, options)
        return h.li[
            h.b[f"{about.label}: {about.choices[value]}"],
            h.span(".small")[
                f"Printed: {about.choices[about.default]}. Rule ", link(rule, heading(rule))
            ],
        ]

    entries = [entry(*change) for change in options.changes().items()]
    is_named = system.name in {each[0] for each in (*edition.factions, *edition.rules)}
    is_first = system.name == next(iter(SYSTEMS))
    added = additions_of(edition, system.name)
    return bool(entries or is_named or (is_first and added.text)) and [
        h.h3[system.title],
        entries and h.ul[entries],
        added.content,
    ]
