"""Turns text into what is indexed. `widgets/site/ranking.mjs` reads a question in the same way."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

from snowballstemmer.porter_stemmer import PorterStemmer

from gaolkit.systems.search.english import ALIKE, SAME_AS, STOP_WORDS

LONGEST_PHRASE = 3


def words_of(text: str) -> list[str]:
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower()))
    return re.findall(r"[^\W_]+", unaccented)


@lru_cache(maxsize=10_000)
def stem(word: str) -> str:
    """Porter's algorithm, because Sphinx carries the same Snowball program for the browser."""
    return str(PorterStemmer().stemWord(SAME_AS.get(word, word)))


@cache
def stand_ins() -> dict[str, str]:
    """In a phrase, words that are alike are read as one: "how many guys" is "how many figures"."""
    groups = ([stem(word) for word in group.split(", ") if " " not in word] for group in ALIKE)
    return {word: group[0] for group in groups for word in group}


def _in_a_phrase(word: str) -> str:
    return stand_ins().get(stem(word), stem(word))


def token_of(phrase: str) -> str:
    words = words_of(phrase)
    return " ".join(map(stem if len(words) == 1 else _in_a_phrase, words))


def single_tokens(words: Sequence[str]) -> list[str]:
    return [stem(word) for word in words if word not in STOP_WORDS]


def phrase_tokens(words: Sequence[str]) -> list[str]:
    """Every short run of words. Stop words count here: "how far" is not "far"."""
    stems = [_in_a_phrase(word) for word in words]
    return [
        " ".join(stems[start : start + length])
        for length in range(2, LONGEST_PHRASE + 1)
        for start in range(len(stems) - length + 1)
    ]
