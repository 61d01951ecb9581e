"""Wandering in every game. It follows `gaol28.wandering`."""

from gaolkit.core import Roll
from gaolkit.gaol28.batch.activation import Activation
from gaolkit.gaol28.batch.board import AWAY, COMPASS, distance, distances, inside
from gaolkit.gaol28.batch.lanes import Ints, count, either
from gaolkit.gaol28.batch.policy import Policy
from gaolkit.gaol28.batch.table import Table
from gaolkit.gaol28.steps import TakeRoll
from gaolkit.gaol28.tables import WANDER_DIE


def wander(table: Table, activation: Activation, policy: Policy) -> None:
    ours = table.ours
    held = (distances(ours.places, table.theirs.places) == 1).any(0) | activation.chosen
    if table.options.influence == "adjacent":
        held |= distance(ours.places, activation.here) == 1
    wanderers = ours.on_board & ~held
    ours.wanderers.append(count(wanderers))
    for here, wandering in zip(ours.places, wanderers, strict=True):
        faces = [table.roll(WANDER_DIE) for _ in range(ours.faction.wander_rolls)]
        table.note(wandering, lambda *faces: Roll(faces), *faces)
        there, *others = (_destination(table, here, face) for face in faces)
        for face, other in zip(faces[1:], others, strict=True):
            second = policy.steer(there, other)
            table.note(wandering & (there != other), TakeRoll, either(second, face, faces[0]))
            there = either(second, other, there)
        here[...] = either(wandering, there, here)


def _destination(table: Table, here: Ints, face: Ints) -> Ints:
    there = here + COMPASS.take(face - 1)
    return either(inside(there), either(table.occupied(there), here, there), AWAY)
