"""A position as text. In the diagram `*` is an objective and `#` an obstruction."""

from gaolkit.gaol72.engine.phase import FLED
from gaolkit.gaol72.engine.position import Position
from gaolkit.gaol72.text.phase_text import phase_text
from gaolkit.kit.rules import SIDES
from gaolkit.kit.text import diagram, position_lines, quoted

TITLE = "Gaol72"
_SIGNS = {"objective": "*", "obstruction": "#", "": ""}


def position_text(state: Position) -> str:
    setup = state.setup
    tags = {place: setup.tag(mini) for mini, place in enumerate(state.places)}
    marks = {s: tags.get(s, "") + _SIGNS[state.terrain.on(s)] for s in setup.board.squares}
    lines = diagram(setup.board, {square: mark for square, mark in marks.items() if mark})
    for side, band in zip(SIDES, (setup.white, setup.black), strict=True):
        lines.append(f"{side}:{quoted(band.name)}")
        for index, mini in zip(setup.members[side], band.minis, strict=True):
            lines.append(f"  {setup.tag(index)}: {mini.stats}{quoted(mini.name)}")
    lists = {
        "Fled": [setup.tag(mini) for mini, place in enumerate(state.places) if place == FLED],
        **{f"Left by {side}": sorted(state.claims[side] - set(state.places)) for side in SIDES},
        "Round": [str(state.round)],
        "Acted": [setup.tag(mini) for mini in sorted(state.acted)],
    }
    fields = {key: " ".join(words) for key, words in lists.items()}
    return position_lines(
        TITLE, lines, {**fields, "Now": phase_text(state), "Options": setup.options}
    )
