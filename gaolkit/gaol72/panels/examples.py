"""Each rule's own example."""

from typing import Any

from gaolkit.core import Game
from gaolkit.gaol72 import State, arrange
from gaolkit.gaol72.options import PRINTED
from gaolkit.gaol72.panels.attack_odds import SaveTable
from gaolkit.gaol72.panels.battlefield import Battlefield
from gaolkit.gaol72.panels.board import Board
from gaolkit.gaol72.panels.stats import Armour, HitRoll, Tuner
from gaolkit.panels.registry import Example


def _scene(start: State, opening: str = "", activations: int | None = 1, **more: Any) -> Board:
    return Board(Game(start, opening), opening=opening, activations=activations, full=False, **more)


EXAMPLES = {
    "g72-stats": Example(
        "Raise Attack: you reach further and hit less. Raise Speed: you act sooner and save less.",
        Tuner(),
    ),
    "g72-terrain": Example(
        "Roll the next piece. The first die counts across, and the second counts up.", Battlefield()
    ),
    "g72-deploy": Example(
        "Tap a hatched square to learn why it is banned. Then put Greta on e5, "
        "which leaves Black no clear square at all.",
        _scene(
            arrange(
                "Gunter b2, Davey e2, Greta reserve",
                "Bones b5, Baldy reserve",
                objectives="b2 e2 b5",
                to_play="white",
            ),
            activations=0,
        ),
    ),
    "g72-deploy-on-terrain": Example(
        "Start Greta on the wall at c3, step off, and try to step back. "
        "Then forbid starting on terrain, and try again.",
        _scene(
            arrange(
                "Greta reserve", "Hacker f6", objectives="e2", obstructions="c3 b5", to_play="white"
            ),
            flips=("start_on_terrain",),
        ),
    ),
    "g72-speed-steps": Example(
        "Tap Davey, who has to wait. Then end each activation, and watch the track count down.",
        _scene(
            arrange("Whippet 2/6 a1, Davey b2, Anvil 1/2 d1", "Magpie 3/5 e6, Bones f5"),
            "#1",
            activations=5,
        ),
    ),
    "g72-tied-speed": Example(
        "Davey shares Speed 4 with three enemies. Roll off, and play the step through.",
        _scene(
            arrange("Davey b1, Sheldon a1", "Stabby Jim d6, Baldy f6, Stabby Geoff f5, Hacker b6"),
            activations=4,
        ),
    ),
    "g72-activate": Example(
        "Shoot at Bones and then move. Reset, and move first. Or run two squares to the flag.",
        _scene(arrange("Davey c2", "Bones e5", objectives="a4"), "#1"),
    ),
    "g72-move": Example(
        "Walk into a wall, and be refused. Then slip between the two, and on to the flag.",
        _scene(arrange("Sheldon b2", "Hacker f6", objectives="d4", obstructions="b3 c2 e3"), "#1"),
    ),
    "g72-range": Example(
        "Davey reaches every shaded square, walls or no walls. Hacker is too far: "
        "tap him, then step to b2 and tap him again.",
        _scene(arrange("Davey a1", "Bones d1, Hacker e5", obstructions="c1 c3"), "#1", reach=True),
    ),
    "g72-hit": Example("Set the die to 3, and then lower the Attack until that hits.", HitRoll()),
    "g72-critical": Example("Raise Attack to 5, and the target's Speed stops mattering.", Armour()),
    "g72-save": Example(
        "Tap a cell to see its dice. Go along a row, and the saves run out.", SaveTable()
    ),
    "g72-parry": Example(
        f"Jim has hit Chopper, and you choose the dice. Pick a {PRINTED.parry_roll} to parry, "
        f"then another {PRINTED.parry_roll} to parry back.",
        _scene(
            arrange("Chopper c3", "Stabby Jim d4"),
            "#1 xc3 [4]",
            real_dice=True,
            flips=("counter_parry",),
        ),
    ),
    "g72-brutal": Example(
        f"Bones has been hit, and you choose the dice. Pick a {PRINTED.brutal_roll} for his save, "
        f"then a {PRINTED.flight_roll} for any ally who is to run.",
        _scene(
            arrange("Gunter b2", "Bones d4, Hacker c5, Stabby Jim e3, Baldy a6, Stabby Geoff f6"),
            "#1 c2 xd4 [5]",
            real_dice=True,
        ),
    ),
    "g72-end": Example(
        "Two activations are left. Shoot Whippet off the flag if you can, then walk Sheldon to d4. "
        "Then switch the option below and walk again: now it scores two.",
        _scene(
            arrange(
                "Gunter e2, Sheldon b2",
                "Whippet 2/6 e6",
                objectives="b2 d4 e6",
                round=PRINTED.rounds,
                acted="B1",
            ),
            "#1",
            activations=None,
            flips=("holding", "rounds"),
        ),
    ),
}
