"""Gaol28's fighters as pictures, on the board and in the tray by each side of it."""

from collections.abc import Container

import htpy as h
from markupsafe import Markup

from gaolkit.gaol28 import Fighter, FighterType, Options, State
from gaolkit.gaol28.engine.deployment import Deploying, RollingOff
from gaolkit.gaol28.engine.factions import NO_FACTION, factions_under
from gaolkit.gaol28.engine.phase import ETHER, RESERVE
from gaolkit.gaol28.engine.turns import turn_number
from gaolkit.kit.boards import Piece, board_key, drawings, token
from gaolkit.kit.controls import button
from gaolkit.kit.rules import WHITE, Side, Step
from gaolkit.kit.text import counted
from gaolkit.kit.warbands import Activate

_GLYPHS = drawings(__file__)


def type_choices(options: Options) -> dict[str, str]:
    return {kind: kind.capitalize() for kind in options.types}


def faction_choices(options: Options) -> dict[str | None, str]:
    return {None: "None"} | {key: each.name for key, each in factions_under(options).items()}


def figure(fighter: Fighter, side: Side, number: int | str = "") -> Markup:
    """An edition's own type has two letters of its name in place of a silhouette."""
    first, _, second = fighter.type.partition(" ")
    letters = (first[0] + second[0]).upper() if second else first[:2].capitalize()
    return token(side, _GLYPHS.get(fighter.type, letters[:2]), str(number), fighter.hero)


def figure_of(state: State, fighter: int) -> Markup:
    setup = state.setup
    return figure(setup.fighters[fighter], setup.side_of[fighter], setup.number(fighter))


def full_name(state: State, fighter: int) -> str:
    """A name that still tells a screen reader the side and the type."""
    setup = state.setup
    known_as = f"{setup.side_of[fighter]}'s {setup.fighters[fighter]} {setup.number(fighter)}"
    return ", ".join(filter(None, (setup.fighters[fighter].name, known_as)))


def pieces(
    state: State, draggable: Container[int] = (), wandering: Container[int] = ()
) -> list[Piece]:
    return [
        Piece(
            state.setup.tag(fighter),
            place,
            figure_of(state, fighter),
            full_name(state, fighter) + (", will wander" if fighter in wandering else ""),
            "wanders" if fighter in wandering else "",
            fighter in draggable,
        )
        for fighter, place in enumerate(state.places)
        if place in state.setup.board.xy
    ]


def wander_key() -> h.Element:
    mark = h.span(".wanders-key", aria_hidden="true")
    return h.p(".small")[mark, " wanders if the turn ends like this"]


def type_key(options: Options) -> h.Element:
    """Says which picture is which, for a game's first turns."""
    plain, hero = map(Fighter, options.types), Fighter(FighterType.BRAWLER, hero=True)
    rows = [(f, str(f), f"D{f.die(options)}, range {f.reach(options)}") for f in plain]
    rows.append((hero, "Hero", f"a larger die, and scores {hero.worth(options)}"))
    return board_key(*((figure(f, WHITE), (h.b[name], " ", facts)) for f, name, facts in rows))


def tray(
    state: State, side: Side, picked: int | None, live: bool, advised: Container[Step] = ()
) -> h.Element:
    faction = state.setup.factions[side]
    playing = not isinstance(state.phase, Deploying | RollingOff)
    on_turn = playing and state.active is side and state.turn < 2 * state.options.turns
    facts = [
        f"turn {turn_number(state)} of {state.options.turns}" if on_turn else "",
        f"score {state.score(side)}",
        counted(state.debts[side], "Debt"),
    ]
    return h.div(class_=["tray", on_turn and "on-turn"], data_key=str(side))[
        h.p[
            h.b[str(side), faction != NO_FACTION and f" · {faction.name}"],
            h.span[" · ".join(filter(None, facts)) if playing else ""],
        ],
        _off_board(state, side, picked, live, advised),
    ]


def _off_board(
    state: State, side: Side, picked: int | None, live: bool, advised: Container[Step]
) -> h.Node:
    place = RESERVE if RESERVE in state.places else ETHER
    title, where = ("Ether", "in the Ether") if place == ETHER else ("To place", "to be placed")

    def shown(fighter: int) -> h.Node:
        art, label = figure_of(state, fighter), f"{full_name(state, fighter)}, {where}"
        if not live:
            return h.span(role="img", aria_label=label)[art]
        ringed = side is state.to_act and Activate(state.setup.number(fighter)) in advised
        style = "pointed" if ringed else ""
        return button(art, f"fighter:{fighter}", style, label=label, pressed=fighter == picked)

    waiting = [shown(f) for f in state.setup.members[side] if state.places[f] == place]
    return h.div(class_=["off-board", place])[h.span(".off-title")[title], waiting]
