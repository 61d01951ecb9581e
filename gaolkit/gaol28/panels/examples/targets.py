"""Examples of whom a fighter can attack, and with which die."""

from gaolkit.gaol28 import FighterType
from gaolkit.gaol28.panels.calculators.attack_odds import AttackOdds
from gaolkit.gaol28.panels.calculators.maps import Distances
from gaolkit.gaol28.panels.examples.scenes import scene
from gaolkit.kit.teaching import example, examples, refused, tap, what_if

HUNTER, SKIRMISHER, BRAWLER = FighterType

EXAMPLES = examples(
    example(
        "g28-range",
        "The shaded squares are in range.",
        Distances("b2", BRAWLER),
        tap("set:type=skirmisher", "A Skirmisher reaches up to {skirmisher_range} squares."),
        tap("set:type=hunter", "A Hunter reaches up to {hunter_range}: here, the whole board."),
        tap("a1", "Only from the rim is anything out of its reach."),
        proves=(
            "Range {skirmisher_range}",
            "Range {hunter_range}: from b2, a Hunter covers 63",
            "a Hunter covers 48",
        ),
    ),
    what_if(
        "What if somebody is in the way of a shot?",
        "Nothing blocks a shot. Shoot over them.",
        scene("hunter d2, brawler d5", "hunter d6"),
        tap("d6", "White's Brawler stands right in the line."),
        tap(
            "step:xd6+",
            "It is no hindrance. Standing by the target, it even helps.",
            "4 3",
            rolls="dice",
        ),
        proves="is banished",
    ),
    what_if(
        "What if the target is one square too far?",
        "You cannot attack it. Move into range first.",
        scene("skirmisher d3", "brawler d6"),
        refused("d6", "There is no long shot at a penalty."),
        tap("d4", "Now it is just in range."),
        tap("d6", "Range is counted at the moment of the attack.", "7 2"),
        proves=("reaches 2 squares, and d6 is 3 away", "is banished"),
    ),
    what_if(
        "What if a Hunter is right next to its target?",
        "It attacks as usual. There is no least range, and no penalty.",
        scene("hunter d3", "hunter d5"),
        tap("d4", "The Hunter steps up close."),
        tap("d5", "It shoots with its usual die.", "5 2"),
        proves="Attack 5, defence 2",
    ),
    what_if(
        "What if Hunters seem to reach too far?",
        "Each type's range is a house rule. Here it is {hunter_range}.",
        scene("hunter b2", "brawler g2"),
        refused("g2", "As the rules are printed, this would be in range."),
        tap("c2", "The Hunter has to move, and so cannot aim."),
        proves=("reaches 4 squares", "xg2: Hunter D{hunter_die}+0"),
        options="hunter_range=4",
    ),
    example(
        "g28-closest",
        "White wants to shoot the hero.",
        scene("hunter d4", "brawler b5, hero hunter g5"),
        refused("g5", "The hero is in range, but only a nearest enemy may be attacked."),
        tap("e4", "Now the hero is the nearer."),
        tap("g5", "Distance is measured when the attack is made.", "6 3"),
        proves=("is nearer than the one on g5", "hero Hunter 2 is banished"),
    ),
    what_if(
        "What if two enemies are equally near?",
        "The attacker chooses between them.",
        scene("brawler d4", "hero brawler c5, hunter e4"),
        tap("e4", "Either was allowed. White picks the weaker.", "6 3"),
        proves="Hunter 2 is banished",
    ),
    what_if(
        "What if the nearest enemy is already next to a friend of mine?",
        "It is still the nearest, and your friend is in no danger from the shot.",
        scene("hunter d2, brawler c5", "brawler d5, hunter h6"),
        refused("h6", "The Brawler on d5 screens the Hunter, busy or not."),
        proves="The enemy on d5 is nearer",
    ),
    what_if(
        "What if a friend is nearer than any enemy?",
        "Friends do not count. Only enemies are compared.",
        scene("hunter d2, brawler d3", "hunter g5"),
        tap("g5", "It is the nearest enemy, and so a fair target."),
        tap("step:xg5+", "The shot goes ahead.", "4 2", rolls="dice"),
        proves="is banished",
    ),
    example(
        "g28-dice",
        "Each little square is one way that the two dice can fall.",
        AttackOdds(BRAWLER, HUNTER, focus="dice"),
        tap("set:attacker=hunter", "Equal dice favour the attacker, who wins ties."),
        tap("set:defender=skirmisher", "A fighter defends with the die that it attacks with."),
        tap("set:defender=brawler", "The Brawler's D{brawler_die} is the hardest to beat."),
        proves=("banished 7/12", "Skirmisher D8+0: banished 7/16", "Brawler D10+0: banished 7/20"),
    ),
    what_if(
        "What if the defender rolls higher?",
        "Nothing happens. A defender never strikes back.",
        scene("brawler d4", "hunter e5"),
        tap("e5", "The worst attack meets the best defence, and both stay put.", "1 6"),
        proves=("holds", "may still move"),
        assumes="hunter_die",
    ),
    what_if(
        "What if the defender cannot reach its attacker?",
        "It still defends with its own die.",
        scene("hunter d1", "brawler d6"),
        tap("d6", "The Brawler is far out of its own range."),
        tap("step:xd6", "It rolls its D{brawler_die} all the same.", "6 10"),
        proves="Attack 6, defence 10",
    ),
    what_if(
        "What if we give a type another die?",
        "It uses the new die in attack and in defence, and its hero goes one size up from there.",
        tap("option:hunter_die=8", "The Hunter now defends with a D{hunter_die}."),
        tap("option:brawler_die=8", "And the Brawler is no better than it."),
        proves=("against Hunter D8+0", "Brawler D8+0 against"),
    ),
    example(
        "g28-hero",
        "Two plain Skirmishers face each other.",
        AttackOdds(SKIRMISHER, SKIRMISHER, focus="hero"),
        tap("set:attacker_hero=yes", "A hero attacks with a die one size larger."),
        tap("set:defender_hero=yes", "It defends with that die too, so two heroes are level."),
        proves=("hero Skirmisher D10+0 against Skirmisher D8", "against hero Skirmisher D10"),
    ),
    what_if(
        "What if my hero is a Brawler?",
        "It rolls the largest die in the game.",
        scene("hero brawler d4", "hero hunter e5"),
        tap("e5", "Both are heroes, and both roll their best.", "12 8"),
        proves="Attack 12, defence 8",
        assumes="brawler_die hunter_die",
    ),
    what_if(
        "What if my hero is banished?",
        "Play goes on, and nobody takes its place. It can return like any other fighter.",
        scene("hero hunter ether, brawler d4", "brawler d5", turn=3),
        tap("h5", "It comes back for the usual price, and is still the hero."),
        proves=("returns on h5 for {return_debt} Debt", "hero Hunter D"),
    ),
)
