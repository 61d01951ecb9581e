"""For whoever teaches Gaol28 at a table: the usual mistakes, each with a position to show."""

from typing import NamedTuple

import htpy as h

from gaolkit.gaol28 import State, arrange, odds
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.panels.board import Board
from gaolkit.gaol28.panels.lessons import COURSE
from gaolkit.gaol28.panels.lessons.goals import diagram
from gaolkit.gaol28.panels.play import Play
from gaolkit.kit.controls import cite
from gaolkit.kit.rules import Game
from gaolkit.kit.sheets import ROOT, Sheet, link_to
from gaolkit.kit.teaching import Task
from gaolkit.kit.text import percent, signed

__all__ = ["usual_mistakes"]


class Mistake(NamedTuple):
    title: str
    cure: str
    lesson: str
    game: Game[State] | None = None
    """The position to show, where the lesson has no board of its own."""

    @property
    def board(self) -> Board:
        lesson = COURSE.lessons[self.lesson]
        game = lesson.game if isinstance(lesson, Task) else self.game
        assert game is not None
        return Board(game, opening=game.notation)


MISTAKES = (
    Mistake(
        "Giving a tie to the defender",
        "A tie banishes. Between two Hunters that makes the attack "
        f"{percent(odds.banish('hunter', 'hunter'))}. Here they have tied, and only a Debt can "
        "save Black.",
        "gaol28-ties",
        Game(arrange("hunter c3", "hunter f6"), "#1 xf6 [4,4]"),
    ),
    Mistake(
        "Shooting past the nearest enemy",
        "Only the nearest may be attacked. Ask which step would make the hero nearest.",
        "gaol28-nearest",
    ),
    Mistake(
        "Forgetting who will wander",
        "An enemy next to a fighter holds it still, and so, as this book reads the rule, does "
        "activating it. Ask who must be activated here.",
        "gaol28-on-the-brink",
    ),
    Mistake(
        "Deploying on the edge, as in chess",
        f"One wander loses a fighter on the edge {percent(odds.wander_off('d1'))} of the time, "
        f"and one in a corner {percent(odds.wander_off('a1'))}. Pass here, and watch.",
        "gaol28-corner",
        Game(
            arrange(
                "hero brawler d1, skirmisher e1, brawler c1, hunter a1, hunter h1",
                "hero brawler d6, skirmisher e6, brawler e5, hunter d5, hunter c6",
            )
        ),
    ),
    Mistake(
        "Forgetting the allies next to the target",
        f"Each adds {signed(PRINTED.ally_bonus)}. As this book reads it, the attacker is not its "
        "own ally, so here each Skirmisher has one, and the Hunter two.",
        "gaol28-gang-up",
    ),
    Mistake(
        "Standing still with a Brawler",
        f"Any step before the attack earns {signed(PRINTED.stance_bonus)}, even from next to the "
        "target.",
        "gaol28-charge",
    ),
    Mistake(
        "Leaving the banished for dead",
        "For a Debt a fighter returns on any edge square. In our reading it can attack at once.",
        "gaol28-return",
    ),
    Mistake(
        "Treating Debt as free",
        f"One Debt loses somebody {percent(odds.claimed(1).chance(bool))} of the time, and four "
        f"{percent(odds.claimed(4).chance(bool))}. Here White wins for certain by not bidding.",
        "gaol28-let-it-stand",
    ),
    Mistake(
        "Counting heads at the end",
        f"A hero counts {PRINTED.hero_score}. On this last turn, only one target gives White the "
        "lead.",
        "gaol28-hero-score",
    ),
)


def usual_mistakes() -> Sheet:
    def entry(mistake: Mistake) -> h.Element:
        board, lesson = mistake.board, COURSE.lessons[mistake.lesson]
        position = f"{ROOT}gaol28/play.html{link_to(Play.kind, board)}"
        return h.section[
            h.h3[mistake.title],
            diagram(board.state),
            h.p[mistake.cure, " ", cite(lesson.rule)],
            h.p(".links")[
                h.a(href=position)["Open the position"],
                h.a(href=ROOT + COURSE.address(lesson.id))["Its lesson"],
            ],
        ]

    text = "\n".join(f"{mistake.title}: {mistake.cure}" for mistake in MISTAKES)
    return Sheet(h.div(".mistakes")[map(entry, MISTAKES)], text, "gaol28")
