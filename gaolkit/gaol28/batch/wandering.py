"""Wandering in every game. It follows `gaol28.wandering`."""

from gaolkit.gaol28 import Options
from gaolkit.gaol28.batch.activation import Activation
from gaolkit.gaol28.batch.board import AWAY, COMPASS, distance, distances
from gaolkit.gaol28.batch.lanes import Ints, Mask, count, either, picked
from gaolkit.gaol28.batch.policy import Fork, Policy
from gaolkit.gaol28.batch.table import Table
from gaolkit.gaol28.engine.steps import TakeRoll
from gaolkit.gaol28.engine.tables import WANDER_DIE
from gaolkit.kit.rules import Roll


def wanderers(ours: Ints, theirs: Ints, activated: Mask, options: Options) -> Mask:
    held = (distances(ours, theirs) == 1).any(0) | activated
    if options.influence == "adjacent":
        held |= distance(ours, picked(activated, ours - AWAY) + AWAY) == 1
    return (ours != AWAY) & ~held


def wander(table: Table, activation: Activation, policy: Policy) -> None:
    ours = table.ours
    waiting = wanderers(ours.places, table.theirs.places, activation.chosen, table.options)
    ours.wanderers.append(count(waiting))
    for fighter, here in enumerate(ours.places):
        wandering, waiting[fighter] = waiting[fighter].copy(), False
        faces = [table.roll(WANDER_DIE) for _ in range(ours.faction.wander_rolls)]
        table.note(wandering, lambda *faces: Roll(faces), *faces)
        there, *others = (destination(table, here, face) for face in faces)
        for face, other in zip(faces[1:], others, strict=True):
            asked = wandering & (there != other)
            second = policy.steer(Fork(asked, fighter, there, other, waiting))
            table.note(asked, TakeRoll, either(second, face, faces[0]))
            there = either(second, other, there)
        here[...] = either(wandering, there, here)


def destination(table: Table, here: Ints, face: Ints) -> Ints:
    there = here + COMPASS.take(face - 1)
    return either(table.board.inside(there), either(table.occupied(there), here, there), AWAY)
