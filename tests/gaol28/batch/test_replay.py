"""The batch code is held to the engine: its games must replay there, step for step."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from gaolkit import Game, Side, gaol28
from gaolkit.gaol28 import FACTIONS, Faction, Fighter, Options, Perk, Warband, batch
from gaolkit.gaol28.batch import board, merits
from gaolkit.gaol28.batch.policy import Policy
from gaolkit.gaol28.bots import greedy
from gaolkit.gaol28.engine import steps
from gaolkit.gaol28.engine.activation import Acting
from gaolkit.gaol28.engine.collection import Collecting
from gaolkit.gaol28.engine.profiles import Stance
from gaolkit.gaol28.engine.warband import SAMPLE_WARBANDS

SETTINGS = [
    (name, value)
    for name, about in Options.catalogue().items()
    for value in about.choices
    if value != about.default
]
PERK_SETS = [perks for size in range(len(Perk) + 1) for perks in combinations(Perk, size)]
# Each merit is a sum of a few terms, and each term is rounded.
ROUNDING = 8 / merits.POINT


def any_warband(rng, options, faction=None):
    hero, size = rng.randrange(options.warband_size), options.warband_size
    fighters = [Fighter(rng.choice(list(options.types)), n == hero) for n in range(size)]
    return Warband(faction or Faction("Any", rng.choice(PERK_SETS)), fighters)


def any_match(rng, options=None, faction=None):
    options = options or any_options(rng)
    return (any_warband(rng, options, faction), any_warband(rng, options, faction)), options


def any_options(rng):
    catalogue = Options.catalogue().items()
    options = Options(**{name: rng.choice(list(about.choices)) for name, about in catalogue})
    types = {
        name: {"die": rng.choice([4, 8, 12]), "range": rng.randint(1, 7), "stance": stance}
        for name, stance in zip(("Imp", "Ogre", "Pikeman", "Scout"), Stance, strict=True)
    }
    return options.adding("types", types) if rng.random() < 0.7 else options


def replayed(bots, warbands, options, games, seed=0):
    """Play a batch, replay it in the engine, and insist on the same end."""
    log = []
    table = batch.play(bots, warbands, options, games, (seed,), log)
    start = gaol28.new_game(*warbands, options=options)
    played = [Game(start, transcript) for transcript in batch.transcripts(log, games)]
    for lane, game in enumerate(played):
        end = game.state
        assert end.is_over
        assert end.first is Side.WHITE
        places = [code for band in table.bands for code in band.places[:, lane].tolist()]
        assert tuple(board.NAMES.get(code, "ether") for code in places) == end.places
        assert tuple(band.debts[lane] for band in table.bands) == end.debts
        assert [band.score[lane] for band in table.bands] == [end.score(side) for side in Side]
        before = next(state for state in game.states if isinstance(state.phase, Collecting))
        taken = [len(before.on_board(side)) - len(end.on_board(side)) for side in Side]
        assert [band.claimed[lane] for band in table.bands] == taken
        wanders = Counter(
            state.turn
            for state in game.states
            if state.is_chance and state.phase.rule == "g28-wander-roll"
        )
        assert [table.bands[turn % 2].wanderers[turn // 2][lane] for turn in range(end.turn)] == [
            wanders[turn] for turn in range(end.turn)
        ]
    return played


@pytest.mark.slow
@pytest.mark.parametrize(("name", "value"), SETTINGS)
def test_every_value_of_every_option_replays(name, value):
    rng = Random(f"{name}{value}")
    replayed(("random", "greedy"), *any_match(rng, Options(**{name: value})), 10)
    replayed(("greedy", "random"), *any_match(rng, replace(any_options(rng), **{name: value})), 10)


@pytest.mark.slow
@pytest.mark.parametrize("perks", PERK_SETS, ids=lambda perks: "+".join(perks))
def test_every_set_of_perks_replays_in_both_seats(perks):
    rng = Random(str(perks))
    replayed(("random", "spendthrift"), *any_match(rng, faction=Faction("Ours", perks)), 25)


@pytest.mark.parametrize("faction", FACTIONS)
def test_every_faction_replays(faction):
    warbands = any_warband(Random(faction), Options(), faction), SAMPLE_WARBANDS[0]
    replayed(("random", "random"), warbands, Options(), 60)


def test_a_batch_of_one_game_replays():
    replayed(("greedy", "greedy"), SAMPLE_WARBANDS, Options(), 1)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_greedy_takes_the_steps_that_the_engines_bot_would(seed):
    rng = Random(seed)
    warbands, options = any_match(rng)
    # A random rival scatters the fighters to the edges, where greedy games seldom go.
    bots = [("greedy", "greedy"), ("greedy", "random"), ("random", "greedy")][seed % 3]
    for game in replayed(bots, warbands, options, 12, seed):
        for state, step in zip(game.states, game.steps, strict=False):
            if state.to_act is not None and bots[state.to_act] == "greedy":
                weights = greedy.weigh(state)
                assert weights[step] >= max(weights.values()) - ROUNDING, f"{step} in\n{state}"


def menu_steps(state, rows):
    here = state.places[state.phase.fighter]
    enemies = [state.places[enemy] for enemy in state.setup.members[state.active.other]]
    entries = [
        *map(steps.Move, state.setup.board.compass[here]),
        steps.OFF,
        *(steps.Attack(square, claim) for claim in (False, True) for square in enemies),
        steps.STOP,
    ]
    return Counter(step for step, offered in zip(entries, rows, strict=True) if offered)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_policy_is_offered_every_step_that_the_engine_allows(seed, monkeypatch):
    menus = []

    class Spy(Policy):
        def act(self, activation, menu):
            menus.append(menu.copy())
            return super().act(activation, menu)

    monkeypatch.setitem(batch.POLICIES, "spy", Spy)
    for lane, game in enumerate(replayed(("spy", "spy"), *any_match(Random(seed)), 60, seed)):
        offers = [menu[:, lane] for menu in menus if menu[:, lane].any()]
        states = [state for state in game.states if isinstance(state.phase, Acting)]
        for state, rows in zip(states, offers, strict=True):
            assert menu_steps(state, rows) == Counter(state.actions())


def test_a_miser_takes_no_debt_and_a_spendthrift_takes_every_bid():
    for game in replayed(("miser", "spendthrift"), SAMPLE_WARBANDS, Options(), 50):
        assert game.state.debts[Side.WHITE] == 0
        for state, step in zip(game.states, game.steps, strict=False):
            assert not (step is steps.DECLINE and state.to_act is Side.BLACK)


def test_a_miser_resists_even_the_dearest_heroes():
    options = Options(hero_score=5, stance_bonus=3, turns=8)
    for game in replayed(("miser", "greedy"), SAMPLE_WARBANDS, options, 30):
        assert game.state.debts[Side.WHITE] == 0


def test_random_play_reaches_every_square_and_every_kind_of_step():
    log = []
    batch.play(("random", "random"), SAMPLE_WARBANDS, Options(), 1500, (0,), log)
    seen = Counter(step for game in batch.transcripts(log, 1500) for step in game)
    for kind in (
        [steps.Deploy(n, square) for n in range(1, 6) for square in Options().board.squares],
        [steps.Return(square) for square in Options().board.edge],
        [*map(steps.Activate, range(1, 6)), steps.PASS],
        [steps.BID, steps.DECLINE],
    ):
        mean = sum(seen[step] for step in kind) / len(kind)
        assert all(abs(seen[step] - mean) < 5 * mean**0.5 for step in kind)
