"""The author's battle report. Its order of events is the author's; squares and dice are ours."""

from gaolkit.gaol72.engine.options import Options
from gaolkit.gaol72.starts import new_game
from gaolkit.gaol72.state import State
from gaolkit.kit.rules import Game

# Greta steps onto an objective and still shoots, so she must start next to one. That is legal only
# if no other square is left to her: here she is placed last, and nobody may start on terrain.
_OPTIONS = Options(start_on_terrain=False)
_TERRAIN = "[1,6] [6,5] [5,2] [1,2] [3,1] [4,4] [6,3]"
_DEPLOYMENT = "[2,5] 3@b4 1@b2 5@d6 2@a1 4@c5 3@b1 1@a4 4@c2 2@c6 5@d1"
EVENTS = {
    "Greta takes an objective, shoots and misses.": "#5 e2 xc5 [2]",
    "Gunter misses from where he stands.": "#2 xa4 [3] stop",
    "Davey misses Stabby Jim.": "[5,2] #4 xb4 [1] stop",
    "Stabby Jim closes on Chopper and kills him.": "#3 b3 xb2 [4] [2]",
    "Stabby Geoff runs for an objective.": "#5 e6 f5",
    "Baldy takes the last one.": "#4 b5 a6",
}


def battle_report() -> Game[State]:
    """The Seekers against the Rippers, from the end of deployment to where the report stops."""
    deployed = Game(new_game(options=_OPTIONS), [_TERRAIN, _DEPLOYMENT]).state
    return Game(deployed, EVENTS.values())
