"""What each side is asked, and what each step did. A name may be singular or plural."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from gaolkit.kit.rules import Line, Roll
from gaolkit.kit.text import counted, listed, no_words
from gaolkit.nomad.engine import carrying, retreats
from gaolkit.nomad.engine.amounts import mixed, points_in_words
from gaolkit.nomad.engine.fates import Fate, Stage
from gaolkit.nomad.engine.ground import HERE, WAYS
from gaolkit.nomad.engine.position import Position, Totals
from gaolkit.nomad.engine.prices import Costs, Result
from gaolkit.nomad.engine.steps import Announce, Answer, Carry, Lose, Retreat, Select, Step
from gaolkit.nomad.engine.tables import DEVILS_MARSH, POINTS_DIE, POINTS_SHARES


def prompt(state: Position) -> Line:
    """What has to be done next, or the result."""
    index = state.in_hand or 0
    name = state.combat.names[index]
    match state.stage:
        case Stage.ROLLING:
            total = state.combat.total
            return Line(f"Roll a D{POINTS_DIE} for the attack's total of {total}.", "ng-points")
        case Stage.SELECTING:
            spend = f"spend up to {points_in_words(state.points or 0)}"
            return Line(f"Selecting player: {spend}, then announce the results.", "ng-select")
        case Stage.REFUSING:
            right = state.combat.right_to_refuse(index)
            return Line(
                f"Owner: accept or refuse the retreat for {name}, a unit that {right}."
                if state.units[index].rank == "plain"
                else f"Owner: accept or refuse the retreat for {name}, who {right}.",
                "ng-decline",
            )
        case Stage.LOSING:
            room = sum(map(state.room, WAYS))
            lost = counted(retreats.excess(state), "unit")
            return Line(f"Owner: there is room for only {room}. Pick {lost} to lose.", "ng-no-path")
        case Stage.RETREATING:
            return Line(f"Selecting player: retreat {name} one hex.", "ng-retreat")
        case Stage.CARRYING:
            return Line(f"Owner: send {name} along with the retreat, or not.", "ng-carry")
        case Stage.OVER:
            cleared = "" if state.standing_in(HERE) else " The hex is clear."
            return Line(f"Settled: {in_words(state.totals)}.{cleared}", "ng-select")
    assert_never(state.stage)


def in_words(totals: Totals) -> str:
    parts = [
        totals.destroyed and f"{totals.destroyed} CF destroyed",
        totals.retreated and f"{counted(totals.retreated, 'unit')} retreated",
        totals.disrupted and f"{counted(totals.disrupted, 'unit')} disrupted",
    ]
    return listed(filter(None, parts)) or "no CF destroyed, and no unit retreated or disrupted"


def prices_in_words(prices: Costs) -> str:
    return ", ".join(f"{result} {prices.of(result)}" for result in Result)


def way_in_words(state: Position, way: str) -> str:
    marsh = state.combat.hexes[way].terrain == DEVILS_MARSH
    return f"{WAYS[way]} into the Devil's Marsh" if marsh else WAYS[way]


def events(state: Position, step: Step, after: Position) -> list[Line]:
    lines = list(_told(state, step, after))
    trapped = [i for i in after.having(Fate.TRAPPED) if state.fates[i] is not Fate.TRAPPED]
    if trapped and not isinstance(step, Lose):
        lines.append(Line(f"Destroyed, with no way out: {_names(state, trapped)}.", "ng-no-path"))
    if after.is_over:
        lines += _left_behind(after)
    return lines


def _told(state: Position, step: Step, after: Position) -> Iterator[Line]:
    index = 0 if isinstance(step, Roll | Announce) else step.unit - 1
    name, prices = state.combat.names[index], state.combat.prices[index]
    match step:
        case Roll((face,)):
            share = mixed(POINTS_SHARES[face]) if POINTS_SHARES[face] < 1 else "all"
            points = points_in_words(after.points or 0)
            text = f"The roll gives {share} of {state.combat.total}: {points}."
            yield Line(text, "ng-points")
        case Select(_, result):
            yield Line(f"{points_in_words(prices.of(result))} to {result} {name}.", "ng-costs")
        case Announce():
            yield from _announced(after)
        case Answer(_, True):
            lost = points_in_words(prices.of(Result.RETREAT))
            yield Line(f"The owner refuses for {name}: {lost} spent for nothing.", "ng-order")
        case Answer():
            yield Line(f"The owner accepts the retreat for {name}.", "ng-decline")
        case Lose():
            yield Line(f"Destroyed for want of room: {name}.", "ng-no-path")
        case Retreat(_, way):
            yield Line(f"Retreated {way_in_words(state, way)}: {name}.", "ng-retreat")
        case Carry(_, None):
            yield Line(f"Left behind: {name}.", "ng-carry")
        case Carry(_, str(way)):
            carrier = state.combat.names[carrying.carriers(state, index)[way]]
            yield Line(f"Carried {way_in_words(state, way)} by {carrier}: {name}.", "ng-carry")
        case _:
            raise no_words(step)


def _announced(state: Position) -> Iterator[Line]:
    lost = f", with {points_in_words(state.unspent)} unspent" if state.unspent else ""
    yield Line(f"The results are announced{lost}.", "ng-order")
    for fate in (Fate.ELIMINATED, Fate.DISRUPTED):
        if struck := state.having(fate):
            yield Line(f"{fate.capitalize()}: {_names(state, struck)}.", "ng-select")


def _left_behind(state: Position) -> Iterator[Line]:
    """Say why the owner was never asked about baggage that had a carrier."""
    asked = {step.unit - 1 for step in state.decisions if isinstance(step, Carry)}
    stuck = [i for i in state.standing_in(HERE) if i not in asked and carrying.carriers(state, i)]
    if stuck:
        yield Line(f"Left behind for want of room: {_names(state, stuck)}.", "ng-stacking")


def _names(state: Position, indexes: Iterable[int]) -> str:
    return listed(state.combat.names[index] for index in indexes)
