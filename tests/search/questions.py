"""Questions in players' words, each with the rules that answer it."""

from pathlib import Path
from typing import NamedTuple

from gaolkit.systems.registry import SYSTEMS
from gaolkit.systems.search.index import index_of
from gaolkit.systems.search.ranking import answers


class Question(NamedTuple):
    system: str
    rules: list[str]
    words: str

    def found(self, from_its_game=True):
        first = self.system if from_its_game else None
        ranked = answers(index_of(tuple(SYSTEMS.values())), self.words, first=first)
        return [answer.rule.id for answer in ranked]

    def is_answered(self, from_its_game=True, within=3):
        return not set(self.rules).isdisjoint(self.found(from_its_game)[:within])


def _read(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if line and not line.startswith("#"))
    return [Question(system, rules.split(), words) for system, rules, words in rows]


QUESTIONS = {path.stem: _read(path) for path in sorted(Path(__file__).parent.glob("*.tsv"))}
"""By their file: `tuning`, and two sets whose misses nobody who changes the ranking may read."""
