"""Lessons in the Nomad Gods casualty rules. The learner is always the selecting player."""

from collections.abc import Callable
from math import floor
from typing import Any

from gaolkit.kit.rules import Game
from gaolkit.kit.teaching import Course, Question, Stage, Task, Verdict, written_for
from gaolkit.kit.text import counted
from gaolkit.nomad import Fate, State, Unit, arrange, costs
from gaolkit.nomad.engine.amounts import mixed
from gaolkit.nomad.engine.options import PRINTED
from gaolkit.nomad.engine.steps import Action, Answer
from gaolkit.nomad.engine.tables import DEVILS_MARSH, DISRUPT_SHARE, RETREAT_SHARE
from gaolkit.nomad.panels.battlefield import battlefield
from gaolkit.nomad.panels.samples import CHIEFTAIN, LANCERS, RIDERS, SCOUTS
from gaolkit.nomad.panels.stack import fate_in_words

_NOVICE = Unit("Shaman", 1, 3, 4)


def _task(start: State, met: Callable[[State], bool], **fields: Any) -> Task:
    def judge(game: Game[State]) -> Verdict | None:
        if not (state := game.state).is_over:
            return None
        names = enumerate(state.combat.names)
        fates = (f"{name}: {fate_in_words(state, index)}." for index, name in names)
        return Verdict(met(state), " ".join(fates))

    return Task(start=start, judge=judge, reply=_stubborn, **fields)


def _stubborn(state: State) -> Action:
    """The owner refuses whatever it may."""
    refusals = (step for step in state.actions() if isinstance(step, Answer) and step.refuses)
    return next(refusals, state.actions()[0])


def _all_in_the_marsh(state: State) -> bool:
    marsh = [way for way, ground in state.combat.hexes.items() if ground.terrain == DEVILS_MARSH]
    return all(place in marsh for place in state.places)


_DRIVE = costs(LANCERS.cf).retreat + costs(RIDERS.cf).retreat
_SPLIT = costs(LANCERS.cf).retreat + costs(CHIEFTAIN.cf).disrupt
_BOTH_CF = LANCERS.cf + RIDERS.cf
_WOODS = arrange([SCOUTS], 12, here="forest", around={"w": "enemy"})
_PRICES = _WOODS.combat.prices[0]

_LESSONS = written_for(
    PRINTED,
    _task(
        arrange([LANCERS, RIDERS], _DRIVE, around={"w": "enemy", "e": DEVILS_MARSH}),
        _all_in_the_marsh,
        id="nomad-push",
        title="Push, don't kill",
        rule="ng-retreat",
        idea=f"A retreat costs {mixed(RETREAT_SHARE)} of a unit's CF, and you say where it goes.",
        goal=f"You have {counted(_DRIVE, 'point')}. Put both units in the Devil's Marsh.",
        why="Points that would kill only one unit can drive off the whole stack.",
        hints=("Tap each unit's price for a retreat, then announce.",),
        route="pick:#1r pick:#2r step:announce step:#1>e step:#2>e",
    ),
    lambda o: Question(
        id="nomad-terrain",
        title="The price in the woods",
        rule="ng-terrain",
        idea=f"Terrain changes CF first. A retreat then costs {mixed(RETREAT_SHARE)} of it, "
        "rounded up.",
        goal=f"These Scouts have CF {SCOUTS.cf}, in a forest that gives "
        f"×{mixed(_WOODS.combat.defence)}. What does their retreat cost?",
        picture=lambda: battlefield(_WOODS, live=False),
        answer=_PRICES.retreat,
        decoys={
            costs(SCOUTS.cf).retreat: "That is the price on open ground.",
            floor(_PRICES.eliminate * RETREAT_SHARE): "Prices are rounded up, never down.",
            floor(costs(SCOUTS.cf).retreat * _WOODS.combat.defence): (
                "The forest comes first, and the rounding last."
            ),
        },
        why=f"The forest makes the CF {mixed(_PRICES.eliminate)}, and {mixed(RETREAT_SHARE)} "
        f"of that is {mixed(_PRICES.eliminate * RETREAT_SHARE)}, which rounds up.",
        hints=(f"Start from a CF of {mixed(_PRICES.eliminate)}.",),
    ),
    _task(
        arrange(
            [LANCERS, RIDERS],
            _DRIVE,
            around=dict.fromkeys(["nw", "w", "sw", "ne"], "enemy")
            | dict.fromkeys(["e", "se"], "mountain barred"),
        ),
        lambda state: state.totals.destroyed == _BOTH_CF,
        id="nomad-no-path",
        title="Nowhere to run",
        rule="ng-no-path",
        idea="A unit that must retreat, and has nowhere to go, is destroyed.",
        goal=f"You have {counted(_DRIVE, 'point')}. Destroy both units.",
        why=f"Eliminating both would cost {_BOTH_CF}. Against a surrounded stack, "
        "the cheaper retreat does the same.",
        hints=("Look at the six hexes round the stack.",),
        route="pick:#1r pick:#2r step:announce",
    ),
    _task(
        arrange([CHIEFTAIN, LANCERS], _SPLIT, around={"sw": "enemy", "ne": "hill"}),
        lambda state: set(state.fates) == {Fate.RETREATED, Fate.DISRUPTED},
        id="nomad-hero",
        title="A hero says no",
        rule="ng-decline",
        idea="Once you have announced, the owner may refuse a hero's retreat, and your points "
        f"are lost. A disruption, at {mixed(DISRUPT_SHARE)} of the CF, cannot be refused.",
        goal=f"You have {counted(_SPLIT, 'point')}. Make one unit retreat, and disrupt the other.",
        why="A hero covers only itself, so disrupt the hero and push its followers.",
        hints=("This owner refuses whenever it may.",),
        route="pick:#1d pick:#2r step:announce step:#2>ne",
    ),
    _task(
        arrange([_NOVICE, LANCERS, RIDERS], _NOVICE.mgf, spirit=True),
        lambda state: state.totals.destroyed >= _BOTH_CF,
        id="nomad-spirit",
        title="Spirit magic",
        rule="ng-spirit",
        idea="In spirit magic MgF sets the prices, not CF, and nobody retreats.",
        goal=f"You have {counted(_NOVICE.mgf, 'point')}. Destroy units worth {_BOTH_CF} CF.",
        why="The strongest fighters may be the cheapest to kill with magic.",
        hints=("Leave the Shaman alone.",),
        route="pick:#2x pick:#3x step:announce",
    ),
)

COURSE = Course(
    (Stage("Casualties", "nomad/lessons", _LESSONS),), ("Back to the rules", "nomad/rules.html")
)
