"""What the expert's network is told of a position: the rest of the game, on average dice.

Each mini in speed order attacks the best target that is still there, if it has lasted until then
itself. The survivors race to the objectives. The options come in through the odds.
"""

from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from gaolkit.gaol72 import State
from gaolkit.gaol72.bots.lookahead import fates, flight, race, walks
from gaolkit.gaol72.engine.activation import within
from gaolkit.gaol72.engine.blows import can_shoot
from gaolkit.gaol72.engine.phase import FLED, RESERVE, SLAIN
from gaolkit.gaol72.engine.setup import Setup
from gaolkit.gaol72.engine.speed_steps import Choosing, ready
from gaolkit.gaol72.engine.terrain import Terrain
from gaolkit.kit.rules import SIDES, Side

ROUNDS_AHEAD = 3
FAR = 6
"""No distance counts for more than this."""
PLACED_AT, HIDDEN_AT = 2, 4
"""How far from an enemy a mini in reserve is taken to be, as the attacker and as the target."""


class Inputs(NamedTuple):
    """Numbers from about 0 to 1, with a first input of 1 for the bias."""

    minis: list[tuple[Side, list[float]]]
    sides: list[list[float]]


_Shot: TypeAlias = tuple[float, int, float, bool, tuple[float, ...], int]
"""Its rank; the target; the chance to slay it; whether it could be made now; the chance to reach
a target that has moved, by the attacker's activations so far; and the distance."""


@cache
def reaches_for(attack: int, distance: int) -> tuple[float, ...]:
    gap = distance - attack - 1
    chances = (0.45 + 0.15 * attack - 0.2 * max(gap - n, 0) for n in range(ROUNDS_AHEAD + 1))
    return tuple(min(max(chance, 0), 1) for chance in chances)


