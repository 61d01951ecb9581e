"""Gaol72, as the rest of the package finds it."""

from pathlib import Path

from gaolkit.gaol72 import RULES, Options, State, new_game, parse_position
from gaolkit.kit import System

_PANELS = Path(__file__).parent / "panels"

SYSTEM = System(
    name="gaol72",
    title="Gaol72",
    rules=RULES,
    options=Options,
    position=State,
    parse_position=parse_position,
    play_page="gaol72/play.html",
    rules_version=1,
    schema=Path(__file__).with_name("schema.json"),
    new_game=new_game,
    bots={
        "novice": "gaolkit.gaol72.bots.greedy:novice",
        "greedy": "gaolkit.gaol72.bots.greedy:weigh",
        "search": "gaolkit.gaol72.bots.search:weigh",
    },
    levels={
        "novice": "It overlooks most of its moves, and takes the best of the rest.",
        "greedy": "It takes what gains most now, one mini at a time.",
        "search": "It forecasts who will survive, and who will reach each objective first.",
        "expert": "It looks ahead through the dice and your replies.",
    },
    scoring="gaolkit.gaol72.bots.scoring:Gaol72Scoring",
    coach="gaolkit.gaol72.bots.words:WORDS",
    styles=(_PANELS / "style.css",),
    other_kinds=("keeping.gaol72",),
    board="gaolkit.gaol72.panels.board:Board",
    lobby="gaolkit.gaol72.panels.play:Play",
    panels="gaolkit.gaol72.panels",
    examples="gaolkit.gaol72.panels.examples:EXAMPLES",
    lessons="gaolkit.gaol72.panels.lessons:COURSE",
    first_game="gaolkit.gaol72.panels.first_game:FIRST_GAME",
    vocabulary="gaolkit.gaol72.text.vocabulary:VOCABULARY",
    roster="gaolkit.gaol72.roster:FORM",
    cards="gaolkit.gaol72.panels.print_and_play:cards",
    simulation="gaolkit.gaol72.simulation:SIMULATION",
    key_odds="gaolkit.gaol72.key_odds:key_odds",
    commands="gaolkit.gaol72.commands:app",
)
