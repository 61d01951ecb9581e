"""Each rule's own example."""

from typing import Any

from gaolkit.core import Game
from gaolkit.nomad import Options, State, Unit, arrange
from gaolkit.nomad.panels.board import Board
from gaolkit.nomad.panels.moments import TwoMoments
from gaolkit.nomad.panels.prices import Ground, PriceFinder
from gaolkit.nomad.panels.withdrawal import Withdrawal
from gaolkit.panels.registry import Example

# These counters are made up: the base game's own are not ours to print.
LANCERS = Unit("Lancers", 8, 2, 4)
RIDERS = Unit("Riders", 4, 1, 5)
ARCHERS = Unit("Archers", 3, 2, 5)
HERD = Unit("Herd", 2, 0, 3)
SHAMAN = Unit("Shaman", 1, 6, 4)
CHIEFTAIN = Unit("Chieftain", 6, 4, 5, "hero")
CHAMPION = Unit("Champion", 12, 8, 6, "superhero")
PORTERS = Unit("Porters", 4, 0, 3, carries=("Idol",))
IDOL = Unit("Idol", 1, 8, -1)

__all__ = ["cornered", "marsh_edge"]


def _scene(start: State, opening: str = "", **more: Any) -> Board:
    return Board(Game(start, opening), opening=opening, full=False, **more)


def marsh_edge() -> Board:
    """What the variant is for: too few points to kill the stack, and enough to drive it back."""
    shore = {"w": "enemy", "nw": "hill", "sw": "enemy", "e": "devils-marsh", "se": "devils-marsh"}
    return _scene(arrange([LANCERS, RIDERS], 9, around=shore))


def cornered(**attack: Any) -> Board:
    """A stack with one narrow way out, which gives the planner something to think about."""
    around = dict.fromkeys(("nw", "w", "sw"), "enemy")
    around |= {"ne": "mountain barred", "e": "devils-marsh friends=2", "se": "friends=3"}
    stack = [LANCERS, CHIEFTAIN, RIDERS, ARCHERS]
    start = arrange(stack, around=around, options=Options(stacking_limit=3), **attack)
    return _scene(start, advised=True)


EXAMPLES = {
    "ng-points": Example(
        "Change the attack's total and watch what each roll is worth. Then roll.",
        _scene(arrange([LANCERS, RIDERS], total=23, around={"w": "enemy", "sw": "enemy"})),
    ),
    "ng-select": Example(
        "Tap prices to spend your points. You can kill the Lancers, or disrupt all three units.",
        _scene(arrange([LANCERS, RIDERS, ARCHERS], 8, around={"nw": "enemy", "se": "hill"})),
    ),
    "ng-costs": Example(
        "Tap a counter to see its sums. Then give it a factor beyond the author's table.",
        PriceFinder(),
    ),
    "ng-terrain": Example(
        "Move the unit into the forest, then onto the mountain. Then build it a fortress there.",
        Ground(),
    ),
    "ng-spirit": Example(
        "Try to retreat the Shaman. Then see which unit is cheap to kill when MgF sets the price.",
        _scene(arrange([LANCERS, SHAMAN], 5, here="forest", around={"ne": "forest"}, spirit=True)),
    ),
    "ng-retreat": Example(
        "Both units must go. Push the Lancers into the Devil's Marsh, and the Herd another way.",
        _scene(
            arrange([LANCERS, HERD], 8, around={"w": "enemy", "e": "devils-marsh", "ne": "marsh"}),
            "#1r #2r announce",
        ),
    ),
    "ng-no-path": Example(
        "Announce, and the owner must give up one unit. Or first tap the last open hex to bar it, "
        "and both are lost.",
        _scene(
            arrange(
                [LANCERS, RIDERS],
                9,
                around={"nw": "enemy", "w": "enemy", "ne": "mountain barred"}
                | {"sw": "off-map", "se": "off-map"},
                options=Options(stacking_limit=1),
            ),
            "#1r #2r",
            tap="bar",
        ),
    ),
    "ng-decline": Example(
        "You are the owner. Refuse for the Chieftain, and see that the Riders still have to go.",
        _scene(
            arrange([CHIEFTAIN, RIDERS], 8, around={"sw": "enemy", "ne": "devils-marsh"}),
            "#1r #2r announce",
        ),
    ),
    "ng-order": Example(
        "Spend everything on retreating the Champion, announce, and refuse. The same points "
        "would have killed the Lancers.",
        _scene(arrange([CHAMPION, LANCERS], 9, around={"e": "enemy", "nw": "forest"})),
    ),
    "ng-carry": Example(
        "Retreat the Porters. Then, as the owner, send the Idol after them or leave it.",
        _scene(
            arrange([PORTERS, IDOL], 3, around={"w": "enemy", "nw": "enemy", "se": "hill"}),
            "#1r announce",
        ),
    ),
    "ng-disrupted-move": Example(
        "Try to stay put, then get clear. Add an inactive unit at B4, and no hex is clear.",
        Withdrawal(),
    ),
    "ng-stacking": Example(
        "Announce, and try to push both units into the Marsh. Until then, a tap adds a friend to "
        "a hex.",
        _scene(
            arrange(
                [RIDERS, ARCHERS],
                6,
                around={"w": "enemy", "e": "devils-marsh friends=1", "ne": "friends=2"},
                options=Options(stacking_limit=2),
            ),
            "#1r #2r",
            tap="fill",
            flips=("stacking_limit",),
        ),
    ),
    "ng-before-combat": Example(
        "Try retreating each unit at either moment. Then add the superhero and try the Riders.",
        TwoMoments(),
    ),
}
