"""Teaching a game: walkthroughs, lessons and a guided game.

| `System` part | Is | Made of |
|---|---|---|
| `examples` | `examples(...)` | `example` and `what_if`, with `tap` and `refused` |
| `lessons` | A `Course` of `Stage`s | `Task`s, each with a judge, and `Question`s |
| `first_game` | A `FirstGame` | `Beat`s, or a `narrated` game |

A judge is a function from a game to a `Verdict`, or to None while it is open. `achieve` and `both`
make one, and `win` is one.
"""

from gaolkit.panels.learn.exercise import Exercise
from gaolkit.panels.learn.first_game import FirstGame, narrated, then
from gaolkit.panels.learn.goals import Aim, achieve, both, win
from gaolkit.panels.learn.lessons import Course, Question, Stage, Task, written_for
from gaolkit.panels.learn.script import Beat, Judge, Script, Tap, Verdict, refused, tap
from gaolkit.panels.walk.walkthroughs import Scene, example, example_board, examples, later, what_if

__all__ = [
    "Aim",
    "Beat",
    "Course",
    "Exercise",
    "FirstGame",
    "Judge",
    "Question",
    "Scene",
    "Script",
    "Stage",
    "Tap",
    "Task",
    "Verdict",
    "achieve",
    "both",
    "example",
    "example_board",
    "examples",
    "later",
    "narrated",
    "refused",
    "tap",
    "then",
    "what_if",
    "win",
    "written_for",
]
