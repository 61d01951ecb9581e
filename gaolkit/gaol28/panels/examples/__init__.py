"""Each rule's example and its what-ifs, a file a chapter."""

from gaolkit.gaol28.panels.examples import (
    bidding,
    bonuses,
    ending,
    factions,
    returning,
    setup,
    targets,
    turn,
    wandering,
)
from gaolkit.kit.teaching import examples

_CHAPTERS = setup, turn, targets, bonuses, bidding, wandering, returning, ending, factions
EXAMPLES = examples(*(chapter.EXAMPLES for chapter in _CHAPTERS))
