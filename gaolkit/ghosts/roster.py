"""A Commanding Ghosts army's roster."""

from collections import Counter
from collections.abc import Sequence

from gaolkit.ghosts import Army, Options, Role, Troop
from gaolkit.ghosts.engine.kit import Kit, in_order
from gaolkit.kit.rosters import (
    COUNT,
    NAME,
    Form,
    Values,
    number_column,
    tick_column,
    title_column,
    word_column,
)

_KIT = {item: f"kit_{item}" for item in Kit}


class ArmyForm(Form):
    system = "ghosts"
    columns = (
        NAME,
        COUNT,
        word_column("role", Role, "rank type", default=Role.TROOPER),
        number_column("fire_power", "fp fire"),
        number_column("kill_rate", "kr kill"),
        number_column("melee_bonus", "mb melee bonus"),
        title_column("army", "armyname force"),
        *(tick_column(key, word=item) for item, key in _KIT.items()),
    )
    example = "28 x Rifleman (1,1,0)"
    summed = ("count", "fire_power", "kill_rate")
    bare_counts = True

    def figure(self, values: Values) -> Troop:
        fire, kill, bonus = (values[key] for key in self.numbers)
        kit = [item for item, key in _KIT.items() if values[key]]
        return Troop(values["name"], 1, values["role"], fire, kill, bonus, kit)

    def force(self, figures: Sequence[Troop], rows: Sequence[Values]) -> Army:
        return Army(rows[0]["army"], [kind.times(n) for kind, n in Counter(figures).items()])

    def check(self, force: Army, options: Options) -> None:
        force.check_full(options)

    def rows(self, force: Army) -> list[Values]:
        carried = in_order(frozenset(item for troop in force.troops for item in troop.kit))
        return [
            {"name": troop.name, "count": troop.count, "role": troop.role.value}
            | {key: getattr(troop, key) for key in self.numbers}
            | {"army": force.name}
            | {_KIT[item]: item in troop.kit for item in carried}
            for troop in force.troops
        ]


FORM = ArmyForm()
