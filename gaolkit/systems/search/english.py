"""What the search knows of English, and of wargamers' English, whatever the game."""

import json
from pathlib import Path

_LISTS = json.loads(Path(__file__).with_name("english.json").read_bytes())

STOP_WORDS = frozenset(" ".join(_LISTS["stop_words"]).split())
VAGUE_WORDS = ("game",)
"""Words that few rules use, but that a question about any rule may."""
SAME_AS = {form: word for word, forms in _LISTS["forms"].items() for form in forms.split()}
"""Words that are read as another before they are stemmed."""
ALIKE: list[str] = _LISTS["alike"]
"""Words that stand for each other at a table. A game adds its own in its `Vocabulary`."""
ASKS_FOR_A_VARIANT = (
    r"\b(house ?rul|variant|homebrew|tweak|seems? to|too (strong|weak|good)|(shorter|longer) game"
    r"|we (change|want|make|give|allow|let|forbid|drop|prefer|play with|play on|use)|our \w+ is)"
)
"""A regular expression, in what Python and JavaScript have in common."""
