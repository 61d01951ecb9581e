"""The worst that the enemy can do to one mini in the rest of a round, if its own side stands still.

Enemies block each other, slay the mini's allies to make it run, and die of parries. So this is a
search over their activations, cut short wherever a line cannot beat one that is known.
"""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import prod
from typing import NamedTuple, TypeAlias

from gaolkit.gaol72.engine.activation import ATTACKED, FRESH, Acting
from gaolkit.gaol72.engine.position import Position
from gaolkit.gaol72.engine.speed_steps import actor
from gaolkit.gaol72.engine.steps import Attack
from gaolkit.kit.checks import MalformedInput, TooLarge
from gaolkit.kit.rules import Distribution, Square
from gaolkit.kit.warbands import Activate, Move, Threat, worst_of_each

_Places: TypeAlias = tuple[str, ...]
_Waiting: TypeAlias = frozenset[int]
_AWAY = ""
"""The place of a mini that is gone, or that has acted and is in nobody's way."""
_NONE = Fraction(0)


class Death(NamedTuple):
    mini: int
    is_brutal: bool


Deaths: TypeAlias = Callable[[int, int, bool], Distribution[Death | None]]
"""Who dies when one mini attacks another, adjacent or not."""


class _Approach(NamedTuple):
    risk: Fraction
    """The chance that this attack alone loses the mini."""
    stand: Square
    target: int
    is_adjacent: bool


