"""A game on the table, in any system: dice, undo, the log, an opponent and stepping through."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

import htpy as h

from gaolkit import bots
from gaolkit.core import (
    Game,
    GameState,
    GaolkitError,
    IllegalStep,
    Line,
    MalformedInput,
    Side,
    Step,
)
from gaolkit.core.checks import one_of, whole
from gaolkit.core.fields import LARGEST
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.sides import side_named
from gaolkit.panels.controls.charts import beside
from gaolkit.panels.controls.dice import typed_faces
from gaolkit.panels.controls.inputs import button, buttons, folded, option_flips
from gaolkit.panels.controls.log import last_seen, lines_since, log
from gaolkit.panels.panel import Panel
from gaolkit.panels.play import table_view
from gaolkit.panels.play.by_message import SEND, StandingAnswer, standing_choice
from gaolkit.panels.play.lobby import Lobby, seating_controls
from gaolkit.panels.saving.contents import Contents, game_contents
from gaolkit.panels.sheet import Sheet
from gaolkit.systems.registry import system_of

S = TypeVar("S", bound=GameState)

_MOST_ANNOUNCED = 12
_ROLL_STANDS = "In a game played by link, a roll cannot be taken back."


class Cue(NamedTuple):
    """What a guide wants shown: the steps to point at, and where the recent past begins."""

    since: int
    advised: tuple[Step, ...]


@dataclass(frozen=True)
class Table(Panel, Generic[S]):
    """A system's `Board` extends this with `picture`, `choices` and its own taps."""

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
    aids: ClassVar[tuple[str, ...]] = ()
    """Switches, such as a coach, that help a player. They start off between two people."""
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

    @abstractmethod
    def picture(self, live: bool = True) -> h.Node:
        """The board and whatever lies round it."""

    @abstractmethod
    def choices(self) -> h.Node:
        """Buttons for the steps that are not taps on the board."""

    def notes(self) -> h.Node:
        """Odds or working to show under the prompt."""
        return None

    @property
    def rolls_dice(self) -> bool:
        """Whether there is any point in asking whose dice to use."""
        return True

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
        if name not in ("seek", "take_over", "undo", "option", "set", "play_again"):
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

    # Keeping it, and starting again.

    def worth(self, step: Step) -> float:
        """How much of a choice it is to lose this step."""
        return 1

    def lobby(self) -> Panel | None:
        """The panel that would set this game up again."""
        lobby: Panel = system_of(self.state).lobby(options=self.current_options())
        return lobby.after(self.game)

    def contents(self) -> Contents:
        def weight(state: S, step: Step) -> float:
            return self.worth(step) * self._is_readers(state)

        played = game_contents(self.whole_game(), self.opening, weight, bool(self.ahead))
        return played | lobby.contents() if (lobby := self.lobby()) else played

    def _is_readers(self, state: S) -> bool:
        if state.is_chance:
            return self.real_dice
        return not (self.opponent and state.to_act is self.opponent_side)

    def opened_over(self, here: Panel, by_link: bool) -> Self:
        """The table as a link or a record opens it, in the place of `here`."""
        game = self.whole_game()
        if not self.full:
            return self
        if self.opponent or self.is_finished(game.state):
            # A record says nothing of aids, so the reader's stay as they were.
            return self if by_link else replace(self, **self._aids_of(here, unset=True))
        was_with_friend = here.shown_game() is not None and here.bot_seat() is None
        aids = self._aids_of(here if was_with_friend else None, unset=False)
        limit = self.undo_limit
        has_begun = any(map(self._is_readers_choice, game.states[len(self.opening.split()) : -1]))
        if by_link and has_begun and limit is None:
            rolls = (n for n, state in enumerate(game.states[:-1], 1) if state.is_chance)
            limit = 0 if self.real_dice else max(rolls, default=0)
        return replace(
            self, undo_limit=limit, received=self.received or bool(self.sender()), **aids
        )

    def _aids_of(self, panel: Panel | None, unset: bool) -> dict[str, Any]:
        return {name: getattr(panel, name, unset) for name in self.aids}

    def bot_seat(self) -> tuple[str, Side] | None:
        return (self.opponent, self.opponent_side) if self.opponent else None

    def summary(self, start: Panel) -> str:
        return table_view.summary(self.whole_game(), self.opponent)

    def reset_to(self, start: Panel) -> Panel:
        if isinstance(start, Table):
            return replace(start, seed=(self.seed + 1) % LARGEST)
        if isinstance(start, Lobby) and start.system_name() == self.system:
            start = replace(start, opponent=self.opponent, opponent_side=self.opponent_side)
        lobby, rules = start.after(self.game), start.current_options()
        if (
            lobby is start
            or not rules
            or not (str(rules) or self.edition or self.current_options().own)
        ):
            return lobby  # with no edition in sight, options chosen for this game stay for the next
        try:
            return lobby.with_options(rules)
        except GaolkitError:  # these forces cannot play by the rules in force
            return start

    def on_play_again(self, seed: str) -> Self:
        """The same forces, ground, rules and players, with new dice."""
        number = whole(seed or self.seed + 1, "The seed", 0, LARGEST)
        table = replace(self, seed=number, ahead="", undo_limit=None)
        return table.showing(Game(self.game.start, self.opening)).settled()

    # Showing it.

    def cued(self, since: int, advised: Sequence[Step] = ()) -> Self:
        table = replace(self)
        object.__setattr__(table, "cue", Cue(since, tuple(advised)))
        return table

    def advised_steps(self) -> Sequence[Step]:
        """The steps that the picture should point at."""
        return self.cue.advised if self.cue else ()

    def recent_from(self) -> int:
        """The first step of what has just happened."""
        if self.ahead:
            return max(len(self.game.steps) - 1, 0)
        latest = self.last_choice()
        return (
            last_seen(self.game, latest, self._waits_at) if self._is_between_friends() else latest
        )

    def _is_between_friends(self) -> bool:
        return self.full and not (self.opponent or self.cue)

    def recent_lines(self) -> list[Line]:
        """The lines under the prompt. A board may leave out what its notes show better."""
        return self.lines_from(self.recent_from())

    def lines_from(self, step: int) -> list[Line]:
        """The log from a step on, in the words that suit this table."""
        return lines_since(self.game, step)

    def diagram(self) -> Sheet:
        """The position as a picture with no controls."""
        return Sheet(h.div(".diagram")[self.picture(live=False)], str(self.state), self.system)

    def view(self) -> h.Node:
        recent, asked = self.recent_lines(), self._lines_in_question()
        while recent and recent[-1] in asked:
            recent.pop()
        if self._is_untouched():
            recent = [line for line in recent if line.dice]
        return [
            beside(
                self.picture(),
                h.div(".next-step", data_key="next")[
                    self.prompt(), h.div(".to-do", data_key="to-do")[self.to_do()]
                ],
                self._standing_choice(),
                h.div(data_key="recent")[log(recent, "What just happened")],
                self.notes(),
                self.full and self._extras(),
            ),
            option_flips(self.current_options(), self.flips),
        ]

    def _standing_choice(self) -> h.Node:
        side = None if self.state.is_over else self.sender()
        return side and standing_choice(side, self.standing[side], self.standing_answers)

    def _lines_in_question(self) -> list[Line]:
        phase = getattr(self.state, "phase", None)
        if self.ahead or self.opponent_to_act or not isinstance(phase, self.answers_a_roll):
            return []
        rolls = [n for n, state in enumerate(self.game.states[:-1]) if state.is_chance]
        return self.lines_from(rolls[-1]) if rolls else []

    def roll_in_question(self) -> h.Node:
        """The roll that the choice at hand answers, and what has followed it."""
        lines = self._lines_in_question()
        return bool(lines) and h.div(".in-question", data_key="roll")[log(lines, "The roll")]

    def _is_untouched(self) -> bool:
        return self.game.notation == self.opening and not self.faces

    def prompt(self) -> h.Element:
        return table_view.prompt(self.state, self.is_finished(self.state))

    def to_do(self) -> h.Node:
        """The controls for whatever comes next."""
        played = len(self.game.steps)
        if self.ahead:
            return table_view.replay_controls(played, played + len(self.ahead.split()))
        has_begun = bool(played or self.faces) and not self._is_untouched()
        undo = has_begun and self.may_undo() and button("Undo", "undo", "quiet")
        if self.is_finished(self.state):
            return buttons(table_view.ways_on(self.state, self.full), self.sender() and SEND, undo)
        if self.opponent_to_act:
            thinking = h.span(".thinking", data_auto="opponent")["Your opponent is thinking…"]
            return buttons(thinking, undo)
        if not self.state.is_chance:
            return buttons(self.roll_in_question(), self.choices(), self.sender() and SEND, undo)
        if self.real_dice:
            return table_view.dice_tray(self.state.dice(), self.faces, self.spoilt, undo)
        return buttons(table_view.roll_button(self.state.dice()), undo)

    def _extras(self) -> h.Node:
        seats = seating_controls(self.current_options(), self.opponent, self.opponent_side)
        return h.div(".extras", data_key="extras")[
            self.rolls_dice and table_view.dice_choice(self.real_dice),
            self.offers_bots and seats and folded("Who plays", seats),
            table_view.whole_log(lines_since(self.game, 0)),
        ]

    def describe(self) -> str:
        return f"{self.state}\n{self.state.prompt()}"

    def announce(self, before: Panel) -> str:
        seen = len(before.game.steps) if isinstance(before, Table) else 0
        lines = self.lines_from(seen)
        if not (lines and self.state.is_over):  # the log ends with the result
            lines.append(self.state.prompt())
        return self.spoilt or " ".join(line.text for line in lines[-_MOST_ANNOUNCED:])
