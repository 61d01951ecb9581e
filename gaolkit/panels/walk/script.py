"""What a walkthrough is made of. It is only data, so listing one asks nothing of an engine."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, NamedTuple, ParamSpec, TypeAlias

from gaolkit.core import MalformedInput
from gaolkit.core.options import BaseOptions
from gaolkit.panels.panel import Panel
from gaolkit.systems import find_rule, system_of_rule

P = ParamSpec("P")

Scene: TypeAlias = Panel | Callable[[], Panel]
"""A panel, or a way to make one. Whatever needs the engine is made only when it is wanted."""
Caption: TypeAlias = str | Callable[[Any], str]
"""Words, in which `{turns}` is that option's value, or a function of the panel after the tap."""
Proof: TypeAlias = str | tuple[str, ...] | Callable[[Any], object]
"""Words that the engine has to say on the way, or a test of the last panel."""

_SQUARE = re.compile(r"[a-z]\d+")


class Tap(NamedTuple):
    event: str
    caption: Caption
    dice: tuple[int, ...] = ()
    do: str = ""
    is_refused: bool = False


def tap(event: str, caption: Caption, dice: str = "", *, do: str = "") -> Tap:
    """One of the reader's events, with what happened and why. "e4" is short for "square:e4".

    `dice` are the faces of the rolls that follow, such as "4 5". The reader is told what to do in
    the control's own words, unless `do` has better: "tap the Brawler in the Ether".
    """
    return Tap(event_for(event), caption, tuple(map(int, dice.split())), do)


def refused(event: str, caption: Caption, *, do: str = "") -> Tap:
    """A tap that the rules have to refuse. The reader sees the engine's reason too."""
    return tap(event, caption, do=do)._replace(is_refused=True)


def event_for(word: str) -> str:
    return f"square:{word}" if _SQUARE.fullmatch(word) else word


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


def examples(*entries: Walkthrough) -> dict[str, tuple[Walkthrough, ...]]:
    """The examples of a `System`: each rule's `example`, followed by every `what_if` of it."""
    found: dict[str, tuple[Walkthrough, ...]] = {}
    main = None
    for entry in entries:
        if not entry.question:
            if entry.rule in found:
                raise MalformedInput(f"{entry.rule} has two examples. Make one a what_if.")
            main, found[entry.rule] = entry, (entry,)
        elif main is None:
            raise MalformedInput(f"“{entry.question}” has to follow its rule's example.")
        else:
            found[main.rule] += (replace(entry, rule=main.rule, scene=entry.scene or main.scene),)
    return found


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
