"""The page on which a group makes its edition."""

from dataclasses import dataclass, replace
from typing import Any, Self

import htpy as h

from gaolkit.core import MalformedInput, Rule
from gaolkit.core.checks import one_of, shown, whole
from gaolkit.core.rules.additions import LONGEST_RULE, RULES, WORDS, Addable, WithPerks, WithProfile
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.text.words import counted
from gaolkit.files.editions import read_edition, write_edition
from gaolkit.panels.controls.inputs import (
    button,
    buttons,
    choice,
    controls,
    folded,
    labelled,
    option_flips,
    text_field,
)
from gaolkit.panels.controls.transfer import download_button, print_button, shown_text, text_intake
from gaolkit.panels.edition.pages import CHANGES_PAGE, additions_of
from gaolkit.panels.panel import Panel
from gaolkit.panels.text.statements import ROOT, heading, link
from gaolkit.systems import find_rule, system_of_rule
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import SYSTEMS, system_of
from gaolkit.systems.system import System


@dataclass(frozen=True)
class HouseRules(Panel, kind="keeping.house"):
    """Sets an edition out. `edition` and `options_for` give what the reader has chosen."""

    chosen: tuple[BaseOptions, ...] = ()
    """The options of each system that differs from its printed rules."""
    name: str = ""
    date: str = ""
    rules: tuple[str, ...] = ()
    """Those for every game."""

    kept = True

    def __post_init__(self) -> None:
        vars(self).update(zip(list(vars(self)), _fields(self.edition), strict=True))

    @property
    def edition(self) -> Edition:
        return Edition(self.name, self.date, self.chosen, self.rules)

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
        return self._with(self.edition.set_for(system).changed(name, word))

    def on_rule(self, change: str) -> Self:
        """Write a game's rule with this number, or the next: "rule:0 gaol28=No re-rolls"."""
        target, _, text = change.partition("=")
        number, _, system = target.partition(" ")
        options = self.edition.set_for(system) if system else None
        texts = list(options.added(RULES).values() if options else self.rules)
        at = whole(number, "The rule", 0, len(texts))
        texts[at : at + 1] = [text] if text.strip() else []
        if options is None:
            return replace(self, rules=tuple(texts))
        return self._with(options.adding(RULES, {str(n): each for n, each in enumerate(texts)}))

    def on_reword(self, rule_id: str) -> Self:
        """Start the group's wording of a rule from the words that it has now."""
        rule = find_rule(rule_id, self.options_for(system_of_rule(rule_id).name))
        is_usable = 0 < len(rule.text) <= LONGEST_RULE
        return self.on_words(f"{rule.id}={rule.text if is_usable else rule.summary}")

    def on_words(self, change: str) -> Self:
        """Reword a rule: "words:g28-move=One step". No words bring the printed ones back."""
        rule, _, text = change.partition("=")
        options = self.edition.set_for(system_of_rule(rule).name)
        words = options.added(WORDS) | {rule: text}
        return self._with(options.adding(WORDS, {k: v for k, v in words.items() if v.strip()}))

    def on_own(self, change: str) -> Self:
        """Edit the thing with this number, or add the next: "own:gaol28 types 0 name=Pikeman".

        In place of `name` can stand a part of its profile, or `perk`. No name removes it.
        """
        target, _, word = change.partition("=")
        system, table, number, part, *_ = f"{target}   ".split(" ")
        options = self.edition.set_for(system)
        kind = one_of(table, "something that can be added", options.addable)
        entries = list(options.added(table).items())
        at = whole(number, f"The {kind.noun}", 0, len(entries) - (part != "name"))
        name, value = [*entries, ("", kind.blank)][at]
        if part == "name":
            name = word.strip()
        elif isinstance(kind, WithPerks):
            value = list(set(value) ^ {word})
        else:
            value |= {part: word}
        entries[at : at + 1] = [(name, value)] if name else []
        if len(dict(entries)) < len(entries):
            raise MalformedInput(f"There are two {table} called {shown(name)}.")
        return self._with(options.adding(table, dict(entries)))

    def _with(self, options: BaseOptions) -> Self:
        others = (each for each in self.chosen if type(each) is not type(options))
        return replace(self, chosen=(*others, options))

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
                h.p(".small")[f"Everything{' else' if edition else ''} is played as printed."],
            ],
            buttons(
                print_button("Print this sheet"),
                bool(edition) and h.a(".screen-only", href=ROOT + CHANGES_PAGE)["What it changes"],
            ),
        ]

    def _controls(self, system: System) -> h.Element:
        options = self.edition.set_for(system.name)
        count = len(options.changes()) + len(options.own)
        return folded(
            [h.b[system.title], " ", count > 0 and h.span(".small")[counted(count, "change")]],
            option_flips(options, options.catalogue(), f"house:{system.name} "),
            (_things(options, table, kind) for table, kind in options.addable.items()),
            _wording(system, options),
            self._rules(system, options),
        )

    def _rules(self, system: System, options: BaseOptions) -> h.Node:
        texts = {"": self.rules, system.name: (*options.added(RULES).values(), "")}
        rows = (
            h.div(data_key=f"rule {n} {game}")[
                text_field("A rule of your own", f"rule:{n} {game}=", text, "Add a rule")
            ]
            for game in texts
            for n, text in enumerate(texts[game])
        )
        return h.div(".own")[labelled("Rules in your own words, which are not enforced", rows)]

    def describe(self) -> str:
        lines = [f"{self.edition.title}."] if self.name else []
        for options in self.chosen:
            lines.append(f"{system_of(options).title}: {'; '.join(options.in_words())}.")
        return " ".join([*lines, *self.rules]) or "No house rules."


