"""Examples of how a battle ends."""

from gaolkit.ghosts.engine.options import PRINTED
from gaolkit.ghosts.panels.examples.scenes import BLACK_WINS, WHITE_WINS, scene
from gaolkit.kit.teaching import Scene, example, examples, tap, what_if


def _last_action(white: str, black: str, opening: str = "#d4") -> Scene:
    return scene(white, black, opening, first="black", turn=PRINTED.turns)


EXAMPLES = examples(
    example(
        "gh-victory",
        "It is the last action of the battle, and White is behind.",
        _last_action("d4: leader, 3 troopers", "e5: leader +2; b6: 9 troopers"),
        tap("e5", "Only Black's one leader will do."),
        tap("go:e5", "With no leader left, Black loses, however large its army.", "5 2"),
        proves="White wins: Black has no leader left",
    ),
    what_if(
        "What if both sides still have a leader at the end?",
        "The larger army wins. Leaders, banners and musicians count {command_size}.",
        _last_action("d4: leader, banner", "g5: leader, 2 troopers", ""),
        tap("step:end", "White has fewer heads, but the greater size."),
        proves="White wins on size, 6 to 5",
    ),
    what_if(
        "What if the sizes are equal?",
        "It is a draw.",
        _last_action("d4: leader, 2 troopers", "g5: leader, 2 troopers", ""),
        tap("step:end", "Nothing breaks the tie."),
        proves="A draw: both armies",
    ),
    what_if(
        "What if both last leaders fall in one action?",
        "It is a draw. The battle is judged only once the action is over.",
        scene("d4: leader; f4: trooper", "d5: trooper; f4: leader", "#d4 d5"),
        tap("d5", "White's leader falls first, and then Black's.", BLACK_WINS + WHITE_WINS),
        proves="neither side has a leader",
    ),
    what_if(
        "What if we want a shorter battle?",
        "Set the number of turns.",
        scene("d4: leader, trooper", "g5: leader", "", turns=2),
        tap("step:end", "Black rolls for its turn.", "3"),
        tap("step:end", "After {turns} turn each, the battle is over."),
        proves="White wins on size",
        options="turns=1",
    ),
)
