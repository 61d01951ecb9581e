"""Turns text into what is indexed. `widgets/site/ranking.mjs` reads a question in the same way."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from snowballstemmer.porter_stemmer import PorterStemmer

from gaolkit.systems.search.english import SAME_AS, STOP_WORDS

LONGEST_PHRASE = 3


def words_of(text: str) -> list[str]:
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower()))
    return re.findall(r"[^\W_]+", unaccented)


@lru_cache(maxsize=10_000)
def stem(word: str) -> str:
    """Porter's algorithm, because Sphinx carries the same Snowball program for the browser."""
    return str(PorterStemmer().stemWord(SAME_AS.get(word, word)))


def token_of(phrase: str) -> str:
    return " ".join(map(stem, words_of(phrase)))


def single_tokens(words: Sequence[str]) -> list[str]:
    return [stem(word) for word in words if word not in STOP_WORDS]


def phrase_tokens(words: Sequence[str]) -> list[str]:
    """Every short run of words. Stop words count here: "how far" is not "far"."""
    stems = [stem(word) for word in words]
    return [
        " ".join(stems[start : start + length])
        for length in range(2, LONGEST_PHRASE + 1)
        for start in range(len(stems) - length + 1)
    ]
