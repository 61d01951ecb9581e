"""The game's numbers as options: in play, and in odds that are checked against play."""

from random import Random

import pytest

from gaolkit import Side
from gaolkit.core.distribution import certain
from gaolkit.ghosts import Options, arrange, melee, new_game, odds, suggest
from gaolkit.ghosts.engine.melees import Fighting, Pairing
from tests.helpers import after, offered, random_options, refused


@pytest.mark.parametrize("ranks", [1, 2, 3])
def test_armies_deploy_in_their_home_ranks(ranks):
    placing = new_game(options=Options(board_size=6, home_ranks=ranks)).apply("[1,2]")
    assert {step for step in offered(placing) if step[0] == "f"} == {
        f"f{6 - n}" for n in range(ranks)
    }
    assert refused(placing, f"a{6 - ranks}") == "gh-army"


@pytest.mark.parametrize("most", [1, 2, 3])
def test_a_figure_is_spent_after_its_activations(most):
    state = arrange("a1: leader", "h8: leader", actions=5, options=Options(activations=most))
    for rank in range(1, most + 1):
        state = after(state, f"#a{rank} a{rank + 1}")
    assert refused(state, f"#a{most + 1}") == "gh-twice"


def test_real_dice_are_read_by_the_options():
    options = Options(success=2, soft_save=6)
    start = arrange(
        "a1: leader, 2 troopers",
        "a2: 5 troopers; h8: leader",
        actions=2,
        cover={"a2": "soft"},
        options=options,
    )
    firing = after(start, "#a1 xa2")
    saving = firing.apply(firing.step_for([1, 2, 3]))
    assert len(saving.apply(saving.step_for([5, 6])).stack(Side.BLACK, "a2")) == 4


def test_command_figures_count_what_the_options_say():
    start = arrange("a1: leader, banner, trooper", "h8: leader", options=Options(command_size=5))
    assert start.score(Side.WHITE) == 11


@pytest.mark.parametrize("seed", range(8))
def test_a_volley_has_the_odds_that_the_engine_plays(seed):
    rng = Random(seed)
    options, cover = random_options(Options, rng), rng.choice(["soft", "hard"])
    start = arrange(
        "a1: leader, 6 troopers",
        "a3: 9 troopers; e5: leader",
        actions=2,
        cover={"a3": cover},
        options=options,
    )

    def killed(state):
        if state.phase.rule in ("gh-volley", "gh-cover"):
            return state.chances().then(lambda step: killed(state.apply(step)))
        return certain(9 - len(state.stack(Side.BLACK, "a3")))

    cover = None if 0 < options.room < 9 else cover
    assert killed(after(start, "#a1 xa3")) == odds.volley(7, 7, 2, cover, options=options)
    assert odds.fire(start, "a1", "a3") == odds.volley(7, 7, 2, cover, options=options)


@pytest.mark.parametrize("seed", range(10))
def test_a_melee_has_the_odds_that_the_engine_plays(seed):
    options = random_options(Options, Random(seed))
    groups = [("leader +1, banner, 3 troopers", "leader, trooper +1"), ("5 troopers", "2 troopers")]
    white, black = groups[seed % 2]

    def left(state):
        if isinstance(state.phase, Pairing):
            return left(after(state, suggest.steps(state)))
        if isinstance(state.phase, Fighting):
            return state.chances().map(state.apply).then(left)
        return certain(tuple(len(state.figures(side)) for side in Side))

    expected = odds.melee(white, black, options=options).map(lambda end: (end.white, end.black))
    assert left(melee(white, black, options=options)) == expected
