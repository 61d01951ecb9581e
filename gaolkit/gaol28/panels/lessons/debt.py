"""Debt, the Ether and the end of the game."""

from fractions import Fraction
from functools import partial

from gaolkit.gaol28 import Options, arrange, odds
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.panels.lessons.goals import banish, diagram, sure_win, task
from gaolkit.kit.calculators import bars
from gaolkit.kit.rules import Distribution
from gaolkit.kit.teaching import Question, written_for
from gaolkit.kit.text import counted, percent

_last_turn = partial(arrange, turn=PRINTED.turns, first="black")

_DEBTS = 3
_IN_DEBT = (
    "hero brawler d4, hunter c3, skirmisher e3, hunter f4",
    "hero hunter e6, brawler c6, skirmisher g6",
)


def _losses(o: Options, debts: int) -> Distribution[int]:
    return odds.claimed(debts, options=o)


def _next_debt(o: Options, debts: int) -> Fraction:
    return odds.next_debt(odds.Standing(o.warband_size, debts=debts, options=o))


LESSONS = written_for(
    PRINTED,
    task(
        arrange("brawler d4", "hero skirmisher e6"),
        "#1 d5 xe6 [4,6]",
        id="gaol28-bid",
        title="Bend the roll",
        rule="g28-debt-bid",
        idea="Once the dice are seen, a player may take a Debt to raise their roll by one.",
        goal="Your attack is one short. Banish Black's hero anyway.",
        judge=banish("e6", debts=1),
        why="A bid that makes a tie is enough, unless Black answers with a Debt of its own.",
        hints=("A tie goes to the attacker.",),
        route="step:bid",
        assumes="ties",
    ),
    lambda o: Question(
        id="gaol28-price",
        title="The price of Debt",
        rule="g28-collect",
        idea=f"At the end you roll a D{o.collection_die} and add your Debts. "
        f"Each point above {o.collection_threshold} takes one of your fighters.",
        goal=f"White owes {counted(_DEBTS, 'Debt')}. What is the chance of losing anybody?",
        picture=lambda: diagram(arrange(*_IN_DEBT, options=o)),
        answer=_losses(o, _DEBTS).chance(bool),
        decoys={
            _losses(o, 1).chance(bool): "That is the risk of a single Debt.",
            _losses(o, _DEBTS + 1).chance(bool): (
                f"A total of exactly {o.collection_threshold} is still safe."
            ),
            _losses(o, o.collection_die).chance(bool): "A low roll forgives them all.",
        },
        working=lambda: bars(
            "Fighters taken",
            {str(lost): chance for lost, chance in sorted(_losses(o, _DEBTS).items())},
        ),
        why="Each Debt costs more than the last, until a roll can take your whole warband. On "
        f"average the first takes {_next_debt(o, 0)} of a fighter, and one more on top of these "
        f"would take {_next_debt(o, _DEBTS)}.",
        hints=(f"Which faces, plus {_DEBTS}, come to more than {o.collection_threshold}?",),
    ),
    lambda o: task(
        arrange("brawler ether", "hunter g5, skirmisher d6", turn=3),
        id="gaol28-return",
        title="Back from the Ether",
        rule="g28-return",
        idea=f"Banished is not dead. For {counted(o.return_debt, 'Debt')} a fighter returns on any "
        "edge square, and may then attack.",
        goal="Banish Black's Hunter.",
        judge=banish("g5", debts=o.return_debt),
        dice={"Attack": (6,), "Defence": (3,)},
        why="A fighter in the Ether threatens every square near the edge.",
        hints=("Tap the Brawler in your Ether, under the board.",),
        route="fighter:0 h5 g5",
    ),
    lambda o: task(
        _last_turn("hero hunter d3, brawler b5", "hero skirmisher f6, hunter a6, hunter d8"),
        id="gaol28-hero-score",
        title="Count before you strike",
        rule="g28-score",
        idea=f"The side with more on the board wins, and a hero counts {o.hero_score}.",
        goal="This is the last turn, and any attack will hit. Win the game.",
        judge=sure_win,
        dice={"Attack": (8,), "Defence": (1,)},
        why="Any other target only draws level. Black's hero is worth the lead.",
        hints=("Compare the two scores beside the board.",),
        route="d3 f6 step:xf6+",
        assumes="hero_score",
    ),
    lambda o: task(
        _last_turn("hero brawler d4, hunter e4", "skirmisher e5", debts=(1, 0)),
        "#1 d5 xe5 [2,5]",
        id="gaol28-let-it-stand",
        title="Let it stand",
        rule="g28-collect",
        idea="A bid can win the fight and cost the game. The collection can take even a hero.",
        goal="The last turn, and your attack is one short. Make sure of winning.",
        judge=sure_win,
        why="With the Debt that you have, the worst roll still leaves your hero and the lead. "
        "With one more, it takes everybody.",
        hints=(f"What if you roll {o.collection_die} at the collection?",),
        route="step:decline",
        assumes="collection_die collection_threshold hero_score",
    ),
    lambda o: task(
        _last_turn("brawler d4, hunter e4, skirmisher c4, hunter ether", "brawler d5, hunter f5"),
        id="gaol28-last-return",
        title="The last return",
        rule="g28-last-return",
        idea=f"On the game's very last turn, a return costs {counted(o.last_return_debt, 'Debt')}.",
        goal="This is that turn, and any attack will miss. Make sure of winning.",
        judge=sure_win,
        dice={"Attack": (1,), "Defence": (6,)},
        why="You are ahead and owe nothing. A return adds one fighter, but "
        f"{percent(_losses(o, o.last_return_debt).get(o.last_return_debt, 0))} "
        f"of the time the collection then takes {o.last_return_debt}.",
        hints=("Who wins if nothing happens?",),
        route="step:pass",
        assumes="collection_die collection_threshold",
    ),
)
