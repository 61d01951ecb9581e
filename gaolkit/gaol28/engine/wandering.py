"""Who wanders and where to: g28-wander-who, g28-wander-roll, g28-wander-blocked, g28-wander-off."""

from dataclasses import dataclass
from functools import cache

from gaolkit.gaol28.engine.phase import ETHER, DicePhase, Phase
from gaolkit.gaol28.engine.position import P, Position
from gaolkit.gaol28.engine.steps import Step, TakeRoll
from gaolkit.gaol28.engine.tables import WANDER_DIE
from gaolkit.kit.rules import OTHER, Die, IllegalStep, faces_of


def wanderers(state: Position, activated: int | None) -> tuple[int, ...]:
    """Who would wander, in order, if the activation ended now. After a pass, give None."""
    setup, places, side = state.setup, state.places, state.active
    foes, around = setup.members[OTHER[side]], setup.board.around
    # A fighter is held still by an enemy next to it, and optionally by the activated friend.
    anchors = places[foes.start : foes.stop]
    if activated is not None and setup.options.influence == "adjacent":
        anchors += (places[activated],)
    return tuple(
        [
            fighter
            for fighter in setup.members[side]
            if fighter != activated
            and places[fighter] in around
            and around[places[fighter]].isdisjoint(anchors)
        ]
    )


def destination(state: Position, fighter: int, face: int) -> str:
    """Where a wander roll leaves a fighter: a new square, its own, or the Ether."""
    here = state.places[fighter]
    there = state.setup.board.compass[here][face - 1]
    if there is None:
        return ETHER
    return here if there in state.places else there


def begin(state: P, activated: int | None) -> P:
    return _next_wanderer(state, wanderers(state, activated))


@dataclass(frozen=True, slots=True)
class Wandering(DicePhase):
    queue: tuple[int, ...]
    """The fighter to roll for, and then those still to come."""
    rule = "g28-wander-roll"

    def sizes(self, state: Position) -> tuple[int, ...]:
        return (WANDER_DIE,) * state.setup.factions[state.active].wander_rolls

    def dice(self, state: Position) -> tuple[Die, ...]:
        return tuple(Die(size, state.active, "Wander") for size in self.sizes(state))

    def apply(self, state: P, step: Step) -> P:
        faces = faces_of(step, self.sizes(state), self.rule)
        place = destination(state, self.queue[0], faces[0])
        if len(faces) > 1 and place != destination(state, self.queue[0], faces[1]):
            return state._entering(Steering(self.queue, faces))
        return _next_wanderer(state._placing(self.queue[0], place), self.queue[1:])


@dataclass(frozen=True, slots=True)
class Steering(Phase):
    """Two wander rolls lead to different places, so the owner picks."""

    queue: tuple[int, ...]
    faces: tuple[int, ...]
    rule = "g28-wander-roll"

    def actions(self, state: Position) -> list[TakeRoll]:
        return [_take_roll(face) for face in self.faces]

    def apply(self, state: P, step: Step) -> P:
        if not isinstance(step, TakeRoll) or step.face not in self.faces:
            first, second = self.faces
            raise IllegalStep(self.rule, f"Take one of the two rolls, {first} or {second}.")
        place = destination(state, self.queue[0], step.face)
        return _next_wanderer(state._placing(self.queue[0], place), self.queue[1:])


_wandering = cache(Wandering)
_take_roll = cache(TakeRoll)


def _next_wanderer(state: P, queue: tuple[int, ...]) -> P:
    return state._entering(_wandering(queue)) if queue else state._end_turn()
