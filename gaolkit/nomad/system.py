"""Nomad Gods casualties, as the rest of the package finds it."""

from pathlib import Path

from gaolkit.kit import System
from gaolkit.nomad import RULES, Options, State, parse_position

_PANELS = Path(__file__).parent / "panels"

SYSTEM = System(
    name="nomad",
    title="Nomad Gods casualties",
    rules=RULES,
    options=Options,
    position=State,
    parse_position=parse_position,
    play_page="nomad/table.html",
    rules_version=1,
    schema=Path(__file__).with_name("schema.json"),
    styles=(_PANELS / "style.css",),
    board="gaolkit.nomad.panels.board:Board",
    lobby="gaolkit.nomad.panels.resolver:Resolver",
    panels="gaolkit.nomad.panels",
    examples="gaolkit.nomad.panels.examples:EXAMPLES",
    lessons="gaolkit.nomad.panels.lessons:COURSE",
    vocabulary="gaolkit.nomad.text.vocabulary:VOCABULARY",
    roster="gaolkit.nomad.roster:FORM",
    cards="gaolkit.nomad.panels.counters:cards",
    commands="gaolkit.nomad.commands:app",
)
