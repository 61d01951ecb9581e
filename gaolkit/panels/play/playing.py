"""A game in play, in any system: dice, undo, an opponent, play by message and stepping through."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from gaolkit import bots
from gaolkit.core import Game, GameState, IllegalStep, MalformedInput, Side, Step
from gaolkit.core.checks import one_of, whole
from gaolkit.core.fields import LARGEST
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.sides import side_named
from gaolkit.panels.controls.dice import typed_faces
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.by_message import StandingAnswer
from gaolkit.systems.registry import system_of

S = TypeVar("S", bound=GameState)

_ROLL_STANDS = "In a game played by link, a roll cannot be taken back."


class Cue(NamedTuple):
    """What a guide wants shown: the steps to point at, and where the recent past begins."""

    since: int
    advised: tuple[Step, ...]


@dataclass(frozen=True)
class Playing(Panel, Generic[S]):
    """The part of a `Table` that moves the game on."""

    game: Game[S]
    seed: int = 0
    """Decides every roll to come, so it never leaves the device: see `storage.seeds`."""
    real_dice: bool = False
    faces: tuple[int, ...] = ()
    """The real dice entered so far for this roll."""
    spoilt: str = ""
    """Why the real dice that were just entered have to be rolled again."""
    opponent: str = ""
    """The name of the bot that plays `opponent_side`, if any."""
    opponent_side: Side = Side.BLACK
    ahead: str = ""
    """While the reader steps through a game, the steps that are not yet shown."""
    flips: tuple[str, ...] = ()
    """The names of the rule options that the reader may flip here."""
    opening: str = ""
    """The steps that set an example up, played again when an option is flipped."""
    full: bool = True
    """Whether it offers the whole log and the choice of dice, which an example does not need."""
    edition: str = field(default="", kw_only=True)
    """The title of the edition that the game was started under, if that has a name."""
    under_edition: bool = field(default=False, kw_only=True)
    """Whether any of its options came from an edition, named or not."""
    undo_limit: int | None = field(default=None, kw_only=True)
    """In a game that came by link from a friend, the steps up to the book's last roll."""
    standing: tuple[str, str] = field(default=("", ""), kw_only=True)
    """The name of each side's standing answer, if it has left one."""
    received: bool = field(default=False, kw_only=True)
    """Whether the game has just come from a friend, and so holds no turn to send."""
    cue: Cue | None = field(default=None, init=False)
    """Only for drawing: it is not stored, and any change to the table drops it."""

    kept = True
    offers_bots: ClassVar[bool] = True
    at_any_time: ClassVar = {"seek", "take_over", "undo", "option", "set", "play_again"}
    """The events that need not wait for the reader's turn."""
    answers_a_roll: ClassVar[tuple[type, ...]] = ()
    """The phases whose choice is about the last roll, which is then shown beside its buttons."""
    standing_answers: ClassVar[Mapping[str, StandingAnswer]] = {}
    """By names, which are stored. They spare a game by message a message for each question."""

    @property
    def system(self) -> str:
        """A game's own board sets this to its name, and so refuses any other's positions."""
        return system_of(self.game.start).name

    def __post_init__(self) -> None:
        if system_of(self.game.start).name != self.system:
            raise MalformedInput("That game belongs to another system.")
        if self.opponent:
            bots.make(self.system, self.opponent)
        if self.flips and not set(self.flips) <= self.current_options().catalogue().keys():
            raise MalformedInput("That is not one of this system's options.")
        for name in filter(None, self.standing):
            one_of(name, "a standing answer", self.standing_answers)
        if self.faces and len(self.faces) >= len(self.state.dice()):
            raise MalformedInput("More dice were entered than this roll needs.")

    # What a system supplies.

    def is_finished(self, state: S) -> bool:
        """Whether play stops here. An example may stop before the game does."""
        return state.is_over

    def showing(self, game: Game[S]) -> Self:
        """The table with another game on it. Extend this to drop any half-made choice."""
        return replace(self, game=game, faces=(), spoilt="", received=False)

    @abstractmethod
    def with_options(self, options: Any) -> Self:
        """The table back at its starting position, under other options."""

    # Play.

    @property
    def state(self) -> S:
        return self.game.state

    @property
    def opponent_to_act(self) -> bool:
        return bool(self.opponent) and self.state.to_act is self.opponent_side

    @property
    def follows_house_rules(self) -> bool:
        return False  # a game keeps the rules that it was started under

    def edition_named(self) -> str:
        return self.edition

    def current_options(self) -> BaseOptions:
        options: BaseOptions = self.state.options  # type: ignore[attr-defined]
        return options

    def play(self, *steps: Step) -> Self:
        """Play steps, and then every roll and forced step that follows."""
        return self.showing(self.game.play(*steps)).settled()

    def settled(self) -> Self:
        table, game = self, self.game
        while not self.is_finished(state := game.state) and not self._waits_at(state):
            game = game.play(self._roll(game) if state.is_chance else self._unasked(state))
            table = table._rolled_at(len(game.steps)) if state.is_chance else table
        return self if game is self.game else table.showing(game)

    def rng(self, game: Game[S], purpose: str) -> Random:
        """The same steps always meet the same dice, so undoing a roll cannot improve it."""
        return Random(f"{purpose} {self.seed} {game.notation}")

    def _roll(self, game: Game[S]) -> Step:
        step: Step = game.state.chances().sample(self.rng(game, "dice"))
        return step

    def _rolled_at(self, length: int) -> Self:
        return self if self.undo_limit is None else replace(self, undo_limit=length)

    def _waits_at(self, state: S) -> bool:
        if state.is_chance:
            return self.real_dice
        return len(state.actions()) > 1 and self._standing_step(state) is None

    def _unasked(self, state: S) -> Step:
        step = self._standing_step(state)
        return state.actions()[0] if step is None else step

    def _standing_step(self, state: S) -> Step | None:
        name = state.to_act and not self.opponent and self.standing[state.to_act]
        return self.standing_answers[name].step(state) if name else None

    def _is_readers_choice(self, state: S) -> bool:
        return self._waits_at(state) and not (self.opponent and state.to_act is self.opponent_side)

    def last_choice(self) -> int:
        """How many steps had been played when the reader last decided something."""
        if self.cue:
            return self.cue.since
        earlier = reversed(range(len(self.game.steps)))
        return next((n for n in earlier if self._is_readers_choice(self.game.states[n])), 0)

    def handle(self, event: str) -> Panel:
        name = event.partition(":")[0]
        if name not in self.at_any_time:
            if self.ahead:
                raise MalformedInput("This is a replay. Press “Take over” to play from here.")
            if self.is_finished(self.state):
                raise MalformedInput("Play has finished here. Undo or Reset to try another way.")
            if self.opponent_to_act and name != "opponent":
                raise MalformedInput("Wait for your opponent.")
        return super().handle(event)

    def on_step(self, notation: str) -> Self:
        return self.play(*notation.split())

    def on_roll(self, _: str) -> Self:
        return self._rolled_at(len(self.game.steps) + 1).play(self._roll(self.game))

    def on_dice(self, typed: str) -> Self:
        """Enter some or all of the faces of real dice."""
        dice = self.state.dice()
        faces = self.faces + typed_faces(typed, dice[len(self.faces) :])
        if len(faces) < len(dice) or not dice:
            return replace(self, faces=faces)
        try:
            return self.play(self.state.step_for(faces))
        except IllegalStep as refusal:
            return replace(self, faces=(), spoilt=refusal.reason)

    def on_opponent(self, _: str) -> Self:
        if not self.opponent_to_act:
            return self
        bot = bots.make(self.system, self.opponent)
        return self.play(bot.choose(self.state, self.rng(self.game, "bot")))

    def on_set(self, setting: str) -> Self:
        changed = super().on_set(setting)
        return changed.settled() if self.real_dice and not self.ahead else changed

    def on_undo(self, _: str) -> Self:
        if self.faces:
            return replace(self, faces=())
        if self.ahead:
            return self.on_seek("back")
        if not self.may_undo():
            raise MalformedInput(_ROLL_STANDS)
        return self.showing(self.game.rewound(self.last_choice()))

    def may_undo(self) -> bool:
        return bool(self.faces) or self.last_choice() >= (self.undo_limit or 0)

    # By message.

    def on_standing(self, setting: str) -> Self:
        """Leave a standing answer: "standing:Black hero"."""
        word, _, name = setting.partition(" ")
        side = side_named(word)
        return replace(self, standing=side.pair(name, self.standing[side.other])).settled()

    def sender(self) -> Side | None:
        """The player who has just passed control to a friend, or ended the game."""
        is_whole_game = system_of(self.state).new_game is not None
        if self.received or self.ahead or not (self._is_between_friends() and is_whole_game):
            return None
        earlier = reversed(self.game.states[len(self.opening.split()) : -1])
        chooser = next((s.to_act for s in earlier if s.to_act and self._waits_at(s)), None)
        return None if self.state.is_chance or chooser is self.state.to_act else chooser

    # Stepping through.

    def shown_game(self) -> Game[S]:
        return self.game

    def whole_game(self) -> Game[S]:
        return self.game.play(self.ahead)

    def on_seek(self, where: str) -> Self:
        game, now = self.whole_game(), len(self.game.steps)
        named = {"start": 0, "back": max(now - 1, 0), "on": now + 1, "end": len(game.steps)}
        length = named[where] if where in named else whole(where, "The step", 0, LARGEST)
        rest = " ".join(map(str, game.steps[length:]))
        return replace(self.showing(game.rewound(length)), ahead=rest)

    def on_take_over(self, _: str) -> Self:
        if len(self.game.steps) >= (self.undo_limit or 0):
            return replace(self, ahead="").settled()
        if not self.is_finished(self.whole_game().state):
            raise MalformedInput(_ROLL_STANDS)
        return replace(self, ahead="", undo_limit=None).settled()

    # What a guide wants shown.

    def cued(self, since: int, advised: Sequence[Step] = ()) -> Self:
        table = replace(self)
        object.__setattr__(table, "cue", Cue(since, tuple(advised)))
        return table

    def advised_steps(self) -> Sequence[Step]:
        """The steps that the picture should point at."""
        return self.cue.advised if self.cue else ()

    def _is_between_friends(self) -> bool:
        return self.full and not (self.opponent or self.cue)
