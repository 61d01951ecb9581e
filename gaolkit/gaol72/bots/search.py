"""Gaol72's search bot: it judges each activation by a forecast of the rest of the game.

The forecast shares out the attacks still to come, to see who is likely to survive. Then it races
the survivors to the objectives, in the order in which they would get there.
"""

from math import tanh

from gaolkit.gaol72 import State
from gaolkit.gaol72.bots.lookahead import deaths, race, walks, weigh_with
from gaolkit.gaol72.engine.phase import FLED, SLAIN
from gaolkit.gaol72.engine.steps import Action
from gaolkit.kit.rules import Side

ON_OBJECTIVE = 3.0
"""How much more fire a mini draws for standing on an objective."""
LATER_FIRE = 0.6
"""How much of its attack a mini delivers in each activation after its next."""
MINI = 0.1
"""In objectives, a surviving mini's worth for each activation that it has left."""


def weigh(state: State) -> dict[Action, float]:
    forecast = _Forecast(state)
    return weigh_with(forecast.judge, state)


class _Forecast:
    def __init__(self, state: State) -> None:
        self._setup = setup = state.setup
        self._walks = walks(setup.board, state.terrain)
        self._kills = [
            [deaths(a.attack, a.speed, d.speed, False, setup.options)[0] for d in setup.minis]
            for a in setup.minis
        ]

    def judge(self, state: State, side: Side) -> float:
        """From −1 for a sure loss to 1 for a sure win."""
        if state.is_over:
            lead = state.score(side) - state.score(side.other)
            return (lead > 0) - (lead < 0) + lead / 1000
        rounds = self._setup.options.rounds - state.round
        left = {
            mini: rounds + (mini not in state.acted)
            for mini, place in enumerate(state.places)
            if place != SLAIN and place != FLED
        }
        alive = self._survival(state, left)
        sign = [1 if owner is side else -1 for owner in self._setup.side_of]
        strength = sum([sign[mini] * alive[mini] * left[mini] for mini in left])
        return tanh((self._race(state, side, left, alive) + MINI * strength) / (1 + rounds / 2))

    def _survival(self, state: State, left: dict[int, int]) -> dict[int, float]:
        """Each mini's chance to last. An attacker acts only if it has lasted until its turn."""
        setup, places = self._setup, state.places
        alive = dict.fromkeys(left, 1.0)
        draws = {
            mini: ON_OBJECTIVE if places[mini] in self._walks else 1.0
            for mini in left
            if places[mini] in setup.board.xy
        }
        foes = [[mini for mini in draws if mini not in members] for members in setup.members]
        order = [mini for step in setup.speed_steps for mini in step if mini in draws]
        for to_go in range(max(left.values(), default=0), 0, -1):
            for mini in order:
                if (done := left[mini] - to_go) < 0:
                    continue
                distance, kills = setup.board.distance[places[mini]], self._kills[mini]
                reach = setup.minis[mini].attack + 1 + done
                pulls = [
                    (foe, (kills[foe] * draws[foe] * alive[foe]) ** 2)
                    for foe in foes[setup.side_of[mini]]
                    if distance[places[foe]] <= reach
                ]
                if total := sum([pull for _, pull in pulls]):
                    fire = alive[mini] * (LATER_FIRE if done else 1) / total
                    for foe, pull in pulls:
                        alive[foe] *= 1 - fire * pull * kills[foe]
        return alive

    def _race(
        self, state: State, side: Side, left: dict[int, int], alive: dict[int, float]
    ) -> float:
        """The lead in objectives that `side` can expect."""
        setup, lead, vacant = self._setup, 0.0, dict.fromkeys(self._walks, 1.0)
        for mini, taken in race(state, left, alive, vacant):
            lead += taken if setup.side_of[mini] is side else -taken
        if setup.options.holding == "last":
            ours, theirs = state.claims[side], state.claims[side.other]
            lead += sum([p * ((goal in ours) - (goal in theirs)) for goal, p in vacant.items()])
        return lead
