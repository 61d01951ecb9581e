"""The four systems, imported only when they are asked for, and their rules by id."""

import re
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from gaolkit.core import GameState, MalformedInput, Rule, Rulebook
from gaolkit.core.checks import instance, one_of, shown
from gaolkit.core.options import BaseOptions

__all__ = ["find_rule", "parse_position", "search_rules"]


class System(NamedTuple):
    name: str
    prefix: str
    title: str

    @property
    def module(self) -> ModuleType:
        return import_module(f"gaolkit.{self.name}")

    @property
    def rules(self) -> Rulebook:
        rules: Rulebook = self.module.RULES
        return rules

    @property
    def options(self) -> type[BaseOptions]:
        options: type[BaseOptions] = self.module.Options
        return options


SYSTEMS = {
    system.name: system
    for system in (
        System("gaol28", "g28", "Gaol28"),
        System("gaol72", "g72", "Gaol72"),
        System("ghosts", "gh", "Commanding Ghosts"),
        System("nomad", "ng", "Nomad Gods casualties"),
    )
}


def system_named(name: object) -> System:
    return one_of(name, "a system", SYSTEMS)


def system_of(value: Any) -> System:
    """The system that a position or a set of options belongs to."""
    return system_named(type(value).__module__.removeprefix("gaolkit.").partition(".")[0])


def system_of_rule(rule_id: str) -> System:
    for system in SYSTEMS.values():
        if instance(rule_id, str).strip().lower().startswith(f"{system.prefix}-"):
            return system
    raise MalformedInput(f"{shown(rule_id)} is not a rule's id, such as 'g28-banish'.")


def find_rule(rule_id: str) -> Rule:
    """The rule with this id, in whichever system."""
    return one_of(rule_id, "a rule's id", system_of_rule(rule_id).rules)


def search_rules(words: str, system: str | None = None) -> list[Rule]:
    """The rules in which every word starts a word. Those with one in their title come first."""
    wanted = [
        re.compile(rf"(?<!\w){re.escape(word)}", re.I) for word in instance(words, str).split()
    ]
    systems = SYSTEMS.values() if system is None else [system_named(system)]
    found = [
        rule
        for each in systems
        for rule in each.rules.values()
        if all(word.search(f"{rule} {rule.summary} {rule.keywords}") for word in wanted)
    ]
    return sorted(found, key=lambda rule: not any(word.search(rule.title) for word in wanted))


def parse_position(text: str) -> GameState:
    """Read a position of any system, which its first line names."""
    title = re.split("[\r\n]", text.lstrip("\ufeff").strip(), maxsplit=1)[0]
    titles = {system.title.lower(): system for system in SYSTEMS.values()}
    state: GameState = one_of(title, "a system's title", titles).module.parse_position(text)
    return state
