"""Each rule's own example."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gaolkit.core import Game
from gaolkit.gaol28 import FACTIONS, FighterType, State, arrange, new_game
from gaolkit.gaol28.deployment import RollingToStart
from gaolkit.gaol28.options import PRINTED
from gaolkit.gaol28.panels.attack_odds import AttackOdds
from gaolkit.gaol28.panels.board import Board
from gaolkit.gaol28.panels.debt_odds import Collection, FinalScore
from gaolkit.gaol28.panels.examples import turn
from gaolkit.gaol28.panels.maps import BoxIn, Distances, WanderRisk
from gaolkit.gaol28.panels.perks import Perks
from gaolkit.gaol28.panels.play import WarbandBuilder
from gaolkit.gaol28.panels.sandbox import Sandbox
from gaolkit.panels.registry import Example

HUNTER, SKIRMISHER, BRAWLER = FighterType


def _scene(start: State, opening: str = "", turns: int | None = 1, **more: Any) -> Board:
    return Board(Game(start, opening), opening=opening, turns=turns, full=False, **more)


def _deployed() -> State:
    state = arrange(
        "hero skirmisher d3, brawler c4, brawler e4, hunter c2, hunter f3",
        "hero brawler e6, brawler d6, skirmisher g5, skirmisher b6, hunter f7",
    )
    return state._replace(phase=RollingToStart())


_last_turn: Callable[..., State] = partial(arrange, turn=PRINTED.turns)

EXAMPLES = {
    "g28-warband": Example(
        "Change a fighter's type, or crown another hero, and watch its die.", WarbandBuilder()
    ),
    "g28-board": Example("Tap any square to count distances from it.", Distances("d4")),
    "g28-deploy": Example(
        "Tap squares to place both warbands. The middle is safe; the rim is not.",
        _scene(new_game(), "[5,2]", turns=0),
    ),
    "g28-first-turn": Example(
        "Both warbands are down. Roll off to see who starts.", _scene(_deployed(), turns=1)
    ),
    **turn.EXAMPLES,
    "g28-range": Example(
        "Change the type, and tap a square to move the fighter.", Distances("c3", SKIRMISHER)
    ),
    "g28-closest": Example(
        "Tap the enemy hero and be refused. Then step to e4 and try again.",
        _scene(arrange("hunter d4", "brawler b5, hero hunter g5"), "#1"),
    ),
    "g28-dice": Example(
        "Pick two types. Each little square is one way that the dice can fall.",
        AttackOdds(BRAWLER, HUNTER, focus="dice"),
    ),
    "g28-hero": Example(
        "Make either fighter a hero and watch its die grow.",
        AttackOdds(SKIRMISHER, SKIRMISHER, attacker_hero=True, focus="hero"),
    ),
    "g28-brawler": Example(
        "Note the odds where the Brawler stands. Then step to d5 and look again.",
        _scene(arrange("brawler d4", "skirmisher e5"), "#1"),
    ),
    "g28-skirmisher": Example(
        "Tap the Brawler and strike for the bonus. Then you have to move.",
        _scene(arrange("skirmisher d4", "brawler f5"), "#1"),
    ),
    "g28-hunter": Example(
        "Tap the target to aim. Or move first, and see the odds drop.",
        _scene(arrange("hunter b3", "skirmisher g6"), "#1"),
    ),
    "g28-attack-allies": Example(
        "Drag White's other fighters next to the target, or tap one and then a square.",
        Sandbox(
            arrange("skirmisher d4, brawler f6, hunter b6, brawler g2", "hero brawler e5"),
            ("own_ally",),
        ),
    ),
    "g28-defence-allies": Example(
        "Close Black's ranks round the target, and watch the attack fade.",
        Sandbox(arrange("hero brawler d4", "hunter e5, brawler f6, skirmisher h7, brawler c8")),
    ),
    "g28-debt-bid": Example(
        "White has just missed. Take the Debt, and then answer for Black.",
        _scene(
            arrange("skirmisher d4", "hero hunter e5"),
            "#1 xe5 [4,5]",
            flips=("bids",),
        ),
    ),
    "g28-banish": Example(
        "Set the two dice. Start with a tie.", AttackOdds(HUNTER, HUNTER, focus="faces")
    ),
    "g28-wander-who": Example(
        "Tap each White fighter in turn. Those marked ? will wander.",
        _scene(
            arrange(
                "hero skirmisher c3, hunter b2, brawler e5, hunter h4, brawler ether",
                "hunter f6, brawler c7",
            ),
            flips=("influence",),
        ),
    ),
    "g28-wander-roll": Example(
        "Roll the die, or tap a numbered square to choose its face.",
        _scene(arrange("hunter d4", "brawler g7"), "pass"),
    ),
    "g28-wander-blocked": Example(
        "Tap squares to stand friends round the Hunter, or to lift them again.",
        BoxIn("a2", ("b2",)),
    ),
    "g28-wander-off": Example(
        "Add wanders and watch the risk creep inwards. Tap a square for its exact odds.",
        WanderRisk("b2"),
    ),
    "g28-return": Example(
        "Tap the Brawler in White's Ether, bring it back next to the Hunter, and attack.",
        _scene(
            arrange("brawler ether", "hunter g5, skirmisher c6", turn=3),
            flips=("return_debt", "return_attack"),
        ),
    ),
    "g28-last-return": Example(
        "Black's last turn. Bring the Skirmisher back and watch the bars. Was passing better?",
        _scene(
            _last_turn(
                "brawler d5, hunter e5, skirmisher c5",
                "brawler d4, hunter e4, skirmisher ether",
                to_play="black",
                debts=(2, 2),
            ),
            turns=None,
            forecast=True,
            flips=("last_return_debt",),
        ),
    ),
    "g28-length": Example(
        "One turn each is left, and Black has nobody on the board. Play it out.",
        _scene(
            _last_turn(
                "skirmisher g4, hunter b2", "hero brawler ether, hunter ether", debts=(2, 0)
            ),
            turns=None,
            forecast=True,
            flips=("turns",),
        ),
    ),
    "g28-collect": Example("Run up the Debts and see which rolls begin to hurt.", Collection()),
    "g28-score": Example("Set both sides as they stand after the last turn.", FinalScore()),
    **{
        f"g28-{key}": Example("Switch each perk off to see what it is worth.", Perks(key))
        for key in FACTIONS
    },
}
