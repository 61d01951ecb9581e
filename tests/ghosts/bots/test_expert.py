from random import Random

import pytest

from gaolkit import Side, bots, ghosts
from gaolkit.bots.lookahead import after
from gaolkit.bots.scoring import scoring_of
from gaolkit.core.game import random_steps
from gaolkit.ghosts import SKIRMISH_ARMIES, Army, Options, Troop

KITTED = Army(
    "",
    [
        Troop("Chief", 2, "leader", kit="flares"),
        Troop("Scout", 4, kit="boots + sights"),
        Troop("Digger", 5, kit="spades + bayonets"),
    ],
)
STARTS = [
    ghosts.new_game(*SKIRMISH_ARMIES, options=Options(turns=3, home_ranks=3)),
    ghosts.new_game(
        KITTED, KITTED, options=Options(kit_points=50, board_size=5, turns=3, activations=1)
    ),
    ghosts.new_game(
        *SKIRMISH_ARMIES,
        options=Options(
            board_size=5, turns=3, equal_losses="again", killed_leader=0, activations=3
        ),
        cover=None,
    ),
]


@pytest.mark.parametrize("start", STARTS)
def test_any_position_has_a_chance_and_a_legal_shortlist(start):
    scoring = scoring_of(start)
    for _, state in random_steps(start, Random(1)):
        white, black = (scoring.value(state, side, effort=0).score for side in Side)
        assert white + black == pytest.approx(1)
        if state.to_act is not None:
            assert [after(state, plan) for plan in scoring.shortlist(state)]
            assert bots.make("ghosts", "expert").choose(state, Random(0)) in state.actions()
