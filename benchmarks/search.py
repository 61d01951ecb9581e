"""How often the search has the right rule among its first three: `python -m benchmarks.search`."""

from gaolkit.core.words import percent
from tests.search.questions import QUESTIONS

for name, questions in QUESTIONS.items():
    for where, from_its_game in (("from the game's pages", True), ("with no game known", False)):
        first, three = (
            percent(
                sum(q.is_answered(from_its_game, within) for q in questions) / len(questions), 1
            )
            for within in (1, 3)
        )
        print(f"{name}, {len(questions)} questions, {where}: first {first}, top three {three}")
