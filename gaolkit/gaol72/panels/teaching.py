"""Gaol72 in a minute."""

from gaolkit.core.words import counted, spelt
from gaolkit.gaol72 import Options
from gaolkit.gaol72.tables import DIE
from gaolkit.panels.living import follows
from gaolkit.panels.primer import primer
from gaolkit.panels.sheet import Sheet


@follows("gaol72")
def in_a_minute(o: Options) -> Sheet:
    critical, parry = (f"{n}{' or more' * (n < DIE)}" for n in (o.critical_roll, o.parry_roll))
    brutal = f"{o.brutal_roll}{' or less' * (o.brutal_roll > 1)}"
    holds = "stands on" if o.holding == "standing" else "was the last to stand on"
    return primer(
        [
            f"Two players each lead {spelt(o.warband_size)} minis on a board of {o.board_size} "
            f"squares by {o.board_size}. Each has an [Attack and a Speed](#g72-stats).",
            "In a round every mini acts once, [fastest first](#g72-speed-steps), to [move and "
            "attack](#g72-activate).",
            "A mini reaches as far as its Attack, and must [roll above that](#g72-hit) to hit. "
            "The target must [roll above its Speed](#g72-save) to live.",
            f"A {critical} to hit [slays outright](#g72-critical). On a save, a {parry} can "
            f"[strike back](#g72-parry), and a {brutal} can [scatter a warband](#g72-brutal).",
            f"After {counted(o.rounds, 'round')}, whoever [{holds} more objectives](#g72-end) "
            "wins.",
        ]
    )
