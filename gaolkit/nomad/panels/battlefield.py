"""A position on the map: its counters, the room in each hex and where a tap may go."""

import htpy as h

from gaolkit.nomad import Fate, Result, State
from gaolkit.nomad.engine.fates import Stage
from gaolkit.nomad.engine.ground import HERE
from gaolkit.nomad.engine.steps import Carry, Retreat
from gaolkit.nomad.panels.counters import counter
from gaolkit.nomad.panels.hexmap import FLOWER, Counter, Tile, hex_map

_SIGNS = {
    Fate.DISRUPTED: Result.DISRUPT,
    Fate.ASKED: Result.RETREAT,
    Fate.RETREATING: Result.RETREAT,
}


def battlefield(state: State, live: bool = True) -> h.Element:
    combat = state.combat
    steps = state.actions() if state.decisions else ()
    legal = {step.way for step in steps if isinstance(step, Retreat | Carry)}
    held = state.in_hand if state.stage is not Stage.REFUSING else None

    def standing(index: int) -> Counter:
        fate = state.fates[index]
        sign = _SIGNS.get(fate) if state.decisions else state.selected[index]
        style = "held" if index == held else "disrupted" if fate is Fate.DISRUPTED else ""
        art = counter(state.units[index], combat.spirit, sign)
        return Counter(f"unit {index}", art, combat.names[index], style)

    def tile(place: str) -> Tile:
        counters = list(map(standing, state.standing_in(place)))
        if place == HERE:
            return Tile(place, combat.here, counters)
        ground, room, note = combat.hexes[place], state.room(place), ""
        if state.options.stacking_limit and not ground.closed:
            note = f"room for {room}" if room else "full"
        style, meaning = ("legal", "open") if place in legal else ("", "")
        return Tile(place, ground, counters, style, note, meaning)

    return hex_map({at: tile(place) for place, at in FLOWER.items()}, "The combat", live)
