"""A script, and the one controller that plays it.

Walkthroughs, lessons, guided games, problems and puzzles are all scripts. The reader's panel takes
each tap; the script then plays the dice and the other side, until a verdict or the end of a beat.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from gaolkit.core import BrokenRule, Game, GaolkitError, Line, MalformedInput, Side, Step
from gaolkit.core.text.words import counted
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table
from gaolkit.systems.registry import system_of


class Verdict(NamedTuple):
    passed: bool
    text: str
    """What the learner's answer came to."""

    @property
    def title(self) -> str:
        return "Passed." if self.passed else "Not yet."

    def __str__(self) -> str:
        return f"{self.title} {self.text}"


Judge: TypeAlias = Callable[[Game[Any]], Verdict | None]
"""Gives None for as long as the attempt is still open."""
Dice: TypeAlias = Callable[[Game[Any]], Sequence[int]]
"""Gives the faces of the roll that a game is waiting for. None at all leaves it to chance."""
Caption: TypeAlias = str | Callable[[Any], str]
"""Words, in which `{turns}` is that option's value, or a function of the panel after the tap."""

SQUARE = re.compile(r"[a-z]\d+")


class Tap(NamedTuple):
    event: str
    caption: Caption = ""
    dice: tuple[int, ...] = ()
    do: str = ""
    rolls: str | None = None
    is_refused: bool = False


def tap(
    event: str, caption: Caption = "", dice: str = "", *, do: str = "", rolls: str | None = None
) -> Tap:
    """One of the reader's events, with what happened and why. "e4" is short for "square:e4".

    `dice` are the faces of the rolls that follow, such as "4 5". All are shown with the caption,
    unless `rolls` names the rules of those that it speaks of. The reader is told what to do in the
    control's own words, unless `do` has better: "tap the Brawler in the Ether".
    """
    event = f"square:{event}" if SQUARE.fullmatch(event) else event
    return Tap(event, caption, tuple(map(int, dice.split())), do, rolls)


def refused(event: str, caption: Caption = "", *, do: str = "") -> Tap:
    """A tap that the rules have to refuse. Its caption adds to the engine's reason, if need be."""
    return tap(event, caption, do=do)._replace(is_refused=True)


class Beat(NamedTuple):
    """What a guide says, and then the steps that follow."""

    say: str
    rules: str
    """The rules that it meets, with or without their prefix. The card cites the first."""
    steps: str
    """In notation. Any roll can be written as its faces: "[4,1,6]"."""
    button: str = ""
    """The button that plays the steps. Without one, the learner makes them on the board."""
    rolls: str | None = None
    """The rules of those of the last beat's rolls that it speaks of, if not all."""


class Moment(NamedTuple):
    """How things stand after some of a route's taps."""

    panel: Panel
    lines: tuple[Line, ...] = ()
    """What the last tap added to the log."""
    refusal: Line | None = None


def first_choice(state: Any) -> Step:
    step: Step = state.actions()[0]
    return step


def board_for(game: Game[Any], **settings: Any) -> Table[Any]:
    """A game's own board, without the whole log and the choice of dice and players."""
    table: Table[Any] = system_of(game.start).board(game, full=False, **settings)
    return table


def shared_steps(one: Game[Any], other: Game[Any]) -> int:
    """How many steps two games have in common before they part."""
    pairs = list(zip(one.steps, other.steps, strict=False))
    return next((n for n, (ours, theirs) in enumerate(pairs) if ours != theirs), len(pairs))


