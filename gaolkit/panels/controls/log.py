"""What has happened in a game, each line with its dice and its rule."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import htpy as h
from markupsafe import Markup

from gaolkit.core import Game, GameState, Line, Step
from gaolkit.panels.controls.dice import die_picture
from gaolkit.panels.text.statements import cite

_MOST_DICE = 24


def lines_since(game: Game[Any], start: int) -> list[Line]:
    history = zip(game.states[start:], game.steps[start:], strict=False)
    return [line for state, step in history for line in _narrated(state, step)]


def last_seen(game: Game[Any], latest: int, is_choice: Callable[[Any], bool]) -> int:
    """Where the player who now has the game last chose. `latest` is anybody's last choice."""
    states, chooser = game.states, game.states[latest].to_act
    player = chooser.other if game.state.is_over and chooser is not None else game.state.to_act
    if player is None or player is chooser:
        return latest
    theirs = (n for n in reversed(range(latest)) if states[n].to_act is player)
    return next((n for n in theirs if is_choice(states[n])), 0)


def log(lines: Sequence[Line], label: str) -> h.Node:
    return h.ol(".log", aria_label=label)[Markup("".join(map(_entry, lines)))] if lines else None


@lru_cache(maxsize=4096)
def _narrated(state: GameState, step: Step) -> Sequence[Line]:
    return state.narrate(step)


@lru_cache(maxsize=4096)
def _entry(line: Line) -> Markup:
    dice = [die_picture(*rolled) for rolled in line.dice[:_MOST_DICE]]
    more = len(line.dice) > _MOST_DICE and "…"
    return Markup(h.li[dice and h.span(".dice")[dice, more], line.text, " ", cite(line.rule)])
