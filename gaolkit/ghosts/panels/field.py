"""The battlefield: stacks, cover, marked squares, and a strip for each side."""

from collections.abc import Container, Mapping
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from gaolkit.ghosts import State
from gaolkit.ghosts.engine.deployment import Deploying, RollingOff
from gaolkit.ghosts.engine.melees import FallingBack
from gaolkit.ghosts.engine.orders import Ordering
from gaolkit.ghosts.engine.steps import Go
from gaolkit.ghosts.panels.figures import cover_art, cover_label, stack_art, stack_label
from gaolkit.kit.boards import Cell, Piece, overlaid, squares
from gaolkit.kit.rules import BLACK, SIDES, WHITE, Game, Side, Square
from gaolkit.kit.text import counted


def field(
    game: Game[State], marks: Mapping[Square, Cell], movable: Container[Square], live: bool = True
) -> h.Node:
    state = game.state
    contested, keys = state.contested(), _keys(game)
    cover = {
        square: Cell(label=cover_label(kind, state.options), art=cover_art(kind))
        for square, kind in state.setup.cover
    }
    pieces = [
        Piece(
            keys.get((side, square), f"{side} {square}"),
            square,
            stack_art(state, side, stack),
            stack_label(state, side, stack),
            f"locked-{str(side).lower()}" if square in contested else "",
            square in movable,
        )
        for side in (state.active, state.active.other)  # a drag takes a square's first piece
        for square, stack in state.placed[side]
    ]
    return h.div(".ghost-field")[
        _tray(state, BLACK),
        squares(state.setup.board, overlaid(cover, marks), pieces, label="Battlefield", live=live),
        _tray(state, WHITE),
    ]


def _keys(game: Game[State]) -> dict[tuple[Side, Square], str]:
    """Names that follow whole stacks about, so that they slide."""
    keys = {(side, s): f"{side} {s}" for side in SIDES for s in game.start.stacks(side)}
    for number, (state, step) in enumerate(zip(game.states, game.steps, strict=False)):
        side = state.to_act
        if isinstance(step, Go) and side is not None and not state.stack(side, step.square):
            source = state.phase.square if isinstance(state.phase, Ordering | FallingBack) else ""
            whole = (side, source) in keys and not game.states[number + 1].stack(side, source)
            keys[side, step.square] = keys.pop((side, source)) if whole else f"step {number}"
    return keys


def _tray(state: State, side: Side) -> Markup:
    name, playing = state.setup.army(side).name, not isinstance(state.phase, Deploying | RollingOff)
    on_turn = playing and state.active is side and not state.is_over
    facts = [
        counted(len(state.figures(side)), "figure"),
        counted(state.leaders(side), "leader"),
        f"size {state.score(side)}",
    ]
    if not playing:
        facts = [f"{len(state.figures(side))} of {state.setup.army(side).figures} deployed"]
    left = state.actions_left + isinstance(state.phase, Ordering)
    turn = f"turn {state.turn_number} of {state.options.turns}" if on_turn else ""
    return _strip(side, name, " · ".join(facts), turn, left if on_turn else 0)


@lru_cache(maxsize=512)
def _strip(side: Side, name: str, facts: str, turn: str, left: int) -> Markup:
    actions = f"{counted(left, 'action')} left"
    pips = h.b(role="img", aria_label=actions, title=actions)[(h.i for _ in range(left))]
    return Markup(
        h.div(class_=["tray", turn and "on-turn"], data_key=str(side))[
            h.p[h.b[str(side), name and f" · {name}"], h.span[facts]],
            turn and h.p(".turn")[h.span[turn], pips],
        ]
    )
