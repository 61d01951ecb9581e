"""Self-play for Gaol72's network. The engine plays the games; NumPy weighs their choices at once.

Each side looks one activation ahead, with a little noise to vary the games.
"""

from collections.abc import Callable, Iterator
from random import Random

import numpy as np
from bots_gaol72_forecast import NOBODY, Boards, Forecasts

from gaolkit.gaol72 import State
from gaolkit.gaol72.bots.forecast import Forecast
from gaolkit.gaol72.bots.lookahead import deaths
from gaolkit.gaol72.engine.deployment import Deploying, open_squares
from gaolkit.gaol72.engine.phase import FLED, RESERVE, SLAIN
from gaolkit.gaol72.engine.steps import STOP, Activate, Attack, Deploy, Move
from gaolkit.gaol72.engine.terrain import RollingTerrain
from gaolkit.kit.rules import WHITE

Judge = Callable[[np.ndarray, np.ndarray], np.ndarray]
"""White's expected scores, from the minis' inputs and the sides'."""
Turns = Iterator[tuple[State, float]]
"""For each game, the position after a choice and its dice, and what the best choice was worth."""

PLACEMENTS = 30
"""How many are tried."""
NOISE = 0.006
_CHUNK = 2048


class Games:
    """Some games under the same options."""

    def __init__(self, starts: list[State], judge: Judge, rng: Random) -> None:
        self._judge, self._rng = judge, rng
        self._noise = np.random.default_rng(rng.getrandbits(64))
        self._layings = [self._laying(start) for start in starts]
        self._starts = [laying.pop() for laying in self._layings]
        self._table = Forecasts(self._starts)

    def lessons(self, trace: float) -> list[np.ndarray]:
        """Every position's inputs, and a target for White's score.

        `trace` is how much of a surprise is passed back to the position before. Dice are no
        surprise, as each choice is valued at their average, so the targets have little noise.
        """
        games, states, expected = zip(*self._play(), strict=True)
        boards = self._table.boards(games, states)
        minis, sides = self._table.inputs(boards)
        for row in self._rng.sample(range(len(states)), 10):
            for ours, bots in zip((minis[row], sides[row]), _inputs(states[row]), strict=True):
                assert np.allclose(ours, bots, atol=1e-4), f"The forecasts differ:\n{states[row]}"
        targets, judged = np.float32(expected), self._judge(minis, sides)
        tied = np.flatnonzero(boards.to_act == NOBODY)
        starting = (boards.at(tied)._replace(to_act=np.full(len(tied), side)) for side in (0, 1))
        targets[tied] = sum(map(self._values, starting)) / 2
        surprises = np.zeros(len(self._starts))
        for row, game in reversed(list(enumerate(games))):
            targets[row] += trace * surprises[game]
            surprises[game] = targets[row] - judged[row]
        # The coach is asked while the terrain is being rolled, too.
        laying = zip(*(_inputs(self._rng.choice(each)) for each in self._layings), strict=True)
        extra = *laying, targets[: len(self._starts)]
        return [np.concatenate(pair) for pair in zip((minis, sides, targets), extra, strict=True)]

    def _laying(self, state: State) -> list[State]:
        states = [state]
        while isinstance(state.phase, RollingTerrain):
            states.append(state := self._rolled(state))
        return states

    def _rolled(self, state: State) -> State:
        return state.apply(state.chances().sample(self._rng))

    def _play(self) -> Iterator[tuple[int, State, float]]:
        playing = dict(enumerate(self._starts))
        while playing:
            for game, state in playing.items():
                if state.is_chance:
                    yield game, state, 0
                    playing[game] = self._rolled(state)
            games, states = list(playing), list(playing.values())
            choose = self._deploy if isinstance(states[0].phase, Deploying) else self._activate
            turns = choose(self._table.boards(games, states), states)
            for game, state, (after, worth) in zip(games, states, turns, strict=True):
                yield game, state, worth if state.to_act is WHITE else 1 - worth
                playing[game] = after
            playing = {game: state for game, state in playing.items() if not state.is_over}

    def _values(self, boards: Boards) -> np.ndarray:
        """White's. A round that is finished leads to the next, or to the result."""
        table = self._table
        held = boards.claims
        if table.options.holding != "last":
            is_stood_on = (boards.places[:, None] == table.goals[:, boards.game]).any(0)
            held = np.where(is_stood_on, held, NOBODY)
        values = (1 + np.sign((held == 0).sum(0) - (held == 1).sum(0))) / 2
        unfinished = np.flatnonzero(boards.round <= table.options.rounds)
        for at in range(0, len(unfinished), _CHUNK):
            rows = unfinished[at : at + _CHUNK]
            values[rows] = self._judge(*table.inputs(boards.at(rows)))
        return values

    def _after(
        self, before: Boards, mini: np.ndarray, square: np.ndarray, lost: np.ndarray
    ) -> np.ndarray:
        """What it is worth to the chooser to have a mini end on a square, with one mini lost."""
        table, rows, side = self._table, np.arange(len(mini)), before.to_act
        places, acted = before.places, before.acted
        is_placing = (places == table.reserve).any(0)
        places[mini, rows], acted[mini, rows] = square, ~is_placing
        places[lost[lost != NOBODY], rows[lost != NOBODY]] = table.gone
        is_round_over = (acted | (places == table.gone)).all(0)
        claims = np.where(table.goals[:, before.game] == square, side, before.claims)
        round_now = before.round + is_round_over
        after = Boards(before.game, places, acted & ~is_round_over, round_now, side, claims)
        ready, speeds = table.ready(after), table.speed[:, before.game]
        white, black = ready.reshape(2, -1, len(rows)).any(1)
        takes_turns = ~is_placing & ~is_round_over & ((ready * speeds).max(0) == speeds[mini, rows])
        to_act = np.where(white & black, np.where(takes_turns, 1 - side, NOBODY), black)
        to_act = np.where((places == table.reserve).any(0), 1 - side, to_act)
        values = self._values(after._replace(to_act=to_act))
        return np.where(side, 1 - values, values)

    def _deploy(self, boards: Boards, states: list[State]) -> Turns:
        tried = []
        for row, state in enumerate(states):
            minis = [m for m in state.setup.members[state.to_act] if state.places[m] == RESERVE]
            squares = [self._table.index[square] for square in open_squares(state, state.to_act)]
            every = [(row, mini, square) for mini in minis for square in squares]
            tried += self._rng.sample(every, min(len(every), PLACEMENTS))
        rows, minis, squares = np.array(tried).T
        values = self._after(boards.at(rows), minis, squares, np.full(len(rows), NOBODY))
        for state, (best, most) in zip(states, self._best(rows, values), strict=True):
            step = Deploy(state.setup.number(int(minis[best])), self._table.squares[squares[best]])
            yield state.apply(step), most

    def _best(self, rows: np.ndarray, values: np.ndarray) -> Iterator[tuple[int, float]]:
        """For each row in turn, which of its values is chosen, and the highest."""
        noisy = values + self._noise.gumbel(0, NOISE, len(values))
        starts = np.flatnonzero(np.diff(rows, prepend=-1))
        chosen = np.lexsort((-noisy, rows))[starts]
        return zip(chosen.tolist(), np.maximum.reduceat(values, starts).tolist(), strict=True)

    def _activate(self, boards: Boards, states: list[State]) -> Turns:
        table = self._table
        rows, minis = np.nonzero(
            (table.ready(boards) & (table.side_of[:, None] == boards.to_act)).T
        )
        each, places = np.arange(len(rows)), boards.places.T[rows]
        here, foes = places[each, minis], table.foes.T[minis]
        there = np.take_along_axis(places, foes, 1)
        distance = table.distance[:, : table.reserve]
        clear = ~table.obstructed[boards.game[rows], : table.reserve]
        free = clear & (distance[places] > 0).all(1)
        stays, steps = distance[here] == 0, free & (distance[here] == 1)
        near = stays | steps
        ends = near | free & (np.float32(steps) @ np.float32(distance[: table.reserve] == 1) > 0)
        reach = table.attack[minis, boards.game[rows]][:, None, None]
        stands = near[:, None] & (distance[there] <= reach)
        vacated = (distance[there] == 0) & (clear & (distance[here] == 1))[:, None]
        then = (stands & stays[:, None]).any(2, keepdims=True) & (near[:, None] | vacated)

        # By who is lost: each enemy, then the mini itself to a parry, then nobody.
        parried = stays & (stands & (distance[there] == 1)).any((1, 2))[:, None]
        wanted = np.hstack([stands | then, parried[:, None], ends[:, None]])
        lost = np.hstack([foes, minis[:, None], np.full((len(rows), 1), NOBODY)])
        which, loss, square = np.nonzero(wanted)
        values = np.full(wanted.shape, -1.0)
        values[wanted] = self._after(
            boards.at(rows[which]), minis[which], square, lost[which, loss]
        )

        plans = [(n, NOBODY, at, values[n, -1, at]) for n, at in np.argwhere(ends).tolist()]
        quiet, dead = np.where(near, values[:, -1], -1), values[:, -2].max(1)
        best_quiet, best_slain = quiet.max(1), values.max(2)
        for n, foe, at in np.argwhere(stands).tolist():
            state = states[rows[n]]
            attacker, target = state.setup.minis[minis[n]], state.setup.minis[foes[n, foe]]
            adjacent = bool(distance[there[n, foe], at] == 1)
            kills, dies = deaths(
                attacker.attack, attacker.speed, target.speed, adjacent, table.options
            )
            won, missed = (
                (best_slain[n, foe], best_quiet[n]) if at == here[n] else values[n, [foe, -1], at]
            )
            plans.append((n, foe, at, kills * won + dies * dead[n] + (1 - kills - dies) * missed))
        plans.sort()
        choices = self._best(rows[[plan[0] for plan in plans]], np.array([p[3] for p in plans]))
        for state, (best, most) in zip(states, choices, strict=True):
            n, foe, at, _ = plans[best]
            state = state.apply(Activate(state.setup.number(int(minis[n]))))
            if not near[n, at]:
                state = self._moved(state, np.argmax(steps[n] & (distance[at] == 1)))
            if at != here[n]:
                state = self._moved(state, at)
            if foe != NOBODY:
                state = state.apply(Attack(table.squares[there[n, foe]]))
                while state.is_chance and state.actor is not None:
                    state = self._rolled(state)
                is_slain = state.places[foes[n, foe]] not in table.squares
                at = np.argmax(values[n, foe] if is_slain else quiet[n])
                if state.actor is not None and at != here[n]:
                    state = self._moved(state, at)
            yield state if state.actor is None else state.apply(STOP), most

    def _moved(self, state: State, square: int) -> State:
        return state.apply(Move(self._table.squares[square]))


def _inputs(state: State) -> tuple[np.ndarray, np.ndarray]:
    """The bot's own forecast, in the same shape."""
    seen, sides = Forecast(state.setup, state.terrain).inputs(state)
    minis = np.zeros((len(state.places), len(seen[0][1])), np.float32)
    minis[[place not in (SLAIN, FLED) for place in state.places]] = [row for _, row in seen]
    return minis.reshape(2, -1, minis.shape[1]), np.float32(sides)
