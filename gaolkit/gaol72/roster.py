"""A Gaol72 warband's roster."""

from collections.abc import Sequence

from gaolkit.gaol72 import Mini, Options, Warband
from gaolkit.kit.rosters import COUNT, NAME, Form, Values, number_column, title_column


class WarbandForm(Form):
    system = "gaol72"
    columns = (
        NAME,
        number_column("attack", "attackvalue attacks att atk a"),
        number_column("speed", "speedvalue spd sp s"),
        title_column("warband", "warbandname team gang faction"),
        COUNT,
    )
    figure_class = Mini
    example = "Chopper (1,3)"
    summed = ("attack",)

    def force(self, figures: Sequence[Mini], rows: Sequence[Values]) -> Warband:
        return Warband(rows[0]["warband"], figures)

    def check(self, force: Warband, options: Options) -> None:
        force.check_full(options)

    def rows(self, force: Warband) -> list[Values]:
        return [row | {"warband": force.name} for row in super().rows(force.minis)]


FORM = WarbandForm()
