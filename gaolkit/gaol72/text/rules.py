"""The rules of Gaol72 in our words. They are written for the options `o`."""

from collections.abc import Iterator
from dataclasses import replace

from gaolkit.gaol72.engine.options import PRINTED, Options
from gaolkit.gaol72.engine.tables import ATTACKS, DIE, SPEEDS
from gaolkit.kit.text import Chapters, Rule, Rulebook, elsewhere, house, reading, spelt, spelt_count

_RANGES = f"Attack {ATTACKS[0]} to {ATTACKS[-1]}, Speed {SPEEDS[0]} to {SPEEDS[-1]}"


def or_more(roll: int) -> str:
    return f"{roll}" if roll == DIE else f"{roll} or more"


def or_less(roll: int) -> str:
    return f"{roll}" if roll == 1 else f"{roll} or less"


def _setup(o: Options) -> Iterator[Rule]:
    terrain = (
        f"{spelt_count(o.objectives, 'objective')}, then "
        f"{spelt_count(o.obstructions, 'obstruction')}"
    )
    beyond = " or a die points beyond the board" if o.terrain_die > o.board_size else ""
    yield Rule(
        "g72-stats",
        "Attack and Speed",
        "A mini is two numbers. Attack is how far it reaches, and the number it must beat to hit. "
        "Speed is how early it acts, and the number it must beat to survive a hit.",
        elsewhere(
            f"Each side has {spelt(o.warband_size)} minis. Give each any stats within these "
            f"limits: {_RANGES}.",
            "From an earlier post by the author, which the credits link to.",
        ),
        f"{spelt(o.warband_size).title()} minis a side. {_RANGES}.",
        "warband army roster build figures models profile",
    )
    yield Rule(
        "g72-terrain",
        "The battlefield",
        f"Play on {o.board_size} squares by {o.board_size}. Let a D{o.terrain_die} decide where "
        "the objectives and the obstructions go.",
        house(
            f"Place {terrain}. For each, roll once for the file (1 is a, {o.board_size} is "
            f"{o.board.files[-1]}) and once for the rank. If the square is taken{beyond}, "
            "roll again.",
            "The author gives neither the numbers nor the method. The battle report mentions "
            "three objectives.",
        ),
        f"{o.board_size}×{o.board_size}. Roll file and rank for {terrain}.",
        "board grid scenery random setup",
    )
    yield Rule(
        "g72-deploy",
        "Deployment",
        "Take turns to set down one mini. Keep off the squares next to an objective and the "
        "squares next to an enemy, unless you have no choice.",
        reading(
            "When no square obeys both bans, both are lifted: any empty square that is "
            "otherwise permitted will do.",
            "The author allows an exception, and does not say that one ban outranks the other.",
        )
        + house(
            f"Roll off to see who places first: a D{DIE} each, again on a tie.",
            "The author does not say who starts.",
        ),
        "Roll off, then alternate. Not next to an objective or an enemy, unless you must.",
        "setup set up place placement start",
    )
    yield _starting_on_terrain(o)


def _starting_on_terrain(o: Options) -> Rule:
    rule = Rule(
        "g72-deploy-on-terrain",
        "Starting on terrain",
        "A mini may start the game on an obstruction or on an objective.",
        reading(
            "A mini that starts on an obstruction can leave it, but cannot come back.",
            "The ban is on moving into an obstruction, and says nothing of moving out.",
        )
        + reading(
            "We keep this rule as it is written, but it may be a slip for “cannot”. Agree "
            "before you play.",
            "It is odd to forbid the squares round an objective and allow the objective "
            "itself, and nobody in the battle report is said to start on one.",
        ),
        "You may start on an objective or an obstruction. Once off an obstruction, stay off.",
        "top deployment typo",
        disputed=True,
    )
    if o.start_on_terrain:
        return rule
    text = "A mini may not start the game on an obstruction or on an objective."
    summary = "You may not start on an objective or an obstruction."
    return replace(rule, text=text, rulings=(), summary=summary)


def _round(o: Options) -> Iterator[Rule]:
    yield Rule(
        "g72-speed-steps",
        "Speed steps",
        f"A round counts down through the Speeds. Minis of Speed {SPEEDS[-1]} act first, whichever "
        f"side they are on, then those of Speed {SPEEDS[-2]}, and so on to Speed {SPEEDS[0]}.",
        reading(
            "A mini acts once a round, in its own step: it cannot wait for a later one. A mini "
            "that is slain before its step does not act.",
            "The author ties each activation to a Speed, and offers no way to delay it.",
        ),
        f"Each round, every mini acts once: Speed {SPEEDS[-1]} first, down to {SPEEDS[0]}.",
        "turn order initiative sequence",
    )
    yield Rule(
        "g72-tied-speed",
        "Tied Speeds",
        "If both sides have minis in a step, roll off. The winner activates one of them, and then "
        "you take turns.",
        reading(
            "Roll afresh for every such step, in every round. You choose the order of your own "
            "minis. When one side has none left, the other's act one after another.",
            "The author calls for the roll whenever Speeds match, and nobody should miss a go.",
        ),
        "Both sides at one Speed: roll off, then alternate. Leftovers act in a row.",
        "tie same equal initiative roll-off",
    )
    yield Rule(
        "g72-activate",
        "An activation",
        "In its activation a mini moves and then attacks, attacks and then moves, or moves twice.",
        reading(
            "It may skip either half, or both.",
            "The author says what a mini can do, and in the battle report one shoots without "
            "moving.",
        ),
        "Move and attack in either order, or move twice. Either half may be skipped.",
        "action run pass turn",
    )
    yield Rule(
        "g72-move",
        "Moving",
        "A move is one square in any of the eight directions, however high the mini's Speed. It "
        "cannot end on another mini or on an obstruction.",
        reading(
            "Nobody moves off the board. A mini can pass diagonally between blocked squares.",
            "Only the square that is entered has to be free.",
        ),
        "One square, diagonals too. Not into a mini or an obstruction.",
        "movement step walk diagonal blocked",
    )


