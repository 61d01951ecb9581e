"""A position as text."""

from gaolkit.gaol28.engine.factions import FACTIONS, NO_FACTION, Faction, Perk
from gaolkit.gaol28.engine.position import Position
from gaolkit.gaol28.engine.turns import turn_number
from gaolkit.gaol28.text.phase_text import phase_text
from gaolkit.kit.rules import SIDES
from gaolkit.kit.text import diagram, position_lines, quoted, turn_text

TITLE = "Gaol28"


def position_text(state: Position) -> str:
    setup = state.setup
    marks = {place: setup.tag(f) for f, place in enumerate(state.places) if place in setup.board.xy}
    lines = diagram(setup.board, marks)
    for side in SIDES:
        lines.append(f"{side}: {faction_text(setup.factions[side])}")
        for index in setup.members[side]:
            fighter = setup.fighters[index]
            lines.append(f"  {setup.tag(index)}: {fighter}{quoted(fighter.name)}")
    fields = {
        "Debts": f"{state.debts[0]} {state.debts[1]}",
        "Turn": turn_text(turn_number(state), state.active, state.first),
        "Now": phase_text(state),
        "Options": setup.options,
    }
    return position_lines(TITLE, lines, fields)


def faction_text(faction: Faction) -> str:
    if faction == NO_FACTION or faction in FACTIONS.values():
        return faction.name
    perks = [perk.value for perk in Perk if perk in faction.perks]
    return " ".join(["perks", *perks]) + quoted(faction.name)
