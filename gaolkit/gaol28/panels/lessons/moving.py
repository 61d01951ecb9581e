"""Moving, range and the choice of target."""

from gaolkit.gaol28 import arrange
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.panels.lessons.goals import banish, out_of_reach, reach, task
from gaolkit.kit.teaching import both, written_for
from gaolkit.kit.text import counted, signed

_HIT = {"Attack": (6,), "Defence": (2,)}

LESSONS = written_for(
    PRINTED,
    task(
        arrange("skirmisher e3", "brawler c4, brawler d4, brawler e4, hunter g4"),
        id="gaol28-two-steps",
        title="Two steps",
        rule="g28-move",
        idea="A move is one step in any direction, diagonals too. "
        "A fighter that does not attack may move twice.",
        goal="Tap your white fighter, then walk it to e5.",
        judge=reach("e5"),
        why="Nobody walks through a figure, but a diagonal is a single step like any other.",
        hints=("There is a gap in Black's line.",),
        route="e3 f4 e5",
    ),
    lambda o: task(
        arrange("skirmisher c3", "hunter f6"),
        id="gaol28-step-and-strike",
        title="Step, then strike",
        rule="g28-range",
        idea=f"A Brawler (the maul) reaches {counted(o.brawler_range, 'square')}, a Skirmisher "
        f"(the blade) {o.skirmisher_range} and a Hunter (the bow) {o.hunter_range}.",
        goal="Banish the Hunter with your Skirmisher.",
        judge=banish("f6"),
        dice=_HIT,
        why="An activation has two halves: spend one getting in range and the other attacking.",
        hints=("Distance counts diagonal steps too.",),
        route="c3 d4 f6",
        assumes="skirmisher_range",
    ),
    task(
        arrange("hunter d4", "brawler b5, hero hunter g5"),
        id="gaol28-nearest",
        title="The nearest enemy",
        rule="g28-closest",
        idea="You may attack only your nearest enemy, however far you can shoot.",
        goal="Banish Black's crowned hero.",
        judge=banish("g5"),
        dice=_HIT,
        why="Distance is measured when you attack, so one step can change who is nearest.",
        hints=("The Brawler is nearer, for now.",),
        route="d4 e4 g5",
    ),
    lambda o: task(
        arrange("skirmisher d4", "hunter f5, brawler f3"),
        id="gaol28-hit-and-run",
        title="Hit and run",
        rule="g28-skirmisher",
        idea="You can attack first and move afterwards. "
        f"A Skirmisher that promises to do so gets {signed(o.stance_bonus)}.",
        goal="Banish the Hunter, and end where the Brawler cannot step and hit you.",
        judge=both(banish("f5"), out_of_reach),
        dice=_HIT,
        why="Moving first uses up your step. Striking first keeps it for the getaway.",
        hints=("Attack from where you stand.",),
        route="d4 f5 step:xf5+ c4",
    ),
    task(
        arrange("hunter c3", "brawler d4, hero hunter h7", white_faction="watch"),
        id="gaol28-any-target",
        title="A faction bends a rule",
        rule="g28-watch",
        idea="Each faction has two perks. The Watch may attack any enemy in range.",
        goal="You lead the Watch. Banish Black's crowned hero.",
        judge=banish("h7"),
        dice=_HIT,
        why="The Watch ignores who is nearest, and no figure ever blocks a shot.",
        hints=("Tap your Hunter, and see which enemies are marked.",),
        route="c3 h7 step:xh7+",
    ),
)
