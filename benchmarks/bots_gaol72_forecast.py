"""`gaol72.bots.forecast` in NumPy, for training, which judges thousands of positions at once.

An array's last axis is the position. Training checks that the two give the same numbers.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gaolkit.gaol72 import State
from gaolkit.gaol72.bots.forecast import (
    FAR,
    HIDDEN_AT,
    PLACED_AT,
    ROUNDS_AHEAD,
    Forecast,
    reaches_for,
)
from gaolkit.gaol72.bots.lookahead import DELAY, MOVES_EACH
from gaolkit.gaol72.engine.phase import FLED, RESERVE, SLAIN
from gaolkit.gaol72.engine.tables import ATTACKS, SPEEDS

NOBODY = -1
_NEVER = 99
_DISTANCES = 9
_REACHES = np.float32(
    [[reaches_for(attack, away) for away in range(_DISTANCES)] for attack in range(ATTACKS.stop)]
)


class Boards(NamedTuple):
    """Positions between activations."""

    game: np.ndarray
    places: np.ndarray
    acted: np.ndarray
    round: np.ndarray
    to_act: np.ndarray
    claims: np.ndarray
    """Each objective's last holder."""

    def at(self, rows: np.ndarray) -> "Boards":
        return Boards(*(np.take(part, rows, axis=-1) for part in self))


