"""Each rule's example and its what-ifs, a file a chapter."""

from gaolkit.ghosts.panels.examples import aftermath, kit, melee, orders, setup, shooting, victory
from gaolkit.kit.teaching import examples

_CHAPTERS = setup, orders, shooting, melee, aftermath, victory, kit
EXAMPLES = examples(*(chapter.EXAMPLES for chapter in _CHAPTERS))
