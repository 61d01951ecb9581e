from itertools import islice
from random import Random

import pytest

from gaolkit import Game, Side, bots, coach, ghosts
from gaolkit.bots.lookahead import after
from gaolkit.bots.scoring import scoring_of
from gaolkit.coach.advice import coach_of
from gaolkit.core.game import random_steps
from gaolkit.ghosts import SKIRMISH_ARMIES, Army, Options, Troop, arrange, odds
from gaolkit.ghosts.bots.bodies import fates
from gaolkit.ghosts.bots.forecast import _force
from gaolkit.ghosts.panels import Play
from gaolkit.kit.coach import in_words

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
        KITTED,
        KITTED,
        options=Options(kit_points=50, board_size=5, turns=3, activations=1, room=6),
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
    for _, state in islice(random_steps(start, Random(1)), 0, None, 4):
        white, black = (scoring.value(state, side, effort=0).score for side in Side)
        assert white + black == pytest.approx(1)
        if state.to_act is not None:
            assert [after(state, plan) for plan in scoring.shortlist(state)]
            assert coach.hint(state).rule in ghosts.RULES


EXPERT = bots.make("ghosts", "expert")


def until_a_roll(state):
    game = Game(state)
    while game.state.to_act is state.to_act:
        game = game.play(EXPERT.choose(game.state, Random(0)))
    return game


def deployed(**options):
    start = ghosts.new_game(ghosts.PARATROOPS, ghosts.PARATROOPS, options=Options(**options))
    return until_a_roll(start.apply("[6,1]")).state


def test_it_deploys_in_one_stack_unless_room_is_limited():
    assert len(deployed().stacks(Side.WHITE)) == 1
    assert len(deployed(room=12).stacks(Side.WHITE)) > 2


def test_it_runs_for_hard_cover():
    assert "e4" in until_a_roll(Game(deployed(), "d7 best4").state).state.stacks(Side.WHITE)


def test_it_sends_pickets_ahead_of_a_stack_that_is_outgunned():
    white, black = "e2: 3 leaders, 47 troopers", "d5: 3 leaders, 47 troopers"
    state = arrange(white, black, actions=5, first="black", cover={"d5": "hard", "f3": "soft"})
    stacks = until_a_roll(state).state.stacks(Side.WHITE)
    assert sorted(map(len, stacks.values())) == [1, 1, 48]


def test_it_charges_from_two_squares_away_with_the_better_fighters():
    white, black = "d3: 2 leaders, 10 troopers +2", "d5: 2 leaders, 10 troopers"
    state = arrange(white, black, actions=2, cover={"d5": "hard"})
    assert until_a_roll(state).state.contested() == ("d5",)


def test_it_takes_a_long_shot_when_nothing_else_can_win():
    white, black = "a1: leader; d4: trooper", "d5: leader, 30 troopers"
    state = arrange(white, black, actions=1, turn=8, first="black")
    assert until_a_roll(state).notation.startswith("#d4 d5")


@pytest.mark.parametrize("cover", [None, "hard"])
def test_a_volleys_three_outcomes_keep_its_mean(cover):
    ground = {"d5": cover} if cover else None
    start = arrange("d3: leader, 19 troopers", "d5: leader, 30 troopers", actions=2, cover=ground)
    outcomes = scoring_of(start).outcomes(Game(start, "#d3 xd5").state)
    left = sum(chance * len(state.figures(Side.BLACK)) for chance, state in outcomes)
    assert 31 - left == pytest.approx(float(odds.fire(start, "d3", "d5").mean()))


