"""Gaol72 in a minute, and in five at a table."""

from gaolkit.gaol72 import Options
from gaolkit.gaol72.engine.tables import DIE
from gaolkit.gaol72.text.rules import or_less, or_more
from gaolkit.kit.sheets import Sheet, follows, primer
from gaolkit.kit.text import counted, spelt


@follows("gaol72")
def in_a_minute(o: Options) -> Sheet:
    critical, parry, brutal = _special_rolls(o)
    holds = "stands on" if o.holding == "standing" else "was the last to stand on"
    return primer(
        [
            f"Two players each lead {spelt(o.warband_size)} minis on a board of {o.board_size} "
            f"squares by {o.board_size}. Each has two numbers, [Attack and Speed](#g72-stats).",
            "In a round every mini acts once, [fastest first](#g72-speed-steps), to [move and "
            "attack](#g72-activate).",
            "A mini reaches as far as its Attack, and must [roll above that](#g72-hit) to hit. "
            "The target must [roll above its Speed](#g72-save) to live.",
            f"A {critical} to hit [slays outright](#g72-critical). A target that rolls a "
            f"{parry} can [strike back](#g72-parry), and its {brutal} can [make its friends run "
            "away](#g72-brutal).",
            f"After {counted(o.rounds, 'round')}, whoever [{holds} more objectives](#g72-end) "
            "wins.",
        ]
    )


@follows("gaol72")
def teaching_script(o: Options) -> Sheet:
    critical, parry, brutal = _special_rolls(o)
    holds = "stands on" if o.holding == "standing" else "was the last to stand on"
    on_terrain = "may" if o.start_on_terrain else "may not"
    return primer(
        (
            f"**The aim.** *Put a mini on a flag.* “We play {counted(o.rounds, 'round')}. Whoever "
            f"then [{holds} more objectives](#g72-end) wins, however many have died.”",
            "**A mini.** *Hold up a fast one and a slow one.* “Each is [two "
            "numbers](#g72-stats), Attack and Speed, and a high number is good and bad at once.”",
            "**A round.** *Line them up by Speed.* “Everybody acts once, [fastest "
            "first](#g72-speed-steps), on either side. A mini [steps and attacks](#g72-activate), "
            "in either order, or steps twice.”",
            "**An attack.** *Count the squares to an enemy, and hand over the die.* “You "
            f"[reach](#g72-range) as far as your Attack, and must [roll above it](#g72-hit) on a "
            f"D{DIE} to hit. A {critical} [slays outright](#g72-critical).”",
            "**A save.** *Take the die back.* “Now I must [roll above my Speed](#g72-save), or I "
            "am slain. So the quick go first, and the slow live longer.”",
        ),
        "Now [roll the battlefield](#g72-terrain), [deploy](#g72-deploy), and play. Keep these for "
        "the moment that they first matter:",
        [
            f"While you deploy: a mini [{on_terrain} start on terrain](#g72-deploy-on-terrain).",
            "The first shared Speed: [roll off, then take turns](#g72-tied-speed).",
            f"The first save of {parry} against a neighbour: it is a [parry](#g72-parry), and the "
            "attacker must save.",
            f"The first save of {brutal}: it is [brutal](#g72-brutal), and each ally runs away on "
            f"a {or_less(o.flight_roll)}.",
        ],
    )


def _special_rolls(o: Options) -> tuple[str, str, str]:
    """A critical hit, a parry and a brutal death."""
    return or_more(o.critical_roll), or_more(o.parry_roll), or_less(o.brutal_roll)
