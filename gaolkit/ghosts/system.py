"""Commanding Ghosts, as the rest of the package finds it."""

from pathlib import Path

from gaolkit.ghosts import RULES, Options, State, new_game, parse_position
from gaolkit.kit import System

_PANELS = Path(__file__).parent / "panels"

SYSTEM = System(
    name="ghosts",
    title="Commanding Ghosts",
    rules=RULES,
    options=Options,
    position=State,
    parse_position=parse_position,
    play_page="ghosts/play.html",
    rules_version=1,
    schema=Path(__file__).with_name("schema.json"),
    new_game=new_game,
    bots={
        "novice": "gaolkit.ghosts.bots.greedy:novice",
        "greedy": "gaolkit.ghosts.bots.greedy:weigh",
        "search": None,  # a battle is far too long for random play-outs to tell anything
    },
    scoring="gaolkit.ghosts.bots.scoring:GhostsScoring",
    coach="gaolkit.ghosts.bots.words:WORDS",
    levels={
        "novice": "It overlooks half of its moves, and takes the best of the rest.",
        "greedy": "It gives the order that gains most now, and never splits a stack.",
        "expert": "It judges its likeliest orders by a forecast of the battle.",
    },
    styles=(_PANELS / "style.css",),
    board="gaolkit.ghosts.panels.board:Board",
    lobby="gaolkit.ghosts.panels.play:Play",
    panels="gaolkit.ghosts.panels",
    examples="gaolkit.ghosts.panels.examples:EXAMPLES",
    lessons="gaolkit.ghosts.panels.lessons:COURSE",
    first_game="gaolkit.ghosts.panels.first_game:FIRST_GAME",
    vocabulary="gaolkit.ghosts.text.vocabulary:VOCABULARY",
    roster="gaolkit.ghosts.roster:FORM",
    cards="gaolkit.ghosts.panels.print_and_play:cards",
    simulation="gaolkit.ghosts.simulation:SIMULATION",
    key_odds="gaolkit.ghosts.key_odds:key_odds",
    commands="gaolkit.ghosts.commands:app",
)
