"""What a walkthrough is made of. Listing one asks nothing of an engine."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import pairwise
from typing import Any, ParamSpec, Self, TypeAlias

from gaolkit.core import Game, GameState, GaolkitError, MalformedInput
from gaolkit.core.rules.options import BaseOptions
from gaolkit.panels.edition.replaying import Replayable, changes_any, story, under
from gaolkit.panels.learn.leading import directions, drawn
from gaolkit.panels.learn.script import Moment, Script, Tap, board_for
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table
from gaolkit.panels.walk.transcript import CASE, course, facts
from gaolkit.systems import find_rule, system_of_rule

P = ParamSpec("P")

Scene: TypeAlias = Panel | Callable[[], Panel]
"""A panel, or a way to make one. Whatever needs the engine is made only when it is wanted."""
Proof: TypeAlias = str | tuple[str, ...] | Callable[[Any], object]
"""Words that the engine has to say on the way, filled in as a caption is, or a test of the end."""


@dataclass(frozen=True, eq=False)
class Walkthrough(Replayable):
    """Each gives a `Script`, whose route is its taps."""

    rule: str
    question: str
    """Empty for a rule's main example."""
    words: str
    scene: Scene | None
    taps: tuple[Tap, ...]
    proves: Proof
    settings: str = ""
    assumes: str = ""
    house: BaseOptions | None = None
    """The edition's rules that it is replayed under."""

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
        return (self.house or system_of_rule(self.rule).options()).updated(self.settings.split())

    @cached_property
    def answer(self) -> str:
        """A what-if's answer, or the words that set an example's scene."""
        return filled(self.words, self.options)

    @cached_property
    def script(self) -> Script:
        assert self.scene is not None
        scene = self.scene() if callable(self.scene) else self.scene
        return Script(start=under(scene, self.house, self.settings), route=self.taps)

    def start(self) -> Panel:
        return self.script.start

    @property
    def moments(self) -> tuple[Moment, ...]:
        return self.script.moments

    @cached_property
    def try_it(self) -> str:
        return f"{self.answer} {directions(self.taps, self.moments)}".strip()

    def transcript(self) -> str:
        """It in the engine's own words, which a chapter stores."""
        try:
            lines = [f"  = {' | '.join(facts(self.start(), position=False))}", *course(self.script)]
        except GaolkitError as error:
            lines = [f"FAULT: its scene cannot be set. {error}"]
        return "\n".join([f"{CASE}{self.rule}: {self.question or 'Show me'}", *lines])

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

    def unproved(self) -> Iterator[str]:
        """Every way in which its taps and its proof fail. Nothing is drawn, so this is quick."""
        for tap, (before, after) in zip(self.taps, pairwise(self.moments), strict=True):
            if tap.is_refused != bool(after.refusal):
                outcome = f"refused: {after.refusal.text}" if after.refusal else "not refused"
                yield f"{tap.event!r} is {outcome}"
            elif not after.refusal and after.panel == before.panel:
                yield f"{tap.event!r} does nothing"
        if callable(self.proves):
            if not self.proves(self.moments[-1].panel):
                yield "its test of the last panel fails"
            return
        said = "\n".join(course(self.script))
        for words in [self.proves] if isinstance(self.proves, str) else self.proves:
            if not words or (words := filled(words, self.options)) not in said:
                yield f"the engine never says {words!r}"

    def replayed(self, house: BaseOptions) -> Self | None:
        again = replace(self, house=house)
        holds = not (changes_any(house, self.assumes.split()) or any(again.unproved()))
        return again if holds and again._story() == self._story() else None

    def _story(self) -> object:
        refusals = [moment.refusal and moment.refusal.rule for moment in self.moments]
        return refusals, story(self.moments[-1].panel.shown_game())


Examples: TypeAlias = dict[str, tuple[Walkthrough, ...]]
"""By the rule's id: its main example, and then its what-ifs."""


def places_in(tap: Tap) -> list[str]:
    """The words of its event that may be places on a board."""
    return tap.event.partition(":")[2].split()


def filled(words: str, options: BaseOptions) -> str:
    return words.format_map({name: getattr(options, name) for name in options.catalogue()})


def example(
    rule: str, intro: str, scene: Scene, *taps: Tap, proves: Proof, assumes: str = ""
) -> Walkthrough:
    """A rule's main example. `intro` sets the scene in a sentence.

    `assumes` names any options whose printed values its words rest on, and its proof does not.
    """
    return Walkthrough(rule, "", intro, scene, taps, proves, assumes=assumes)


def what_if(
    question: str,
    answer: str,
    first: Scene | Tap,
    *taps: Tap,
    proves: Proof,
    options: str = "",
    assumes: str = "",
) -> Walkthrough:
    """A question on the rule above it. Without a scene of its own it starts from that example's.

    `options` are settings to play it under, such as "ties=defender".
    """
    if isinstance(first, Tap):
        return Walkthrough("", question, answer, None, (first, *taps), proves, options, assumes)
    return Walkthrough("", question, answer, first, taps, proves, options, assumes)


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


def walkthroughs_of(rule_id: str, house: BaseOptions | None = None) -> tuple[Walkthrough, ...]:
    """A rule's main example and then its what-ifs, if any, as printed or under `house` rules."""
    found = (system_of_rule(rule_id).examples or {}).get(rule_id, ())
    return tuple(each.under(house) for each in found)


def transcripts(rule_id: str) -> str:
    return "\n".join(each.transcript() for each in walkthroughs_of(rule_id))
