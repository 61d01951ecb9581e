"""Examples, written as the reader's own taps. A rule that has none gets one from random play."""

from gaolkit.kit import example, examples, scene, tap, what_if
from newgame.state import State

EXAMPLES = examples(
    example(
        "newgame-swim",
        "The bridge is a long way off.",
        scene(State.arrange(white="a2 e1", black="c5"), flips=["swim"]),
        tap("a2", "Each square of water shows the chance of getting there."),
        tap("b3", "It needs {swim} or more, and stays afloat.", dice="6"),
        proves="White takes b3",
    ),
    what_if(
        "What if it rolls too low?",
        "It drowns, and the turn is over.",
        tap("drag:a2 b3", "The raider leaves the board.", dice="1"),
        proves="White loses the raider",
    ),
)
