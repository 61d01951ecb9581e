"""One cell of a roster, in all the ways that people and spreadsheets write it."""

import re
import unicodedata
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from gaolkit.core import MalformedInput
from gaolkit.core.checks import one_of, shown

_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: n for n, word in enumerate(_UNITS.split())} | {
    f"{ten}{unit if n else ''}": 10 * tens + n
    for tens, ten in enumerate(_TENS.split(), 2)
    for n, unit in enumerate(_UNITS.split()[:10])
}
_YES = """yes y true t x on ✓ ✔ ☑ ✅ ☒ * ★ ⭐ 👑 checked ja j oui si sí sim tak wahr vrai verdadero
    verdadeiro vero waar prawda pravda sant sand sann tosi igaz doğru истина да"""
_NO = """no n false f off ☐ ❌ ✗ ✘ unchecked nein nee nej non não nao nie falsch faux falso onwaar
    fałsz nepravda falskt falsk usann epätosi hamis yanlış ложь нет"""
NOTHING = {"", "-", "--", "–", "—", "n/a", "na", "none", "null", "nil"}

_DECIMAL = re.compile(r"([+-]?) ?([0-9]{1,12})(?:[.,]([0-9]{0,18}))?(?:e([+-]?[0-9]{1,2}))?")
_ACCOUNTED = re.compile(r"\(([0-9.,]+)\)|([0-9.,]+)-")
_WRAPPED = re.compile(r"""=?["'](.*?)["']?""")
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")


def tidy(text: str) -> str:
    """Text with single spaces, no unseen marks, and its accents stored in one way."""
    seen = re.sub("[\u200b\u200e\u200f\u2060\u00ad\ufeff]", "", text)
    return " ".join(unicodedata.normalize("NFC", seen).split())


def squeezed(text: str) -> str:
    """Only the letters and digits, in lower case: "Kill_Rate " and "killrate" are alike."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).lower())


def _plain(text: str) -> str:
    word = unicodedata.normalize("NFKC", text).lower().replace("−", "-").replace("–", "-")
    found = _WRAPPED.fullmatch(word)
    return (found[1] if found else word).strip(" \ufe0f")


@lru_cache(maxsize=2_000)
def number(text: str) -> Fraction | None:
    """The value of "3", "+3", "03", "3.0", "3,00", "3E+00", "three" and their like."""
    word = _plain(text[:80])
    if (spelt := NUMBER_WORDS.get(re.sub(r"\b[- ]", "", word))) is not None:
        return Fraction(spelt)
    if accounted := _ACCOUNTED.fullmatch(word):
        word = f"-{accounted[1] or accounted[2]}"
    if not (found := _DECIMAL.fullmatch(word)):
        return None
    sign, units, decimals, exponent = found.groups()
    return Fraction(f"{sign}{units}.{decimals or 0}e{exponent or 0}")


def whole_number(text: str, what: str) -> int:
    value = number(text)
    if re.fullmatch(r"[+-]?[1-9][0-9]{0,2}[.,]000", text):
        raise MalformedInput(f"{what} {shown(text)} could be units or thousands. Use digits alone.")
    if value is None or value.denominator != 1:
        raise MalformedInput(f"{what} must be a whole number, not {shown(text)}.")
    return int(value)


def yes_or_no(text: str, what: str) -> bool:
    word, value = _plain(text).rstrip(".!"), number(text)
    if word in _YES.split() or value == 1 or word == what.lower():
        return True
    if word in _NO.split() or word in NOTHING or value == 0:
        return False
    raise MalformedInput(f"{what} must be yes or no, not {shown(text)}.")


def keyword(text: str, what: str, known: Mapping[str, Any]) -> Any:
    """One of some words, whatever its case and punctuation, and in the plural too."""
    stems = (squeezed(text).removesuffix(ending) for ending in ("", "s", "es"))
    return one_of(next((stem for stem in stems if stem in known), text), what, known)


def guarded(text: str) -> str:
    """A cell that no spreadsheet will run as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
