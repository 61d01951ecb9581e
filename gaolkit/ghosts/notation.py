"""Reading a position from its text."""

import re

from gaolkit.ghosts.engine.army import Army, Troop
from gaolkit.ghosts.engine.command import CHOOSING
from gaolkit.ghosts.engine.options import COVERS, Options
from gaolkit.ghosts.engine.setup import Setup, ground
from gaolkit.ghosts.engine.stacks import holds, parse_stack, rested
from gaolkit.ghosts.engine.tables import DIE
from gaolkit.ghosts.state import State
from gaolkit.ghosts.text.phase_text import parse_phase
from gaolkit.ghosts.text.position_text import TITLE, diagram_marks
from gaolkit.kit.checks import MalformedInput, shown, whole
from gaolkit.kit.rules import SIDES, Side, turns_finished
from gaolkit.kit.text import PositionText, unquoted

_TROOP = re.compile(r"([A-Z])\s*=\s*(\S+)\s+(\S+)\s+FP\s*(\S+)\s+KR\s*(\S+)\s+MB\s*(\S+)(.*)", re.I)


def parse_position(text: str) -> State:
    """Read what `str(state)` writes. Figures of an army that stand nowhere are dead."""
    fields = PositionText(text, TITLE)
    cover = [(square, kind) for kind in COVERS for square in fields.take(kind, "").lower().split()]
    if len(dict(cover)) < len(cover):
        raise MalformedInput("A square is given cover twice.")
    white, black = (_army(fields, side) for side in SIDES)
    options = Options.parse(fields.take("Options", ""))
    setup = Setup(white, black, options, ground(dict(cover), options.board))
    number, active, first = fields.take_turn()
    played = turns_finished(number, active, first, options.turns)
    actions = whole(fields.take("Actions", "0"), "Actions", 0, DIE)
    unfought = tuple(sorted({*map(setup.board.square, fields.take("Unfought", "").split())}))
    state = State(setup, ((), ()), played, first, actions, unfought, CHOOSING)
    for side in SIDES:
        stacks = {s: parse_stack(fields.take(f"{side} {s}", "")) for s in setup.board.squares}
        state = state._with_stacks(side, stacks)
        if not holds(setup.muster(side), rested(state.figures(side))):
            raise MalformedInput(f"{side} has figures on the board that are not in its army.")
        setup.check_activations(side, state.figures(side))
    drawn, meant = fields.take_diagram(setup.board), diagram_marks(state)
    for square in setup.board.squares:
        if drawn.get(square, ".").upper() != (mark := meant.get(square, ".")):
            raise MalformedInput(f"To agree with the stacks, the diagram needs {mark} on {square}.")
    state = parse_phase(fields.take("Now"), state)
    fields.finish()
    return state


def _army(fields: PositionText, side: Side) -> Army:
    stray, name = unquoted(fields.take(str(side)))
    if stray:
        raise MalformedInput(f"Put the name of {side}'s army in double quotes.")
    letters, troops = [], []
    for words, troop_name in fields.take_numbered(f"{side} "):
        if not (found := _TROOP.fullmatch(words)):
            raise MalformedInput(f"Write a troop as 'R = 9 trooper FP1 KR1 MB+0': {shown(words)}.")
        letters.append(found[1].upper())
        troops.append(Troop(troop_name, *found.groups()[1:]))
    army = Army(name, troops)
    if letters != list(army.letters):
        raise MalformedInput(f"{side}'s troops take the letters {' '.join(army.letters)}.")
    return army
