"""Examples of activating, moving and stepping off."""

from gaolkit.gaol28.panels.examples.scenes import scene
from gaolkit.kit.teaching import example, examples, refused, tap, what_if

EXAMPLES = examples(
    example(
        "g28-activate",
        "One attack and one move, in either order.",
        scene("brawler d4", "hunter e5, hunter c5"),
        tap("e5", "The Brawler attacks first, and banishes the Hunter.", "8 2"),
        refused("c5", "It still has its move, but no second attack."),
        tap("d5", "The move ends White's activation, and it is Black's turn."),
        proves=("attacks only once", "moves to d5", "Black: pick a fighter"),
    ),
    what_if(
        "What if I move first?",
        "Then the attack comes second, and ends the activation.",
        tap("d5", "Half of the activation is spent."),
        tap("c5", "The attack was the other half, so there is no move after it.", "2 6"),
        proves=("attacks Black's Hunter 2", "Black: pick a fighter"),
    ),
    what_if(
        "What if I move twice?",
        "Then there is no attack.",
        scene("brawler d3", "hunter d6"),
        tap("d4", "One move."),
        tap("d5", "Two moves. The Hunter is in reach, but White's turn is over."),
        proves=("moves to d5", "Black: pick a fighter"),
    ),
    what_if(
        "What if I want to do only half?",
        "You may stop after either half, or before both.",
        tap("d3", "The Brawler steps back."),
        tap("step:stop", "It gives up the other half."),
        proves="Brawler 1 stops",
    ),
    what_if(
        "What if I pass?",
        "Nobody is activated, so nobody is influenced, and all of your free fighters wander.",
        scene("brawler d4, hunter f3", "hunter d7", ""),
        tap(
            "step:pass", "Both wander. Activating one and standing still would have held it.", "1 3"
        ),
        proves=("Brawler 1 wanders to d5", "Hunter 2 wanders to g3"),
    ),
    what_if(
        "What if I pick the same fighter as last turn?",
        "You may, every turn. The players take turns, one activation each.",
        scene("brawler d3", "hunter g7", "#1 d4 d5", turns=3),
        refused("d5", "White has had its turn, so Black is next."),
        tap("step:pass", "Black passes, and its Hunter wanders.", "5"),
        tap("d5", "White activates the same Brawler again."),
        proves="Turn 2: White's Brawler 1 is activated",
    ),
    what_if(
        "What if I want to share the two halves between fighters?",
        "You cannot. One fighter does both.",
        scene("brawler d4, hunter f3", "hunter d7"),
        tap("d5", "The Brawler moves, so it is this turn's fighter."),
        refused("f3", "The tap is taken as the Brawler's next move. The Hunter cannot act."),
        proves="[g28-move]",
    ),
    example(
        "g28-move",
        "A wall stands between the Brawler and the Hunter.",
        scene("brawler e2, hunter d4, skirmisher e4", "hunter d5"),
        tap("e3", "One step brings it up to the wall."),
        refused("e4", "Even a friend blocks the way."),
        refused("e5", "Nor can it be jumped."),
        tap("f4", "The way round is a diagonal, which is one step like any other."),
        proves=("a square holds one figure", "A move is one step", "moves to f4"),
    ),
    what_if(
        "What if two figures stand corner to corner?",
        "You may slip between them. Only the square that you step onto has to be empty.",
        scene("brawler d4", "hunter d5, hunter e4"),
        tap("e5", "The Brawler passes between the two Hunters."),
        proves="moves to e5",
    ),
    what_if(
        "What if an enemy is next to me?",
        "You may walk away freely. Nobody is pinned, and there is no parting blow.",
        scene("brawler d4", "brawler d5"),
        tap("d3", "White's Brawler steps away."),
        tap("d2", "And again, at no risk."),
        proves="moves to d2",
    ),
    example(
        "g28-exit",
        "The Hunter is cornered.",
        scene("hunter b4", "brawler c5, hero brawler c3"),
        tap("a4", "Only a fighter on an edge square can step off."),
        tap("step:off", "Its second move takes it into the Ether, and costs no Debt."),
        proves=lambda end: end.state.places[0] == "ether" and end.state.debts == (0, 0),
    ),
    what_if(
        "What if I step off with my first move?",
        "The activation ends there. You cannot come straight back.",
        scene("hunter a4", "brawler c5"),
        tap("step:off", "The other half is lost. A return needs an activation of its own."),
        proves=("steps off the board", "Black: pick a fighter"),
    ),
    what_if(
        "What if I attack first?",
        "Then stepping off can be your move.",
        scene("brawler a4", "hero brawler b5"),
        tap("b5", "The attack fails.", "2 9"),
        tap("step:off", "The Brawler leaves before the hero can hit back."),
        proves=("holds", "steps off the board"),
    ),
)
