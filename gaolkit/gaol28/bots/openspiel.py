"""Gaol28 as an OpenSpiel game. Importing this module registers it as "gaolkit_gaol28".

It needs the `openspiel` extra. Nothing else in gaolkit imports it.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any

from gaolkit import gaol28
from gaolkit.gaol28.engine import steps
from gaolkit.gaol28.engine.options import BOARD_SIZES, PRINTED, WARBAND_SIZES
from gaolkit.gaol28.engine.tables import ONE_SIZE_UP, WANDER_DIE
from gaolkit.gaol28.engine.warband import SAMPLE_WARBANDS
from gaolkit.kit.bots import check_system
from gaolkit.kit.checks import MalformedInput, shown, whole
from gaolkit.kit.rules import SIDES, Grid, Roll, grid, rolls

try:
    import pyspiel
except ImportError as missing:
    raise ImportError("This needs gaolkit's openspiel extra: pip install open-spiel.") from missing

__all__ = ["NAME", "Gaol28Game", "Gaol28State", "number_of", "step_of"]

NAME = "gaolkit_gaol28"


def _actions(board: Grid, warband_size: int) -> tuple[steps.Step, ...]:
    fighters = range(1, warband_size + 1)
    return (
        *(steps.Deploy(number, square) for number in fighters for square in board.squares),
        *map(steps.Activate, fighters),
        *map(steps.Move, board.squares),
        *map(steps.Return, board.edge),
        *(steps.Attack(square, claim) for square in board.squares for claim in (False, True)),
        *map(steps.TakeRoll, range(1, WANDER_DIE + 1)),
        *steps.Call,
    )


_LARGEST_DIE = max(ONE_SIZE_UP.values())
# The printed game's steps come first, so that they keep their numbers under any options.
_PRINTED_ACTIONS = _actions(PRINTED.board, PRINTED.warband_size)
_ACTIONS = tuple(
    dict.fromkeys(
        chain(_PRINTED_ACTIONS, *(_actions(grid(n), WARBAND_SIZES[-1]) for n in BOARD_SIZES))
    )
)
_ROLLS: tuple[Roll, ...] = (*rolls(_LARGEST_DIE), *rolls(_LARGEST_DIE, _LARGEST_DIE))
_NUMBERS = {step: number for table in (_ACTIONS, _ROLLS) for number, step in enumerate(table)}
_OUTCOMES: dict[object, list[tuple[int, float]]] = {}
"""Kept for each kind of roll, because a tree search asks at every step of every rollout."""

_DEFAULTS: dict[str, Any] = {
    name: option.default for name, option in gaol28.Options.catalogue().items()
}
for _side, _band in zip(("white", "black"), SAMPLE_WARBANDS, strict=True):
    # OpenSpiel keeps the comma for itself.
    _DEFAULTS[_side] = "+".join(map(str, _band.fighters)).lower()
    _DEFAULTS[f"{_side}_faction"] = _band.faction.name.lower()

_TYPE = pyspiel.GameType(
    short_name=NAME,
    long_name="Gaol28",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=len(SIDES),
    min_num_players=len(SIDES),
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=False,
    parameter_specification=_DEFAULTS,
)


def number_of(step: steps.Step) -> int:
    """OpenSpiel's number for a step. Choices and rolls are numbered apart, each from 0."""
    if step not in _NUMBERS:
        raise MalformedInput(f"{shown(step)} is not a step of Gaol28.")
    return _NUMBERS[step]


def step_of(number: int, is_chance: bool = False) -> steps.Step:
    table = _ROLLS if is_chance else _ACTIONS
    return table[whole(number, "An action", 0, len(table) - 1)]


def _warband(given: Mapping[str, Any], side: str, options: gaol28.Options) -> gaol28.Warband:
    warband = gaol28.Warband(given[f"{side}_faction"], given[side].split("+"))
    return warband.fitted(options) if given[side] == _DEFAULTS[side] else warband


class Gaol28Game(pyspiel.Game):  # type: ignore[misc]  # pyspiel has no types
    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        given = {**_DEFAULTS, **(params or {})}
        options = gaol28.Options(**{name: given[name] for name in gaol28.Options.catalogue()})
        white, black = (_warband(given, side, options) for side in ("white", "black"))
        self._start = gaol28.new_game(white, black, options=options)
        # A turn: the activation, its two halves, every bid, and a choice for each wanderer.
        per_turn = 3 + 2 * options.bids + options.warband_size
        info = pyspiel.GameInfo(
            num_distinct_actions=1
            + max(map(number_of, _actions(options.board, options.warband_size))),
            max_chance_outcomes=len(_ROLLS),
            num_players=len(SIDES),
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=len(SIDES) * (options.warband_size + options.turns * per_turn),
        )
        super().__init__(_TYPE, info, dict(params or {}))

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own pickling would restore its half of the game, and not ours."""
        return Gaol28Game, (self.get_parameters(),)

    def new_initial_state(self) -> Gaol28State:
        return Gaol28State(self, self._start)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> _Observer:
        return _Observer(bool(iig_obs_type and iig_obs_type.perfect_recall))


@dataclass(frozen=True)
class _Shared:
    """OpenSpiel clones a state by deep copy, which a frozen position does not need."""

    position: gaol28.State

    def __deepcopy__(self, memo: object) -> _Shared:
        return self


class Gaol28State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel's mutable state, round one of the engine's positions."""

    def __init__(self, game: Gaol28Game, position: gaol28.State) -> None:
        check_system(position, "gaol28")
        super().__init__(game)
        self._shared = _Shared(position)

    @property
    def position(self) -> gaol28.State:
        return self._shared.position

    def current_player(self) -> int:
        if (side := self.position.to_act) is not None:
            return int(side)
        return int(pyspiel.PlayerId.TERMINAL if self.position.is_over else pyspiel.PlayerId.CHANCE)

    def is_terminal(self) -> bool:
        return self.position.is_over

    def returns(self) -> list[float]:
        winner = self.position.winner
        return [0.0 if winner is None else 1.0 if side is winner else -1.0 for side in SIDES]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        position = self.position
        kind = type(position.phase), position.dice()
        if kind not in _OUTCOMES:
            _OUTCOMES[kind] = sorted((_NUMBERS[r], float(p)) for r, p in position.chances().items())
        return list(_OUTCOMES[kind])

    def _legal_actions(self, player: int) -> list[int]:
        return sorted([_NUMBERS[step] for step in self.position.actions()])

    def _apply_action(self, action: int) -> None:
        self._shared = _Shared(self.position.apply(step_of(action, self.position.is_chance)))

    def _action_to_string(self, player: int, action: int) -> str:
        return str(step_of(action, player == pyspiel.PlayerId.CHANCE))

    def __str__(self) -> str:
        return str(self.position)


class _Observer:
    """Nothing is hidden, so a player sees the position, or with perfect recall the whole game."""

    def __init__(self, perfect_recall: bool) -> None:
        self._perfect_recall = perfect_recall
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: Gaol28State, player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: Gaol28State, player: int) -> str:
        return str(state.history_str() if self._perfect_recall else state)


pyspiel.register_game(_TYPE, Gaol28Game)
