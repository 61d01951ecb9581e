"""Each rule's example and its what-ifs, a file a chapter."""

from gaolkit.ghosts.panels.examples import aftermath, kit, melee, orders, setup, shooting, victory

_CHAPTERS = setup, orders, shooting, melee, aftermath, victory, kit
EXAMPLES = {rule: walks for chapter in _CHAPTERS for rule, walks in chapter.EXAMPLES.items()}
