"""Examples of the last turn, the collection and the score."""

from gaolkit.gaol28.panels.calculators.debt_odds import Collection, FinalScore
from gaolkit.gaol28.panels.examples.scenes import collecting, endgame, scene
from gaolkit.kit.teaching import example, examples, tap, what_if

_THREE = "hero brawler d4, hunter c4, skirmisher e4"


EXAMPLES = examples(
    example(
        "g28-length",
        "Each side has one turn left.",
        endgame("brawler d4, brawler e4", "brawler d5", to_play="white", flips="turns"),
        tap("step:pass", "That was White's last turn. Black, who went second, still has one."),
        tap("step:pass", "After {turns} turns each, Debts are collected and the game ends.", "3 6"),
        proves=("Turn {turns}: Black passes", "White wins, 2 to 1"),
    ),
    what_if(
        "What if one side has nobody left on the board?",
        "Play goes on. Its fighters can still return.",
        scene("brawler d4", "hero hunter e5", "#1 xe5 [9,2]", turn=2, turns=2),
        tap("step:stop", "Black's last fighter has gone, and yet it is Black's turn."),
        tap("fighter:1", "Black activates its hero.", do="tap the hero in Black's Ether"),
        tap("h8", "And Black is ahead again."),
        proves="returns on h8",
    ),
    what_if(
        "What if we want a longer or a shorter game?",
        "Set the turns. Everything that happens on the last turn moves with it.",
        scene("brawler d4, brawler e4", "brawler d5", "", turns=2),
        tap("step:pass", "White's first turn is also its last."),
        tap("step:pass", "With {turns} turn each, the game is over.", "3 6"),
        proves=("Turn 1: Black passes", "White wins"),
        options="turns=1",
    ),
    example(
        "g28-collect",
        "Under each face of the die is what it would cost.",
        Collection(debts=0),
        tap("set:debts=1", "With one Debt, only the top face goes above {collection_threshold}."),
        tap("set:debts=2", "Each Debt spoils one more face, and makes the bad faces worse."),
        tap("set:debts=3", "So the third costs more than the second did."),
        proves=("1 Debts take 0: 7/8, 1: 1/8", "3 Debts take 0: 5/8, 1: 1/8, 2: 1/8, 3: 1/8"),
    ),
    what_if(
        "What if the total is exactly the limit?",
        "You lose nobody. Only points above {collection_threshold} count.",
        collecting(_THREE, debts=3),
        tap("roll", "White is just safe.", "5 1"),
        proves="5 + 3 Debts = {collection_threshold}: the Darkness takes nobody",
    ),
    what_if(
        "What if I have to lose some fighters? Which go?",
        "The hero goes last. The others score alike, so it does not matter which.",
        collecting(_THREE, debts=3),
        tap("roll", "Two points over: both of the others go, and the hero stays.", "7 1"),
        proves=("takes White's Skirmisher 3 and White's Hunter 2", "White wins, {hero_score} to 1"),
        assumes="collection_threshold",
    ),
    what_if(
        "What if only the hero is left to pay?",
        "Then the hero goes. One point takes it, though it scores {hero_score}.",
        collecting("hero brawler d4, hunter ether", debts=3),
        tap("roll", "The Hunter is in the Ether already, and cannot pay in its place.", "6 1"),
        proves=("takes White's hero Brawler 1", "Black wins, 1 to 0"),
    ),
    what_if(
        "What if I owe more fighters than I have?",
        "You lose all that are on the board, and the rest is forgotten.",
        collecting("brawler d4", debts=6),
        tap("roll", "A score never goes below nothing.", "8 1"),
        proves=("= 14: the Darkness takes White's Brawler 1", "1 to 0"),
    ),
    what_if(
        "What if my faction rolls a smaller die?",
        "The limit stays at {collection_threshold}, so your first Debts are safe.",
        collecting(_THREE, debts=2, white_faction="watch"),
        tap("roll", "Even the top face of a D{small_collection_die} takes nobody.", "6 1"),
        proves="6 + 2 Debts = 8: the Darkness takes nobody",
        assumes="small_collection_die",
    ),
    what_if(
        "What if we want Debts to bite harder?",
        "Lower the limit, or roll a larger die. Then even a side with no Debts can lose fighters.",
        collecting(_THREE),
        tap("roll", "The die is a D{collection_die}, and the limit {collection_threshold}.", "9 1"),
        proves="9 + 0 Debts = 9: the Darkness takes White's Skirmisher 3 and",
        options="collection_die=10 collection_threshold=7",
    ),
    example(
        "g28-score",
        "White has its hero and three others, against four. Nobody has Debts.",
        FinalScore(white_debts=0, black_debts=0),
        tap("set:white_fighters=2", "The hero counts {hero_score}, so three draw with four."),
        tap("set:white_debts=1", "Debts are collected first, so the draw is now at risk."),
        proves=("Draw 1,", "Draw 7/8"),
    ),
    what_if(
        "What if the scores are equal?",
        "It is a draw. Debts and heroes break no ties.",
        collecting("hero brawler d4", "brawler d5, hunter e5", debts=2),
        tap("roll", "One hero is level with two others, whatever White owes.", "1 1"),
        proves="A draw, 2 to 2",
    ),
    what_if(
        "What if my hero is in the Ether at the end?",
        "It scores nothing. Banishing scores nothing either: only who is on the board counts.",
        collecting("hero brawler ether, hunter d4", "brawler d5, hunter e5"),
        tap("roll", "White has only its Hunter to count.", "1 1"),
        proves="Black wins, 2 to 1",
    ),
    what_if(
        "What if we make heroes worth more?",
        "Set the hero's score. It still pays for only one point of a collection.",
        collecting("hero brawler d4", "brawler d5, hunter e5"),
        tap("roll", "At {hero_score} points, the hero beats two others.", "1 1"),
        proves="White wins, 3 to 2",
        options="hero_score=3",
    ),
)
