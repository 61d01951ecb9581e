"""Examples of bidding Debt and of banishing."""

from gaolkit.gaol28 import FighterType
from gaolkit.gaol28.panels.calculators.attack_odds import AttackOdds
from gaolkit.gaol28.panels.examples.scenes import scene
from gaolkit.kit.teaching import example, examples, tap, what_if

_DUEL = scene("brawler d4", "hero hunter e5")

EXAMPLES = examples(
    example(
        "g28-debt-bid",
        "White has just missed by one.",
        scene("skirmisher d4", "hero hunter e5", "#1 xe5 [4,5]", flips="bids"),
        tap("step:bid", "White's point makes a tie, which banishes. Now Black is asked."),
        tap("step:bid", "Black answers, and the hero holds. Both keep their Debts."),
        proves=("White takes 1 Debt", "Black takes 1 Debt", "holds", "Debts: 1 1"),
    ),
    what_if(
        "What if the other side does not answer?",
        "The bid wins.",
        tap("step:bid", "White buys the tie."),
        tap("step:decline", "Black saves itself a Debt, and loses its hero."),
        proves=("Black does not bid", "is banished"),
    ),
    what_if(
        "What if I would rather not pay?",
        "The roll stands, and the other side is not asked.",
        tap("step:decline", "Nobody takes a Debt."),
        proves=("White does not bid", "holds"),
    ),
    what_if(
        "What if the roll is a tie?",
        "The defender is losing, so it is asked first.",
        _DUEL,
        tap("e5", "A tie would banish the hero.", "5 5"),
        tap("step:bid", "Black buys a point, and now White is losing."),
        tap("step:bid", "White answers. Black has had its bid, so that settles it."),
        proves=("Black: take 1 Debt to save", "is banished", "Debts: 1 1"),
        assumes="bids",
    ),
    what_if(
        "What if I miss by two?",
        "You are not asked. One point could not turn the result.",
        _DUEL,
        tap("e5", "Nobody can waste a Debt.", "3 5"),
        proves="defence 5. Black's hero Hunter 1 holds",
    ),
    what_if(
        "What if the attack is one higher than the defence?",
        "The defender is not asked. Its point would only make a tie, which still banishes.",
        _DUEL,
        tap("e5", "The hero is past saving.", "6 5"),
        proves="defence 5. Black's hero Hunter 1 is banished",
    ),
    what_if(
        "What if we allow more than one point each?",
        "The losing side buys exactly enough to turn the result, while it has points left.",
        _DUEL,
        tap("e5", "White misses by two, and may buy {bids}.", "3 5"),
        tap("step:bid", "That uses up White's points."),
        tap("step:bid", "Black needs only one, and White cannot answer."),
        proves=("White takes 2 Debts", "holds", "Debts: 2 1"),
        options="bids=2",
    ),
    what_if(
        "What if we play without bids?",
        "The dice are final. Debts then come only from returning.",
        _DUEL,
        tap("e5", "White misses by one, and that is that.", "4 5"),
        proves="defence 5. Black's hero Hunter 1 holds",
        options="bids=0",
    ),
    example(
        "g28-banish",
        "The attack is higher, so the defender is banished.",
        AttackOdds(FighterType.HUNTER, FighterType.HUNTER, focus="faces", attack_face=5),
        tap("set:attack_face=4", "A tie banishes too."),
        tap("set:attack_face=3", "A lower total does nothing, to either fighter."),
        proves=("4 against 4: the defender is banished", "3 against 4: the defender holds"),
    ),
    what_if(
        "What if the totals tie only after bonuses?",
        "It is a tie like any other, and the defender is banished.",
        scene("brawler d3", "hunter d5", "#1 d4"),
        tap("d5", "The charge brings the totals level.", "3 4"),
        tap("step:decline", "Unless Black pays, a tie is enough."),
        proves=("Attack 3 + 1 = 4, defence 4", "is banished"),
    ),
    what_if(
        "What if we give ties to the defender?",
        "The attack then has to be higher, and it is the attacker who may bid on a tie.",
        _DUEL,
        tap("e5", "Level totals now fail.", "5 5"),
        tap("step:decline", "The hero holds."),
        proves=("White: take 1 Debt to banish", "holds"),
        options="ties=defender",
    ),
    what_if(
        "What if my fighter is banished? Is it dead?",
        "No. It waits in the Ether, and you can bring it back as soon as your next turn.",
        scene("brawler d4", "hunter e5", "#1 xe5 [9,2] stop", turns=2),
        tap("fighter:1", "Black activates it.", do="tap the Hunter in Black's Ether"),
        tap("h8", "It is back, for a Debt."),
        proves="returns on h8",
    ),
)
