"""The numbers, and the rules in words."""

from dataclasses import dataclass
from enum import StrEnum

from gaolkit.kit import BaseOptions, Rule, Rulebook, number


class Type(StrEnum):
    SPEAR = "spear"
    BOW = "bow"


HIT_POINTS = {Type.SPEAR: 3, Type.BOW: 2}
RANGE = {Type.SPEAR: 1, Type.BOW: 3}
DAMAGE = {Type.SPEAR: 2, Type.BOW: 1}
MOST_FIGHTERS = 4


@dataclass(frozen=True, kw_only=True)
class Options(BaseOptions):
    move: int = number(2, "Hexes in a move", "newgame-move", range(1, 4))
    hit: int = number(3, "Roll to hit", "newgame-attack", range(2, 7))
    points: int = number(4, "Points to win", "newgame-win", range(2, 7))
    turns: int = number(12, "Turns each", "newgame-win", range(6, 21))


def facts(kind: Type) -> str:
    return f"{HIT_POINTS[kind]} hit points, range {RANGE[kind]}, damage {DAMAGE[kind]}"


def chapters(options: Options) -> dict[str, list[Rule]]:
    """Each chapter's rules. Their words take their numbers from the options, as the game does."""
    words = {
        ("move", "Moving"): f"Each side starts with up to {MOST_FIGHTERS} fighters on its back "
        f"rank, and White goes first. On your turn, one fighter may move up to {options.move} "
        "hexes, round rocks and other fighters, and then attack.",
        ("attack", "Attacking"): f"Roll a die against an enemy in range. On {options.hit} or more "
        "it loses hit points to your damage, and with none left it is slain. "
        + " ".join(f"A {kind} has {facts(kind)}." for kind in Type),
        ("sight", "Line of sight"): "You cannot attack through rocks. Fighters block nothing.",
        ("beacon", "The beacon"): "Start your turn with a fighter on the beacon to score a point.",
        ("win", "Winning"): f"Score {options.points} points, or slay every enemy. After "
        f"{options.turns} turns each, the side with more points wins.",
    }
    rules = [Rule(f"newgame-{id}", title, text) for (id, title), text in words.items()]
    return {"examples#playing": rules}


PRINTED = Options()
RULES = Rulebook("newgame", chapters, PRINTED)
