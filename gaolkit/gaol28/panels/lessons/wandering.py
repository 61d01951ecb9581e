"""Who wanders, and how not to lose them."""

from gaolkit.gaol28 import arrange, odds
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.engine.tables import WANDER_DIE
from gaolkit.gaol28.engine.wandering import wanderers
from gaolkit.gaol28.panels.lessons.goals import banish, diagram, nobody_at_risk, task
from gaolkit.kit.calculators import bars
from gaolkit.kit.teaching import Question, both, written_for
from gaolkit.kit.text import counted, listed, percent

_SIDES = "hero skirmisher c3, hunter b2, brawler e5, hunter g3, brawler c6", "hunter f6, brawler g8"
_CROWD = arrange(*_SIDES)
_DRIFTING = [_CROWD.places[fighter] for fighter in wanderers(_CROWD, 0)]
_RISKS = {"Corner": odds.wander_off("a1"), "Edge": odds.wander_off("a4")}

LESSONS = written_for(
    PRINTED,
    lambda o: Question(
        id="gaol28-who-wanders",
        title="Who wanders?",
        rule="g28-wander-who",
        idea="After your activation, your other fighters each take a random step, "
        "unless an enemy is next to them.",
        goal="You activate your crowned hero, and it stays put. How many fighters wander?",
        picture=lambda: diagram(arrange(*_SIDES, options=o)),
        answer=len(_DRIFTING),
        decoys={
            len(_DRIFTING) - 1: "A friend holds nobody still, not even the hero next to b2.",
            len(_DRIFTING) + 1: "Neither the activated hero nor the Brawler on e5 wanders.",
            len(_DRIFTING) + 2: "Only your own fighters wander on your turn, and not all.",
        },
        why=f"Those on {listed(_DRIFTING)} wander. An enemy holds the Brawler on e5.",
        hints=("Leave out the hero, and anybody who touches a black figure.",),
    ),
    lambda o: Question(
        id="gaol28-corner",
        title="Cornered",
        rule="g28-wander-off",
        idea=f"A D{WANDER_DIE} picks a wanderer's direction. "
        "One that steps off the board is lost to the Ether.",
        goal="This Hunter must wander once. What is the chance that it leaves the board?",
        picture=lambda: diagram(arrange("hunter a1", "brawler f6", options=o)),
        answer=_RISKS["Corner"],
        decoys={
            _RISKS["Edge"]: "That is the risk on a plain edge. A corner has two edges.",
            odds.wander_off("b2", 2): "It is far worse. Count the squares that it can step to.",
            odds.wander_off("a1", 3, options=o): "It is not quite that bad, in a single wander.",
        },
        working=lambda: bars("Off the board in one wander", _RISKS, strong=["Corner"]),
        why=f"Only {counted(len(o.board.neighbours['a1']), 'direction')} of "
        f"{WANDER_DIE} stay on the board. Deploy in the middle.",
        hints=("Count the squares next to a1.",),
    ),
    task(
        arrange("hero brawler d4, skirmisher a5, hunter h4", "brawler b6, hunter e6"),
        id="gaol28-on-the-brink",
        title="On the brink",
        rule="g28-wander-who",
        idea="The fighter that you activate does not wander. A ? marks those who will.",
        goal="Play a turn in which none of your fighters can wander off.",
        judge=nobody_at_risk,
        dice={"Attack": (2,), "Defence": (6,), "Wander": (3,)},
        why="An enemy holds the Skirmisher, so only the Hunter needs you. "
        f"Left alone on the edge, it is lost {percent(_RISKS['Edge'])} of the time.",
        hints=("Two are on the edge, but only one has a ?.",),
        route="h4 step:stop",
    ),
    task(
        arrange("hero skirmisher a4, hunter e3", "hunter b5"),
        id="gaol28-set-adrift",
        title="Set adrift",
        rule="g28-wander-who",
        idea="Wandering comes after your attack, and a banished enemy holds nobody still.",
        goal="Banish the Hunter, with no risk that anybody of yours wanders off.",
        judge=both(banish("b5"), nobody_at_risk),
        dice={"Attack": (6,), "Defence": (2,), "Wander": (7,)},
        why="Only that enemy keeps your hero on the board. If the hero strikes the blow, "
        "it is the activated fighter and stays.",
        hints=("What holds your hero once the Hunter has gone?",),
        route="a4 b5 step:xb5+ b4",
    ),
)
