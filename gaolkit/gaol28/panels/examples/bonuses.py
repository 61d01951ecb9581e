"""Examples of the stance bonuses and of allies."""

from gaolkit.gaol28.panels.examples.scenes import sandbox, scene
from gaolkit.kit.teaching import refused, tap, walk

_BOXED_IN = "hunter d5, brawler c5, brawler e5, brawler c4, brawler e4"

EXAMPLES = {
    "g28-brawler": walk(
        "Standing still, the Brawler has no bonus.",
        scene("brawler d4", "skirmisher e5", flips="stance_bonus"),
        tap("d5", "Any move counts as a charge, even from beside the target. The odds rise."),
        tap("e5", "The charge adds {stance_bonus} to its roll.", "6 5"),
    ).proves("charging", "Attack 6 + {stance_bonus} ="),
    "What if it attacks first and moves afterwards?": walk(
        "There is no bonus. The move has to come first.",
        tap("e5", "It rolls its bare die.", "3 5"),
        tap("d3", "Moving now earns nothing."),
    ).proves("Attack 3, defence 5"),
    "What if it is attacked after it has charged?": walk(
        "It defends with its bare die. Stance bonuses help only an attack.",
        scene("brawler d3", "brawler d5", "#1 d4 xd5 [1,9] #1", turns=2),
        tap("d4", "White charged last turn, and adds nothing to its defence.", "7 5"),
    ).proves("Attack 7, defence 5"),
    "What if we want stances to matter more?": walk(
        "Raise the stance bonus. It serves Brawlers, Skirmishers and Hunters alike.",
        tap("d5", "The charge is now worth {stance_bonus:+}."),
        tap("e5", "It turns a clear miss into a hit.", "4 5"),
        options="stance_bonus=2",
    ).proves("Attack 4 + 2 = 6"),
    "g28-skirmisher": walk(
        "The Skirmisher has not moved yet.",
        scene("skirmisher d4", "brawler f5"),
        tap("f5", "It can attack in two ways, and has to choose before the roll."),
        tap("step:xf5+", "It gets {stance_bonus:+} for promising to move afterwards.", "6 4"),
        tap("c3", "It keeps the promise. It was not free to end its activation."),
    ).proves("withdrawing", "Attack 6 + {stance_bonus} =", "must now move", "moves to c3"),
    "What if it takes the bonus and misses?": walk(
        "It has to move all the same.",
        tap("f5", "The choice comes before the dice."),
        tap("step:xf5+", "A miss, and there is no button to end the activation.", "1 9"),
        tap("e4", "Any step will do, even one towards the enemy."),
    ).proves("holds", "must now move", "moves to e4"),
    "What if I want it to stay where it is?": walk(
        "Attack without the bonus. Then it may move or stay.",
        tap("f5", "The choice comes before the dice."),
        tap("step:xf5", "It rolls its bare die.", "6 4"),
        tap("step:stop", "It promised nothing, so it may stay."),
    ).proves("Attack 6, defence 4", "stops"),
    "What if the Skirmisher is boxed in?": walk(
        "It cannot claim the bonus, even though banishing the target would free a square.",
        scene("skirmisher d4, brawler c3, brawler d3, brawler e3", _BOXED_IN),
        tap("d5", "With no step open, it is offered no choice and gets no stance bonus.", "8 1"),
    ).proves("attacks Black's Hunter 1.", "may still move"),
    "What if its only way out is off the board?": walk(
        "That step counts, so it may claim the bonus. If it misses, off it has to go.",
        scene("skirmisher a1", "brawler a2, brawler b2, brawler b1"),
        tap("b2", "The edge is its one open step."),
        tap("step:xb2+", "It misses, and the promise takes it into the Ether.", "1 9"),
    ).proves("withdrawing", "steps off the board"),
    "What if it has moved already?": walk(
        "It has no move left to promise, so there is no bonus.",
        tap("e4", "That was its move."),
        tap("f5", "It rolls its bare die, and its activation ends.", "6 4"),
    ).proves("Attack 6, defence 4", "Black: pick a fighter"),
    "g28-hunter": walk(
        "The Hunter has not moved.",
        scene("hunter b3", "skirmisher g6"),
        tap("g6", "It can shoot in two ways, and has to choose before the roll."),
        tap("step:xg6+", "Aiming adds {stance_bonus}, and gives up the move.", "5 4"),
    ).proves("aiming", "Attack 5 + {stance_bonus} =", "Black: pick a fighter"),
    "What if I want to shoot and then move?": walk(
        "Shoot without the bonus. You cannot take it and then walk away.",
        tap("g6", "The choice comes before the dice."),
        tap("step:xg6", "It rolls its bare die.", "2 4"),
        tap("b2", "It still has its move."),
    ).proves("Attack 2, defence 4", "moves to b2"),
    "What if it moves first?": walk(
        "It can still shoot, but it cannot aim.",
        tap("c4", "The odds drop."),
        tap("g6", "It rolls its bare die.", "2 4"),
    ).proves("Attack 2, defence 4"),
    "What if it wandered last turn?": walk(
        "It may still aim. Only this activation counts.",
        scene("hunter b3", "brawler g6", "pass [1] #1 stop #1", turns=3),
        tap("g6", "It has drifted from b3, but not in this activation."),
        tap("step:xg6+", "So it gets its {stance_bonus:+}.", "5 3"),
    ).proves("Attack 5 + {stance_bonus} ="),
    "g28-attack-allies": walk(
        "One ally is next to the target already.",
        sandbox(
            "skirmisher d4, brawler f6, hunter b6, brawler g2",
            "hero brawler e5",
            "own_ally ally_bonus",
        ),
        tap("drag:b6 d6", "Each ally next to the target adds {ally_bonus}, whatever its type."),
        tap("drag:g2 c3", "This one is next to the attacker only, so it adds nothing."),
    ).proves(lambda end: f"{2 * end.current_options().ally_bonus:+} against" in end.describe()),
    "What if the attacker is next to the target itself?": walk(
        "It is not its own ally, unless you choose that reading.",
        sandbox("brawler d4", "brawler e5", "own_ally"),
        tap("option:own_ally=yes", "Under the other reading, any adjacent attacker gets a bonus."),
    ).proves("Brawler D{brawler_die}+{ally_bonus}"),
    "What if I shoot from a distance?": walk(
        "Allies next to the target still count, and they add to a stance bonus.",
        scene("hunter b2, brawler e6, brawler g6", "hunter f6"),
        tap("f6", "Two Brawlers flank the target."),
        tap("step:xf6+", "Both count, and so does aiming.", "2 3", rolls="dice"),
    ).proves("Attack 2 + 3 = 5"),
    "What if we want ganging up to matter more?": walk(
        "Raise the bonus for each ally. It helps defenders too.",
        scene("brawler d4, brawler f4", "hunter e5, hunter e6"),
        tap("e5", "Each side has one ally, now worth {ally_bonus:+}.", "6 3"),
        options="ally_bonus=2",
    ).proves("Attack 6 + 2 = 8, defence 3 + 2 = 5"),
    "g28-defence-allies": walk(
        "Black closes ranks round its Hunter.",
        sandbox("hero brawler d4", "hunter e5, brawler f6, skirmisher h7, brawler c8"),
        tap("drag:h7 e6", "Each friend next to the defender adds {ally_bonus} to its roll."),
        tap("drag:c8 d5", "There is no limit, and the attack fades."),
    ).proves("Hunter D{hunter_die}+2", "Hunter D{hunter_die}+3"),
    "What if both sides have allies there?": walk(
        "Each adds its own. They do not cancel each other.",
        scene("brawler d4, hunter f4", "hunter e5, brawler e6, brawler f6"),
        tap("e5", "White has one ally next to the target, and Black two.", "3 4"),
    ).proves("Attack 3 + {ally_bonus} =", "defence 4 + "),
    "What if the defender's friend is next to the attacker instead?": walk(
        "It adds nothing. Only those next to the defender count.",
        scene("brawler d4", "hunter e5, brawler c3"),
        tap("e5", "The Brawler on c3 is no help to the Hunter.", "6 4"),
        refused("c3", "Nor can it be attacked as well."),
    ).proves("Attack 6, defence 4"),
}
