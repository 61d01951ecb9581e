"""Each rule's example and its what-ifs, a file a chapter."""

from gaolkit.gaol72.panels.examples import attacking, ending, round, saving, setup
from gaolkit.kit.teaching import examples

_CHAPTERS = setup, round, attacking, saving, ending
EXAMPLES = examples(*(chapter.EXAMPLES for chapter in _CHAPTERS))
