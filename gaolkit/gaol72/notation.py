"""Reading a position from its text."""

from gaolkit.gaol72.engine.options import Options
from gaolkit.gaol72.engine.phase import FLED, RESERVE, SLAIN
from gaolkit.gaol72.engine.setup import Setup
from gaolkit.gaol72.engine.warband import Mini, Warband, parse_mini
from gaolkit.gaol72.starts import set_out, terrain_of
from gaolkit.gaol72.state import State
from gaolkit.gaol72.text.phase_text import is_before_play, parse_phase
from gaolkit.gaol72.text.position_text import TITLE
from gaolkit.kit.checks import MalformedInput, shown, whole
from gaolkit.kit.rules import SIDES, Side
from gaolkit.kit.text import PositionText, unquoted


def parse_position(text: str) -> State:
    """Read what `str(state)` writes.

    A mini that is neither in the diagram nor listed as fled is slain, or is still to be deployed.
    """
    fields = PositionText(text, TITLE)
    white, black = (_warband(fields, side) for side in SIDES)
    setup = Setup(white, black, Options.parse(fields.take("Options", "")))
    now = fields.take("Now", "")
    marks = fields.take_diagram(setup.board)
    goals, blocks = ([s for s in marks if marks[s].endswith(sign)] for sign in "*#")
    terrain = terrain_of(goals, blocks, setup.board)
    found = [(square, mark[:-1] if terrain.on(square) else mark) for square, mark in marks.items()]
    found += [(FLED, tag) for tag in fields.take("Fled", "").split()]
    placed: dict[int, str] = {}
    for place, tag in found:
        if tag and placed.setdefault(mini := setup.find(tag), place) != place:
            raise MalformedInput(f"{shown(tag)} is in two places: {placed[mini]} and {place}.")
    missing = RESERVE if is_before_play(now) else SLAIN
    state = set_out(
        setup,
        terrain,
        [placed.get(mini, missing) for mini in range(len(setup.minis))],
        whole(fields.take("Round", "1"), "The round", 1, setup.options.rounds),
        map(setup.find, fields.take("Acted", "").split()),
    )
    for side in SIDES:
        state = with_left(state, side, fields.take(f"Left by {side}", "").split())
    state = parse_phase(now, state)
    fields.finish()
    return state


def with_left(state: State, side: Side, names: list[str]) -> State:
    """Note the empty objectives that `side` was the last to stand on."""
    squares = frozenset(map(state.setup.board.square, names))
    free = state.terrain.objectives.difference(*state.claims)
    for square in sorted(squares - free):
        raise MalformedInput(f"{side} cannot have left {square}: it is not an unclaimed objective.")
    return state._replace(claims=side.pair(state.claims[side] | squares, state.claims[side.other]))


def _warband(fields: PositionText, side: Side) -> Warband:
    words, name = unquoted(fields.take(str(side), ""))
    minis = []
    for stats, called in fields.take_numbered(str(side)[0]):
        mini = parse_mini(stats)
        minis.append(Mini(mini.attack, mini.speed, called or mini.name))
    return Warband(f"{words} {name}".strip() if words else name, minis)
