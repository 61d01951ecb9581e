"""Examples of coming back from the Ether."""

from gaolkit.gaol28.panels.examples.scenes import endgame, scene
from gaolkit.kit.teaching import example, examples, refused, tap, what_if

_WHITE, _BLACK = "brawler d5, hunter e5, skirmisher c5", "brawler d4, hunter e4, skirmisher ether"

EXAMPLES = examples(
    example(
        "g28-return",
        "White has been banished from the board.",
        scene("brawler ether", "hunter g5", "", turn=3, flips="return_debt return_attack"),
        tap("fighter:0", "It is activated like any other.", do="tap the Brawler in the Ether"),
        refused("f5", "It cannot appear just anywhere."),
        tap("h5", "That was its first move, and White takes {return_debt} Debt."),
        tap("g5", "Appearing is a move, so the Brawler has charged.", "5 4"),
        proves=(
            "on an edge square",
            "for {return_debt} Debt",
            "charging",
            "Debts: {return_debt} 0",
        ),
    ),
    what_if(
        "What if the edge square that I want is taken?",
        "Pick another. It has to be empty.",
        scene("brawler ether", "hunter h5", turn=3),
        refused("h5", "Returning is not an attack."),
        tap("h4", "Next to an enemy is allowed."),
        proves=("a square holds one figure", "returns on h4"),
    ),
    what_if(
        "What if a Hunter returns? Can it aim?",
        "No. It has moved, so it shoots without the bonus.",
        scene("hunter ether", "hunter e5", turn=3),
        tap("a5", "Appearing is a move."),
        tap("e5", "It rolls its bare die.", "5 2"),
        proves="Attack 5, defence 2",
    ),
    what_if(
        "What if a Skirmisher returns? Can it withdraw?",
        "No. Its move is spent, so it attacks without the bonus.",
        scene("skirmisher ether", "hunter f5", turn=3),
        tap("h5", "Appearing is a move."),
        tap("f5", "It rolls its bare die, and has to stay on the edge.", "5 2"),
        proves=("Attack 5, defence 2", "Black: pick a fighter"),
    ),
    what_if(
        "What if I do not want to stay on the edge?",
        "Use the second half to move in, and give up the attack.",
        scene("brawler ether", "brawler g7", turn=3),
        tap("a4", "From here, it could wander straight off again."),
        tap("b4", "One square in, a single wander cannot lose it."),
        proves=("moves to b4", "Black: pick a fighter"),
    ),
    what_if(
        "What if we forbid attacking on a return?",
        "The fighter may then only move once more.",
        scene("brawler ether", "hunter g5", turn=3),
        tap("h5", "It comes back as usual."),
        refused("g5", "The Hunter gets a turn's warning."),
        proves="may not attack",
        options="return_attack=no",
    ),
    what_if(
        "What if we make returning dearer?",
        "Set its price. The last return has a price of its own.",
        scene("brawler ether", "hunter e5", turn=3),
        tap("a4", "This return costs {return_debt} Debts."),
        proves="Debts: 3 0",
        options="return_debt=3",
    ),
    example(
        "g28-last-return",
        "It is Black's last turn, and Black is a fighter behind.",
        endgame(_WHITE, _BLACK, debts=(2, 2), flips="last_return_debt"),
        tap("fighter:5", "Nobody can answer this turn.", do="tap the Skirmisher in Black's Ether"),
        tap("a8", "So it costs {last_return_debt} Debts in all. The bars show if it was worth it."),
        proves="returns on a8 for {last_return_debt} Debts",
    ),
    what_if(
        "What if the first player returns on their last turn?",
        "That costs the usual price. Only the very last turn of the game is dearer.",
        endgame("brawler ether", "brawler d5", "#1", to_play="white"),
        tap("a4", "Black still has a turn to answer in."),
        proves="returns on a4 for {return_debt} Debt",
    ),
    what_if(
        "What if Black started?",
        "Then White is the second player, and pays the higher price.",
        endgame("brawler ether", "brawler d5", "#1", to_play="white", first="black"),
        tap("a4", "This is the last turn of the game."),
        proves="returns on a4 for 2 Debts",
        assumes="return_debt last_return_debt",
    ),
    what_if(
        "What if we drop the surcharge?",
        "Set the last return's price to the usual one. It favours the second player.",
        endgame("brawler d5", "brawler ether", "#1"),
        tap("a4", "Black comes back for {last_return_debt} Debt, with no fear of a reply."),
        proves="Debts: 0 1",
        options="last_return_debt=1",
    ),
)
