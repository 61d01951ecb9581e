"""Gaol72's lessons. A mini's dice are labelled with its name."""

from fractions import Fraction
from functools import partial

import htpy as h

from gaolkit.gaol72 import Options, State, arrange, odds
from gaolkit.gaol72.engine.attack import Attacking, Fleeing, Saving
from gaolkit.gaol72.engine.options import PRINTED
from gaolkit.gaol72.engine.phase import SLAIN
from gaolkit.gaol72.engine.speed_steps import ready
from gaolkit.gaol72.panels import marks, working
from gaolkit.gaol72.panels.figures import key, pieces
from gaolkit.kit.boards import squares
from gaolkit.kit.rules import BLACK, Game, Square
from gaolkit.kit.teaching import (
    Course,
    Judge,
    Question,
    Stage,
    Task,
    Verdict,
    achieve,
    win,
    written_for,
)
from gaolkit.kit.text import counted, percent, spelt


def _diagram(state: State) -> h.Node:
    board = squares(state.setup.board, marks.with_terrain(state, {}), pieces(state), live=False)
    return h.div(".g72")[board, key()]


def _has_acted(game: Game[State]) -> bool:
    return game.state.actor is None and any(state.actor is not None for state in game.states)


def _reach(square: Square) -> Judge:
    words = f"You reached {square}.", f"You stopped short of {square}."
    return achieve(lambda state: square in state.places, *words, until=_has_acted)


def _after_attack(game: Game[State], passed: bool) -> Verdict | None:
    """Once an attack is settled, the verdict, told by its dice."""
    if isinstance(game.state.phase, Attacking | Saving | Fleeing):
        return None
    if rolls := [line.text for line in game.log() if line.dice]:
        return Verdict(passed, " ".join(rolls))
    return Verdict(False, "You made no attack.") if _has_acted(game) else None


def _slay(game: Game[State]) -> Verdict | None:
    return _after_attack(game, len(game.state.on_board(BLACK)) < len(game.start.on_board(BLACK)))


def _attack_and_live(game: Game[State]) -> Verdict | None:
    return _after_attack(game, game.state.places[0] != SLAIN)


def _any_runs(allies: int, o: Options) -> Fraction:
    return odds.runners(allies, options=o).chance(bool)


_FULL_BAND = "Bones d4, Hacker c5, Stabby Jim e3, Baldy a6, Stabby Geoff f6"
_last_round = partial(arrange, round=PRINTED.rounds)
_SIDES = "Davey b2, Sheldon e1", "Bones b5, Magpie 2/5 e5, Hacker d6"
_RACE = arrange(*_SIDES)
_FIRST = _RACE.setup.minis[ready(_RACE)[0]]

_STATS = written_for(
    PRINTED,
    lambda o: Question(
        id="gaol72-who-is-first",
        title="Who goes first?",
        rule="g72-speed-steps",
        idea="There are no turns. Each round, every mini acts once, in order of Speed.",
        goal="A round begins. Who acts first?",
        picture=lambda: _diagram(arrange(*_SIDES, options=o)),
        answer=_FIRST.name,
        decoys={
            "Davey": "Davey is White's fastest, but White has no turn of its own.",
            "Hacker": "Hacker has the lowest Speed, so he acts last.",
            "Bones": "Attack does not matter here. Look at the other number.",
        },
        why=f"Speed {_FIRST.speed} is the highest on the board, and the side does not matter.",
        hints=("Speed is the number on the right of each mini.",),
    ),
    Task(
        id="gaol72-range",
        title="Attack is range",
        rule="g72-range",
        idea="A mini's Attack, the number on its left, is how many squares it reaches. "
        "It may move one square and attack.",
        goal="Slay Hacker.",
        start=arrange("Davey a1", "Hacker e5", obstructions="c3 d4"),
        dice={"Davey": (5,), "Hacker": (2,)},
        judge=_slay,
        why="One diagonal step brings him in range, and walls do not block a shot.",
        hints=("Count diagonal steps to Hacker.",),
        route="a1 b2 e5",
    ),
    Task(
        id="gaol72-accurate",
        title="Low Attack is accurate",
        rule="g72-hit",
        idea="To hit, roll above your own Attack. Reach is paid for in accuracy.",
        goal="Whoever attacks will roll 3. Slay Bones with your next mini.",
        start=arrange("Davey b2, Stabby Jim f2", "Bones d4"),
        dice={"Davey": (3,), "Stabby Jim": (3,), "Bones": (2,)},
        judge=_slay,
        why=f"Attack 1 hits {percent(odds.to_hit(1))} of the time, "
        f"and Attack 3 only {percent(odds.to_hit(3))}.",
        hints=("The roll must be above the Attack, not equal to it.",),
        route="f2 e3 d4",
    ),
    Task(
        id="gaol72-fragile",
        title="High Speed is fragile",
        rule="g72-save",
        idea="A mini that is hit must roll above its own Speed, the number on its right, or die.",
        goal="You will hit, and the save will be a 4. Slay somebody.",
        start=arrange("Greta c1", "Hacker b3, Bones d3, Baldy f5"),
        dice={"Greta": (5,), "Hacker": (4,), "Bones": (4,), "Baldy": (4,)},
        judge=_slay,
        why=f"Speed 2 saves {percent(odds.to_save(2))} of the time, and Speed 4 only "
        f"{percent(odds.to_save(4))}. You may pick any enemy in range, so pick the quick ones.",
        hints=("Whose Speed does a 4 fail to beat?",),
        route="c1 f5",
    ),
    lambda o: Question(
        id="gaol72-critical",
        title="The long shot",
        rule="g72-critical",
        idea=f"A hit roll of {o.critical_roll} is critical: it slays with no save.",
        goal="Attack 5 shoots at Speed 2, the best armour there is. What is the chance to slay?",
        picture=lambda: _diagram(arrange("Longshot 5/3 a1", "Hacker e5", options=o)),
        answer=odds.slain(5, defender_speed=2, options=o)["defender"],
        decoys={
            odds.to_hit(5) * (1 - odds.to_save(2)): "That allows a save, and there is none.",
            odds.to_hit(4): "A roll equal to the Attack misses.",
            odds.to_hit(1): "A high Attack is the least accurate, not the most.",
        },
        working=lambda: working.hit_faces(5, o),
        why="Attack 5 hits only on a critical, so the target's Speed never matters to it.",
        hints=("Which faces are above 5?",),
        assumes="critical_roll",
    ),
)