def _attacking(o: Options) -> Iterator[Rule]:
    yield Rule(
        "g72-range",
        "Range",
        "A mini can attack any enemy that is no more squares away than its Attack.",
        reading(
            "Count in king's steps, so a diagonal is one square. Nothing blocks an attack: "
            "neither minis nor obstructions.",
            "Moves count diagonals that way, and the author has no rule for line of sight.",
        ),
        "Any enemy within Attack squares. Nothing blocks a shot.",
        "reach distance shoot target line of sight cover",
    )
    yield Rule(
        "g72-hit",
        "Hitting",
        f"The attacker rolls a D{DIE}, and hits with any number above its own Attack.",
        summary="Roll above your own Attack to hit.",
        keywords="miss accuracy attack roll",
    )
    yield Rule(
        "g72-critical",
        "Critical hits",
        f"A {or_more(o.critical_roll)} to hit is critical. The target is slain at once, with no "
        "save.",
        reading(
            "A critical hit makes nobody flee.",
            "Flight follows from a saving throw, and none is made.",
        ),
        f"A {or_more(o.critical_roll)} to hit slays: no save, no flight.",
        "crit six kill",
    )
    yield Rule(
        "g72-save",
        "Saving",
        f"After any other hit the target rolls a D{DIE}. A number above its own Speed saves it, "
        "since the slow wear more armour. Otherwise it is slain.",
        reading(
            f"A mini of Speed {DIE} never saves, though it can still parry.",
            f"No face of the die is above {DIE}.",
        ),
        "When hit, roll above your own Speed or be slain.",
        "armour armor saving throw defence kill",
    )
    back, no_return = "is like any other: it can parry in turn, or be brutal", ""
    if not o.counter_parry:
        back, no_return = "cannot parry in turn, though it can be brutal", ", with no parry"
    yield Rule(
        "g72-parry",
        "Parrying",
        f"A save of {or_more(o.parry_roll)} against an adjacent attacker is a parry. Now the "
        "attacker is the one who is hit, and has to save.",
        reading(
            f"A parry always spares the mini that makes it, even at Speed {DIE}.",
            "A blow that is parried has not landed.",
        )
        + reading(
            f"The attacker's save {back}. An attacker that is slain loses any move it had left.",
            "The author calls it a saving throw, and makes no exception for it.",
        ),
        f"A save of {or_more(o.parry_roll)} when adjacent: you live, and the other mini must "
        f"save{no_return}.",
        "riposte counter melee chain",
    )
    yield Rule(
        "g72-brutal",
        "Brutal hits",
        f"A save of {or_less(o.brutal_roll)} is a death so brutal that it shakes the victim's "
        f"side. Each ally rolls a D{DIE}, and runs away on a {or_less(o.flight_roll)}.",
        reading(
            "Every ally still on the board rolls, however far away. One that runs is gone for "
            "good, and frightens nobody else.",
            "The author sets no distance, no way back and no second roll.",
        ),
        f"A save of {or_less(o.brutal_roll)}: slain, and each ally runs on a "
        f"{or_less(o.flight_roll)}.",
        "morale flee flight rout panic",
    )


def _ending(o: Options) -> Iterator[Rule]:
    holds, aim = "stands on it at the end", "stand on"
    if o.holding == "last":
        holds, aim = "was the last to stand on it", "have been the last to stand on"
    yield Rule(
        "g72-end",
        "Winning",
        f"The game lasts {spelt_count(o.rounds, 'round')}. Whoever then holds more objectives "
        "wins.",
        reading(
            f"You hold an objective if one of your minis {holds}. That goes "
            "even for a side with no enemies left.",
            "The author does not define holding, and names no other way to win. In the battle "
            "report, a mini takes an objective by moving onto it.",
        )
        + house("Equal numbers are a draw.", "The author gives no tie-break."),
        f"After {spelt_count(o.rounds, 'round')}, {aim} more objectives. A tie is a draw.",
        "victory score end length hold control",
        disputed=True,
    )


def _chapters(o: Options) -> Chapters:
    return {
        "setup": _setup(o),
        "round": _round(o),
        "attacking": _attacking(o),
        "attacking#ending": _ending(o),
    }


RULES = Rulebook("gaol72", _chapters, PRINTED)