class RestOfRound:
    def __init__(self, state: Position, mini: int, deaths: Deaths, flight: Fraction) -> None:
        if actor(state) is not None and not isinstance(state.phase, Acting):
            raise MalformedInput("Finish this attack's rolls first. `pending` gives their odds.")
        self._state, self._mini, self._flight = state, mini, flight
        self._setup, self._board = state.setup, state.setup.board
        self._deaths, self._risk = cache(deaths), cache(self._risk_of)
        side = self._setup.side_of[mini]
        self._friends, enemies = state.on_board(side), state.on_board(side.other)
        self._stages = {e: FRESH for e in enemies if e not in state.acted and not state.is_over}
        if isinstance(state.phase, Acting) and state.phase.mini in enemies:
            self._stages[state.phase.mini] = state.phase.stage
        unblocked = tuple(p if m in self._friends else _AWAY for m, p in enumerate(state.places))
        self._most = {
            e: max((line.risk for line in self._lines(unblocked, e, True)), default=_NONE)
            for e in self._stages
        }
        self._known: dict[tuple[_Places, _Waiting], Fraction] = {}
        self._effort = 0

    def threats(self) -> tuple[Threat, ...]:
        """Each enemy's worst attack, on the board as it stands."""
        places = self._state.places
        return worst_of_each(
            self._threat(e, line) for e in self._stages for line in self._lines(places, e)
        )

    def chance(self, effort: int) -> Fraction:
        """The chance that the mini is slain or runs. It looks at `effort` positions at most."""
        self._effort = effort
        return self._value(self._state.places, frozenset(self._stages))

    # What an enemy can do.

    def _free(self, places: _Places, square: Square) -> list[Square]:
        blocked = self._state.terrain.obstructions
        return [s for s in self._board.neighbours[square] if s not in places and s not in blocked]

    def _lines(self, places: _Places, enemy: int, anywhere: bool = False) -> Iterator[_Approach]:
        here, stage = self._state.places[enemy], self._stages[enemy]
        moves = self._free(() if anywhere else places, here) if stage is FRESH else []
        for stand in [here, *moves] if stage is not ATTACKED else []:
            for target in self._friends:
                away = self._board.distance[stand].get(places[target], 0)
                if 0 < away <= self._setup.minis[enemy].attack:
                    yield _Approach(self._risk(enemy, target, away == 1), stand, target, away == 1)

    def _risk_of(self, enemy: int, target: int, is_adjacent: bool) -> Fraction:
        deaths = self._deaths(enemy, target, is_adjacent)
        brutal, plain = (deaths.get(Death(target, how), _NONE) for how in (True, False))
        return brutal + plain if target == self._mini else brutal * self._flight

    def _threat(self, enemy: int, line: _Approach) -> Threat:
        setup, places = self._setup, self._state.places
        moved = line.stand != places[enemy]
        steps = [] if enemy in self._state.acted else [Activate(setup.number(enemy))]
        played = [*steps, *([Move(line.stand)] if moved else []), Attack(places[line.target])]
        whom = "" if line.target == self._mini else f" {setup.name(line.target)}"
        deed = f"attacks{whom}"
        words = f"moves to {line.stand} and {deed}" if moved else f"{deed} from {line.stand}"
        words += ", to make it run" if whom else ""
        return Threat(enemy, line.risk, " ".join(map(str, played)), f"{setup.name(enemy)} {words}")

    # The search.

    def _ceiling(self, waiting: _Waiting) -> Fraction:
        return 1 - prod((1 - self._most[e] for e in waiting), start=Fraction(1))

    def _value(self, places: _Places, waiting: _Waiting) -> Fraction:
        if (places, waiting) not in self._known:
            self._effort -= len(waiting) > 1
            if self._effort < 0:
                raise TooLarge("Too many enemies are still to act for an exact figure.")
            speeds = {e: self._setup.minis[e].speed for e in waiting}
            due = waiting & self._state.acted or {
                e for e in waiting if speeds[e] == max(speeds.values())
            }
            best = _NONE
            for enemy in sorted(due):
                if best < self._ceiling(waiting):
                    best = self._activation(places, enemy, waiting - {enemy}, best)
            self._known[places, waiting] = best
        return self._known[places, waiting]

    def _activation(self, places: _Places, enemy: int, rest: _Waiting, best: Fraction) -> Fraction:
        """The most that an enemy's activation and those after it can do, if it beats `best`."""
        later = self._ceiling(rest)
        for line in sorted(self._lines(places, enemy), key=lambda line: -line.risk):
            if line.risk + (1 - line.risk) * later <= best:
                break
            best = max(best, self._after(places, enemy, line, rest) if later else line.risk)
        if later > best:
            ends = {places[enemy], *self._free(places, places[enemy])}
            if self._stages[enemy] is FRESH:
                ends |= {end for first in ends for end in self._free(places, first)}
            best = max(best, self._ending(places, enemy, ends, rest))
        return best

    def _after(self, places: _Places, enemy: int, line: _Approach, rest: _Waiting) -> Fraction:
        may_move = self._stages[enemy] is FRESH and line.stand == places[enemy]
        places, total = _with(places, {enemy: line.stand}), line.risk
        for death, chance in self._deaths(enemy, line.target, line.is_adjacent).items():
            for gone, share in self._losses(places, death):
                after = _with(places, dict.fromkeys(gone, _AWAY))
                moves = self._free(after, line.stand) if may_move else []
                ends = [_AWAY] if enemy in gone else [line.stand, *moves]
                total += chance * share * self._ending(after, enemy, ends, rest - gone)
        return total

    def _losses(self, places: _Places, death: Death | None) -> Iterator[tuple[_Waiting, Fraction]]:
        """Who leaves the board after a death, in the cases in which the mini itself stays."""
        if death is None or not death.is_brutal:
            if death is None or death.mini != self._mini:
                yield frozenset([death.mini] if death else []), Fraction(1)
        elif death.mini != self._mini:
            side = self._setup.members[self._setup.side_of[death.mini]]
            allies = [m for m in side if m != death.mini and places[m] in self._board.xy]
            for count in range(len(allies) + 1):
                share = self._flight**count * (1 - self._flight) ** (len(allies) - count)
                for fled in combinations((m for m in allies if m != self._mini), count):
                    yield frozenset([death.mini, *fled]), share

    def _ending(self, places: _Places, enemy: int, ends: Iterable[str], rest: _Waiting) -> Fraction:
        """The enemy stops where it is least in the way. A free square never hinders the others."""
        steps = min(len(rest), 2)  # the last of them has no use for a second move
        near = {s for e in rest for s, d in self._board.distance[places[e]].items() if d <= steps}
        tidy = tuple(p if p in near or m in self._friends else _AWAY for m, p in enumerate(places))
        stops = {end if end in near else _AWAY for end in ends}
        best, ceiling = _NONE, self._ceiling(rest)
        for stop in [_AWAY] if _AWAY in stops else sorted(stops):
            if best < ceiling:
                best = max(best, self._value(_with(tidy, {enemy: stop}), rest))
        return best


def _with(places: _Places, changes: dict[int, str]) -> _Places:
    return tuple(changes.get(mini, place) for mini, place in enumerate(places))