_FIGHTS = written_for(
    PRINTED,
    lambda o: Task(
        id="gaol72-parry",
        title="Keep your distance",
        rule="g72-parry",
        idea=f"A save of {o.parry_roll} against an adjacent attacker is a parry, "
        "and the attacker must save in turn.",
        goal=f"You will hit, and Bones will roll {o.parry_roll}. Attack him, and live.",
        start=arrange("Greta c3", "Bones d4"),
        dice={"Greta": (5, 3), "Bones": (o.parry_roll,)},
        judge=_attack_and_live,
        why="Nobody parries from two squares away. A quick shooter should step back, then fire.",
        hints=("You may move before you attack.",),
        route="c3 b2 d4",
        assumes="parry_roll",
    ),
    lambda o: Question(
        id="gaol72-brutal",
        title="A brutal hit",
        rule="g72-brutal",
        idea=f"A save of {o.brutal_roll} is brutal. Each of the victim's allies rolls, "
        f"and runs for good on a {o.flight_roll}.",
        goal=f"The victim has {spelt(odds.most_allies(o))} allies. "
        "What is the chance that any of them runs?",
        picture=lambda: _diagram(arrange("Gunter b2", _FULL_BAND, options=o)),
        answer=_any_runs(odds.most_allies(o), o),
        decoys={
            _any_runs(1, o): "That is for one ally. All of them roll.",
            _any_runs(2, o): "Every ally rolls, however far away it stands.",
            odds.most_allies(o) * _any_runs(1, o): (
                "Chances do not add up like that: two may run at once."
            ),
        },
        working=lambda: working.runner_bars("How many run", odds.most_allies(o), o),
        why="More often than not, a brutal hit on a full warband costs it a second mini.",
        hints=("Find the chance that every one of them stays.",),
        assumes="brutal_roll flight_roll warband_size",
    ),
    Task(
        id="gaol72-gap",
        title="Through the gap",
        rule="g72-move",
        idea="A move is one square, whatever the Speed, and never into a wall. "
        "A mini that does not attack may move twice.",
        goal="Reach the flag on d4.",
        start=arrange("Sheldon b2", "Hacker f6", objectives="d4", obstructions="b3 c2 e3 b4"),
        judge=_reach("d4"),
        why="Two walls that touch at a corner leave a diagonal way through.",
        hints=("Diagonal steps count.",),
        route="b2 c3 d4",
    ),
    lambda o: Task(
        id="gaol72-flags",
        title="Flags, not kills",
        rule="g72-end",
        idea=f"After {counted(PRINTED.rounds, 'round')}, "
        "the side standing on more objectives wins.",
        goal="This is the last activation, and any attack will slay. Win the game.",
        start=_last_round("Davey c3", "Stabby Jim d4", objectives="a1 f6 f1", acted="B1"),
        dice={"Davey": (o.critical_roll,)},
        judge=win,
        why="Kills score nothing. Even the last side alive must be standing on a flag.",
        hints=("Which flag is two steps away?",),
        route="c3 b2 a1",
    ),
    lambda o: Task(
        id="gaol72-take-the-flag",
        title="Clear it, then take it",
        rule="g72-activate",
        idea="A mini may attack first and move afterwards.",
        goal="The last activation again, and any attack will slay. Win the game.",
        start=_last_round(
            "Sheldon c3, Gunter a6",
            "Stabby Jim d4, Baldy f1",
            objectives="a6 d4 f1",
            acted="W2, B1, B2",
        ),
        dice={"Sheldon": (o.critical_roll,)},
        judge=win,
        why="Slaying a holder only empties the flag. Keep your move, and step onto it.",
        hints=("Black holds two flags to your one.",),
        route="c3 d4 d4",
    ),
)

COURSE = Course(
    (
        Stage("Attack and Speed", "gaol72/lessons", _STATS),
        Stage("Fights and flags", "gaol72/lessons", _FIGHTS),
    ),
    ("Solve puzzles", "gaol72/lessons.html#puzzles"),
)
