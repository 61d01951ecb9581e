"""Lessons in Commanding Ghosts."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

import htpy as h

from gaolkit.ghosts import Options, State, arrange, melee, odds, suggest
from gaolkit.ghosts.engine import verdict
from gaolkit.ghosts.engine.dice_pools import passes
from gaolkit.ghosts.engine.fights import FACES, ways
from gaolkit.ghosts.engine.options import PRINTED
from gaolkit.ghosts.engine.steps import Action
from gaolkit.ghosts.engine.tables import DIE
from gaolkit.ghosts.panels.figures import figure_token
from gaolkit.kit.calculators import bars
from gaolkit.kit.rules import BLACK, WHITE, Game, Side
from gaolkit.kit.teaching import Course, Question, Stage, Task, Verdict, written_for
from gaolkit.kit.text import counted, percent, signed

_MELEES_LOST = {"White": (1,), "Black": (DIE,)}
_MELEES_WON = {"White": (DIE,), "Black": (1,)}


def _task(start: State, tally: Callable[[State, State], Verdict], **fields: Any) -> Task:
    """`tally` compares the start with the position now. Falling short fails at the turn's end."""

    def judge(game: Game[State]) -> Verdict | None:
        so_far, state = tally(game.start, game.state), game.state
        return so_far if so_far.passed or state.is_over or state.turn > game.start.turn else None

    return Task(start=start, judge=judge, reply=_sensible, **fields)


def _sensible(state: State) -> Action:
    step: Action = suggest.step(state) or state.actions()[0]
    return step


def _kill(least: int) -> Callable[[State, State], Verdict]:
    def tally(start: State, now: State) -> Verdict:
        dead = len(start.figures(BLACK)) - len(now.figures(BLACK))
        victims = counted(dead, "figure") if dead else "nobody"
        return Verdict(dead >= least, f"You killed {victims}.")

    return tally


def _hold_the_cover(_: State, now: State) -> Verdict:
    ((square, _kind),) = now.setup.cover
    held = bool(now.stack(WHITE, square))
    return Verdict(held, f"You reached {square}." if held else f"The turn ended short of {square}.")


def _win(_: State, now: State) -> Verdict:
    return Verdict(now.winner is WHITE, now.prompt().text)


def _diagram(state: State) -> h.Node:
    """Each side's figures in a row, Black's above White's."""
    setup = state.setup
    return h.div(".facing")[
        (
            h.div(role="img", aria_label=f"{side}: {setup.names(side, figures)}")[
                (figure_token(setup, side, figure) for figure in figures)
            ]
            for side in (BLACK, WHITE)
            if (figures := state.figures(side))
        )
    ]


def _loses(ours: int, theirs: int, options: Options) -> Fraction:
    return odds.troopers(ours, theirs, options=options).chance(lambda end: end.loser is WHITE)


def _falls(options: Options) -> Fraction:
    """The chance that two lose a fight to one."""
    return odds.pairing(0, options.outnumber_bonus)


def _bloodied(side: Side, dead: int) -> verdict.Tally:
    figures = _EVEN.figures(side)
    return verdict.tally(_EVEN.setup, side, figures[dead:], figures[:dead])


_WINS, _LOSSES = ways(1)
_EVEN = melee("7 troopers", "7 troopers")
_AFTER_EVEN = verdict.Verdict(_bloodied(WHITE, 4), _bloodied(BLACK, 3))

_ORDERS = written_for(
    PRINTED,
    lambda o: Question(
        id="ghosts-command",
        title="What leaders buy",
        rule="gh-command",
        idea=f"Roll a D{DIE} for each of your leaders. The best die is your number of actions.",
        goal=f"You have three leaders. What is the chance of {DIE} actions?",
        picture=lambda: _diagram(arrange("d2: 3 leaders", "")),
        answer=odds.actions(3)[DIE],
        decoys={
            odds.actions(1)[DIE]: "That is one leader's chance. Any of the three dice will do.",
            odds.actions(2)[DIE]: "That is the chance with two leaders.",
            3 * odds.actions(1)[DIE]: f"Chances do not add up: a second {DIE} is wasted.",
        },
        working=lambda: bars(
            "Actions with three leaders",
            {str(count): chance for count, chance in odds.actions(3).items()},
            strong=[str(DIE)],
        ),
        why="More leaders make a poor turn rare, but each buys less than the one before.",
        hints=(f"Find the chance that no die shows a {DIE}.",),
    ),
    lambda o: _task(
        arrange("e3: 2 troopers; c4: leader", "h8: leader", cover={"e6": "hard"}, actions=3),
        _hold_the_cover,
        id="ghosts-twice",
        title="Twice, and no more",
        rule="gh-twice",
        idea="An action moves one square's figures one step. "
        f"No figure is activated more than {o.activations} times in a turn.",
        goal="You have three actions. Get somebody into the cover on e6.",
        dice=_MELEES_LOST,
        why="The troopers are three steps away, and spare actions cannot buy them a third.",
        hints=("Who is only two steps away?",),
        route="c4 d5 d5 e6",
        assumes="activations",
    ),
    lambda o: _task(
        arrange("d3: leader, 5 troopers", "d5: leader, 8 troopers", actions=2),
        _kill(3),
        id="ghosts-range",
        title="Close the range",
        rule="gh-volley",
        idea=f"Roll a die for each point of Fire Power{o.dice_limit}: {o.success}+ succeeds. "
        "Divide the successes by the distance, rounding down, for the hits.",
        goal="You have two actions. Half your volley's dice will succeed, but any charge will "
        "lose, whatever its odds. Shoot three figures.",
        dice={"Volley": (o.success, 1) * 12, **_MELEES_LOST},
        why="Each long volley loses its remainder. One from the next square loses nothing.",
        hints=("Two volleys from here kill one each.",),
        route="d3 d4 d4 d5 step:xd5",
    ),
    lambda o: _task(
        arrange(
            "d3: leader, 7 troopers",
            "b5: 4 troopers; f5: 4 troopers; h8: leader",
            cover={"b5": "hard", "f5": "soft"},
            actions=1,
        ),
        _kill(1),
        id="ghosts-cover",
        title="Walls and hedges",
        rule="gh-cover",
        idea=f"Soft cover saves a hit on {o.saves['soft']}+, and hard cover on {o.saves['hard']}+.",
        goal="You have one action, and every save will be a 4. Kill somebody.",
        dice={"Volley": (o.success, 1) * 12, "Saves": (4,)},
        why=f"Hard cover stops {percent(passes(1, o.saves['hard'])[1])} "
        "of hits. Shoot at the others, or charge: cover is no help in a melee.",
        hints=("The number on each target is the kills to expect.",),
        route="d3 f5",
        assumes="soft_save hard_save",
    ),
)

