"""A Gaol72 warband's roster."""

from collections.abc import Sequence

from gaolkit.files import cells
from gaolkit.files.form import NAME, Column, Form, Reading, Values, force_name
from gaolkit.files.text import at
from gaolkit.gaol72 import Mini, Warband

_WARBAND = Column("warband", "Warband", cells.name, "", "warbandname team gang faction", whole=True)


class WarbandForm(Form):
    system = "gaol72"
    columns = (
        NAME,
        Column("attack", "Attack", cells.whole_number, aliases="attackvalue attacks att atk a"),
        Column("speed", "Speed", cells.whole_number, aliases="speedvalue spd sp s"),
        _WARBAND,
    )
    numbers = ("attack", "speed")
    example = "Chopper (1,3)"

    def figure(self, values: Values) -> Mini:
        return Mini(values["attack"], values["speed"], values["name"])

    def force(self, figures: Sequence[Mini], rows: Sequence[Values], reading: Reading) -> Warband:
        for count, entry in enumerate(reading.entries, 1):
            with at(f"Line {entry.line}"):
                Warband("", figures[:count])  # so that one too many is refused on its own line
        warband = Warband(force_name(_WARBAND, rows, reading), figures)
        with at(reading.span):
            warband.check_full()
        return warband

    def rows(self, force: Warband) -> list[Values]:
        return [
            {"name": mini.name, "attack": mini.attack, "speed": mini.speed, "warband": force.name}
            for mini in force.minis
        ]


FORM = WarbandForm()
