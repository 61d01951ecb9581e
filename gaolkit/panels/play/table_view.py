"""The parts of a table's view: its prompt, its dice tray, the replay's controls and the log."""

from collections.abc import Sequence
from typing import Any

import htpy as h

from gaolkit.bots.catalogue import titles
from gaolkit.core import Game, GameState, Line
from gaolkit.core.dice import Die
from gaolkit.core.text.words import counted, listed
from gaolkit.panels.boards.tokens import token
from gaolkit.panels.controls.dice import die_picture
from gaolkit.panels.controls.inputs import button, buttons, choice, folded, labelled, text_field
from gaolkit.panels.controls.log import lines_since, log
from gaolkit.panels.text.statements import cite
from gaolkit.systems.registry import system_of

_MOST_TAPPED_DICE = 2


def prompt(state: GameState, is_finished: bool) -> h.Element:
    if is_finished and not state.is_over:
        return h.p(".prompt")["That is the end of the example."]
    line, side = state.prompt(), state.winner if state.is_over else state.to_act
    return h.p(class_=["prompt", state.is_over and "result"])[
        side is not None and token(side), h.span[line.text, " ", cite(line.rule)]
    ]


def roll_button(dice: Sequence[Die]) -> h.Node:
    pictures = [die_picture(die) for die in dice] if len(dice) <= _MOST_TAPPED_DICE else None
    return button([pictures, "Roll"], "roll", "primary")


def dice_tray(dice: Sequence[Die], faces: Sequence[int], spoilt: str, undo: h.Node) -> h.Node:
    """Asks for the next of the reader's own dice."""
    die = dice[len(faces)]
    entered = [die_picture(*rolled) for rolled in zip(dice, faces, strict=False)]
    if len(dice) <= _MOST_TAPPED_DICE:
        taps = (button(die_picture(die, n + 1), f"dice:{n + 1}") for n in range(die.sides))
        entry = labelled(f"{die.label}: what does the {die} show?", h.div(".faces")[taps])
    else:
        left = dice[len(faces) :]
        wanted = f"{counted(len(left), 'die', 'dice')} ({listed(dict.fromkeys(map(str, left)))})"
        entry = labelled(f"{die.label}: type {wanted}", text_field("Dice", "dice:", "", "4 1 6"))
    return [
        spoilt and h.p[spoilt],
        entry,
        buttons(h.span(".dice")[entered], button("Roll for me", "roll"), undo),
    ]


def replay_controls(now: int, length: int) -> h.Node:
    return [
        buttons(
            button("Next", "seek:on", "primary", repeats=True),
            button("Back", "seek:back", repeats=True),
            button("Start", "seek:start", "quiet"),
            button("End", "seek:end", "quiet"),
        ),
        buttons(
            button("Take over", "take_over"),
            h.span(".small")[f"Step {now} of {length}"],
        ),
    ]


def ways_on(state: GameState, is_full: bool) -> h.Node:
    """What there is to do once play has finished."""
    if not is_full:
        return button("Try again", "reset", "primary")
    return [
        bool(system_of(state).new_game)
        and button("Play again", "play_again:", "primary", random=True),
        button("Step through it", "seek:start"),
        button("Back", "seek:back", "quiet", repeats=True),
    ]


def summary(game: Game[Any], opponent: str) -> str:
    system = system_of(game.start)
    rival = f" against the {titles(system.name).get(opponent, opponent)}" if opponent else ""
    last = [line.text for line in lines_since(game, max(len(game.steps) - 1, 0))][:1]
    words = dict.fromkeys([*last, game.state.prompt().text])
    length = counted(len(game.steps), "step")
    return f"{system.title}{rival}, {length}. {' '.join(words)}"


def dice_choice(real_dice: bool) -> h.Node:
    return choice("Dice", "set:real_dice=", real_dice, {False: "Roll for me", True: "My own"})


def whole_log(lines: Sequence[Line]) -> h.Node:
    replay = buttons(button("Step through it", "seek:start"))
    return bool(lines) and folded("The whole log", replay, log(lines, "The whole log"))
