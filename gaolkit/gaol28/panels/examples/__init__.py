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

_CHAPTERS = setup, turn, targets, bonuses, bidding, wandering, returning, ending, factions
EXAMPLES = {rule: walks for chapter in _CHAPTERS for rule, walks in chapter.EXAMPLES.items()}
