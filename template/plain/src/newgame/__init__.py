"""Newgame: two bands of raiders, and the water between them. `SYSTEM` is what gaolkit finds."""

from pathlib import Path

from gaolkit.kit import System
from newgame.rules import RULES, Options
from newgame.state import State

SYSTEM = System(
    name="newgame",
    title=State.title,
    rules=RULES,
    options=Options,
    position=State,
    parse_position=State.parse,
    new_game=State,
    scoring=State.lead,
    play_page="newgame/play.html",
    examples="newgame.examples:EXAMPLES",
    styles=[Path(__file__).with_name("style.css")],
    schema=Path(__file__).with_name("schema.json"),  # `gaolkit check newgame --record` writes it
    rules_version=1,
)
