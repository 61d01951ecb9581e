"""One cell of a roster, in all the ways that people and spreadsheets write it."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from typing import TypeVar

from gaolkit.core import MalformedInput
from gaolkit.core.checks import one_of, shown

T = TypeVar("T")

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: n for n, word in enumerate(_UNITS.split())} | {
    f"{ten} {unit if n else ''}".strip(): 10 * tens + n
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
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_WRAPPED = re.compile(r"""=?["'](.*?)["']?""")
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
QUOTED = r'(?<!\\)"(?:[^"\\]|\\.){0,200}"'
# Dots, arrows, shapes, dingbats, emoji, and the private letters that Word's bullets paste as.
_SIGN = "(?![✕✖])[•‣⁃\u2190-\u21ff\u2300-\u27bf\u2b00-\u2bff\uf000-\uf0ff\U0001f000-\U0001faff]"
_DECORATION = re.compile(
    rf"""(?P<kept>{QUOTED}) | (?:{_SIGN}|\d\ufe0f?\u20e3|(?<![^\s:]):[a-z_]{{2,40}}:)[\ufe0f\u200d]*
    | (?<![^\W_])(?P<mark>\*\*|__|[*_`])(?P<inside>[^\s*].{{0,200}}?)(?<!\s)(?P=mark)(?![^\W_])
    | </?(?:b|i|u|em|strong)> | \[/?[biu]\] | &nbsp;""",
    re.X,
)
_BULLET = re.compile(
    r"""^\s*(?:(?: [-*+–—>·]+\s | [-*–—](?=[^\W\d]) | \[[ xX]\]
        | [0-9]{1,3}[.)] | \(?[a-z][.)]\s )\s*){1,3}""",
    re.X,
)
_UNSEEN = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\u00ad"))


def tidy(text: str) -> str:
    """Text with single spaces, and its accents stored in one way."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_UNSEEN)).split())


def squeezed(text: str) -> str:
    """Only the letters and digits, in lower case: "Kill_Rate " and "killrate" are alike."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).lower()))


def undecorated(text: str) -> str:
    """Text without a chat's markup and emoji. What stands in quotes is left as it is."""
    for _ in range(3):  # as in "**_Name_**"
        text = _DECORATION.sub(lambda found: found["kept"] or found["inside"] or " ", text)
    return tidy(text)


def unbulleted(line: str) -> str:
    return _BULLET.sub("", line, 1)


def _plain(text: str) -> str:
    word = unicodedata.normalize("NFKC", text).lower().replace("−", "-").replace("–", "-")
    found = _WRAPPED.fullmatch(word)
    return (found[1] if found else word).strip(" \ufe0f")


def number(text: str) -> Fraction | None:
    """The value of "3", "+3", "03", "3.0", "3,00", "3E+00", "three" and their like."""
    word = _plain(text)
    if (spelt := NUMBER_WORDS.get(word.replace("-", " "))) is not None:
        return Fraction(spelt)
    if accounted := _ACCOUNTED.fullmatch(word):
        word = f"-{accounted[1] or accounted[2]}"
    if not (found := _DECIMAL.fullmatch(word)):
        return None
    sign, units, decimals, exponent = found.groups()
    return Fraction(f"{sign}{units}.{decimals or 0}e{exponent or 0}")


def whole_number(text: str, what: str) -> int:
    value = number(text)
    if value is None or value.denominator != 1:
        raise MalformedInput(f"{what} must be a whole number, not {shown(text)}.")
    return int(value)


def large_number(text: str, what: str) -> int:
    """For a value that may be in the thousands, where "3.000" has two readings."""
    if _THOUSANDS.fullmatch(_plain(text)):
        raise MalformedInput(
            f"{what} {shown(text)} could be units or thousands. Write it in digits alone."
        )
    return whole_number(text, what)


def yes_or_no(text: str, what: str) -> bool:
    word, value = _plain(text).rstrip(".!"), number(text)
    if word in _YES.split() or value == 1 or word == what.lower():
        return True
    if word in _NO.split() or value == 0:
        return False
    raise MalformedInput(f"{what} must be yes or no, not {shown(text)}.")


def keyword(text: str, what: str, known: Iterable[T]) -> T:
    """One of some words, whatever its case and punctuation, and in the plural too."""
    words = known if isinstance(known, dict) else {str(word): word for word in known}
    word = squeezed(text)
    for ending in "", "s", "es":
        if (stem := word.removesuffix(ending)) in words:
            return words[stem]
    return one_of(text, what, words)


def guarded(text: str) -> str:
    """A cell that no spreadsheet will run as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
