"""The dice of an attack, and what adds to them."""

from fractions import Fraction
from typing import Any

from gaolkit.gaol28 import Fighter, Options, arrange, odds
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.panels.lessons.goals import attack_with, banish, diagram, task
from gaolkit.gaol28.panels.working import every_roll
from gaolkit.kit.teaching import Question, written_for
from gaolkit.kit.text import percent, signed


def _chance(o: Options, attacker: str, defender: str, **bonuses: Any) -> Fraction:
    return odds.banish(attacker, defender, options=o, **bonuses)


_HIT = {"Attack": (6,), "Defence": (1,)}

LESSONS = written_for(
    PRINTED,
    lambda o: Question(
        id="gaol28-ties",
        title="Who wins a tie?",
        rule="g28-banish",
        idea="Both fighters roll their own die. "
        "An attack that equals or beats the defence banishes the defender.",
        goal=f"Hunter attacks Hunter: D{o.hunter_die} against D{o.hunter_die}, "
        "no bonuses, no bids. What is the chance to banish?",
        picture=lambda: diagram(arrange("hunter c3", "hunter f6", options=o)),
        answer=_chance(o, "hunter", "hunter"),
        decoys={
            _chance(o.changed("ties", "defender"), "hunter", "hunter"): (
                "That counts only the higher rolls. A tie banishes too."
            ),
            Fraction(1, 2): "The dice are equal, but the ties all go to one side.",
            _chance(o, "hunter", "hunter", stance=True): "That would take a bonus as well.",
        },
        working=lambda: every_roll(odds.matchup("hunter", "hunter", options=o)),
        why="Every tie is the attacker's, so between equals it pays to strike first.",
        hints=("Equal dice win equally often. Who gets the rolls that are left?",),
    ),
    lambda o: task(
        arrange("brawler d4", "skirmisher e5"),
        id="gaol28-charge",
        title="Charge",
        rule="g28-brawler",
        idea=f"A Brawler gets {signed(o.stance_bonus)} if it moves before it attacks. "
        "The number on a target is your chance to banish it.",
        goal="Attack with a chance of "
        f"{percent(_chance(o, 'brawler', 'skirmisher', stance=True))}.",
        judge=attack_with(_chance(o, "brawler", "skirmisher", stance=True)),
        dice=_HIT,
        why="Any step is a charge, even for a Brawler that was already next to its target.",
        hints=("Move, but stay next to the Skirmisher.",),
        route="d4 d5 e5",
    ),
    lambda o: task(
        arrange("hunter b3", "skirmisher g6"),
        id="gaol28-aim",
        title="Take aim",
        rule="g28-hunter",
        idea=f"A Hunter gets {signed(o.stance_bonus)} if it gives up its move to aim.",
        goal="You will roll 3 and Black will roll 4. Banish the Skirmisher without a Debt.",
        judge=banish("g6"),
        dice={"Attack": (3,), "Defence": (4,)},
        why="Aiming lifts your roll to a tie, which is enough. Getting closer adds nothing.",
        hints=("Do not move.",),
        route="b3 g6 step:xg6+",
        assumes="stance_bonus",
    ),
    lambda o: task(
        arrange("skirmisher d5, skirmisher f5, hunter e2", "brawler e6"),
        id="gaol28-gang-up",
        title="Gang up",
        rule="g28-attack-allies",
        idea=f"Each of your other fighters next to the target adds "
        f"{signed(o.ally_bonus)}. The attacker does not count itself.",
        goal="You will roll 3 and Black will roll 6. Banish the Brawler without a Debt.",
        judge=banish("e6"),
        dice={"Attack": (3,), "Defence": (6,)},
        why="Shooters get the bonus too. From afar, the aiming Hunter counts both Skirmishers: "
        f"{percent(_chance(o, 'hunter', 'brawler', stance=True, attacker_allies=2))} on open dice.",
        hints=("Who has two allies next to the target?",),
        route="e2 e6 step:xe6+",
        assumes="ally_bonus stance_bonus own_ally",
    ),
    lambda o: task(
        arrange("skirmisher e4", "hunter c6, brawler b6, skirmisher b7, hunter c7, brawler g6"),
        id="gaol28-straggler",
        title="Pick off the straggler",
        rule="g28-defence-allies",
        idea=f"A defender gets {signed(o.ally_bonus)} for each ally next to it. "
        "Of enemies equally near, you choose.",
        goal="You will roll 4 and Black will roll 4. Banish anybody without a Debt.",
        judge=banish("c6", "b6", "b7", "c7", "g6"),
        dice={"Attack": (4,), "Defence": (4,)},
        why="Company is better armour than a big die. On open dice the lone Brawler falls "
        f"{percent(_chance(o, 'skirmisher', 'brawler', stance=True))} of the time, and the guarded "
        f"Hunter {percent(_chance(o, 'skirmisher', 'hunter', stance=True, defender_allies=3))}.",
        hints=("Count the allies next to each target.",),
        route="e4 g6 step:xg6+",
        assumes="hunter_die brawler_die",
    ),
    lambda o: Question(
        id="gaol28-hero",
        title="A shot at the hero",
        rule="g28-hero",
        idea="A hero rolls a die one size larger, in defence as well as in attack.",
        goal=f"Your Hunter aims at a hero Brawler: D{o.hunter_die}{signed(o.stance_bonus)} against "
        f"D{Fighter('brawler', hero=True).die(o)}. What is the chance, with no bids?",
        picture=lambda: diagram(arrange("hunter c3", "hero brawler f6", options=o)),
        answer=_chance(o, "hunter", "hero brawler", stance=True),
        decoys={
            _chance(o, "hunter", "hero brawler"): "That is the chance without aiming.",
            _chance(o, "hunter", "brawler", stance=True): (
                "That is the chance against a common Brawler."
            ),
            _chance(o, "hunter", "hunter", stance=True): (
                "That is the chance against another Hunter. A defender rolls its own die."
            ),
        },
        working=lambda: every_roll(odds.matchup("hunter", "hero brawler", stance=True, options=o)),
        why="A hero is hard to shift alone, so bring allies.",
        hints=("Compare your average total with the size of the hero's die.",),
    ),
)
