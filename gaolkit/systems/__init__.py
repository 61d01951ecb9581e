"""Rules and positions, in whichever installed game they belong to."""

import re

from gaolkit.core import GameState, MalformedInput, Rule
from gaolkit.core.checks import instance, one_of, shown
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.text.showing import only
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import SYSTEMS, system_named
from gaolkit.systems.system import System

__all__ = ["find_rule", "parse_position", "search_rules"]
__dir__ = only(__all__)


def system_of_rule(rule_id: str) -> System:
    wanted = instance(rule_id, str).strip().lower()
    if system := SYSTEMS.find(lambda each: wanted.startswith(f"{each.prefix}-")):
        return system
    example = next(rule for each in SYSTEMS.values() for rule in each.rules)
    raise MalformedInput(f"{shown(rule_id)} is not a rule's id, such as {example!r}.")


def find_rule(rule_id: str, options: BaseOptions | Edition | None = None) -> Rule:
    """The rule with this id, in whichever system. With `options`, in its words under those."""
    system = system_of_rule(rule_id)
    options = options.options_for(system.name) if isinstance(options, Edition) else options
    rules = system.rules.under(instance(options, system.options)) if options else system.rules
    return one_of(rule_id, "a rule's id", rules)


def search_rules(
    words: str, system: str | None = None, options: BaseOptions | Edition | None = None
) -> list[Rule]:
    """The rules that answer a question, best first, and then any others with all its words.

    With `options`, it searches the rules as those word them, and any that they add.
    """
    # Imported only now: panels use this module, and have no need of a stemmer.
    from gaolkit.systems.search.index import index_of
    from gaolkit.systems.search.ranking import answers

    only = None if system is None else system_named(system).name
    index = index_of(tuple(SYSTEMS.values()), Edition.of(options).in_every_game())
    return [answer.rule for answer in answers(index, instance(words, str), only)]


def system_of_position(text: str) -> System:
    title = re.split("[\r\n]", text.lstrip("\ufeff").strip(), maxsplit=1)[0]
    return SYSTEMS.find(lambda each: each.title.lower() == title.strip().lower()) or one_of(
        title, "a system's title", {each.title.lower(): each for each in SYSTEMS.values()}
    )


def parse_position(text: str) -> GameState:
    """Read a position of any system, which its first line names."""
    return system_of_position(text).parse_position(text)