class Forecast:
    """For the positions of one game."""

    def __init__(self, setup: Setup, terrain: Terrain) -> None:
        self._setup, self._terrain = setup, terrain
        minis, options = setup.minis, setup.options
        fated = [
            [fates(a.attack, a.speed, d.speed, not can_shoot(a.attack), options) for d in minis]
            for a in minis
        ]
        self.kills = [[float(defender.slain) for defender, _ in row] for row in fated]
        # These hardly depend on the target, so each mini is taken to attack its own like.
        twins = [row[mini] for mini, row in enumerate(fated)]
        self.parried = [float(attacker.slain) for _, attacker in twins]
        self.routs = [float(defender.brutally * flight(options)) for defender, _ in twins]
        self.walks = walks(setup.board, terrain)
        self.ground = {square: self._lie_of(square) for square in (*setup.board.squares, RESERVE)}

    def inputs(self, state: State) -> Inputs:
        setup, places = self._setup, state.places
        rounds = setup.options.rounds - state.round
        left = {
            mini: rounds + (mini not in state.acted)
            for mini, place in enumerate(places)
            if place != SLAIN and place != FLED
        }
        shots = self._shots(state, left)
        alive, lasts, first, later = self._fight(state, left, shots)
        takes = dict.fromkeys(left, 0.0)
        vacant = dict.fromkeys(self.walks, 1.0)
        for mini, taken in race(state, left, alive, vacant):
            takes[mini] += taken
        threat, best = [0.0] * len(places), [0.0] * len(places)
        nearest = [FAR] * len(places)
        for mini, options in shots.items():
            able = lasts[mini] if left[mini] else 0
            for _, foe, kills, is_open, _, distance in options:
                if distance < nearest[mini]:
                    nearest[mini] = distance
                if is_open:
                    threat[foe] += kills * able
                    best[mini] = best[mini] or kills
        minis = []
        for mini, activations in left.items():
            figure, ground = setup.minis[mini], self.ground[places[mini]]
            seen = [1, alive[mini], lasts[mini], first[mini], later[mini], takes[mini]]
            seen += (
                threat[mini],
                best[mini],
                nearest[mini] / FAR,
                min(activations, ROUNDS_AHEAD + 1) / ROUNDS_AHEAD,
                activations == 0,
                mini in state.acted,
                ground[0] * FAR > 2 * activations,
                figure.speed / FAR,
                figure.attack / FAR,
                not can_shoot(figure.attack),
                self.kills[mini][mini],
                *ground,
            )
            minis.append((setup.side_of[mini], seen))
        return Inputs(minis, [self._standing(state, side, vacant) for side in SIDES])

    def _lie_of(self, place: str) -> tuple[float, ...]:
        """What a place is like: how far the objectives are, and how much room there is."""
        away = sorted(min(moves.get(place, FAR), FAR) for moves in self.walks.values())
        nearest, second = [*away, FAR, FAR][:2]
        around = self._setup.board.neighbours.get(place, ())
        room = sum(square not in self._terrain.obstructions for square in around)
        return nearest / FAR, second / FAR, nearest == 0, room / 8, place == RESERVE

    def _standing(self, state: State, side: Side, vacant: dict[str, float]) -> list[float]:
        options, claims = state.options, state.claims[side]
        keeps_claims = options.holding == "last"
        return [
            1,
            state.to_act is side,
            state.to_act is side and RESERVE in state.places,
            min(options.rounds - state.round, ROUNDS_AHEAD) / ROUNDS_AHEAD,
            len(vacant) / FAR,
            keeps_claims,
            keeps_claims and sum([chance for goal, chance in vacant.items() if goal in claims]),
        ]

    def _shots(self, state: State, left: dict[int, int]) -> dict[int, list[_Shot]]:
        """Each mini's targets, the most tempting first."""
        setup, places, board = self._setup, state.places, self._setup.board
        blocked, objectives = self._terrain.obstructions.union(places), self._terrain.objectives
        worth = {m: 1 + left[m] / 2 + (places[m] in objectives) for m in left}
        foes = [[mini for mini in left if mini not in members] for members in setup.members]
        found = {}
        for mini in left:
            here, attack, kills = places[mini], setup.minis[mini].attack, self.kills[mini]
            shots = []
            for foe in foes[setup.side_of[mini]]:
                there = places[foe]
                if here == RESERVE or there == RESERVE:
                    away = PLACED_AT if here == RESERVE else HIDDEN_AT
                    is_open = away <= attack + 1
                elif (away := board.distance[here][there]) == attack + 1:
                    is_open = not board.around[here] & within(board, there, attack) <= blocked
                else:
                    is_open = away <= attack
                chance = kills[foe]
                shots.append(
                    (-chance * worth[foe], foe, chance, is_open, reaches_for(attack, away), away)
                )
            found[mini] = sorted(shots)
        return found

    def _fight(
        self, state: State, left: dict[int, int], shots: dict[int, list[_Shot]]
    ) -> tuple[dict[int, float], ...]:
        """Each mini's chance to last to the end and to its next activation, and its kills in
        that activation and in later ones."""
        alive, lasts = dict.fromkeys(left, 1.0), dict.fromkeys(left, 1.0)
        first, later = dict.fromkeys(left, 0.0), dict.fromkeys(left, 0.0)
        done = dict.fromkeys(left, 0)
        for together in self._activations(state, left):
            for mini, able in [(mini, alive[mini]) for mini in together]:
                turns, idle, slain = done[mini], able, 0.0
                walked = self._setup.minis[mini].attack + 1 + 2 * turns if turns else 0
                for _, foe, kills, is_open, reaches, away in shots[mini]:
                    if reach := reaches[turns] if done[foe] else is_open or away <= walked:
                        made = idle * reach * alive[foe]
                        idle -= made
                        alive[foe] -= made * kills
                        slain += made * kills
                if attacks := able - idle:
                    alive[mini] *= 1 - attacks * self.parried[mini]
                    stays = 1 - attacks * self.routs[mini]
                    for shot in shots[mini]:
                        alive[shot[1]] *= stays
                if turns:
                    later[mini] += slain
                else:
                    first[mini], lasts[mini] = slain, able
                done[mini] = turns + 1
        return alive, lasts, first, later

    def _activations(self, state: State, left: dict[int, int]) -> list[list[int]]:
        """Who acts, in order. Those whose order a roll-off has yet to settle act together."""
        setup = self._setup
        steps = [[mini for mini in step if mini in left] for step in setup.speed_steps]
        now = [due for step in steps if (due := [m for m in step if m not in state.acted])]
        if isinstance(state.phase, Choosing):
            due = ready(state)
            leader = next(mini for mini in due if setup.side_of[mini] is state.to_act)
            now[:1] = [leader], [mini for mini in due if mini != leader]
        return now + steps * min(setup.options.rounds - state.round, ROUNDS_AHEAD)


forecast = lru_cache(maxsize=8)(Forecast)
