"""Gaol28's guided first game: who fights it, and how the guide asks for each step."""

from functools import cache

from gaolkit.core import Step
from gaolkit.gaol28 import Warband, new_game
from gaolkit.gaol28.engine.activation import fighter_numbered
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.engine.steps import Activate, Attack, Deploy, Move, Return
from gaolkit.gaol28.panels.board import Board
from gaolkit.gaol28.panels.first_game_script import beats
from gaolkit.panels.learn.script import Instruction, Script


@cache
def script() -> Script:
    return Script(
        start=new_game(
            Warband(None, "hero brawler, skirmisher, hunter, brawler, hunter"),
            Warband(None, "hero skirmisher, brawler, hunter, skirmisher, brawler"),
        ),
        beats=beats(),
        instruction=_instruction,
        opponent="greedy",
        last_words="In a real one, each warband also has a faction with two perks.",
        onward={
            "Take the lessons": "gaol28/lessons.html",
            "Play with the coach": "gaol28/play.html",
        },
        is_discussed=lambda roll: not roll.rule.startswith("g28-wander"),
    )


def _instruction(board: Board, step: Step) -> Instruction:
    state = board.state
    match step:
        case Activate(number):
            fighter = fighter_numbered(state, state.active, number)
            place = state.places[fighter]
            where = "in the Ether, under the board" if place == ETHER else f"on {place}"
            return Instruction(f"Tap your {state.setup.fighters[fighter]} {where}.")
        case Attack(square) if board.aimed == square:
            return Instruction("Take the better chance.", by_button=True, event=f"step:{step}")
        case Attack(square):
            return Instruction(f"Tap the enemy on {square}.")
        case Deploy(_, square) | Move(square) | Return(square):
            return Instruction(f"Tap {square}.")
    return Instruction("Take the Debt.", by_button=True)
