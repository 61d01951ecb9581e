"""What a panel holds, cut into pieces that can be compared with another panel's."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import is_dataclass
from itertools import accumulate
from typing import Any, TypeAlias

from gaolkit.core import Game, Step
from gaolkit.core.fields import hints
from gaolkit.core.rules.options import BaseOptions

Contents: TypeAlias = dict[Hashable, float]
"""Each piece with its weight. One choice, one row or one setting weighs 1."""

MUCH = 5
"""A change of this weight replaces something, where a smaller one only edits it."""

_OPTION = "a rule option"


def contents_of(values: Mapping[str, Any]) -> Contents:
    seen: Counter[Hashable] = Counter()
    pieces: Contents = {}
    for name, value in values.items():
        for piece in _pieces(name, value):
            seen[piece] += 1
            pieces[piece, seen[piece]] = 1
    return pieces


def _pieces(path: str, value: Any) -> Iterator[Any]:
    if isinstance(value, BaseOptions):
        yield from (
            (_OPTION, type(value), change) for change in (*value.changes().items(), *value.own)
        )
    elif type(value) is tuple:
        yield from ((path, row) for row in value)
    elif is_dataclass(value) or isinstance(value, tuple):
        for name in hints(type(value)):
            yield from _pieces(f"{path}.{name}", getattr(value, name))
    elif value is not None and not isinstance(value, bool):  # a switch is one tap from what it was
        yield path, value


def game_contents(
    game: Game[Any], opening: str, weight: Callable[[Any, Step], float], is_replay: bool
) -> Contents:
    """A piece for each step, which another game has only if it got there in the same way."""
    weights, given = list(map(weight, game.states, game.steps)), opening.split()
    if list(map(str, game.steps[: len(given)])) == given:
        weights[: len(given)] = [0] * len(given)
    if any(weights) and (is_replay or game.state.is_over):
        weights[-1] = MUCH  # to lose the end of either is more than a move taken back
    marks = accumulate(map(str, game.steps), lambda *way: hash(way), initial=hash(game.start))
    return dict(zip(marks, [0, *weights], strict=True))


def without_options(contents: Contents) -> Contents:
    def is_option(key: Hashable) -> bool:
        return isinstance(key, tuple) and isinstance(key[0], tuple) and key[0][0] == _OPTION

    return {key: weight for key, weight in contents.items() if not is_option(key)}


def missing(old: Contents, *others: Contents) -> float:
    """The weight of all in `old` that none of the others has."""
    return sum(weight for piece, weight in old.items() if not any(piece in o for o in others))
