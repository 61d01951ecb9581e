"""What a walkthrough is made of. Listing one asks nothing of an engine."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, ParamSpec, TypeAlias

from gaolkit.core import Game, GameState, MalformedInput
from gaolkit.core.options import BaseOptions
from gaolkit.panels.learn.leading import drawn
from gaolkit.panels.learn.script import Moment, Script, Tap, board_for
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table
from gaolkit.systems import find_rule, system_of_rule

P = ParamSpec("P")

Scene: TypeAlias = Panel | Callable[[], Panel]
"""A panel, or a way to make one. Whatever needs the engine is made only when it is wanted."""
Proof: TypeAlias = str | tuple[str, ...] | Callable[[Any], object]
"""Words that the engine has to say on the way, or a test of the last panel."""


@dataclass(frozen=True, eq=False)
class Walkthrough:
    rule: str
    question: str
    """Empty for a rule's main example."""
    words: str
    scene: Scene | None
    taps: tuple[Tap, ...]
    proves: Proof
    settings: str = ""

    @cached_property
    def anchor(self) -> str:
        """Its id in the rule's page."""
        words = re.findall(r"[a-z0-9]+", self.question.lower().replace("'", ""))
        return "-".join([self.rule, *words[words[:1] == ["what"] :]])

    @property
    def address(self) -> str:
        """Where it stands, from the root of the book."""
        return f"{find_rule(self.rule).page}.html#{self.anchor}"

    @cached_property
    def options(self) -> BaseOptions:
        return system_of_rule(self.rule).options.parse(self.settings)

    @cached_property
    def answer(self) -> str:
        """A what-if's answer, or the words that set an example's scene."""
        return filled(self.words, self.options)

    def start(self) -> Panel:
        assert self.scene is not None
        panel = self.scene() if callable(self.scene) else self.scene
        if not self.settings:
            return panel
        options = panel.current_options() or self.options
        return panel.with_options(options.updated(self.settings.split()))

    @cached_property
    def moments(self) -> tuple[Moment, ...]:
        return Script(start=self.start(), route=self.taps).moments

    @cached_property
    def captions(self) -> tuple[str, ...]:
        """One for each moment."""
        told = (
            tap.caption(after.panel)
            if callable(tap.caption)
            else filled(tap.caption, after.panel.current_options() or self.options)
            for tap, after in zip(self.taps, self.moments[1:], strict=True)
        )
        return self.answer, *told

    @cached_property
    def places(self) -> frozenset[str]:
        """All that it uses of its board, so that the rest can be cropped."""
        used = (place for each in self.moments for place in drawn(each.panel).layout.used)
        tapped = (place for tap in self.taps for place in places_in(tap))
        return frozenset([*used, *tapped])


Examples: TypeAlias = dict[str, tuple[Walkthrough, ...]]
"""By the rule's id: its main example, and then its what-ifs."""


def places_in(tap: Tap) -> list[str]:
    """The words of its event that may be places on a board."""
    return tap.event.partition(":")[2].split()


def filled(words: str, options: BaseOptions) -> str:
    return words.format_map({name: getattr(options, name) for name in options.catalogue()})


def example(rule: str, intro: str, scene: Scene, *taps: Tap, proves: Proof) -> Walkthrough:
    """A rule's main example. `intro` sets the scene in a sentence."""
    return Walkthrough(rule, "", intro, scene, taps, proves)


def what_if(
    question: str, answer: str, first: Scene | Tap, *taps: Tap, proves: Proof, options: str = ""
) -> Walkthrough:
    """A question on the rule above it. Without a scene of its own it starts from that example's.

    `options` are settings to play it under, such as "ties=defender".
    """
    if isinstance(first, Tap):
        return Walkthrough("", question, answer, None, (first, *taps), proves, options)
    return Walkthrough("", question, answer, first, taps, proves, options)


def examples(*entries: Walkthrough | Examples) -> Examples:
    """The examples of a `System`: each rule's `example`, followed by every `what_if` of it.

    An entry may also be a whole chapter's examples.
    """
    found: Examples = {}
    main = None
    groups = (each.values() if isinstance(each, dict) else [(each,)] for each in entries)
    for entry in (walk for group in groups for walks in group for walk in walks):
        if not entry.question:
            if entry.rule in found:
                raise MalformedInput(f"{entry.rule} has two examples. Make one a what_if.")
            main, found[entry.rule] = entry, (entry,)
        elif main is None:
            raise MalformedInput(f"“{entry.question}” has to follow its rule's example.")
        else:
            found[main.rule] += (replace(entry, rule=main.rule, scene=entry.scene or main.scene),)
    return found


def example_board(start: GameState, opening: str = "", **fields: Any) -> Table[Any]:
    """A game's own board for an example, with some steps played and any of its `fields` set."""
    return board_for(Game(start, opening), opening=opening, **fields)


def later(make: Callable[P, Panel]) -> Callable[P, Scene]:
    """Decorates a function that makes a panel, so that a call to it waits until it is wanted."""
    return lambda *args, **kwargs: partial(make, *args, **kwargs)


def walkthroughs_of(rule_id: str) -> tuple[Walkthrough, ...]:
    """A rule's main example and then its what-ifs, or nothing if it has no example."""
    found: tuple[Walkthrough, ...] = (system_of_rule(rule_id).examples or {}).get(rule_id, ())
    return found


def what_ifs_of(rule_id: str) -> tuple[Walkthrough, ...]:
    """Each has a `question`, an `answer`, an `anchor` and an `address`."""
    return walkthroughs_of(rule_id)[1:]
