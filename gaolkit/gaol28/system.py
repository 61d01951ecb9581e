"""Gaol28, as the rest of the package finds it."""

from pathlib import Path

from gaolkit.gaol28 import RULES, Options, State, new_game, parse_position
from gaolkit.kit import System

_PANELS = Path(__file__).parent / "panels"

SYSTEM = System(
    name="gaol28",
    title="Gaol28",
    rules=RULES,
    options=Options,
    position=State,
    parse_position=parse_position,
    play_page="gaol28/play.html",
    rules_version=1,
    schema=Path(__file__).with_name("schema.json"),
    new_game=new_game,
    bots={
        "novice": "gaolkit.gaol28.bots.novice:weigh",
        "greedy": "gaolkit.gaol28.bots.greedy:weigh",
        "search": "gaolkit.gaol28.bots.search:weigh",
        "expert": "gaolkit.gaol28.bots.expert:weigh",
    },
    levels={
        "novice": "It overlooks most of its moves, and takes the best of the rest.",
        "greedy": "It takes what scores most now, one fighter at a time.",
        "expert": "It plans its whole turn through the dice, and tries your replies.",
    },
    styles=(_PANELS / "style.css",),
    other_kinds=("keeping.gaol28",),
    upgrades="gaolkit.gaol28.upgrades:UPGRADES",
    coach="gaolkit.gaol28.bots.words:WORDS",
    board="gaolkit.gaol28.panels.board:Board",
    lobby="gaolkit.gaol28.panels.play:Play",
    panels="gaolkit.gaol28.panels",
    examples="gaolkit.gaol28.panels.examples:EXAMPLES",
    lessons="gaolkit.gaol28.panels.lessons:COURSE",
    first_game="gaolkit.gaol28.panels.first_game:FIRST_GAME",
    vocabulary="gaolkit.gaol28.text.vocabulary:VOCABULARY",
    roster="gaolkit.gaol28.roster:FORM",
    cards="gaolkit.gaol28.panels.print_and_play:cards",
    simulation="gaolkit.gaol28.simulation:SIMULATION",
    key_odds="gaolkit.gaol28.key_odds:key_odds",
    commands="gaolkit.gaol28.commands:app",
)
