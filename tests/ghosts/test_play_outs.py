"""Whole battles, and positions as text."""

import re
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaolkit import Game, GaolkitError, MalformedInput, Side, TooLarge
from gaolkit.core.game import random_steps
from gaolkit.ghosts import (
    BASHI_BAZOUKS,
    PARATROOPS,
    Army,
    Options,
    Troop,
    arrange,
    new_game,
    parse_position,
    suggest,
)
from gaolkit.ghosts.engine.command import Choosing
from gaolkit.ghosts.engine.deployment import Deploying, RollingOff
from gaolkit.ghosts.engine.stacks import rested
from gaolkit.ghosts.engine.steps import END
from tests.ghosts.test_odds import options

MOST_ACTIONS = 130


def brawl(rules):
    """Both whole armies, packed so close that random play is full of melees."""
    return arrange(
        "d4: officer, flag bearer, 13 rifleman; e4: officer, 8 submachine gunners, 4 rifleman; "
        "c4: officer, bugler, 16 rifleman, 4 machine gunners",
        "d5: 2 chieftains, drummer, 20 bashi-bazouks; c5: chieftain, 14 bashi-bazouks; "
        "e5: chieftain, 2 standard bearers, 9 bashi-bazouks",
        troops=PARATROOPS.troops + BASHI_BAZOUKS.troops,
        cover={"d5": "soft", "e4": "hard"},
        options=rules,
    )


def eager_steps(state, rng):
    """Random play that never ends a turn early."""
    while not state.is_over:
        open_to = [step for step in state.actions() if step is not END] or [END]
        step = state.chances().sample(rng) if state.is_chance else rng.choice(open_to)
        yield step
        state = state.apply(step)


def reported_dead(lines):
    dead = Counter()
    for line in lines:
        if found := re.search(r"(White|Black) [^:]*, and loses (\d+) more", line.text):
            dead[found[1]] += int(found[2])
        elif found := re.search(r"(White|Black) loses (?!the melee)(.*)\.", line.text):
            names = re.split(", | and ", found[2])
            dead[found[1]] += sum(int(n.split(" ×")[0]) if "×" in n else 1 for n in names)
    return dead


@pytest.mark.slow
@settings(max_examples=25)
@given(options, st.booleans(), st.integers(0, 2**32))
def test_figures_are_conserved(rules, packed, seed):
    start = brawl(rules) if packed else new_game(options=rules)
    game = Game(start, eager_steps(start, Random(seed)))
    dead = Counter()
    for before, step, state in zip(game.states, game.steps, game.states[1:], strict=False):
        dead += reported_dead(before.narrate(step))
        assert len(state.actions()) <= MOST_ACTIONS
        for side in Side:
            alive = Counter(rested(state.figures(side)))
            if not isinstance(before.phase, RollingOff | Deploying):
                assert alive <= Counter(rested(before.figures(side)))
            if state.is_over or isinstance(state.phase, Choosing):
                assert alive.total() + dead[str(side)] == state.setup.army(side).figures


@pytest.mark.slow
@settings(max_examples=3)
@given(options, st.integers(0, 2**32))
def test_every_position_of_a_brawl_reads_back(rules, seed):
    game = Game(brawl(rules), eager_steps(brawl(rules), Random(seed)))
    for state in game.states[:250]:
        assert parse_position(str(state)) == state
    assert Game(game.start, game.notation) == game


def test_random_battles_are_short():
    assert max(len(list(random_steps(new_game(), Random(seed)))) for seed in range(30)) < 600


def test_a_damaged_position_is_refused_or_plays_to_its_end():
    rng, start, fates = Random(1), brawl(Options(turns=1)), Counter()
    for _ in range(10):
        game = Game(start, eager_steps(start, rng))
        for _ in range(12):
            original, other = rng.choice(game.states), rng.choice(game.states)
            key = rng.choice(["Now", "Now", "Actions", "Unfought", "Turn", "Soft"])
            lines = [line for line in str(original).split("\n") if not line.startswith(key)]
            lines += [line for line in str(other).split("\n") if line.startswith(key)]
            try:
                state = parse_position("\n".join(lines))
            except GaolkitError:
                fates["refused"] += 1
                continue
            fates["same" if state == original else "changed"] += 1
            assert state.prompt().text
            assert Game(state, [step for step, _ in random_steps(state, rng)]).state.is_over
    assert fates["refused"] > 20
    assert fates["changed"] > 10


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("d4: L,3T", "d4: L,4T", "not in its army"),
        ("d4: L,3T", "d4: L,2T", "diagram needs W3 on d4"),
        ("d4: L,3T", "d4: L,3T'", "does not fit"),
        ("Now: command", "Now: choosing", "does not fit"),
        ("Now: command", "Now: fighting d4 L+3T won", "no even pairing"),
        ("Now: command", "Now: tea", "not a part of the turn"),
        ("T = 3", "Q = 3", "take the letters L T"),
        ("Now:", "Weather: wet\nNow:", "means nothing"),
    ],
)
def test_a_wrong_position_says_what_is_wrong(old, new, complaint):
    text = str(arrange("d4: leader, 3 troopers", "h8: leader"))
    assert old in text
    with pytest.raises(MalformedInput, match=complaint):
        parse_position(text.replace(old, new))


def test_any_names_survive_and_get_letters_of_their_own():
    names = ['"Q": <b>', "隊長", "Rifle", "Rifle", "ß", "Now: over"]
    army = Army('a "b": c', [Troop(name, 2, "leader") for name in names])
    assert len(army.letters) == len(names)
    state = new_game(army, army).apply("[2,1]")
    game = Game(state, suggest.steps(state))
    assert Game(parse_position(str(state)), game.notation) == game


def test_armies_have_limits():
    with pytest.raises(TooLarge, match="200 figures"):
        Army("", [Troop(count=200), Troop()])
    with pytest.raises(TooLarge, match="12 kinds"):
        Army("", [Troop()] * 13)
    for wrong in {"count": 0}, {"role": "cook"}, {"fire_power": -1}, {"melee_bonus": 1.5}:
        with pytest.raises(MalformedInput):
            Troop(**wrong)


def test_a_pasted_position_may_have_hard_spaces_between_its_words():
    state = arrange("d4: leader, 3 troopers", "h8: leader")
    text = str(state).replace(" of ", "\xa0of\xa0").replace(" FP", "\xa0FP").replace("\n", "\r\n")
    assert parse_position(text) == state
