"""What a walkthrough is made of. Listing one asks nothing of an engine."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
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
Proof: TypeAlias = str | Callable[[Any], object]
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
    proofs: tuple[Proof, ...] = ()
    settings: str = ""
    assumes: str = ""
    house: BaseOptions | None = None
    """The edition's rules that it is replayed under."""

    def proves(self, *proofs: Proof) -> Walkthrough:
        """It with what has to hold when it is played. `gaolkit check` fails one that has none."""
        return replace(self, proofs=proofs)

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
        said = "\n".join(course(self.script))
        for proof in self.proofs or [""]:
            if callable(proof):
                if not proof(self.moments[-1].panel):
                    yield "its test of the last panel fails"
            elif not (words := filled(proof, self.options)) or words not in said:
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


def walk(
    words: str, first: Scene | Tap, *taps: Tap, options: str = "", assumes: str = ""
) -> Walkthrough:
    """A walkthrough, to stand under a heading in `examples`. End it with `.proves(...)`.

    `words` set an example's scene, or answer a what-if, which may leave its scene to its example.
    `options` are settings to play it under, such as "ties=defender". `assumes` names any options
    whose printed values its words rest on, and its proof does not.
    """
    scene, taps = (None, (first, *taps)) if isinstance(first, Tap) else (first, taps)
    return Walkthrough("", "", words, scene, taps, (), options, assumes)


def example(
    rule: str, intro: str, scene: Scene, *taps: Tap, proves: Any, assumes: str = ""
) -> Walkthrough:
    """A `walk` under a rule's id, in one call. `proves` is a proof, or a tuple of them."""
    return replace(what_if("", intro, scene, *taps, proves=proves, assumes=assumes), rule=rule)


def what_if(question: str, answer: str, *steps: Any, proves: Any, **more: Any) -> Walkthrough:
    """A `walk` under a question, in one call."""
    proofs = proves if isinstance(proves, tuple) else (proves,)
    return replace(walk(answer, *steps, **more), question=question, proofs=proofs)


def examples(*chapters: Mapping[str, Walkthrough] | Walkthrough) -> Examples:
    """The examples of a `System`, from tables of walkthroughs by their headings.

    A heading is a rule's id, or else a question on the rule above it, with its question mark.
    """
    found: Examples = {}
    main = None
    for entry in (each for chapter in chapters for each in _headed(chapter)):
        if not entry.question:
            if entry.rule in found:
                raise MalformedInput(f"{entry.rule} has two examples. Make one a what-if.")
            if entry.scene is None:
                raise MalformedInput(f"The example of {entry.rule} needs a scene.")
            main, found[entry.rule] = entry, (entry,)
        elif main is None:
            raise MalformedInput(f"“{entry.question}” has to follow its rule's example.")
        else:
            found[main.rule] += (replace(entry, rule=main.rule, scene=entry.scene or main.scene),)
    return found


def _headed(chapter: Mapping[str, Walkthrough] | Walkthrough) -> list[Walkthrough]:
    if isinstance(chapter, Walkthrough):
        return [chapter]
    return [
        replace(each, question=heading) if heading.endswith("?") else replace(each, rule=heading)
        for heading, each in chapter.items()
    ]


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
