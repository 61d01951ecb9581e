"""What a guided game is made of. `guided` is its panel."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import zip_longest
from typing import Any, Self

from gaolkit.bots.simulation import usual_bot
from gaolkit.core import Game, GameState, GaolkitError, MalformedInput, Side, Step
from gaolkit.core.checks import shown
from gaolkit.core.rules.options import BaseOptions
from gaolkit.panels.edition.replaying import Replayable, changes_any, under
from gaolkit.panels.learn.script import SQUARE, Beat, Script, Tap, board_for, tap
from gaolkit.panels.play.table import Table
from gaolkit.systems.registry import system_named, system_of

_FACES = re.compile(r"\[(\d+(?:,\d+)*)\]")


@dataclass(frozen=True, kw_only=True, eq=False)
class FirstGame(Replayable):
    """A game that a guide leads a newcomer through, as White. It is played when first wanted."""

    start: GameState
    beats: Sequence[Beat]
    last_words: str = ""
    onward: Mapping[str, str] = field(default_factory=dict)
    """The words and the page of each link that follows the game."""
    opponent: str = ""
    """The bot that takes over once the learner leaves the script. By default, the usual one."""
    instruction: Callable[[Any, Sequence[Step]], Tap | None] = lambda board, steps: None
    """Given the board and the steps to come, the learner's next tap, if not the obvious one."""

    @cached_property
    def script(self) -> Script:
        system = system_of(self.start)
        game, prefix = Game(self.start), f"{system.prefix}-"
        faces: dict[Game[Any], tuple[int, ...]] = {}
        beats: dict[range, Beat] = {}
        for beat in self.beats:
            first = len(game.steps)
            for word in beat.steps.split():
                step: Step = word
                if game.state.is_chance and (rolled := _FACES.fullmatch(word)):
                    faces[game] = tuple(map(int, rolled[1].split(",")))
                    step = game.state.step_for(faces[game])
                game = game.play(step)
            rules = (prefix + name.removeprefix(prefix) for name in beat.rules.split())
            # The learner cannot begin a beat with a roll or with the other side's step.
            button = beat.button or ("" if game.states[first].to_act is Side.WHITE else "Go on")
            beats[range(first, len(game.steps))] = beat._replace(
                rules=" ".join(rules), button=button
            )
        opponent = self.opponent or usual_bot(system)
        board = board_for(Game(self.start), opponent=opponent)
        return Script(
            start=board, game=game, beats=beats, dice=lambda so_far: faces.get(so_far, ())
        )

    @property
    def game(self) -> Game[Any]:
        assert self.script.game
        return self.script.game

    def replayed(self, house: BaseOptions) -> Self | None:
        """The guide quotes printed numbers, so every rule that it meets has to be the same."""
        met = {rule for beat in self.script.beats.values() for rule in beat.rules.split()}
        if changes_any(house, (name for rule in met for name in house.of_rule(rule))):
            return None
        again = replace(self, start=under(self.script.board, house).game.start)
        return again if again.game.log() == self.game.log() else None

    def next_tap(self, board: Table[Any]) -> Tap:
        """The tap towards the next step of a board that has kept to the script."""
        coming = self.game.steps[len(board.game.steps) :]
        return self.instruction(board, coming) or _obvious_tap(board, coming[0])


def then(steps: str, rules: str, button: str = "", *, rolls: str | None = None) -> Beat:
    """The rest of a `Beat`, to follow its words in `narrated`."""
    return Beat("", rules, steps, button, rolls)


def narrated(*script: str | Beat) -> list[Beat]:
    """Beats, written as an annotated game is: what the guide says, `then` the steps, and so on."""
    beats = []
    for words, beat in zip_longest(script[::2], script[1::2]):
        if not (isinstance(words, str) and isinstance(beat, Beat)):
            raise MalformedInput(f"Words and `then` have to take turns. Look at {shown(words)}.")
        beats.append(beat._replace(say=words))
    return beats


def first_game_of(system: str) -> FirstGame:
    if not (found := system_named(system).first_game):
        raise MalformedInput(f"{system_named(system).title} has no guided game.")
    return found


def _obvious_tap(board: Table[Any], step: Step) -> Tap:
    """A square in the step's notation that makes it, or else prepares it, or else its button."""
    played, preparing = len(board.game.steps), []
    for square in SQUARE.findall(str(step)):
        with suppress(GaolkitError):
            after = board.handle(f"square:{square}")
            game = after.shown_game()
            if game and game.steps[played : played + 1] == (step,):
                return tap(square)
            if game == board.game and after != board:
                preparing.append(square)
    return tap(preparing[0] if preparing else f"step:{step}")
