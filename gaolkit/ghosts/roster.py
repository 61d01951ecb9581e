"""A Commanding Ghosts army's roster."""

from collections import Counter
from collections.abc import Sequence

from gaolkit.core import MalformedInput
from gaolkit.core.checks import plain_name
from gaolkit.core.words import listed
from gaolkit.files import cells
from gaolkit.files.form import MANY, NAME, Column, Form, Reading, Values, force_name
from gaolkit.ghosts import Army, Role, Troop
from gaolkit.ghosts.engine.kit import Kit, in_order

_ARMY = Column("army", "Army", plain_name, "", "armyname force", whole=True)
_COMMAND = (Role.LEADER, Role.BANNER, Role.MUSICIAN)
_KIT = {item: f"kit_{item}" for item in Kit}  # not the bare words, which sheets use for notes


def _stat(key: str, label: str, aliases: str) -> Column:
    return Column(key, label, cells.whole_number, aliases=aliases, dash=0)


class ArmyForm(Form):
    system = "ghosts"
    columns = (
        NAME._replace(aliases=f"{NAME.aliases} troop troops"),
        MANY._replace(aliases=f"{MANY.aliases} size strength"),
        Column(
            "role", "Role", lambda text, _: cells.keyword(text, "a role", Role), None, "rank type"
        ),
        _stat("fire_power", "Fire Power", "fp fire"),
        _stat("kill_rate", "Kill Rate", "kr kill"),
        _stat("melee_bonus", "Melee Bonus", "mb melee bonus"),
        _ARMY,
        *(Column(role.value, role.title(), cells.yes_or_no, False) for role in _COMMAND),
        *(Column(key, f"Kit {item}", cells.yes_or_no, False) for item, key in _KIT.items()),
    )
    numbers = ("fire_power", "kill_rate", "melee_bonus")
    summed = ("count", "fire_power", "kill_rate")
    example = "28 x Rifleman (1,1,0)"
    bare_counts = keeps_counts = True

    def word(self, word: str) -> tuple[str, str] | None:
        if word in list(Kit):
            return _KIT[Kit(word)], "yes"
        return ("role", word) if word.removesuffix("s") in list(Role) else None

    def figure(self, values: Values) -> Troop:
        roles = {role for role in Role if values.get(role) or values["role"] is role}
        if len(roles) > 1:
            raise MalformedInput(f"A figure has one role, but this is {listed(sorted(roles))}.")
        role = roles.pop() if roles else Role.TROOPER
        fire, kill, bonus = (values[key] for key in self.numbers)
        kit = [item for item, key in _KIT.items() if values[key]]
        return Troop(values["name"], values["count"], role, fire, kill, bonus, kit)

    def force(self, figures: Sequence[Troop], rows: Sequence[Values], reading: Reading) -> Army:
        # A line for every figure is the same army as a line for every kind.
        kinds: Counter[Troop] = Counter()
        for troop in figures:
            kinds[troop.times(1)] += troop.count
        return Army(force_name(_ARMY, rows, reading), [k.times(n) for k, n in kinds.items()])

    def rows(self, force: Army) -> list[Values]:
        carried = in_order(frozenset(item for troop in force.troops for item in troop.kit))
        return [
            {"name": troop.name, "count": troop.count, "role": troop.role.value}
            | {key: getattr(troop, key) for key in self.numbers}
            | {"army": force.name}
            | {_KIT[item]: item in troop.kit for item in carried}
            for troop in force.troops
        ]

    def brackets(self, row: Values) -> str:
        role = [row["role"]] if row["role"] in _COMMAND else []
        kit = [item for item, key in _KIT.items() if row.get(key)]
        return ", ".join([super().brackets(row), *role, *kit])


FORM = ArmyForm()
