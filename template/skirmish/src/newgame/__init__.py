"""Newgame: two warbands, and the beacon between them. `SYSTEM` is what gaolkit finds."""

from pathlib import Path

from gaolkit.kit import System
from gaolkit.kit.simulation import Simulation
from newgame.rules import RULES, Options
from newgame.state import SAMPLE, State, new_game

SYSTEM = System(
    name="newgame",
    title=State.title,
    rules=RULES,
    options=Options,
    position=State,
    parse_position=State.parse,
    new_game=new_game,
    play_page="newgame/play.html",
    simulation=Simulation(samples=lambda options: (SAMPLE, SAMPLE)),
    scoring="newgame.bots:score",
    roster="newgame.panels:ROSTER",
    cards="newgame.panels:cards",
    lobby="newgame.panels:Play",
    panels="newgame.panels",
    examples="newgame.teaching:EXAMPLES",
    lessons="newgame.teaching:COURSE",
    first_game="newgame.teaching:FIRST_GAME",
    styles=[Path(__file__).with_name("style.css")],
    schema=Path(__file__).with_name("schema.json"),  # `gaolkit check newgame --record` writes it
)
