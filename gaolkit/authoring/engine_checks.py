"""What must hold of every game's engine, whatever its rules."""

import pickle
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

from gaolkit import bots
from gaolkit.authoring.faults import Fault, given, need, none_of
from gaolkit.core import Game, GameState, IllegalStep, MalformedInput, Step
from gaolkit.core.game import random_steps
from gaolkit.core.rules.options import BaseOptions, written
from gaolkit.files.records import MOST_STEPS, read_record, write_record
from gaolkit.systems import parse_position
from gaolkit.systems.system import System

GAMES = 20
_STEPS_CHECKED = 60
_ATTEMPTS = 50


def check_parts(system: System) -> None:
    """Every part that it declares can be loaded"""
    none_of(system.faults())


def check_words(system: System) -> None:
    """Every rule has words, and every ruling a reason"""
    for rule in system.rules.values():
        need(rule.text or rule.rulings, f"{rule.id} has no text.")
        need(rule.summary, f"{rule.id} has no summary.")
        need(all(r.text and r.reason for r in rule.rulings), f"{rule.id} has a bare ruling.")


def check_options(system: System) -> None:
    """Options belong to rules, read back, and refuse other values"""
    for name, about in system.options.catalogue().items():
        for rule in about.rules:
            need(rule in system.rules, f"The option {name} cites {rule}, which is no rule.")
        for options in each_value(system, name):
            need(system.options.parse(str(options)) == options, f"{options} does not read back.")
            need(system.rules.under(options).keys() == set(system.rules), f"{options} adds a rule.")
        nonsense: dict[str, Any] = {name: "sideways"}
        try:
            system.options(**nonsense)
        except MalformedInput as refusal:
            need(name in str(refusal), f"The refusal of a bad {name} does not name it.")
        else:
            raise Fault(f"The option {name} takes any value.")


def each_value(system: System, name: str) -> Iterator[BaseOptions]:
    """The printed options, with each value of one of them."""
    for value in system.options.catalogue()[name].choices:
        yield system.options().changed(name, written(value))


def check_random_play(system: System) -> None:
    """Random games end, replay, and take only the steps that they offer"""
    new_game = given(system.new_game, "new_game")
    for seed in range(GAMES):
        rng = Random(seed)
        start = new_game(options=_some_options(system, rng) if seed else system.options())
        game = _played_out(start, rng)
        need(game.state.is_over, f"A game lasts over {MOST_STEPS:,} steps, from:\n{start}")
        need(not game.state.actions(), f"A finished game offers steps:\n{game.state}")
        for n in rng.sample(range(len(game.steps)), min(_STEPS_CHECKED, len(game.steps))):
            check_position(game.states[n], game.steps[n], system)
            check_refusal(game.states[n], rng.choice(game.steps), system)
        _check_text(system, game.state)
        need(read_record(write_record(game)) == game, f"A record replays differently:\n{start}")
        need(pickle.loads(pickle.dumps(game.state)) == game.state, "Pickling changes a position.")


def _played_out(start: GameState, rng: Random) -> Game[Any]:
    state = start
    steps: list[Step] = []
    walk = random_steps(start, rng)
    while not state.is_over and len(steps) < MOST_STEPS:
        need(state.is_chance or state.actions(), f"No step is open, and it is not over:\n{state}")
        step, state = next(walk)
        steps.append(step)
    return Game(start, steps)


def _some_options(system: System, rng: Random) -> BaseOptions:
    """About half of the options at random, in a combination that can be played."""
    every = system.options.catalogue().values()
    for _ in range(_ATTEMPTS):
        chosen = {o.name: rng.choice(list(o.choices)) for o in every if rng.random() < 0.5}
        with suppress(MalformedInput):
            return system.options(**chosen)
    raise Fault("Hardly any combination of its options is allowed.")


def _check_text(system: System, state: GameState) -> None:
    twin = parse_position(str(state))
    need((twin, hash(twin)) == (state, hash(state)), f"This does not read back as itself:\n{state}")
    _check_cited(system, state.prompt().rule, state)


def check_position(state: GameState, step: Step, system: System) -> None:
    _check_text(system, state)
    is_word = len(str(step).split()) == 1
    need(is_word and state.parse_step(str(step)) == step, f"{step!r} does not read back as a word.")
    need(state.winner is None, f"This has a winner, and is not over:\n{state}")
    actions = list(state.actions())
    if state.is_chance:
        need(sum(state.chances().values()) == 1, f"The chances do not add up to 1:\n{state}")
        need(state.to_act is None and not actions, f"A roll offers a choice too:\n{state}")
        need(state.dice(), f"A roll names no dice:\n{state}")
    else:
        need(state.to_act is not None, f"Nobody is to act:\n{state}")
        need(len(set(actions)) == len(actions), f"A step is offered twice:\n{state}")
    for line in state.narrate(step):
        _check_cited(system, line.rule, state)


def check_refusal(state: GameState, step: Step, system: System) -> None:
    """A step from elsewhere in the game is accepted exactly when it is offered."""
    is_offered = step in (state.chances() if state.is_chance else state.actions())
    try:
        state.apply(step)
    except IllegalStep as refusal:
        need(not is_offered, f"{step} is offered and then refused:\n{state}")
        _check_cited(system, refusal.rule, state)
    else:
        need(is_offered, f"{step} is accepted, though it is not offered:\n{state}")


def _check_cited(system: System, rule: str, state: GameState) -> None:
    need(rule in system.rules, f"{rule!r} is cited here, and is no rule's id:\n{state}")


def check_bots(system: System) -> None:
    """Every bot takes a legal step, and the same one from the same seed"""
    start = given(system.new_game, "new_game")(options=system.options())
    states = _played_out(start, Random(0)).states
    choices = [state for state in states if len(state.actions()) > 1] or [start]
    state = choices[len(choices) // 2]
    for name in bots.names(system.name):
        step, again = (bots.make(system.name, name).choose(state, Random(1)) for _ in range(2))
        need(step in state.actions(), f"The bot {name} chooses {step}, which is not open:\n{state}")
        need(step == again, f"The bot {name} chooses {step} and then {again}:\n{state}")
