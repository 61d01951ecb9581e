"""Reading a position from its text."""

from gaolkit.gaol28.engine.factions import Faction, faction_named
from gaolkit.gaol28.engine.options import PRINTED, Options
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.gaol28.engine.warband import Fighter, Warband
from gaolkit.gaol28.starts import set_position
from gaolkit.gaol28.state import State
from gaolkit.gaol28.text.phase_text import parse_phase
from gaolkit.gaol28.text.position_text import TITLE
from gaolkit.kit.checks import MalformedInput, one_of
from gaolkit.kit.rules import SIDES, Side
from gaolkit.kit.text import PositionText, quoted, unquoted


def parse_position(text: str) -> State:
    """Read what `str(state)` writes. A fighter missing from the diagram is off the board."""
    fields = PositionText(text, TITLE)
    options = Options.parse(fields.take("Options", ""))
    white, black = (_warband(fields, side, options) for side in SIDES)
    setup = Setup(white, black, options)
    tags = {setup.tag(fighter).lower(): fighter for fighter in range(len(setup.fighters))}
    places = [ETHER] * len(tags)
    for square, mark in fields.take_diagram(setup.board).items():
        fighter = one_of(mark, "a fighter in this position", tags)
        if places[fighter] != ETHER:
            raise MalformedInput(f"{mark} is on both {places[fighter]} and {square}.")
        places[fighter] = square
    number, to_play, first = fields.take_turn("1 of White, White first")
    state = set_position(setup, places, fields.take("Debts", "0 0").split(), number, to_play, first)
    state = parse_phase(fields.take("Now", "choosing"), state)
    fields.finish()
    return state


def parse_faction(text: str, options: Options = PRINTED) -> Faction:
    words, name = unquoted(text)
    if words.lower().split()[:1] == ["perks"]:
        return Faction(name, words.split()[1:])
    return faction_named(words + quoted(name), options)


def _warband(fields: PositionText, side: Side, options: Options) -> Warband:
    faction = parse_faction(fields.take(str(side)), options)
    members = fields.take_numbered(str(side)[0])
    return Warband(faction, [Fighter(kind, name=name) for kind, name in members])