@dataclass(frozen=True, kw_only=True, eq=False)
class Script:
    start: Panel
    route: tuple[Tap, ...] = ()
    """Taps that the reader can be led through."""
    game: Game[Any] | None = None
    """The planned steps. While the reader keeps to them, they give the dice and the replies."""
    beats: Mapping[range, Beat] = field(default_factory=dict)
    """By the numbers of their steps in `game`."""
    judge: Judge | None = None
    """With one, the script plays every roll and reply. Without, the board plays the unplanned."""
    dice: Dice | None = None
    reply: Callable[[Any], Step] = first_choice
    side: Side = Side.WHITE
    """The reader's."""
    hints: tuple[str | Callable[[], str], ...] = ()
    rule: str = ""
    why: str = ""
    """The explanation that follows a verdict."""

    @property
    def board(self) -> Table[Any]:
        """The start of a script that is played on a board."""
        assert isinstance(self.start, Table)
        return self.start

    def handle(self, panel: Panel, event: str) -> Panel:
        """The panel after one of the reader's events. A tap of the route meets the route's dice."""
        for number, each in enumerate(self.route):
            if each.dice and each.event == event and number in self.moments_of(panel):
                return self._tapped(panel, each).panel
        return self._played(panel, event)

    def _played(self, table: Panel, event: str) -> Panel:
        is_scripted = self.judge or self.dice
        if not (is_scripted and isinstance(table, Table)) or self.has_strayed(table.game):
            return table.handle(event)
        # A table that expects real dice stops at every roll, which leaves the dice to the script.
        held = replace(table, real_dice=True)
        after = held if event == "roll" and held.state.is_chance else held.handle(event)
        if self.judge and not (isinstance(after, Table) and _terms(after) == _terms(held)):
            raise MalformedInput("This board keeps its own dice and rules.")
        if not isinstance(after, Table):
            return after
        since = shared_steps(table.game, after.game)
        return self.played_on(after, since, table.real_dice)

    def played_on(self, table: Table[Any], since: int, real_dice: bool = True) -> Table[Any]:
        """The table at its next pause after `since` steps, or else at the reader's next choice."""
        while True:
            # A table plays forced steps by itself, so it may have run on past a pause.
            game = table.game
            for length in range(since + 1, len(game.steps) + 1):
                if self._pauses_at(so_far := game.rewound(length)):
                    return replace(table.showing(so_far), real_dice=real_dice)
            if (after := self._own_move(table)) is None:
                return table if real_dice else replace(table, real_dice=False).settled()
            table, since = after, len(game.steps)

    def _pauses_at(self, game: Game[Any]) -> bool:
        if self.beats and not self.has_strayed(game):
            return any(span.stop == len(game.steps) for span in self.beats)
        return bool(self.judge and self.judge(game))

    def _own_move(self, table: Table[Any]) -> Table[Any] | None:
        game, state = table.game, table.state
        if table.is_finished(state) or state.to_act is self.side or self.has_strayed(game):
            return None
        if self.game and state in self.game.states[:-1]:
            # Another order of steps may have led here, and a plan may come by twice.
            places = [n for n, planned in enumerate(self.game.states[:-1]) if planned == state]
            return table.play(self.game.steps[min(places, key=lambda n: abs(n - len(game.steps)))])
        if state.is_chance and self.dice and (faces := self.dice(game)):
            return table.play(state.step_for(faces))
        if not self.judge:
            return None
        return table.on_roll("") if state.is_chance else table.play(self.reply(state))

    def lines(self, table: Table[Any], since: int) -> list[Line]:
        """The log from a step on. It has all the set dice, even where a step is only their sum."""
        game, lines = table.game, table.lines_from(since)
        for n, state in enumerate(game.states[since:-1], since):
            faces = self.dice(game.rewound(n)) if self.dice and state.is_chance else ()
            first, end = (len(lines) - len(table.lines_from(step)) for step in (n, n + 1))
            if first < end and sum(len(line.dice) for line in lines[first:end]) < len(faces):
                dice = tuple(zip(state.dice(), faces, strict=True))
                lines[first] = lines[first]._replace(dice=dice)
        return lines

    # Beats.

    def followed(self, game: Game[Any]) -> int:
        """How many of a game's steps are the planned ones."""
        return shared_steps(game, self.game) if self.game else 0

    def has_strayed(self, game: Game[Any]) -> bool:
        return bool(self.beats) and self.followed(game) < len(game.steps)

    def span_at(self, step: int) -> range:
        """The numbers of all the steps that share a beat with this one."""
        return next(span for span in self.beats if step in span)

    # The route.

    @cached_property
    def moments(self) -> tuple[Moment, ...]:
        """The start, and a moment for each tap, whether or not it goes as its author expects."""
        found = [Moment(self.start)]
        for each in self.route:
            before = found[-1].panel
            try:
                found.append(self._tapped(before, each))
            except BrokenRule as error:
                found.append(Moment(before, refusal=Line(error.reason, error.rule)))
            except GaolkitError as error:
                found.append(Moment(before, refusal=Line(str(error), "")))
        return tuple(found)

    def moments_of(self, panel: Panel) -> list[int]:
        """The numbers of the moments that show a panel. A refused tap leaves two alike."""
        return [number for number, moment in enumerate(self.moments) if moment.panel == panel]

    def taps_from(self, panel: Panel) -> tuple[Tap, ...]:
        """What is left of the route. It is nothing for a panel that is not on it."""
        return next((self.route[number:] for number in self.moments_of(panel)), ())

    def _tapped(self, panel: Panel, tap: Tap) -> Moment:
        if not isinstance(panel, Table):
            if tap.dice:
                raise MalformedInput("Only a board's dice can be set.")
            return Moment(panel.handle(tap.event))
        script = replace(self, dice=_in_order(tap.dice, panel.game)) if tap.dice else self
        after = script._played(panel, tap.event)
        if not isinstance(after, Table):
            return Moment(after)
        if (rolled := _dice_rolled(panel.game, after.game)) < len(tap.dice):
            raise MalformedInput(f"Only {counted(rolled, 'die', 'dice')} of {tap.dice} are rolled.")
        return Moment(after, tuple(script.lines(after, shared_steps(panel.game, after.game))))


def _terms(table: Table[Any]) -> object:
    return table.game.start, table.real_dice, table.opponent, table.ahead


def _dice_rolled(before: Game[Any], after: Game[Any]) -> int:
    states = after.states[shared_steps(before, after) : -1]
    return sum(len(state.dice()) for state in states if state.is_chance)


def _in_order(faces: tuple[int, ...], start: Game[Any]) -> Dice:
    """Deals out faces to the rolls that follow `start`."""

    def dice(game: Game[Any]) -> Sequence[int]:
        left, wanted = faces[_dice_rolled(start, game) :], len(game.state.dice())
        if 0 < len(left) < wanted:
            raise MalformedInput(f"The next roll takes {counted(wanted, 'die', 'dice')}: {left}.")
        return left[:wanted]

    return dice
