"""Weighs every word for every rule and passage by BM25, so that a question only has to add up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from math import log
from typing import NamedTuple, TypeAlias

from gaolkit.core import Rule
from gaolkit.core.rules.options import BaseOptions
from gaolkit.systems.search.english import ALIKE, STOP_WORDS, VAGUE_WORDS
from gaolkit.systems.search.passages import Passage, passages_of
from gaolkit.systems.search.tokens import phrase_tokens, single_tokens, token_of, words_of
from gaolkit.systems.system import System

_K1, _B = 1.3, 0.35
_SCALE = 100
"""Weights are whole numbers, so that Python and a browser add them up alike."""
_SYNONYM, _MOST_SYNONYM = 0.5, 3
"""What a word counts for as another that means the same, and for how many of its uses."""
_PASSAGE = 0.2
"""What a rule's best passage adds to the rule as a whole."""
_VAGUE = 0.7
"""What is left of the weight of one of the `VAGUE_WORDS`."""
_FIELDS = {
    "title": 2.0,
    "asked": 1.5,
    "rule": 1.0,
    "ruling": 0.8,
    "term": 0.6,
    "what-if": 0.3,
    "lesson": 0.2,
    "variant": 0.15,
    "reason": 0.15,
}

_Field: TypeAlias = tuple[float, str]
Weights: TypeAlias = dict[str, dict[int, int]]
"""For each token, its weight in each document that has it, by the document's number."""


class Index(NamedTuple):
    rules: list[tuple[System, Rule]]
    passages: list[Passage]
    rule_weights: Weights
    passage_weights: Weights
    spellings: list[str]
    """The words that a slip may be read as, commonest first."""


class _Document(NamedTuple):
    counts: Mapping[str, float]
    length: float


class _Thesaurus:
    """Adds to a game's text the words that players would put in its place."""

    def __init__(self, system: System) -> None:
        own = system.vocabulary.synonyms if system.vocabulary else {}
        self.asked = {key: said for key, said in own.items() if key in system.rules}
        self.text = " ".join([*ALIKE, *own.values()])
        self._alike: dict[str, set[str]] = defaultdict(set)
        for group in map(_listed, ALIKE):
            for token in group:
                self._alike[token] |= group
        general = dict(self._alike)
        for word, said in own.items():
            if word not in self.asked:
                others = {other for each in _listed(said) for other in general.get(each, {each})}
                self._alike[token_of(word)] = self._alike[token_of(word)] | others
        self._phrases = {
            token
            for tokens in (*self._alike.values(), self._alike, *map(_listed, self.asked.values()))
            for token in tokens
        }

    def document(self, fields: Iterable[_Field], phrases: str = "") -> _Document:
        counts: dict[str, float] = defaultdict(float)
        length = 0.0
        for weight, text in fields:
            words = words_of(text)
            singles = single_tokens(words)
            length += weight * len(singles)
            for token in (*singles, *(p for p in phrase_tokens(words) if p in self._phrases)):
                counts[token] += weight
        for token in sorted(_listed(phrases)):
            counts[token] += _FIELDS["asked"]
        for token, count in list(counts.items()):
            for other in self._alike.get(token, ()):
                counts[other] = max(counts[other], min(count, _MOST_SYNONYM) * _SYNONYM)
        return _Document(counts, length)


def _listed(phrases: str) -> set[str]:
    return set(filter(None, map(token_of, phrases.split(","))))


@cache
def index_of(systems: tuple[System, ...], changed: tuple[BaseOptions, ...] = ()) -> Index:
    """`changed` has the options of any games that are not to be worded as printed."""
    rules, passages, wholes, parts = [], [], [], []
    seen: Counter[str] = Counter()
    for system in systems:
        options = next((o for o in changed if isinstance(o, system.options)), system.options())
        thesaurus, own = _Thesaurus(system), list(passages_of(system, options))
        seen.update(words_of(thesaurus.text))
        for rule in system.rules.under(options).values():
            fields = list(_fields(rule, own))
            seen.update(word for _, text in fields for word in words_of(text))
            rules.append((system, rule))
            wholes.append(thesaurus.document(fields, thesaurus.asked.get(rule.id, "")))
        passages += own
        parts += [thesaurus.document([(1, _words(passage))]) for passage in own]
    rarity = _rarities(wholes)
    rarity |= {t: rarity[t] * _VAGUE for t in map(token_of, VAGUE_WORDS) if t in rarity}
    spellings = [word for word, _ in seen.most_common() if word not in STOP_WORDS]
    return Index(
        rules,
        passages,
        _bm25(wholes, rarity, _SCALE),
        _bm25(parts, rarity, _SCALE * _PASSAGE),
        [word for word in spellings if token_of(word) in rarity],
    )


def _words(passage: Passage) -> str:
    return passage.text if passage.kind == "ruling" else f"{passage.lead} {passage.text}"


def _fields(rule: Rule, passages: Sequence[Passage]) -> Iterator[_Field]:
    yield _FIELDS["title"], rule.title
    yield _FIELDS["asked"], rule.keywords
    yield _FIELDS["rule"], rule.summary
    yield from ((_FIELDS["reason"], ruling.reason) for ruling in rule.rulings)
    for each in passages:
        if each.rule == rule.id:
            yield _FIELDS[each.kind], _words(each)
            if each.kind == "term":
                yield _FIELDS["title"], each.lead


def _rarities(documents: Sequence[_Document]) -> dict[str, float]:
    """Inverse document frequencies. A passing mention counts as part of a document."""
    having: dict[str, float] = defaultdict(float)
    for document in documents:
        for token, count in document.counts.items():
            having[token] += min(count, 1)
    total = len(documents)
    return {
        token: log(1 + (total - max(n, 1) + 0.5) / (max(n, 1) + 0.5)) for token, n in having.items()
    }


def _bm25(documents: Sequence[_Document], rarity: Mapping[str, float], scale: float) -> Weights:
    usual = sum(document.length for document in documents) / (len(documents) or 1) or 1
    weights: Weights = defaultdict(dict)
    for number, (counts, length) in enumerate(documents):
        damping = _K1 * (1 - _B + _B * length / usual)
        for token, count in counts.items():
            share = count * (_K1 + 1) / (count + damping)
            weights[token][number] = round(scale * rarity[token] * share)
    return dict(sorted(weights.items()))
