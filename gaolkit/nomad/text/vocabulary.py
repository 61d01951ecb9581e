"""The glossary of the Nomad Gods variant, and the words that players ask for its rules by."""

from pathlib import Path

from gaolkit.kit.text import Vocabulary, listed
from gaolkit.nomad.engine.tables import DISRUPT_SHARE, STRUCTURES

_BLANKS = {"disrupt_share": DISRUPT_SHARE, "structures": listed(STRUCTURES, "or")}
VOCABULARY = Vocabulary.read(Path(__file__).with_suffix(".json"), lambda _: _BLANKS)
