"""Figures, stacks and cover as pictures."""

from collections import Counter
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from gaolkit.ghosts import Options, Role, State, Troop
from gaolkit.ghosts.engine.kit import in_order
from gaolkit.ghosts.engine.setup import Setup, times
from gaolkit.ghosts.engine.stacks import Figure, Stack, used
from gaolkit.kit.boards import board_key, drawings, token
from gaolkit.kit.rules import Side
from gaolkit.kit.text import counted, signed

_PATHS = drawings(__file__)
_LAYERS_FROM = (2, 8, 20)
_FLAGGED = {Role.BANNER, Role.MUSICIAN}


def _use_in_words(setup: Setup, side: Side, stack: Stack) -> str:
    if not (fresh := setup.ready(side, stack)):
        return "spent"
    return f"activated {times(count)}" if (count := min(map(used, fresh))) else ""


def troop_token(troop: Troop, side: Side, letter: str = "") -> Markup:
    return token(side, _PATHS[troop.role], letter, troop.role is Role.LEADER)


def figure_token(setup: Setup, side: Side, figure: Figure) -> Markup:
    """Its letter is shown only if the army has other kinds with the same silhouette."""
    troop = setup.troop(side, figure)
    alike = sum(other.role is troop.role for other in setup.army(side).troops)
    return troop_token(troop, side, figure[0] if alike > 1 else "")


def figure_name(setup: Setup, side: Side, figure: Figure) -> str:
    return ", ".join(
        filter(None, (setup.troop_name(side, figure), _use_in_words(setup, side, (figure,))))
    )


def values(troop: Troop) -> str:
    stats = f"Fire {troop.fire_power} · Kill {troop.kill_rate} · Melee {signed(troop.melee_bonus)}"
    return " · ".join([stats, *in_order(troop.kit)])


def kinds(setup: Setup, side: Side, stack: Stack) -> dict[Figure, int]:
    """How many of each figure a stack holds, in the army's own order."""
    order = list(setup.army(side).letters)
    return dict(sorted(Counter(stack).items(), key=lambda item: order.index(item[0][0])))


def stack_label(state: State, side: Side, stack: Stack) -> str:
    leaders = state.setup.leaders(side, stack)
    parts = [
        counted(len(stack), f"{side} figure"),
        leaders and f"with {counted(leaders, 'leader')}",
        _use_in_words(state.setup, side, stack),
    ]
    return ", ".join(part for part in parts if part)


def stack_art(state: State, side: Side, stack: Stack) -> Markup:
    roles = {state.setup.troop(side, figure).role for figure in set(stack)}
    flagged = bool(roles & _FLAGGED)
    spent = not state.setup.ready(side, stack)
    return _pile(side, len(stack), Role.LEADER in roles, flagged, min(map(used, stack)), spent)


@lru_cache(maxsize=1024)
def _pile(
    side: Side, heads: int, led: bool, flagged: bool, activations: int, spent: bool = False
) -> Markup:
    layers = sum(heads >= least for least in _LAYERS_FROM)
    marks = [
        flagged and h.path(".pennant", d=_PATHS["pennant"]),
        (h.circle(".pip", cx=str(36 - 8 * n), cy="36", r="3.6") for n in range(activations)),
    ]
    return Markup(
        h.span(class_=["pile", spent and "worn-out", heads > 99 and "host"])[
            (h.span(style=f"--layer:{n}")[token(side)] for n in range(layers, 0, -1)),
            h.span[token(side, "", str(heads), led)],
            h.svg(viewBox="0 0 40 40", aria_hidden="true")[marks],
        ]
    )


@lru_cache
def cover_art(kind: str) -> Markup:
    picture = h.svg(f".ghost-cover.{kind}", viewBox="0 0 40 40", aria_hidden="true")
    return Markup(picture[h.path(d=_PATHS[kind])])


def cover_label(kind: str, options: Options) -> str:
    return f"{kind} cover, saves on {options.saves[kind]}+"


def field_key(state: State) -> Markup:
    """What the marks on the board mean, for those that are there."""
    setup = state.setup
    roles = {troop.role for side in Side for troop in setup.army(side).troops}
    marks = {"leader": _pile(Side.WHITE, 1, True, False, 0)}
    if roles & _FLAGGED:
        marks["banner or musician"] = _pile(Side.WHITE, 1, False, True, 0)
    if any(map(used, state.figures(state.active))):
        marks["a dot for each activation"] = _pile(Side.WHITE, 1, False, False, 1)
    marks |= {
        f"{kind} cover, {save}+": cover_art(kind)
        for kind, save in state.options.saves.items()
        if kind in dict(setup.cover).values()
    }
    return _key(*((art, words) for words, art in marks.items()))


@lru_cache
def _key(*entries: tuple[Markup, str]) -> Markup:
    return Markup(board_key(*entries))
