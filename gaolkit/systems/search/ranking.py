"""Ranks rules for a question. `widgets/site/ranking.mjs` takes the same steps on the same index."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from gaolkit.core import Rule
from gaolkit.systems.search.english import ASKS_FOR_A_VARIANT, STOP_WORDS
from gaolkit.systems.search.index import Index, Weights
from gaolkit.systems.search.passages import Passage
from gaolkit.systems.search.tokens import phrase_tokens, stem, words_of

TUNING = {
    "sure": 3,  # what a word counts for as it was typed
    "guessed": 2,  # and when it had to be mended or completed
    "shortest_slip": 4,  # shorter words are never mended
    "per_unknown": 500,  # the best rule must score this for a word that the book lacks, or two
    "share": 35,  # the percentage of the best score that any other rule needs
    "home_share": 25,  # or one of the reader's own game
    "most": 8,
}


class Answer(NamedTuple):
    rule: Rule
    passage: Passage | None
    """The words that answer best. None if the rule matched only by its title or keywords."""


def answers(
    index: Index, question: str, only: str | None = None, first: str | None = None
) -> list[Answer]:
    """The rules that fit, best first: of the game `only`, or with those of `first` in front."""
    words = words_of(question)
    games = {system.name: system.title for system, _ in index.rules}
    named = next((word for word in words if word in games), None)
    if named:
        words = [word for word in words if word not in (named, *words_of(games[named]))]
        if not words:
            return answers(index, "", only or named)
    tokens, unknown = _read(index, words)
    scores = _added(index.rule_weights, tokens)
    best: dict[str, tuple[int, Passage]] = {}
    # A variant's numbers are not the rule's, so it answers only one who asks for it.
    left_out = "" if re.search(ASKS_FOR_A_VARIANT, " ".join(words)) else "variant"
    for number, score in sorted(_added(index.passage_weights, tokens).items()):
        passage = index.passages[number]
        if passage.kind != left_out and score > best.get(passage.rule, (0,))[0]:
            best[passage.rule] = score, passage
    open_to = [n for n, (system, _) in enumerate(index.rules) if only in (None, system.name)]
    totals = {n: scores[n] + best.get(index.rules[n][1].id, (0,))[0] for n in open_to}
    top = max(totals.values(), default=0)
    fits = top > min(unknown, 2) * TUNING["per_unknown"]
    is_away = {n: index.rules[n][0].name != (named or first) for n in open_to}
    least = {n: top * TUNING["share" if is_away[n] else "home_share"] for n in open_to}
    ranked = [n for n in open_to if fits and totals[n] * 100 >= least[n]]
    ranked.sort(key=lambda n: (is_away[n], -totals[n]))
    starts = [re.compile(rf"(?<!\w){re.escape(word)}") for word in question.lower().split()]
    literal = [n for n in open_to if all(s.search(wording(index.rules[n][1])) for s in starts)]
    found = (index.rules[n][1] for n in dict.fromkeys([*ranked[: TUNING["most"]], *literal]))
    return [Answer(rule, best.get(rule.id, (0, None))[1]) for rule in found]


@cache
def wording(rule: Rule) -> str:
    """A rule in which every word asked for starts a word is always found, however it scores."""
    return f"{rule} {rule.summary} {rule.keywords}".lower()


def _read(index: Index, words: list[str]) -> tuple[dict[str, int], int]:
    """What each token of a question counts for, and how many words the book does not know."""
    tokens: dict[str, int] = {}
    read, unknown = [], 0
    for place, word in enumerate(words, 1):
        meant: str | None = word
        if word not in STOP_WORDS:
            if stem(word) not in index.rule_weights:
                meant = _guess(index, word, is_last=place == len(words))
            if meant:
                tokens[stem(meant)] = TUNING["sure" if meant == word else "guessed"]
            else:
                unknown += 1
        read.append(meant or word)
    if unknown and TUNING["sure"] not in tokens.values():
        return {}, unknown  # among strange words, a near miss is chance
    return tokens | dict.fromkeys(phrase_tokens(read), TUNING["sure"]), unknown


def _guess(index: Index, word: str, is_last: bool) -> str | None:
    """The last word may be half typed, and any may have a slip."""
    begun = (known for known in index.spellings if is_last and known.startswith(word))
    may_slip = len(word) >= TUNING["shortest_slip"]
    near = (known for known in index.spellings if may_slip and _one_slip_apart(word, known))
    return next(begun, None) or next(near, None)


def _one_slip_apart(typed: str, known: str) -> bool:
    """A letter after the first is wrong, missing, extra, or swapped with the next."""
    same = 0
    while same < len(typed) and typed[same] == known[same : same + 1]:
        same += 1
    a, b = typed[same:], known[same:]
    swapped = a[1:2] + a[:1] + a[2:]
    return same > 0 and (a[1:] in (b[1:], b) or b in (swapped, b[:1] + a))


def _added(weights: Weights, tokens: Mapping[str, int]) -> Counter[int]:
    scores: Counter[int] = Counter()
    for token, times in tokens.items():
        for number, weight in weights.get(token, {}).items():
            scores[number] += times * weight
    return scores
