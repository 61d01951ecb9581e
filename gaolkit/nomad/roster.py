"""A Nomad Gods stack's roster."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, replace

from gaolkit.core import MalformedInput
from gaolkit.files import cells
from gaolkit.files.form import MANY, NAME, Column, Form, Reading, Values
from gaolkit.nomad.engine.units import RANKS, Unit, check_stack

_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*+"')
_BETWEEN_LOADS = re.compile(r"[;,+&]| and ", re.I)


def _loads(text: str, baggage: list[str]) -> tuple[str, ...]:
    """The names in a "carries" cell, spelt as their own lines spell them."""
    spelt = {name.lower(): name for name in baggage} | {name: name for name in baggage}
    if text.startswith('"') and text not in baggage:
        try:
            return tuple(cells.tidy(json.loads(name)) for name in _QUOTED.findall(text) or [text])
        except ValueError:
            raise MalformedInput("The quotes round what it carries do not match.") from None
    names = [text] if text.lower() in spelt else map(str.strip, _BETWEEN_LOADS.split(text))
    return tuple(spelt.get(name) or spelt.get(name.lower(), name) for name in names if name)


def _written_loads(names: Sequence[str]) -> str:
    if all(name.isalpha() and name.lower() not in cells.NOTHING for name in names):
        return "; ".join(names)
    quoted = "; ".join(json.dumps(name, ensure_ascii=False) for name in names)
    # In a typed list this stands inside brackets, and so can have none of its own.
    return re.sub(r"[()\[\]（）]", lambda found: f"\\u{ord(found[0]):04x}", quoted)


class StackForm(Form):
    system = "nomad"
    columns = (
        NAME._replace(aliases=f"{NAME.aliases} counter"),
        Column("cf", "CF", cells.large_number, aliases="combatfactor combat", dash=0),
        Column("mgf", "MgF", cells.large_number, 0, "magicfactor magic"),
        Column("mf", "MF", cells.large_number, 0, "movementfactor movement move"),
        Column(
            "rank", "Rank", lambda text, _: cells.keyword(text, "a rank", RANKS), None, "type kind"
        ),
        Column("carries", "Carries", lambda text, _: text, "", "cancarry carry"),
        MANY,
        Column("hero", "Hero", cells.yes_or_no, False, "ishero"),
        Column("superhero", "Superhero", cells.yes_or_no, False),
    )
    numbers = ("cf", "mgf", "mf")
    summed = ("cf", "mgf")
    example = "Riders (CF 4, MgF 2, MF 5)"
    bare_counts = True

    def word(self, word: str) -> tuple[str, str] | None:
        return ("rank", word) if cells.squeezed(word) in RANKS else None

    def figure(self, values: Values) -> Unit:
        ticked = next((rank for rank in reversed(RANKS) if values.get(rank)), None)
        if ticked and values["rank"] not in (None, ticked):
            raise MalformedInput(f"Rank says {values['rank']}, but {ticked.title()} says yes.")
        rank = ticked or values["rank"] or "plain"
        return Unit(values["name"], values["cf"], values["mgf"], values["mf"], rank)

    def force(
        self, figures: Sequence[Unit], rows: Sequence[Values], reading: Reading
    ) -> tuple[Unit, ...]:
        baggage = [unit.name for unit in figures if unit.is_baggage]
        loads = (_loads(row["carries"], baggage) for row in rows)
        return check_stack(replace(u, carries=x) for u, x in zip(figures, loads, strict=True))

    def check(self, force: Sequence[Unit], options: object) -> None:
        """Any stack will do."""

    def rows(self, force: Sequence[Unit]) -> list[Values]:
        return [asdict(unit) | {"carries": _written_loads(unit.carries)} for unit in force]

    def figures(self, force: Sequence[Unit]) -> list[Values]:
        return [asdict(unit) | {"carries": list(unit.carries)} for unit in force]

    def brackets(self, row: Values) -> str:
        factors = [f"{c.label} {row[c.key]}" for c in self.columns if c.key in self.numbers]
        rank = [row["rank"]] * (row["rank"] != "plain")
        return ", ".join(factors + rank + [f"carries {row['carries']}"] * bool(row["carries"]))


FORM = StackForm()
