"""A Gaol72 warband's roster."""

from collections.abc import Sequence

from gaolkit.core.checks import plain_name
from gaolkit.files import cells
from gaolkit.files.form import COUNT, NAME, Column, Form, Reading, Values, force_name
from gaolkit.gaol72 import Mini, Warband

_WARBAND = Column("warband", "Warband", plain_name, "", "warbandname team gang faction", whole=True)


class WarbandForm(Form):
    system = "gaol72"
    columns = (
        NAME,
        Column("attack", "Attack", cells.whole_number, aliases="attackvalue attacks att atk a"),
        Column("speed", "Speed", cells.whole_number, aliases="speedvalue spd sp s"),
        _WARBAND,
        COUNT,
    )
    numbers = ("attack", "speed")
    summed = ("attack",)
    example = "Chopper (1,3)"

    def figure(self, values: Values) -> Mini:
        return Mini(values["attack"], values["speed"], values["name"])

    def force(self, figures: Sequence[Mini], rows: Sequence[Values], reading: Reading) -> Warband:
        return Warband(force_name(_WARBAND, rows, reading), figures)

    def rows(self, force: Warband) -> list[Values]:
        return [
            {"name": mini.name, "attack": mini.attack, "speed": mini.speed, "warband": force.name}
            for mini in force.minis
        ]


FORM = WarbandForm()
