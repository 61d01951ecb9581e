"""Gaol72's glossary, and the words that players ask for its rules by."""

from pathlib import Path

from gaolkit.kit.text import Vocabulary, counted

VOCABULARY = Vocabulary.read(
    Path(__file__).with_suffix(".json"), lambda o: {"length": counted(o.rounds, "round")}
)