class Forecasts:
    """For some games under the same options, whose terrain is laid."""

    def __init__(self, starts: Sequence[State]) -> None:
        self.options, board = starts[0].options, starts[0].setup.board
        self.squares = squares = list(board.squares)
        self.reserve, self.gone = len(squares), len(squares) + 1
        self.index = {square: n for n, square in enumerate([*squares, RESERVE, SLAIN])}
        self.index[FLED] = self.gone
        half = self.options.warband_size
        self.side_of = np.repeat([0, 1], half)
        self.foes = np.arange(half)[:, None] + half * (1 - self.side_of)

        self.distance = np.full((self.gone + 1,) * 2, _DISTANCES - 1)
        self.distance[:-2, :-2] = [[board.distance[a][b] for b in squares] for a in squares]
        self.distance[:-1, self.reserve], self.distance[self.reserve, :-1] = HIDDEN_AT, PLACED_AT
        self._bit = np.uint64([1 << n for n in range(len(squares))] + [0, 0])
        self._within = np.stack([(self.distance <= a) @ self._bit for a in range(ATTACKS.stop)])

        each = [Forecast(start.setup, start.terrain) for start in starts]
        places = [*squares, RESERVE, RESERVE]
        self.attack = np.array([[m.attack for m in s.setup.minis] for s in starts]).T
        self.speed = np.array([[m.speed for m in s.setup.minis] for s in starts]).T
        self.obstructed = np.array([[q in s.terrain.obstructions for q in places] for s in starts])
        self.goals = np.array([[self.index[goal] for goal in f.walks] for f in each]).T
        self._kills = np.array([f.kills for f in each]).transpose(2, 1, 0)
        self._parried = np.float32([f.parried for f in each]).T
        self._routs = np.float32([f.routs for f in each]).T
        self._ground = np.float32([[f.ground[q] for q in places] for f in each])
        self._walks = np.array(
            [[[moves.get(q, _NEVER) for moves in f.walks.values()] for q in places] for f in each]
        )

    def boards(self, games: Sequence[int], states: Sequence[State]) -> Boards:
        minis, goals = range(len(self.side_of)), self.goals.T.tolist()
        claims = [
            [
                next((side for side in (0, 1) if self.squares[goal] in state.claims[side]), NOBODY)
                for goal in goals[game]
            ]
            for game, state in zip(games, states, strict=True)
        ]
        return Boards(
            np.array(games),
            np.array([[self.index[place] for place in state.places] for state in states]).T,
            np.array([[mini in state.acted for mini in minis] for state in states]).T,
            np.array([state.round for state in states]),
            np.array([NOBODY if state.to_act is None else int(state.to_act) for state in states]),
            np.array(claims).T,
        )

    def ready(self, boards: Boards) -> np.ndarray:
        """Which minis are the fastest that have still to act."""
        speeds = self.speed[:, boards.game] * (~boards.acted & (boards.places != self.gone))
        return (speeds == speeds.max(0)) & (speeds > 0)

    def inputs(self, boards: Boards) -> tuple[np.ndarray, np.ndarray]:
        """By position and side: its minis' inputs, with zeros for the lost, and its own."""
        game, places = boards.game, boards.places
        present, rounds = places != self.gone, self.options.rounds - boards.round
        left = (rounds + ~boards.acted) * present
        attack, ground = self.attack[:, game], np.moveaxis(self._ground[game, places], -1, 0)
        foe, kills, is_open, away = shots = self._shots(boards, 1 + left / 2 + ground[2])
        alive, lasts, first, later = self._fight(boards, shots)
        takes, vacant = self._race(boards, left, alive)
        count, danger = len(game), kills * is_open * (lasts * (left > 0))
        threat = np.bincount((foe * count + np.arange(count)).ravel(), danger.ravel(), places.size)
        best = np.zeros_like(alive)
        for chance in (kills * is_open)[::-1]:
            best = np.where(chance > 0, chance, best)
        every = np.arange(len(places))
        minis = [1, alive, lasts, first, later, takes, threat.reshape(places.shape), best]
        minis += (
            np.minimum(away.min(0), FAR) / FAR,
            np.minimum(left, ROUNDS_AHEAD + 1) / ROUNDS_AHEAD,
        )
        minis += left == 0, boards.acted, np.rint(ground[0] * FAR) > 2 * left
        minis += self.speed[:, game] / FAR, attack / FAR, attack == 1
        minis += self._kills[every, every][:, game], *ground
        keeps, sides = self.options.holding == "last", np.arange(2)[:, None]
        is_next = boards.to_act == sides
        own = [1, is_next, is_next & (places == self.reserve).any(0)]
        own += np.minimum(rounds, ROUNDS_AHEAD) / ROUNDS_AHEAD, len(vacant) / FAR, keeps
        own += [keeps * (vacant * (boards.claims == sides[:, None])).sum(1)]
        seen = _stacked(minis, places.shape) * present
        return seen.T.reshape(count, 2, -1, len(minis)), _stacked(own, is_next.shape).T

    def _shots(self, boards: Boards, worth: np.ndarray) -> tuple[np.ndarray, ...]:
        """By rank and attacker: the target, the chance to slay it, if it is open, how far it is."""
        game, here = boards.game, boards.places
        kills = self._kills[self.foes, np.arange(len(here))][..., game]
        ranks = np.argsort(-kills * worth[self.foes], axis=0, kind="stable")
        foe, kills = ranks + self.foes[0][:, None], np.take_along_axis(kills, ranks, 0)
        there, attack = np.take(here, foe * len(game) + np.arange(len(game))), self.attack[:, game]
        away = np.take(self.distance, here * len(self.distance) + there)
        free = ~(self._bit[here].sum(0) | (self.obstructed @ self._bit)[game])
        stands = np.take(self._within, attack * len(self.distance) + there)
        has_room = (self._within[1, here] & free & stands > 0) | (there == self.reserve)
        is_open = away <= attack + (has_room | (here == self.reserve))
        return foe, kills.astype(np.float32), is_open, away

    def _fight(self, boards: Boards, shots: tuple[np.ndarray, ...]) -> tuple[np.ndarray, ...]:
        count, shape = len(boards.game), boards.places.shape
        alive = (boards.places != self.gone).astype(np.float32).ravel()
        lasts, done = np.ones_like(alive), np.zeros(alive.size, int)
        first, later, before = np.zeros_like(alive), np.zeros_like(alive), alive.copy()
        foe, kills, is_open, away = (part.reshape(len(part), -1) for part in shots)
        attack, parried, routs = (
            part[:, boards.game].ravel() for part in (self.attack, self._parried, self._routs)
        )
        for rows, minis, is_new_step in self._activations(boards):
            np.copyto(before.reshape(shape), alive.reshape(shape), where=is_new_step)
            at = minis * count + rows
            turns, reach, able = done[at], attack[at], before[at]
            targets, far = foe.take(at, 1) * count + rows, away.take(at, 1)
            unmoved = is_open.take(at, 1) | (far <= (reach + 1 + 2 * turns) * (turns > 0))
            moved = _REACHES.take((reach * _DISTANCES + far) * (ROUNDS_AHEAD + 1) + turns)
            there, idle = alive[targets], able.copy()
            made = np.where(done[targets] > 0, moved, unmoved) * there
            for share in made:
                share *= idle
                idle -= share
            slain, attacks = made * kills.take(at, 1), able - idle
            alive[targets] = (there - slain) * (1 - attacks * routs[at])
            alive[at] *= 1 - attacks * parried[at]
            is_first, total = turns == 0, slain.sum(0)
            first[at] += total * is_first
            later[at] += total * ~is_first
            lasts[at[is_first]], done[at] = able[is_first], turns + 1
        return tuple(part.reshape(shape) for part in (alive, lasts, first, later))

    def _activations(self, boards: Boards) -> list[tuple[np.ndarray, ...]]:
        """In order: the positions where someone acts, who does, and where a new step begins."""
        speeds = self.speed[:, boards.game] * (boards.places != self.gone)
        leaders = self.ready(boards) & (self.side_of[:, None] == boards.to_act)
        leaders &= (leaders.cumsum(0) == 1) & (boards.places != self.reserve).all(0)
        rounds, found = self.options.rounds - boards.round, []
        for due in [speeds * ~boards.acted + leaders] + [
            speeds * (rounds > n) for n in range(min(rounds.max(), ROUNDS_AHEAD))
        ]:
            order = np.argsort(-due, axis=0, kind="stable")
            steps = np.take_along_axis(due, order, 0)
            for minis, step, change in zip(order, steps, np.diff(steps, 1, 0, 0), strict=True):
                if len(rows := np.flatnonzero(step)):
                    found.append((rows, minis[rows], change != 0))
        return found

    def _race(self, boards: Boards, left: np.ndarray, alive: np.ndarray) -> tuple[np.ndarray, ...]:
        count, goals = len(boards.game), len(self.goals)
        away = self._walks[boards.game, boards.places].transpose(0, 2, 1)
        left, speed = left[:, None], self.speed[:, None, boards.game]
        when = (-(-away // MOVES_EACH) - left) * SPEEDS.stop - speed
        rank = ((away > 0) * 1000 + when) * 100 + away
        arrives = (away <= MOVES_EACH * left).reshape(-1, count)
        order = np.argsort(np.where(arrives, rank.reshape(-1, count), 10**7), 0, kind="stable")
        share = (np.float32(DELAY) ** np.arange(_NEVER + 1))[away].reshape(-1, count) * arrives
        free, vacant, rows = alive.flatten(), np.ones(goals * count), np.arange(count)
        for arrival in order[: arrives.sum(0).max()]:
            mini, goal = arrival // goals * count + rows, arrival % goals * count + rows
            taken = free[mini] * vacant[goal] * share.take(arrival * count + rows)
            free[mini] -= taken
            vacant[goal] -= taken
        return alive - free.reshape(alive.shape), vacant.reshape(goals, count)


def _stacked(parts: list, shape: tuple[int, ...]) -> np.ndarray:
    stack = np.empty((len(parts), *shape), np.float32)
    for row, part in zip(stack, parts, strict=True):
        row[...] = part
    return stack
