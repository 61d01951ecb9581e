"""A stack as cards to cut out."""

from collections.abc import Iterator

from gaolkit import nomad
from gaolkit.kit.boards import token
from gaolkit.kit.rules import WHITE
from gaolkit.kit.sheets import Card
from gaolkit.kit.text import listed


def cards(stack: tuple[nomad.Unit, ...], _: nomad.Options) -> Iterator[Card]:
    for number, unit in enumerate(stack, 1):
        price = nomad.costs(unit.cf)
        yield Card(
            token(WHITE, badge=str(number), crowned=unit.rank != "plain"),
            unit.name,
            "" if unit.rank == "plain" else unit.rank.title(),
            {"CF": unit.cf, "MgF": unit.mgf, "MF": unit.mf},
            f"Melee in the open: eliminate {price.eliminate}, retreat {price.retreat}, "
            f"disrupt {price.disrupt}." + f" Carries {listed(unit.carries)}." * bool(unit.carries),
        )
