"""Examples of the factions' perks."""

from gaolkit.gaol28.panels.calculators.perks import Perks
from gaolkit.gaol28.panels.examples.scenes import collecting, scene
from gaolkit.kit.teaching import example, examples, refused, tap, what_if

_ANY_TARGET = tap("perk:any-target", "Without it, only the nearest enemy could be shot.")
_SMALL_DIE = tap("perk:small-collection", "On a D{collection_die}, the same Debts cost far more.")
_TWO_ROLLS = tap("perk:two-wander-rolls", "With one roll, the edge is far more dangerous.")
_ATTACK = tap("perk:attack", "Without the {perk_bonus:+}, every attack is weaker.")
_DEFENCE = tap("perk:defence", "Without the {perk_bonus:+}, every fighter falls more easily.")
_INTRO = "See what each perk is worth."

EXAMPLES = examples(
    example(
        "g28-watch",
        _INTRO,
        Perks("watch"),
        _ANY_TARGET,
        _SMALL_DIE,
        proves=("1 target", "2 Debts 1/4"),
    ),
    what_if(
        "What if an enemy is right next to my Hunter?",
        "It may still shoot past, at anyone in range.",
        scene("hunter b3", "brawler c4, hero hunter g7", white_faction="watch"),
        tap("g7", "Most factions would have to shoot the Brawler."),
        tap("step:xg7+", "The Watch picks off the hero.", "6 3"),
        proves="hero Hunter 2 is banished",
    ),
    what_if(
        "What if the enemy that I want is out of range?",
        "You cannot attack it. The perk lifts only the rule of the nearest.",
        scene("skirmisher d4", "brawler c4, hero hunter g7", white_faction="watch"),
        refused("g7", "Range still holds."),
        proves="g7 is 3 away",
    ),
    what_if(
        "What if we change the smaller collection die?",
        "It changes for the Watch and the Infirmary alike.",
        collecting("brawler d4", debts=4, white_faction="watch"),
        tap("roll", "On a D{small_collection_die}, even the top face is safe here.", "4 1"),
        proves="4 + 4 Debts = 8: the Darkness takes nobody",
        options="small_collection_die=4",
    ),
    example(
        "g28-chapel",
        _INTRO,
        Perks("chapel"),
        _TWO_ROLLS,
        _ATTACK,
        proves=("Edge 3/8", "Skirmisher 9/16"),
    ),
    what_if(
        "What if I like the first wander roll better?",
        "You see both and may take either. It is not a re-roll.",
        scene("hunter h4", "brawler a8", "pass", white_faction="chapel"),
        tap("roll", "One roll leads inwards, and one off the board.", "7 3"),
        tap("step:take7", "White takes the first.", do="take the 7"),
        proves=("two rolls to pick from", "wanders to g4"),
    ),
    what_if(
        "What if both rolls lead off the board?",
        "The fighter is lost. You have to take one of them.",
        scene("hunter h4", "brawler a8", "pass", white_faction="chapel"),
        tap("roll", "Both come to the same, so there is nothing to choose.", "2 4"),
        proves="wanders off the board",
    ),
    what_if(
        "What if we make the perks stronger?",
        "One number sets every faction's bonus in attack or in defence.",
        scene("brawler d4", "hunter e5", white_faction="chapel", black_faction="mortuary"),
        tap("e5", "The Chapel attacks with {perk_bonus:+}. The Mortuary defends with it.", "6 3"),
        proves="Attack 6 + 2 = 8, defence 3 + 2 = 5",
        options="perk_bonus=2",
    ),
    example(
        "g28-infirmary",
        _INTRO,
        Perks("infirmary"),
        _SMALL_DIE,
        _DEFENCE,
        proves=("2 Debts 1/4", "Skirmisher 7/16"),
    ),
    what_if(
        "What if the defender has allies too?",
        "The perk adds to them.",
        scene("brawler d4", "hunter e5, brawler f6", black_faction="infirmary"),
        tap("e5", "One point comes from the ally, and one from the Infirmary.", "4 4"),
        proves="Attack 4, defence 4 + 2 = 6",
        assumes="ally_bonus perk_bonus",
    ),
    what_if(
        "What if the Infirmary attacks?",
        "It gets no bonus. The perk helps only in defence.",
        scene("brawler d4", "hunter e5", white_faction="infirmary"),
        tap("e5", "It rolls its bare die.", "2 4"),
        proves="Attack 2, defence 4",
    ),
    example(
        "g28-solitary",
        _INTRO,
        Perks("solitary"),
        _ANY_TARGET,
        _ATTACK,
        proves=("1 target", "Skirmisher 9/16"),
    ),
    what_if(
        "What if the attacker has a stance bonus too?",
        "They add up.",
        scene("hunter b3", "brawler c4, hunter g7", white_faction="solitary"),
        tap("g7", "It need not shoot the nearest."),
        tap("step:xg7+", "One point comes from aiming, and one from the faction.", "3 3"),
        proves="Attack 3 + 2 = 5",
        assumes="stance_bonus perk_bonus",
    ),
    what_if(
        "What if the Solitary is attacked?",
        "It gets no bonus. The perk helps only in attack.",
        scene("brawler d4", "hunter e5", black_faction="solitary"),
        tap("e5", "It defends with its bare die.", "6 4"),
        proves="Attack 6, defence 4",
    ),
    example(
        "g28-mortuary",
        _INTRO,
        Perks("mortuary"),
        _TWO_ROLLS,
        _DEFENCE,
        proves=("Edge 3/8", "Skirmisher 7/16"),
    ),
    what_if(
        "What if several of my fighters wander?",
        "Each rolls twice, and you choose for one before the next rolls.",
        scene("hunter c4, brawler f4", "brawler a8", "pass", white_faction="mortuary"),
        tap("roll", "These two are the Hunter's.", "1 5"),
        tap("step:take5", "Only now does the Brawler roll its own two.", "3 7", do="take the 5"),
        tap("step:take7", "And White chooses again.", do="take the 7"),
        proves=("Hunter 1 wanders to c3", "Brawler 2 wanders to e4"),
    ),
    what_if(
        "What if one of the rolls is blocked?",
        "You may take that one, and so stay put.",
        scene("brawler g4, hunter h4", "brawler a8", "#1 stop", white_faction="mortuary"),
        tap("roll", "One roll leads along the edge, and one into the Brawler.", "1 7"),
        tap("step:take7", "The Hunter stays by its friend.", do="take the 7"),
        proves="is blocked and stays on h4",
    ),
)
