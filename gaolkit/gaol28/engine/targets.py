"""Whom a fighter may attack: g28-range, g28-closest."""

from gaolkit.gaol28.engine.factions import Perk
from gaolkit.gaol28.engine.position import Position
from gaolkit.kit.rules import OTHER, IllegalStep, Square
from gaolkit.kit.text import counted, with_article

_ANY_TARGET = Perk.ANY_TARGET


def targets(state: Position, fighter: int) -> list[int]:
    setup, places = state.setup, state.places
    side = setup.side_of[fighter]
    distance = setup.board.distance[places[fighter]]
    reach = setup.range_of[fighter]
    in_range = [e for e in setup.members[OTHER[side]] if distance.get(places[e], 99) <= reach]
    if len(in_range) < 2 or _ANY_TARGET in setup.factions[side].perks:
        return in_range
    nearest = min([distance[places[enemy]] for enemy in in_range])
    return [enemy for enemy in in_range if distance[places[enemy]] == nearest]


def can_reach(state: Position, fighter: int, square: Square) -> bool:
    """Whether a fighter on the board has a square in range, from where it is or after a move."""
    board, here = state.setup.board, state.places[fighter]
    stands = [here, *board.around[here].difference(state.places)]
    return min(board.distance[square][stand] for stand in stands) <= state.setup.range_of[fighter]


def target_on(state: Position, fighter: int, square: Square) -> int:
    """The enemy on `square`, if the fighter may attack it."""
    setup, places = state.setup, state.places
    allowed = targets(state, fighter)
    for target in allowed:
        if places[target] == square:
            return target
    if square not in setup.board.xy or square not in places:
        raise IllegalStep("g28-range", f"There is nobody on {square} to attack.")
    if setup.side_of[places.index(square)] is setup.side_of[fighter]:
        raise IllegalStep("g28-closest", "Only an enemy can be attacked.")
    away, attacker = setup.board.distance[places[fighter]][square], setup.fighters[fighter]
    if away > setup.range_of[fighter]:
        reach = counted(setup.range_of[fighter], "square")
        kind = with_article(attacker.type.capitalize(), "A")
        reason = f"{kind} reaches {reach}, and {square} is {away} away."
        raise IllegalStep("g28-range", reason)
    reason = f"The enemy on {places[allowed[0]]} is nearer than the one on {square}."
    raise IllegalStep("g28-closest", reason)
