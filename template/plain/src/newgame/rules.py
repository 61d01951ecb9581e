"""The numbers that players may change, and the rules in words."""

from dataclasses import dataclass

from gaolkit.kit import BaseOptions, Rule, Rulebook, number


@dataclass(frozen=True, kw_only=True)
class Options(BaseOptions):
    swim: int = number(3, "Roll to swim", "newgame-swim", range(2, 7))
    fight: int = number(5, "Roll to win a fight", "newgame-fight", range(2, 7))


def chapters(options: Options) -> dict[str, list[Rule]]:
    """Each chapter's rules. Their words take their numbers from the options, as the game does."""
    return {
        "examples#playing": [
            Rule(
                "newgame-advance",
                "Advancing",
                "Each side starts with a raider on every square of its back rank, and White goes "
                "first. On your turn, move one raider one square forward, straight or diagonally.",
            ),
            Rule(
                "newgame-swim",
                "Swimming",
                "The middle rank is water, apart from its bridge. A raider that enters empty water "
                f"rolls a die, and drowns unless it rolls {options.swim} or more.",
            ),
            Rule(
                "newgame-fight",
                "Fighting",
                f"Move onto an enemy to fight it, and roll a die. On {options.fight} or more you "
                "remove it and take its square. On less, your own raider is removed.",
            ),
            Rule(
                "newgame-help",
                "Helping",
                "In a fight, add 1 to the roll for each other raider of yours next to the enemy.",
            ),
            Rule(
                "newgame-win",
                "Winning",
                "You win when one of your raiders reaches the far rank, or no enemy is left.",
            ),
        ]
    }


PRINTED = Options()
RULES = Rulebook("newgame", chapters, PRINTED)
