"""A Nomad Gods stack's roster."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, replace

from gaolkit.kit.checks import MalformedInput
from gaolkit.kit.rosters import COUNT, NAME, Form, Values, number_column, text_column, word_column
from gaolkit.nomad.engine.units import RANKS, Unit, check_stack

_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*+"')
_BETWEEN_LOADS = re.compile(r"[;,+&]| and ", re.I)
_NOTHING = ("na", "none", "null", "nil")


def _loads(text: str, baggage: list[str]) -> tuple[str, ...]:
    """The names in a "carries" cell, spelt as their own lines spell them."""
    spelt = {name.lower(): name for name in baggage} | {name: name for name in baggage}
    if text.startswith('"') and text not in baggage:
        try:
            return tuple(
                " ".join(json.loads(name).split()) for name in _QUOTED.findall(text) or [text]
            )
        except ValueError:
            raise MalformedInput("The quotes round what it carries do not match.") from None
    names = [text] if text.lower() in spelt else map(str.strip, _BETWEEN_LOADS.split(text))
    return tuple(spelt.get(name) or spelt.get(name.lower(), name) for name in names if name)


def _written_loads(names: Sequence[str]) -> str:
    if all(name.isalpha() and name.lower() not in _NOTHING for name in names):
        return "; ".join(names)
    quoted = "; ".join(json.dumps(name, ensure_ascii=False) for name in names)
    # In a typed list this stands inside brackets, and so can have none of its own.
    return re.sub(r"[()\[\]（）]", lambda found: f"\\u{ord(found[0]):04x}", quoted)


class StackForm(Form):
    system = "nomad"
    columns = (
        NAME,
        number_column("cf", "combatfactor combat", label="CF"),
        number_column("mgf", "magicfactor magic", label="MgF", default=0),
        number_column("mf", "movementfactor movement move", label="MF", default=0),
        word_column("rank", RANKS, "type kind", default="plain"),
        text_column("carries", "cancarry carry carrying"),
        COUNT,
    )
    example = "Riders (CF 4, MgF 2, MF 5)"
    summed = ("cf", "mgf")
    bare_counts = True

    def figure(self, values: Values) -> Unit:
        return Unit(values["name"], values["cf"], values["mgf"], values["mf"], values["rank"])

    def force(self, figures: Sequence[Unit], rows: Sequence[Values]) -> tuple[Unit, ...]:
        baggage = [unit.name for unit in figures if unit.is_baggage]
        loads = (_loads(row["carries"], baggage) for row in rows)
        return check_stack(replace(u, carries=x) for u, x in zip(figures, loads, strict=True))

    def rows(self, force: Sequence[Unit]) -> list[Values]:
        return [asdict(unit) | {"carries": _written_loads(unit.carries)} for unit in force]

    def figures(self, force: Sequence[Unit]) -> list[Values]:
        return [asdict(unit) | {"carries": list(unit.carries)} for unit in force]

    def brackets(self, row: Values) -> str:
        factors = ", ".join(f"{c.label} {row[c.key]}" for c in self.of("number"))
        _, comma, rest = super().brackets(row).partition(", ")
        return factors + comma + rest


FORM = StackForm()
