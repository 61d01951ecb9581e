"""Examples of the order of a round, of activations and of moving."""

from gaolkit.gaol72.panels.examples.scenes import scene
from gaolkit.kit.teaching import refused, tap, walk

EXAMPLES = {
    "g72-speed-steps": walk(
        "White's Whippet has Speed 6, Black's Magpie 5 and White's Davey 4.",
        scene("Whippet 2/6 a1, Davey b2", "Magpie 3/5 e6, Bones f5", activations=4),
        refused("b2", "Davey has to wait for his own step."),
        tap("step:stop", "Whippet is done. Next is the fastest mini left, on either side."),
        tap("step:stop", "Magpie is done, and only now does Davey act."),
    ).proves("Speed 5: Magpie acts", "Speed 4: Davey acts"),
    "What if I would rather act later in the round?": walk(
        "You cannot wait. A mini that does nothing has used its activation.",
        scene("Greta a1", "Hacker f6", activations=2),
        tap("step:stop", "Greta does nothing, and Hacker is next."),
        refused("a1", "It is Black's go, and this is taken as Hacker's attack on her."),
    ).proves("Greta does nothing", "Speed 2: Hacker acts"),
    "What if a mini is slain before its step?": walk(
        "It does not act.",
        scene("Greta a1", "Bones c3, Hacker f6", "#1 a2", activations=2),
        tap("c3", "Bones had Speed 3. The round skips to Speed 2.", "6"),
    ).proves("Speed 2: Hacker acts"),
    "What if everyone has acted?": walk(
        "A new round begins, from the top.",
        scene("Greta a1", "Hacker f6", acted="Greta"),
        tap("step:stop", "Hacker was the last, so the count starts again."),
    ).proves("Round 2 begins"),
    "g72-tied-speed": walk(
        "Davey shares Speed 4 with two enemies.",
        scene("Davey b1", "Stabby Jim d6, Baldy f6", "", activations=3),
        tap("roll", "Black wins the roll-off.", "2 5"),
        tap("f6", "Black chooses which of its two goes first."),
        tap("step:stop", "Now it is White's go, although Black has another."),
        tap("step:stop", "And back to Black."),
    ).proves("Black goes first", "Davey acts", "Stabby Jim acts"),
    "What if one side has none left at that Speed?": walk(
        "The other's act one after another.",
        tap("roll", "White wins, and Davey is its only mini of Speed 4.", "5 2"),
        tap("step:stop", "White has none left."),
        tap("d6", "Black picks Stabby Jim."),
        tap("step:stop", "Baldy follows straight after him."),
    ).proves("White goes first", "Baldy acts"),
    "What if we tie at the next Speed too?": walk(
        "Roll off again. Each step has its own roll, in every round.",
        scene(
            "Davey a1, Sheldon b1",
            "Baldy f6, Bones e6",
            "[5,2] #1 stop #1",
            activations=4,
            real_dice=True,
        ),
        tap("step:stop", "Speed 4 is over. White's win there counts for nothing at Speed 3."),
    ).proves("Both sides have minis of Speed 3: roll off"),
    "What if only my own minis share a Speed?": walk(
        "There is no roll. Take them in any order.",
        scene("Gunter a1, Greta c1", "Hacker f6", "", activations=2),
        tap("c1", "Greta is listed second, but may go first."),
        tap("step:stop", "Gunter follows."),
    ).proves("Greta acts", "Gunter acts"),
    "g72-activate": walk(
        "One attack and one move, in either order.",
        scene("Davey c2", "Bones e5"),
        tap("e5", "Davey shoots first, and misses.", "2"),
        refused("e5", "He still has his move, but no second attack."),
        tap("b1", "The move ends his activation."),
    ).proves("Davey misses", "Davey moves to b1", "Black: pick a mini"),
    "What if I move first?": walk(
        "Then the attack comes second, and ends the activation.",
        tap("d3", "Half of the activation is spent."),
        tap("e5", "The attack was the other half, so there is no move after it.", "2"),
    ).proves("Black: pick a mini"),
    "What if I move twice?": walk(
        "Then there is no attack.",
        tap("d3", "One move."),
        tap("d4", "Two moves. Bones is in reach, but Davey is done."),
    ).proves("moves to d4", "Black: pick a mini"),
    "What if I want to do only half?": walk(
        "You may stop after either half, or before both.",
        tap("c3", "Davey steps up."),
        tap("step:stop", "He gives up the other half."),
    ).proves("Davey does no more"),
    "g72-move": walk(
        "Two walls stand between Sheldon and the flag.",
        scene("Sheldon b2", "Hacker f6", objectives="d4", obstructions="b3 c2 e3"),
        refused("b3"),
        tap("c3", "He can slip between two, as only the square that he enters has to be free."),
        tap("d4", "An objective is a square like any other."),
    ).proves("moves to c3", "moves to the objective on d4"),
    "What if my mini is very fast?": walk(
        "It still moves one square. Speed says when it acts, not how far it goes.",
        scene("Whippet 2/6 b2", "Hacker f6"),
        refused("d2", "Two squares are two moves, even at Speed 6."),
        tap("c2", "One square."),
    ).proves("Whippet moves to c2"),
    "What if a friend is in the way?": walk(
        "It blocks you like a wall.",
        scene("Davey a1, Sheldon b2", "Hacker f6", "#1 a2"),
        refused("b2"),
    ).proves("[g72-move]"),
    "What if an enemy is next to me?": walk(
        "You may walk away freely. There is no parting blow.",
        scene("Davey c3", "Hacker c4"),
        tap("c2", "Davey steps back, at no risk."),
    ).proves("Davey moves to c2"),
}