@pytest.mark.parametrize(("few", "many", "bonus"), [(1, 20, 0), (7, 9, 0), (5, 9, 1), (30, 45, 1)])
def test_the_forecasts_melee_is_near_the_exact_one(few, many, bonus):
    state = ghosts.melee(f"{few} troopers +{bonus}", f"{many} troopers")
    [ours], [theirs] = (_force(state, side) for side in Side)
    routed = sum(fate.chance for fate in fates(state.setup, ours, theirs) if not fate.many)
    exact = odds.melee_at(state, "d4").chance(lambda end: not end.black)
    assert routed == pytest.approx(float(exact), rel=0.25)


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("#d4 xd5", "Fire from d4 at d5."),
        ("#d4 2T c4 stay", "Move 2 × Trooper on d4 to c4 and keep the rest on d4."),
        ("#d4 1L d5 e4", "Charge d5 with Leader on d4 and move the rest to e4."),
        ("#d4", "Activate d4."),
        ("end", "End the turn."),
    ],
)
def test_a_plan_is_told_as_an_order(steps, words):
    start = arrange("d4: leader, 4 troopers", "d5: leader, 2 troopers", actions=2)
    assert in_words(start, Game(start, steps).steps) == words


def test_a_bot_buys_its_own_kit_and_buys_afresh_for_a_rematch():
    lobby = Play(opponent="novice", options=Options(kit_points=50))
    game = lobby.on_start("1").game
    assert (game.start.setup.white.kit_cost, 25 < game.start.setup.black.kit_cost <= 50) == (
        0,
        True,
    )
    assert lobby.after(game) == lobby


def test_a_bot_keeps_the_kit_that_the_reader_chose_for_it():
    lobby = Play(opponent="novice", options=Options(kit_points=50)).on_edit("Black kit 1=flares")
    game = lobby.on_start("1").game
    assert game.start.setup.black == lobby.after(game).black == lobby.black


def test_a_limit_on_dice_holds_for_the_roll_and_for_the_odds():
    options = Options(room=6)
    start = arrange(
        "d4: leader, 11 troopers", "d5: leader, 20 troopers", actions=1, options=options
    )
    assert len(Game(start, "#d4 xd5").state.dice()) == 6
    assert (
        odds.fire(start, "d4", "d5") == odds.volley(12, 12, options=options) == odds.volley(6, 12)
    )
    assert "never rolls more than 6 dice" in str(ghosts.RULES.under(options)["gh-volley"])


@pytest.mark.parametrize(("figures", "cover"), [(6, "hard"), (7, None)])
def test_a_stack_with_too_little_room_has_no_cover(figures, cover):
    sides = "d4: leader, 3 troopers", f"h8: leader; d5: {figures} troopers"
    start = arrange(*sides, actions=1, cover={"d5": "hard"}, options=Options(room=6))
    assert odds.fire(start, "d4", "d5") == odds.volley(4, 4, 1, cover)
    left = Game(start, "#d4 xd5 successes2").state.stack(Side.BLACK, "d5")
    assert len(left) == (figures if cover else figures - 2)


def test_it_pairs_better_than_the_suggestion():
    state = ghosts.melee("2 leaders +2, banner, 9 troopers", "2 leaders +2, banner, 6 troopers")
    suggested, chosen = (
        odds.fates(odds.melee_at(each, "d4")) for each in (state, until_a_roll(state).state)
    )
    assert chosen["Black is wiped out"] > suggested["Black is wiped out"] + 0.05
    assert chosen["White is wiped out"] < suggested["White is wiped out"]


def test_it_has_advice_where_one_side_has_no_figures():
    state = arrange("d4: leader", "", actions=2)
    assert coach.hint(state).chances.score == 1


def test_the_luck_of_a_command_roll_averages_to_nothing():
    state = Game(STARTS[0], "[6,1] 1O 4R e2 d2 d7").state
    luck = coach_of(state).analysis.luck
    rolls = state.chances().items()
    assert sum(p * luck(state, Side.WHITE, roll)[0] for roll, p in rolls) == pytest.approx(
        0, abs=1e-9
    )


def test_the_luck_of_a_fight_averages_to_nothing():
    start = ghosts.arrange("d4: leader, 6 troopers", "d5: leader; d8: 5 troopers", actions=1)
    game = Game(start, "#d4 d5")
    while not game.state.is_chance:
        game = game.play(game.state.actions()[0])
    swings = {roll: coach.assess(game.state, roll).swing for roll in game.state.chances()}
    assert max(swings.values()) > 0 > min(swings.values())
    mean = sum(chance * swings[roll] for roll, chance in game.state.chances().items())
    assert mean == pytest.approx(0, abs=1e-9)
