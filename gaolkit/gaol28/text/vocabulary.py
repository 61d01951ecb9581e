"""Gaol28's glossary, and the words that players ask for its rules by."""

from pathlib import Path

from gaolkit.gaol28.engine.options import Options
from gaolkit.kit.text import Vocabulary, counted


def _blanks(o: Options) -> dict[str, str]:
    near = " or by standing next to the one that was" if o.influence == "adjacent" else ""
    return {"return_price": counted(o.return_debt, "Debt"), "or_adjacent": near}


VOCABULARY = Vocabulary.read(Path(__file__).with_suffix(".json"), _blanks)
