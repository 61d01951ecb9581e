"""Cardboard counters. The owner's are dark and square, the other side's pale and round."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from gaolkit.nomad import Result, Unit

_SQUARE = "M5 2h30l3 3v30l-3 3H5l-3-3V5Z"
_ROUND = "M20 2a18 18 0 1 0 0 36 18 18 0 0 0 0-36Z"
_RANKS = {
    "hero": "M5-2l2.4 4.9 5.4.8-3.9 3.8.9 5.4L5 10.3.2 12.9l.9-5.4-3.9-3.8 5.4-.8Z",
    "superhero": "M-2 9-3.5-2 2 2.5 5.5-4 9 2.5 14.5-2 13 9Z",
}
_SPEARS = "M11 29 28 12m-6-1h7v7M29 29 12 12m6-1h-7v7"
_SIGNS = {
    Result.ELIMINATE: "M-3.5-3.5l7 7m0-7-7 7",
    Result.RETREAT: "M-4.5 0h9M1-3.5 4.5 0 1 3.5",
    Result.DISRUPT: "M-5 1.5-2.2-2.5 1.8 2.5 5-1.5",
}


def _counter(style: str, outline: str, *face: h.Node) -> Markup:
    return Markup(
        h.svg(class_=["token", "counter", style], viewBox="0 0 40 40", aria_hidden="true")[
            h.path(".base", d=outline), face
        ]
    )


ENEMY = _counter("white", _ROUND, h.path(".sign", d=_SPEARS))
FRIEND = _counter("black bystander", _SQUARE)


def initials(name: str) -> str:
    words = name.split()
    return "".join(word[0] for word in words[:2]).upper() if words[1:] else name[:2]


@lru_cache(maxsize=1024)
def counter(unit: Unit, spirit: bool = False, result: Result | None = None) -> Markup:
    """A unit with the factor that sets its price, and the sign of any result."""
    return _counter(
        "black",
        _SQUARE,
        h.text(".initials", x="20", y="16")[initials(unit.name)],
        h.text(".factor", x="20", y="33")[unit.mgf if spirit else unit.cf],
        unit.rank in _RANKS and h.path(".crown", d=_RANKS[unit.rank]),
        result and h.g(transform="translate(36 34)")[_sign(result)],
    )


def _sign(result: Result) -> h.Element:
    return h.g(".result")[h.circle(r="8"), h.path(".sign", d=_SIGNS[result])]


def sign_of(result: Result) -> h.Element:
    """The mark that a result puts on a counter, for a key."""
    return h.svg(".token.counter.black", viewBox="-9 -9 18 18", aria_hidden="true")[_sign(result)]


def more(count: int) -> Markup:
    return _counter("black bystander", _SQUARE, h.text(".factor", x="20", y="26")[f"+{count}"])


def factors(unit: Unit, spirit: bool = False) -> str:
    """What matters about a unit, in a few words."""
    words = [
        f"MgF {unit.mgf}" if spirit else f"CF {unit.cf}",
        unit.is_baggage and f"MF −{-unit.mf}",
        unit.rank != "plain" and unit.rank,
        unit.carries and f"can carry {', '.join(unit.carries)}",
    ]
    return " · ".join(word for word in words if word)


def nameplate(unit: Unit, name: str, spirit: bool = False) -> h.Element:
    return h.span(".nameplate")[
        counter(unit, spirit), h.span[h.b[name], " ", h.small[factors(unit, spirit)]]
    ]
