"""Numbers and lists as the book writes them."""

from collections.abc import Iterable
from fractions import Fraction

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"


def spelt(number: int) -> str:
    words = _NUMBERS.split()
    return words[number] if 0 <= number < len(words) else str(number)


def counted(number: int | Fraction, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def spelt_count(number: int, noun: str) -> str:
    return f"{spelt(number)} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], joiner: str = "and") -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def signed(number: int | Fraction) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def percent(chance: Fraction | float, places: int = 0) -> str:
    """Never rounds an uncertain thing to 0% or 100%."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    unit = Fraction(1, 10**places)
    rounded = (Fraction(chance) * 100 / unit + Fraction(1, 2)) // 1 * unit
    if rounded == 0:
        return f"<{float(unit):.{places}f}%"
    if rounded == 100:
        return f">{float(100 - unit):.{places}f}%"
    return f"{float(rounded):.{places}f}%"


def written(value: object) -> str:
    """An option's value as one word."""
    return ("yes" if value else "no") if isinstance(value, bool) else str(value).lower()


def with_article(noun: str, article: str = "a") -> str:
    """As in "a Hunter" and "an Archer"."""
    return f"{article}{'n' if noun[:1].lower() in 'aeiou' else ''} {noun}"


def plural(noun: str) -> str:
    if noun.endswith("man"):
        return f"{noun[:-2]}en"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")
