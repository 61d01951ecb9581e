"""The two networks' weights, from the file that `benchmarks/expert_train.py` writes."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

Rows: TypeAlias = Sequence[Sequence[int]]

FILE = Path(__file__).with_name("weights.json")


class Weights(NamedTuple):
    """A row for each input. The last two layers end with a row for the bias."""

    sight: Rows
    ledgers: Rows
    setting: Rows
    second: Rows
    outputs: Rows
    """The logits of our score and of a draw."""


WEIGHTS = [Weights(**each) for each in json.loads(FILE.read_bytes())]
"""For play, and for a board that is still being deployed."""
