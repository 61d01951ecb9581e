"""How often the search finds a question's rule: `python -m benchmarks.search`."""

from statistics import mean

from tests.search.questions import QUESTIONS

for name, questions in QUESTIONS.items():
    for where, is_known in (("from the game's pages", True), ("with no game known", False)):
        first, three = (mean(q.is_answered(is_known, top) for q in questions) for top in (1, 3))
        print(f"{name}, {len(questions)}, {where}: first {first:.1%}, top three {three:.1%}")
