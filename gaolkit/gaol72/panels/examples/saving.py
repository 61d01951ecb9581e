"""Examples of saves, parries and brutal hits."""

from gaolkit.gaol72.panels.attack_odds import SaveTable
from gaolkit.gaol72.panels.examples.scenes import scene
from gaolkit.kit.teaching import Tap, example, examples, tap, what_if

_SHOT = scene("Davey b2", "Bones d4", "#1 c2")


def _die(face: int, caption: str) -> Tap:
    return tap(f"dice:{face}", caption, do=f"pick a {face}")


def _cell(speed: int, caption: str) -> Tap:
    return tap(f"cell:3/{speed}", caption, do=f"tap Attack 3 against Speed {speed}")


EXAMPLES = examples(
    example(
        "g72-save",
        "Each cell is the chance to slay.",
        SaveTable(),
        _cell(2, "A slow mini is well armoured: it saves on 3 or more."),
        _cell(6, "The fastest has no armour, so every hit slays."),
        proves=lambda end: (end.attack, end.speed) == (3, 6),
    ),
    what_if(
        "What if I roll exactly my Speed?",
        "You are slain. A save has to be above it.",
        _SHOT,
        tap("d4", "Bones has Speed 3, and rolls a 3.", "4 3"),
        proves="Bones fails to save",
    ),
    what_if(
        "What if I save?",
        "Nothing happens. There are no wounds to keep track of.",
        _SHOT,
        tap("d4", "Bones has Speed 3, and rolls a 4.", "4 4"),
        proves="Bones saves",
    ),
    what_if(
        "What if a mini of Speed 6 is shot?",
        "No roll saves it. It still rolls, to see whether its death is brutal.",
        scene("Davey b2", "Whippet 2/6 d4", "#1 c2", acted="B1"),
        tap("d4", "Even a 6 is not above 6, and the shooter is too far away to parry.", "4 6"),
        proves="Whippet fails to save",
    ),
    example(
        "g72-parry",
        "Stabby Jim has hit Chopper, and you choose the dice.",
        scene("Chopper c3", "Stabby Jim d4", "#1 xc3 [4]", real_dice=True),
        _die(6, "Chopper parries. Now it is Jim who must save."),
        _die(6, "His save is like any other, so he can parry back."),
        _die(4, "Chopper saves, which ends the exchange."),
        proves=("Chopper parries", "Stabby Jim parries", "Chopper saves"),
    ),
    what_if(
        "What if I roll a 6 against a shot from further away?",
        "It is only a save. A parry needs an adjacent attacker.",
        _SHOT,
        tap("d4", "Davey is two squares away, and is in no danger.", "4 6"),
        proves="Bones saves",
    ),
    what_if(
        "What if the parry kills the attacker?",
        "It is slain, and loses any move that it had left.",
        _die(6, "Chopper parries."),
        _die(3, "Jim needed a 5. His activation is over."),
        proves=("Stabby Jim fails to save", "White: pick a mini"),
    ),
    what_if(
        "What if the attacker survives the parry?",
        "It carries on, and still has its move.",
        _die(6, "Chopper parries."),
        _die(5, "Jim saves. A 5 is no parry."),
        proves="Stabby Jim may still move",
    ),
    what_if(
        "What if a mini of Speed 6 parries?",
        "It lives. A parry is its only way to survive a hit.",
        scene("Chopper c3", "Whippet 2/6 d4", acted="B1"),
        tap("d4", "Whippet's 6 is no save, but it turns the blow. Chopper saves.", "3 6 5"),
        proves="Whippet parries",
    ),
    what_if(
        "What if we do not let the attacker parry back?",
        "Then its 6 is a plain save, and the exchange ends.",
        _die(6, "Chopper parries."),
        _die(6, "Jim only saves."),
        options="counter_parry=no",
        proves="Stabby Jim saves",
    ),
    what_if(
        "What if we make parries easier?",
        "With a parry on {parry_roll} or more, that roll turns the blow too.",
        _die(5, "By the book, this would be a plain save."),
        options="parry_roll=5",
        proves="Chopper parries",
    ),
    example(
        "g72-brutal",
        "Bones has been hit, and you choose the dice.",
        scene("Gunter b2", "Bones d4, Hacker c5, Baldy f6", "#1 c2 xd4 [5]", real_dice=True),
        _die(1, "His death is brutal, so each of his allies rolls."),
        _die(2, "Hacker holds his nerve."),
        _die(1, "Baldy runs, though he was further off, and is gone for good."),
        proves=("A brutal hit", "Hacker stands firm", "Baldy runs away"),
    ),
    what_if(
        "What if the save fails on a 2?",
        "The mini is slain, but nobody rolls to run.",
        _die(2, "An ordinary death."),
        proves="Bones fails to save",
    ),
    what_if(
        "What if one ally runs?",
        "That frightens nobody else. Each ally rolls just once.",
        _die(1, "A brutal death."),
        _die(1, "Hacker runs."),
        _die(2, "Baldy makes his one roll, and that is the end of it."),
        proves=lambda end: (
            end.state.places[1:] == ("slain", "fled", "f6") and not end.state.is_chance
        ),
    ),
    what_if(
        "What if a parried attacker rolls a 1?",
        "Then it is the attacker's side that may run.",
        scene("Chopper c3", "Stabby Jim d4, Hacker f6", "#1 xc3 [4] [6]", real_dice=True),
        _die(1, "Jim dies brutally in his own activation."),
        _die(1, "His ally runs."),
        proves=("A brutal hit: Stabby Jim is slain", "Hacker runs away"),
    ),
    what_if(
        "What if we want more panic?",
        "With a brutal death on up to {brutal_roll} and flight on up to {flight_roll}, warbands "
        "break sooner.",
        _die(2, "By the book, this would be an ordinary death."),
        _die(2, "And Hacker would have stayed."),
        options="brutal_roll=2 flight_roll=2",
        proves=("A brutal hit", "Hacker runs away"),
    ),
)
