"""A guided game. Off the script it is an ordinary game against a bot, with a way back."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import htpy as h

from gaolkit.core import Game, MalformedInput, Step
from gaolkit.gaol28 import State
from gaolkit.gaol28.activation import fighter_numbered
from gaolkit.gaol28.panels.board import Board
from gaolkit.gaol28.panels.first_game_script import BEAT_AT, BEATS, GAME, START, Beat
from gaolkit.gaol28.phase import ETHER
from gaolkit.gaol28.steps import Activate, Attack, Deploy, Move, Return
from gaolkit.panels.controls import button, buttons
from gaolkit.panels.learn import layout
from gaolkit.panels.log import lines_since, log
from gaolkit.panels.panel import Panel
from gaolkit.panels.statements import cite

FIRST_GAME = "gaol28-first-game"
_NOT_BEGUN = Game(START)
_MOST_LINES = 8


@dataclass(frozen=True)
class FirstGame(Board, kind="learn.first_game"):
    game: Game[State] = _NOT_BEGUN
    opponent: str = "greedy"
    full: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.game.start != START:
            raise MalformedInput("That is not the guided game.")

    @cached_property
    def followed(self) -> int:
        """How many of the steps played are the script's."""
        pairs = enumerate(zip(self.game.steps, GAME.steps, strict=False))
        agreed = min(len(self.game.steps), len(GAME.steps))
        return next((n for n, (ours, script) in pairs if ours != script), agreed)

    @property
    def strayed(self) -> bool:
        return self.followed < len(self.game.steps)

    @property
    def beat(self) -> Beat | None:
        """What the guide is saying. None once the learner has strayed, and at the end."""
        if self.strayed or self.state.is_over:
            return None
        return BEATS[BEAT_AT[self.followed]]

    def admits(self, other: Panel) -> bool:
        return isinstance(other, FirstGame)

    def settled(self) -> Self:
        return self if self.beat else super().settled()

    def handle(self, event: str) -> Panel:
        # These two work whoever is to act, which a table would not allow.
        if event in ("go_on", "back"):
            return Panel.handle(self, event)
        if self.beat and self.beat.button:
            raise MalformedInput(f"Press “{self.beat.button}” to go on.")
        return super().handle(event)

    def on_go_on(self, _: str) -> Self:
        if not (self.beat and self.beat.button):
            return self
        end = BEAT_AT.index(BEAT_AT[self.followed]) + len(self.beat.steps.split())
        return self.showing(GAME.rewound(end))

    def on_back(self, _: str) -> Self:
        """Back to where the learner left the script, or else to the start of the last beat."""
        if self.strayed:
            return self.showing(GAME.rewound(self.followed))
        return self.showing(GAME.rewound(self._last_beat_began()))

    def _last_beat_began(self) -> int:
        return BEAT_AT.index(BEAT_AT[max(self.followed - 1, 0)])

    def last_choice(self) -> int:
        """The log and the trails start here. Under the guide, each button counts as a choice."""
        return super().last_choice() if self.strayed else self._last_beat_began()

    def advised_steps(self) -> Sequence[Step]:
        if self.beat and not self.beat.button:
            return [GAME.steps[self.followed]]
        return super().advised_steps()

    def instruction(self) -> str:
        """What to tap for the script's next step."""
        state = self.state
        match GAME.steps[self.followed]:
            case Activate(number):
                fighter = fighter_numbered(state, state.active, number)
                place = state.places[fighter]
                where = "in the Ether, under the board" if place == ETHER else f"on {place}"
                return f"Tap your {state.setup.fighters[fighter]} {where}."
            case Attack(square) if self.aimed == square:
                return "Take the better chance."
            case Attack(square):
                return f"Tap the enemy on {square}."
            case Deploy(_, square) | Move(square) | Return(square):
                return f"Tap {square}."
        return "Take the Debt."

    def view(self) -> h.Node:
        lines = lines_since(self.game, self.last_choice())[-_MOST_LINES:]
        return layout.desk(
            h.progress(max=len(GAME.steps), value=self.followed, aria_label="The guided game"),
            self.picture(),
            self._card(),
            h.div(data_key="recent")[log(lines, "What just happened")],
            self.notes(),
        )

    def _last_roll(self) -> h.Node:
        """The dice that the guide is talking about, because a phone has the log out of sight."""
        lines = lines_since(self.game, self._last_beat_began())
        rolls = [line for line in lines if line.dice and not line.rule.startswith("g28-wander")]
        return log(rolls[-1:], "The last roll")

    def _card(self) -> h.Element:
        back = bool(self.game.steps) and button("Back", "back", "quiet")
        if beat := self.beat:
            says = [self._last_roll(), h.p[beat.say, " ", cite(f"g28-{beat.rules.split()[0]}")]]
            if beat.button:
                return layout.card(
                    says, buttons(button(beat.button, "go_on", "primary reveals"), back)
                )
            deciding = bool(self.aimed) or str(GAME.steps[self.followed]) == "bid"
            to_do = h.span(".goal")[self.instruction()]
            return layout.card(says, buttons(to_do, deciding and self.choices(), back))
        if self.state.is_over:
            return layout.card(
                h.p[h.b(".judged")[self.state.prompt().text], " That is a whole game of Gaol28."],
                h.p["In a real one, each warband also has a faction with two perks."],
                buttons(
                    layout.way_on("Play with the coach", "gaol28/play.html"),
                    layout.way_on("Take the lessons", "gaol28/lessons.html"),
                    back,
                ),
                passed=True,
            )
        return layout.card(
            h.p["That is allowed, but it is not the guide's plan. Go back, or play on alone."],
            buttons(button("Back to the guide", "back", "primary")),
            self.prompt(),
            self.to_do(),
        )

    def describe(self) -> str:
        return "\n".join([*(beat.say for beat in BEATS), super().describe()])

    def announce(self, before: Panel) -> str:
        told = super().announce(before)
        if not (beat := self.beat):
            return told if self.state.is_over else f"{told} You have left the guide's plan."
        news = "" if isinstance(before, FirstGame) and before.beat is beat else beat.say
        return f"{told} {news} {'' if beat.button else self.instruction()}".strip()
