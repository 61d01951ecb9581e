"""Each rule's example and its what-ifs, a file a chapter."""

from gaolkit.gaol72.panels.examples import attacking, ending, round, saving, setup

_CHAPTERS = setup, round, attacking, saving, ending
EXAMPLES = {rule: walks for chapter in _CHAPTERS for rule, walks in chapter.EXAMPLES.items()}
