"""The glossary of Commanding Ghosts, and the words that players ask for its rules by."""

from pathlib import Path

from gaolkit.kit.text import Vocabulary

VOCABULARY = Vocabulary.read(Path(__file__).with_suffix(".json"))
