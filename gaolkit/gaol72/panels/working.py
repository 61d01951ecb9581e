"""The working behind the odds: what each face of a die does, and who is slain."""

from fractions import Fraction

import htpy as h

from gaolkit.gaol72 import Options, State, odds
from gaolkit.gaol72.engine import blows
from gaolkit.gaol72.engine.attack import Attacking, Fleeing, Saving
from gaolkit.gaol72.engine.blows import Blow, Save
from gaolkit.gaol72.engine.tables import DIE
from gaolkit.gaol72.panels.marks import attacks
from gaolkit.kit.calculators import bars, chances_in_words, face_results, fraction
from gaolkit.kit.controls import cite
from gaolkit.kit.rules import Die, Distribution, Side
from gaolkit.kit.text import counted, percent

FACES, _DIE = range(1, DIE + 1), Die(DIE, Side.WHITE)


def hit_faces(
    attack: int, options: Options, event: str = "", chosen: int | None = None
) -> h.Element:
    results = {face: blows.blow(face, attack, options) for face in FACES}
    hits = [face for face in FACES if results[face] is not Blow.MISS]
    faces = face_results(_DIE, results, hits, event, chosen)
    return _strip(f"To hit with Attack {attack} ", "g72-hit", faces)


def save_faces(
    speed: int, options: Options, may_parry: bool = False, title: str = "To save"
) -> h.Element:
    results = {face: blows.save(face, speed, may_parry, options) for face in FACES}
    deaths = [face for face in FACES if results[face] in (Save.SLAIN, Save.BRUTAL)]
    rule = "g72-parry" if may_parry else "g72-save"
    return _strip(f"{title} with Speed {speed} ", rule, face_results(_DIE, results, deaths))


def _strip(title: str, rule: str, faces: h.Node) -> h.Element:
    return h.div(".g72-faces")[h.p(".small")[title, cite(rule)], faces]


def runner_bars(title: str, allies: int, options: Options) -> h.Element:
    chances = {_running(n): chance for n, chance in odds.runners(allies, options=options).items()}
    return bars(title, chances, strong=list(chances)[1:])


def _running(number: int) -> str:
    return counted(number, "runs", "run") if number else "None runs"


def fates(slain: Distribution[str], attacker: str, defender: str) -> dict[str, Fraction]:
    names = {"defender": defender, "attacker": attacker, "nobody": "Nobody"}
    return {names[who]: slain[who] for who in names if who in slain}


def position_odds(state: State) -> h.Node:
    """The odds of the roll that is waiting, or of the attacks that are open."""
    name = state.setup.name
    match state.phase:
        case (Attacking() as attack) | Saving(attack):
            chances = fates(odds.pending(state), name(attack.attacker), name(attack.target))
            return bars("Who will be slain, from here on", chances, strong=[name(attack.target)])
        case Fleeing(queue=queue):
            return runner_bars(f"Of the {len(queue)} still to roll", len(queue), state.options)

    def line(enemy: int, slain: Distribution[str]) -> h.Element:
        risk = slain.get("attacker")
        return h.li[
            h.b[percent(slain["defender"])],
            " ",
            h.span(".fraction")[fraction(slain["defender"])],
            f" to slay {name(enemy)}",
            [f", {percent(risk)} to die of a parry ", cite("g72-parry")] if risk else None,
        ]

    lines = [line(*attack) for attack in attacks(state).items()]
    return h.ul(".g72-targets", aria_label="Odds on each target")[lines] if lines else None


def position_odds_in_words(state: State) -> list[str]:
    match state.phase:
        case Attacking() | Saving():
            return [f"slain: {chances_in_words(odds.pending(state))}"]
        case Fleeing(queue=queue):
            runners = odds.runners(len(queue), options=state.options)
            return [f"runners: {chances_in_words(runners)}"]
    shots = {state.places[enemy]: slain for enemy, slain in attacks(state).items()}
    return [f"x{square} slays: {chances_in_words(slain)}" for square, slain in shots.items()]