_MELEES = written_for(
    PRINTED,
    _task(
        arrange("d4: 4 troopers; d1: leader", "c5: trooper; e5: trooper; d8: leader", actions=1),
        _kill(2),
        id="ghosts-split",
        title="Split the stack",
        rule="gh-move",
        idea="One action can send a square's figures several ways. Then every melee is fought.",
        goal="You have one action, and will win every fight. Kill both of Black's troopers.",
        dice=_MELEES_WON,
        why="A volley has a single target, but a move can charge as many as are next to you.",
        hints=("Pick the stack up, then choose how many go.",),
        route="d4 share:half c5 e5 c5",
    ),
    lambda o: Question(
        id="ghosts-bonus",
        title="What one point is worth",
        rule="gh-fight",
        idea=f"In a pair, each side rolls a D{DIE} and adds its Melee Bonus. "
        "The higher kills, and ties are rolled again.",
        goal=f"Your trooper has {signed(1)} and Black's has nothing. What is your chance?",
        picture=lambda: _diagram(melee("trooper +1", "trooper")),
        answer=odds.pairing(1, 0),
        decoys={
            Fraction(_WINS, len(FACES)): "That counts the ties as losses. They are rolled again.",
            1 - Fraction(_LOSSES, len(FACES)): "That counts the ties as wins.",
            odds.pairing(2, 0): f"That would take {signed(2)}.",
        },
        why=f"You win {_WINS} of the rolls and lose {_LOSSES}. The ties drop out.",
        hints=("Count only the rolls that settle it.",),
    ),
    lambda o: Question(
        id="ghosts-larger-side",
        title="The larger side can lose",
        rule="gh-outnumbered",
        idea=f"Two on one roll once, at {signed(o.outnumber_bonus)}, and if they lose they both "
        "die. The side with more dead loses the melee.",
        goal="Your four troopers charge two. What is the chance that you lose the melee?",
        picture=lambda: _diagram(melee("4 troopers", "2 troopers")),
        answer=_loses(4, 2, o),
        decoys={
            _falls(o) ** 2: "That is losing both fights. Losing one costs you two dead.",
            _falls(o): "That is the chance of losing one fight, and there are two.",
            1 - _loses(4, 2, o): "That is your chance to win.",
        },
        working=lambda: bars(
            "Four against two",
            {fate: p for fate, p in odds.fates(odds.troopers(4, 2, options=o)).items() if p},
            strong=["White falls back", "White is wiped out"],
        ),
        why="Win one fight and lose the other, and you have two dead to Black's one.",
        hints=("There are two fights. What if you win only one?",),
        assumes="equal_losses",
    ),
    lambda o: Question(
        id="ghosts-wipe-out",
        title="A narrow defeat",
        rule="gh-wipe-out",
        idea="A side that loses a melee, and is now the smaller, is destroyed.",
        goal="Seven fight seven. You lose four figures, and Black three. How many have you left?",
        picture=lambda: _diagram(_EVEN),
        answer=0 if _AFTER_EVEN.wiped_out else len(_AFTER_EVEN.white.alive),
        decoys={
            3: "Three survive the fights, but they have lost and are outnumbered.",
            len(_AFTER_EVEN.black.alive): "That is what Black has left.",
        },
        why="Between equals, the loser of a melee loses everybody.",
        hints=("Who has more dead? Who is smaller now?",),
    ),
    lambda o: _task(
        arrange(
            "d4: leader, 2 troopers",
            "e5: leader; c5: 2 troopers; b7: 9 troopers",
            first="black",
            turn=PRINTED.turns,
            actions=1,
        ),
        _win,
        id="ghosts-leader",
        title="Go for the leader",
        rule="gh-victory",
        idea="At the end the larger army wins. But a side with no leader left loses at once.",
        goal="The battle's last action. Your shots will miss, and any charge will win. Win it.",
        dice=_MELEES_WON,
        why="No number of troopers makes up for the last leader, so guard your own.",
        hints=("Black has only one leader.",),
        route="d4 e5 go:e5",
    ),
)

COURSE = Course(
    (
        Stage("Orders and volleys", "ghosts/lessons", _ORDERS),
        Stage("Melee", "ghosts/lessons", _MELEES),
    ),
    ("Solve puzzles", "ghosts/lessons.html#puzzles"),
)
