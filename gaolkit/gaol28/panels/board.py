"""A playable Gaol28 board. It turns taps into steps, and the engine judges them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import htpy as h

from gaolkit.gaol28 import Options, State, odds
from gaolkit.gaol28.engine.activation import Acting, Choosing, Returning
from gaolkit.gaol28.engine.attack import Attacking, Bidding
from gaolkit.gaol28.engine.deployment import Deploying
from gaolkit.gaol28.engine.matchup import Matchup
from gaolkit.gaol28.engine.steps import Attack, Deploy, Move, Return, TakeRoll
from gaolkit.gaol28.engine.wandering import Steering, Wandering, destination
from gaolkit.gaol28.panels import marks, working
from gaolkit.gaol28.panels.choices import STANDING_BIDS, choices
from gaolkit.gaol28.panels.figures import pieces, tray, type_key, wander_key
from gaolkit.gaol28.starts import under_options
from gaolkit.kit.boards import aiming, squares
from gaolkit.kit.calculators import headline
from gaolkit.kit.controls import cite
from gaolkit.kit.play import Skirmish
from gaolkit.kit.rules import BLACK, SIDES, WHITE, Game, IllegalStep, Square, Step
from gaolkit.kit.text import counted


@dataclass(frozen=True)
class Board(Skirmish[State], kind="gaol28.board"):
    system = "gaol28"
    peril = marks.PERIL
    standing_answers = STANDING_BIDS
    answers_a_roll = (Bidding,)

    aimed: Square | None = None
    """A target that can be attacked in two ways, while the reader decides."""
    turns: int | None = None
    """How many turns an example lasts."""
    forecast: bool = False

    def showing(self, game: Game[State]) -> Self:
        return replace(super().showing(game), aimed=None)

    def is_finished(self, state: State) -> bool:
        if self.turns is None or state.is_over:
            return state.is_over
        played = state.turn - self.game.start.turn
        return played >= self.turns and isinstance(state.phase, Choosing)

    def random_placements(self, state: State) -> Sequence[Step]:
        # Each side keeps to its own half and off the rim, or the game is half lost at the start.
        rows = state.setup.board.rows
        ranks = rows[1:3] if state.to_act is BLACK else rows[-3:-1]
        home = {square for rank in ranks for square in rank[1:-1]}
        steps = state.actions()
        return [step for step in steps if isinstance(step, Deploy) and step.square in home] or steps

    def with_options(self, options: Options) -> Self:
        return self.showing(Game(under_options(self.game.start, options), self.opening))

    # Taps.

    def on_square(self, name: str) -> Self:
        square, state = self.state.setup.board.square(name), self.state
        standing = state.places.index(square) if square in state.places else None
        match state.phase:
            case Deploying():
                return self.play(Deploy(state.setup.number(self.next_to_place()), square))
            case Choosing() | Acting() | Returning() if standing is not None and self._may_pick(
                standing
            ):
                return self.on_fighter(str(standing))
            case Choosing():
                raise IllegalStep("g28-activate", f"First tap one of {state.active}'s fighters.")
            case Returning():
                return self.play(Return(square))
            case Acting() if standing is None or state.setup.side_of[standing] is state.active:
                return self.play(Move(square))
            case Acting():
                ways = marks.attacks(state).get(square, [Attack(square)])
                if len(ways) > 1 and self.aimed != square:
                    return replace(self, aimed=square)
                return self.play(ways[-1])
            case Wandering(queue) if square in (
                around := state.setup.board.compass[state.places[queue[0]]]
            ):
                return self.on_dice(str(around.index(square) + 1))
            case Steering(queue, faces):
                for face in faces:
                    if destination(state, queue[0], face) == square:
                        return self.play(TakeRoll(face))
        raise IllegalStep(state.prompt().rule, state.prompt().text)

    def activated(self) -> int | None:
        phase = self.state.phase
        return phase.fighter if isinstance(phase, Acting | Returning) else None

    def _may_pick(self, fighter: int) -> bool:
        state = self.state
        free = isinstance(state.phase, Choosing) or self.just_activated()
        return free and state.setup.side_of[fighter] is state.active

    def squares_of(self, step: Step) -> Sequence[Square]:
        state = self.state
        if isinstance(step, TakeRoll) and isinstance(state.phase, Steering):
            place = destination(state, state.phase.queue[0], step.face)
            return [place] if place in state.setup.board.xy else []
        return super().squares_of(step)

    # Drawing.

    def picture(self, live: bool = True) -> h.Node:
        state, playing = self.state, not self.is_finished(self.state)
        cells = marks.trail(self.game.states[self.recent_from()], state)
        cells |= aiming(self.offered(marks.cells(state)), self.aimed) if playing else {}
        cells = self.with_danger(cells)
        held = self.next_to_place() if isinstance(state.phase, Deploying) else self.activated()
        movable = [f for f in range(len(state.places)) if f == held or self._may_pick(f)]
        movable = [] if self.opponent_to_act else movable
        advised = self.advised_steps()
        figures = pieces(state, movable, marks.will_wander(state)) if playing else pieces(state)
        return [
            tray(state, BLACK, held, live, advised),
            squares(state.setup.board, self.pointing(cells), figures, live=live),
            tray(state, WHITE, held, live, advised),
        ]

    def prompt(self) -> h.Element:
        """Against a bot, a newcomer may meet their first Debt before its rule."""
        state, asked = self.state, super().prompt()
        if (
            self.opponent
            and isinstance(state.phase, Bidding)
            and not state.debts[self.opponent_side.other]
        ):
            meaning = "Each Debt adds 1 to the roll, and may cost a fighter when the game ends."
            return h.div[asked, h.p(".small")[meaning]]
        return asked

    def choices(self) -> h.Node:
        return choices(self.state, self.aimed)

    def notes(self) -> h.Node:
        state = self.state
        if self.is_finished(state):
            return None
        standings = (odds.standing(state, side) for side in SIDES)
        return h.div(".notes", data_key="notes")[
            self._working(),
            self.forecast and working.result_bars("If the game ended now", *standings),
            bool(marks.will_wander(state)) and wander_key(),
            (self.full or self.opponent) and state.turn < 2 and type_key(state.options),
        ]

    def _working(self) -> h.Node:
        state = self.state
        match state.phase:
            case Deploying():
                wanders = counted(state.options.turns, "wander")
                meaning = f"Each number is the % risk of leaving the board in {wanders}. "
                return h.p(".small")[meaning, cite("g28-wander-off")]
            case Bidding(attack):
                return working.modifiers(attack.matchup(state), state.active)
        if fight := self._attack_in_view():
            return [
                headline(odds.chance(fight), "to win the roll"),
                working.modifiers(fight, state.active),
            ]
        return None

    def _attack_in_view(self) -> Matchup | None:
        state = self.state
        if isinstance(state.phase, Attacking):
            return state.phase.matchup(state)
        open_to = marks.attacks(state)
        ways = next(iter(open_to.values())) if len(open_to) == 1 else open_to.get(self.aimed or "")
        return odds.attack(state, ways[-1]) if ways else None

    def describe(self) -> str:
        state = self.state
        ways = [way for target in marks.attacks(state).values() for way in target]
        lines = [f"{way}: {working.in_words(odds.attack(state, way))}" for way in ways]
        if self.forecast:
            chances = working.result_chances(*(odds.standing(state, side) for side in SIDES))
            lines.append(", ".join(f"{name} {chance}" for name, chance in chances.items()))
        return "\n".join([str(state), *lines, str(state.prompt())])
