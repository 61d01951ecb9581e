"""How a table is laid out: the board, the prompt, the dice tray and the log."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import htpy as h

from gaolkit.core.words import counted, listed
from gaolkit.panels.charts import beside
from gaolkit.panels.controls import (
    button,
    buttons,
    choice,
    folded,
    labelled,
    option_flips,
    text_field,
)
from gaolkit.panels.dice import die_picture
from gaolkit.panels.lobby import seating_controls
from gaolkit.panels.log import lines_since, log
from gaolkit.panels.statements import cite
from gaolkit.panels.tokens import token

if TYPE_CHECKING:
    from gaolkit.panels.table import Table

_MOST_TAPPED_DICE = 2
_MOST_RECENT_LINES = 10


def view(table: Table[Any]) -> h.Node:
    recent = table.recent_lines()[-_MOST_RECENT_LINES:]
    if _untouched(table):
        recent = [line for line in recent if line.dice]
    return [
        beside(
            table.picture(),
            prompt(table),
            h.div(".to-do", data_key="to-do")[to_do(table)],
            h.div(data_key="recent")[log(recent, "What just happened")],
            table.notes(),
            table.full and _extras(table),
        ),
        option_flips(table.current_options(), table.flips),
    ]


def _untouched(table: Table[Any]) -> bool:
    return table.game.notation == table.opening and not table.faces


def prompt(table: Table[Any]) -> h.Element:
    state = table.state
    if table.is_finished(state) and not state.is_over:
        return h.p(".prompt")["That is the end of the example."]
    line, side = state.prompt(), state.winner if state.is_over else state.to_act
    return h.p(class_=["prompt", state.is_over and "result"])[
        side is not None and token(side), h.span[line.text, " ", cite(line.rule)]
    ]


def to_do(table: Table[Any]) -> h.Node:
    if table.ahead:
        return _replay_controls(table)
    may_undo = bool(table.game.steps or table.faces) and not _untouched(table)
    undo = may_undo and button("Undo", "undo", "quiet")
    if table.is_finished(table.state):
        again = button("Try again", "reset", "primary")
        return buttons(button("Step through it", "seek:start") if table.full else again, undo)
    if table.opponent_to_act:
        thinking = h.span(".thinking", data_auto="opponent")["Your opponent is thinking…"]
        return buttons(thinking, undo)
    if table.state.is_chance:
        return _dice_tray(table, undo)
    return buttons(table.choices(), undo)


def _dice_tray(table: Table[Any], undo: h.Node) -> h.Node:
    dice = table.state.dice()
    few = len(dice) <= _MOST_TAPPED_DICE
    if not table.real_dice:
        pictures = [die_picture(die) for die in dice] if few else None
        return buttons(button([pictures, "Roll"], "roll", "primary"), undo)
    die = dice[len(table.faces)]
    entered = [die_picture(*rolled) for rolled in zip(dice, table.faces, strict=False)]
    if few:
        faces = (button(die_picture(die, n + 1), f"dice:{n + 1}") for n in range(die.sides))
        entry = labelled(f"{die.label}: what does the {die} show?", h.div(".faces")[faces])
    else:
        left = dice[len(table.faces) :]
        wanted = f"{counted(len(left), 'die', 'dice')} ({listed(dict.fromkeys(map(str, left)))})"
        entry = labelled(f"{die.label}: type {wanted}", text_field("Dice", "dice:", "", "4 1 6"))
    return [
        table.spoilt and h.p[table.spoilt],
        entry,
        buttons(h.span(".dice")[entered], button("Roll for me", "roll"), undo),
    ]


def _replay_controls(table: Table[Any]) -> h.Node:
    now = len(table.game.steps)
    return [
        buttons(
            button("Next", "seek:on", "primary"),
            button("Back", "seek:back"),
            button("Start", "seek:start", "quiet"),
            button("End", "seek:end", "quiet"),
        ),
        buttons(
            button("Take over", "take_over"),
            h.span(".small")[f"Step {now} of {now + len(table.ahead.split())}"],
        ),
    ]


def _extras(table: Table[Any]) -> h.Node:
    lines = lines_since(table.game, 0)
    seats = seating_controls(table.current_options(), table.opponent, table.opponent_side)
    return h.div(".extras", data_key="extras")[
        table.rolls_dice
        and choice(
            "Dice", "set:real_dice=", table.real_dice, {False: "Roll for me", True: "My own"}
        ),
        seats and folded("Who plays", seats),
        bool(lines)
        and folded(
            "The whole log",
            buttons(button("Step through it", "seek:start")),
            log(lines, "The whole log"),
        ),
    ]
