"""Exact amounts, read and written as a player would: 10½."""

import re
from fractions import Fraction
from typing import TypeAlias

from gaolkit.kit.checks import MalformedInput, shown
from gaolkit.nomad.engine.tables import LARGEST_MULTIPLIER

Amount: TypeAlias = int | Fraction

_GLYPHS = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4", "⅙": "1/6"}
_WRITTEN = {Fraction(plain): glyph for glyph, plain in _GLYPHS.items()}
_DECIMAL = re.compile(r"[0-9]{1,4}(\.[0-9]{1,2})?|\.[0-9]{1,2}")
_MIXED = re.compile(r"(?:([0-9]{1,4}) +)?([0-9]{1,4})/(100|[1-9][0-9]?)")


def tidy(amount: Amount) -> Amount:
    return amount.numerator if amount.denominator == 1 else amount


def mixed(amount: Amount) -> str:
    units, part = divmod(Fraction(amount), 1)
    if not part:
        return str(units)
    return f"{units or ''}{_WRITTEN.get(part, f' {part}')}".strip()


def points_in_words(amount: Amount) -> str:
    return f"{mixed(amount)} point{'' if 0 < amount <= 1 else 's'}"


def read_multiplier(value: object) -> Fraction:
    """A number, or text such as "2", "1.5", "3/2", "1 1/2" or "×1½"."""
    number = None
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        number = Fraction(value) if value.denominator <= 100 else None
    elif isinstance(value, str | float):
        number = _read(str(value))
    if number is None or not 0 < number <= LARGEST_MULTIPLIER:
        raise MalformedInput(
            f"A multiplier must be a number above 0 and at most {LARGEST_MULTIPLIER}, no finer "
            f"than hundredths, such as 2, 1.5 or 3/2. It cannot be {shown(value)}."
        )
    return number


def _read(text: str) -> Fraction | None:
    for glyph, plain in _GLYPHS.items():
        text = text.replace(glyph, f" {plain}")
    text = text.strip().lstrip("×xX*").strip().replace(",", ".")
    if _DECIMAL.fullmatch(text):
        return Fraction(text)
    found = _MIXED.fullmatch(text)
    return int(found[1] or 0) + Fraction(int(found[2]), int(found[3])) if found else None
