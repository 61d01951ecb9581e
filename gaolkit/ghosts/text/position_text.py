"""A position as text."""

from gaolkit.ghosts.engine.kit import in_order
from gaolkit.ghosts.engine.options import COVERS
from gaolkit.ghosts.engine.position import Position
from gaolkit.ghosts.engine.stacks import stack_text
from gaolkit.ghosts.text.phase_text import phase_text
from gaolkit.kit.rules import SIDES, Square
from gaolkit.kit.text import diagram, position_lines, quoted, turn_text

TITLE = "Commanding Ghosts"


def position_text(state: Position) -> str:
    setup = state.setup
    lines = diagram(setup.board, diagram_marks(state))
    for side in SIDES:
        lines.append(f"{side}:{quoted(setup.army(side).name)}")
        for number, (letter, t) in enumerate(setup.army(side).letters.items(), 1):
            values = f"{t.count} {t.role} FP{t.fire_power} KR{t.kill_rate} MB{t.melee_bonus:+}"
            values += "".join(f" {item}" for item in in_order(t.kit))
            lines.append(f"  {side} {number}: {letter} = {values}{quoted(t.name)}")
        lines += [f"  {side} {square}: {stack_text(stack)}" for square, stack in state.placed[side]]
    fields = {
        **{kind.title(): " ".join(s for s, k in setup.cover if k == kind) for kind in COVERS},
        "Turn": turn_text(state.turn_number, state.active, state.first),
        "Actions": state.actions_left or None,
        "Unfought": " ".join(state.unfought),
        "Now": phase_text(state.phase),
        "Options": setup.options,
    }
    return position_lines(TITLE, lines, fields)


def diagram_marks(state: Position) -> dict[Square, str]:
    marks: dict[Square, str] = {}
    for side in SIDES:
        for square, stack in state.placed[side]:
            marks[square] = f"{marks.get(square, '')}{str(side)[0]}{len(stack)}"
    return marks
