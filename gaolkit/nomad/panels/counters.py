"""Counters, and their cards. The owner's are dark and square, the other side's pale and round."""

from collections.abc import Iterator
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from gaolkit.kit.boards import drawings, token
from gaolkit.kit.rules import WHITE
from gaolkit.kit.sheets import Card
from gaolkit.kit.text import listed
from gaolkit.nomad import Options, Result, Unit, costs
from gaolkit.nomad.text.narration import prices_in_words

PATHS = drawings(__file__)


def _counter(style: str, shape: str, *face: h.Node) -> Markup:
    return Markup(
        h.svg(class_=["token", "counter", style], viewBox="0 0 40 40", aria_hidden="true")[
            h.path(".base", d=PATHS[shape]), face
        ]
    )


ENEMY = _counter("white", "round", h.path(".sign", d=PATHS["spears"]))
FRIEND = _counter("black bystander", "square")


def initials(name: str) -> str:
    words = name.split()
    return "".join(word[0] for word in words[:2]).upper() if words[1:] else name[:2]


@lru_cache(maxsize=1024)
def counter(unit: Unit, spirit: bool = False, result: Result | None = None) -> Markup:
    """A unit with the factor that sets its price, and the sign of any result."""
    return _counter(
        "black",
        "square",
        h.text(".initials", x="20", y="16")[initials(unit.name)],
        h.text(".factor", x="20", y="33")[unit.mgf if spirit else unit.cf],
        unit.rank != "plain" and h.path(".crown", d=PATHS[unit.rank]),
        result and h.g(transform="translate(36 34)")[_sign(result)],
    )


def _sign(result: Result) -> h.Element:
    return h.g(".result")[h.circle(r="8"), h.path(".sign", d=PATHS[result])]


def sign_of(result: Result) -> h.Element:
    """The mark that a result puts on a counter, for a key."""
    return h.svg(".token.counter.black", viewBox="-9 -9 18 18", aria_hidden="true")[_sign(result)]


def more(count: int) -> Markup:
    return _counter("black bystander", "square", h.text(".factor", x="20", y="26")[f"+{count}"])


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


def cards(stack: tuple[Unit, ...], _: Options) -> Iterator[Card]:
    for number, unit in enumerate(stack, 1):
        note = f"Melee in the open: {prices_in_words(costs(unit.cf))}."
        yield Card(
            token(WHITE, badge=str(number), crowned=unit.rank != "plain"),
            unit.name,
            "" if unit.rank == "plain" else unit.rank.title(),
            {"CF": unit.cf, "MgF": unit.mgf, "MF": unit.mf},
            f"{note} Carries {listed(unit.carries)}." if unit.carries else note,
        )