def _things(options: BaseOptions, table: str, kind: Addable) -> h.Element:
    def row(number: int, name: str, value: Any) -> h.Element:
        event = f"own:{system_of(options).name} {table} {number} "
        parts: h.Node = None
        if name and isinstance(kind, WithPerks):
            parts = buttons(
                button(
                    does.format_map(vars(options)),
                    f"{event}perk={perk}",
                    "toggle",
                    pressed=perk in value,
                )
                for perk, does in kind.perks.items()
            )
        elif name and isinstance(kind, WithProfile):
            parts = controls(
                choice(f"{name}'s {part}", f"{event}{part}=", value[part], choices)
                for part, choices in kind.parts.items()
            )
        return h.div(".own-thing", data_key=f"{table} {number}")[
            text_field(f"A {kind.noun}'s name", f"{event}name=", name, f"Add a {kind.noun}"), parts
        ]

    entries = enumerate([*options.added(table).items(), ("", None)])
    return h.div(".own")[labelled(f"Your own {table}", (row(n, *each) for n, each in entries))]


def _wording(system: System, options: BaseOptions) -> h.Element:
    """A button for each rule, which gives way to the group's words for it."""
    words = options.added(WORDS)

    def entry(rule: Rule) -> h.Node:
        title = f"{rule.number}. {rule.title}"
        if rule.id not in words:
            return button(title, f"reword:{rule.id}")
        return h.label(".own-thing", data_key=rule.id)[
            h.span(".small")[f"{title}. Empty it for the printed words."],
            h.textarea(data_event=f"words:{rule.id}=", rows="4")[words[rule.id]],
        ]

    summary = f"Reword a rule ({len(words)} reworded)" if words else "Reword a rule"
    return h.div(".own")[folded(summary, buttons(map(entry, system.rules.values())))]


def _fields(edition: Edition) -> tuple[Any, ...]:
    return edition.options, edition.name, edition.date, edition.rules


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
    reworded = [
        h.p[link(rule, heading(rule)), f". {rule.text} ", h.b(".mark.changed")[str(rule.ours)]]
        for rule in (find_rule(key, options) for key in options.added(WORDS))
    ]
    is_named = edition.set_for(system.name).own
    is_first = system.name == next(iter(SYSTEMS))
    added = additions_of(edition, system.name)
    return bool(entries or is_named or (is_first and added.text)) and [
        h.h3[system.title],
        entries and h.ul[entries],
        reworded,
        added.content,
    ]
