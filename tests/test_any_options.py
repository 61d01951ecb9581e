"""Every game, and every panel, under options far from the printed ones."""

from dataclasses import replace
from random import Random

import pytest

from gaolkit import Game, GaolkitError, MalformedInput, Side, bots, gaol28, gaol72, ghosts
from gaolkit.core.game import random_steps
from gaolkit.core.phase import Phase
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.learn.guided import Guided
from gaolkit.panels.play.editor import Editor
from gaolkit.panels.registry import board, example_of
from gaolkit.panels.saving.saves import opened
from gaolkit.site.runtime.first_answers import clicks_in
from gaolkit.systems.registry import SYSTEMS
from tests.ghosts.test_play_outs import brawl
from tests.helpers import random_options
from tests.released.frozen import frozen

GAMES = [SYSTEMS[name] for name in ("gaol28", "gaol72", "ghosts")]
EVERY_GAME = pytest.mark.parametrize("system", GAMES, ids=lambda system: system.name)
ONE_OF_EACH_KIND = {sample["kind"]: sample["link"] for sample in frozen("panels.json")}


def played(system, start, rng):
    player, state, steps = bots.make(system.name, "greedy"), start, []
    while not state.is_over:
        steps.append(state.chances().sample(rng) if state.is_chance else player.choose(state, rng))
        state = state.apply(steps[-1])
    return Game(start, steps)


def short(system, rng):
    options = random_options(system.options, rng)
    return options.updated(["turns=3"]) if "turns" in options.catalogue() else options


@pytest.mark.slow
@EVERY_GAME
@pytest.mark.parametrize("seed", range(3))
def test_a_bots_game_stays_on_its_board_and_is_drawn_at_its_size(system, seed):
    rng = Random(seed)
    options = short(system, rng)
    game = played(system, system.new_game(options=options), rng)
    assert game.log()
    for length in rng.sample(range(len(game.states)), 12):
        table = board(game.rewound(length))
        view = Frame(table, table).view()
        assert view.count("data-square=") == options.board_size**2
        assert system.parse_position(str(table.state)) == table.state


@EVERY_GAME
def test_every_phase_has_its_prompt_narration_and_text(system):
    def concrete(kind):
        below = [each for sub in kind.__subclasses__() for each in concrete(sub)]
        return below or [kind]

    # A dataclass with slots leaves its first draft behind, so phases are told apart by name.
    unmet = {
        kind.__name__
        for kind in concrete(Phase)
        if kind.__module__.startswith(f"gaolkit.{system.name}.")
    }
    assert len(unmet) > 5
    rng, starts = Random(0), [system.new_game()]
    if system.name == "ghosts":  # whose armies seldom meet by chance
        starts.append(brawl(ghosts.Options(turns=2)))
    for start in starts * 10:
        game = Game(start, [step for step, _ in random_steps(start, rng)])
        for state, step in zip(game.states, (*game.steps, None), strict=True):
            if type(state.phase).__name__ in unmet:
                unmet.remove(type(state.phase).__name__)
                assert state.prompt().text
                assert system.parse_position(str(state)) == state
                assert all(line.text for line in (state.narrate(step) if step else ()))
        if not unmet:
            break
    assert not unmet


@EVERY_GAME
def test_a_phase_that_was_forgotten_is_not_taken_for_the_end(system):
    class Forgotten(Phase):
        rule = "none"

        def apply(self, state, step):
            return state

        def to_act(self, state):
            return Side.WHITE

    lost = system.new_game()._entering(Forgotten())
    for words in lost.prompt, lost.__str__, lambda: lost.narrate("d4"):
        with pytest.raises(AssertionError, match="No words"):
            words()


def test_a_phase_cannot_leave_out_what_it_does():
    class Idle(Phase):
        rule = "none"

    with pytest.raises(TypeError, match="apply"):
        Idle()


def clicked_about(panel, rng):
    frame = Frame(panel, panel)
    for _ in range(2):
        frame = Frame.from_json(frame.to_json())
        assert frame.now.describe()
        events = [e for e in clicks_in(frame.view()) if not e.startswith(("reset", "keep"))]
        frame = frame.handle(rng.choice(events)) if events else frame


@pytest.mark.slow
@pytest.mark.parametrize("kind", ONE_OF_EACH_KIND)
def test_every_kind_of_panel_follows_any_options_or_says_why_not(kind):
    panel, rng = opened(ONE_OF_EACH_KIND[kind]), Random(kind)
    if isinstance(panel, Editor):
        panel = replace(panel, playing=None)
    if isinstance(panel, Guided) or (options := panel.current_options()) is None:
        assert not kind.startswith(("gaol28", "gaol72")), "each of these has a number in it"
        return
    for _ in range(2):
        wanted = random_options(type(options), rng)
        try:
            changed = panel.with_options(wanted)
            Frame(changed, changed).view()
        except GaolkitError:
            # A set position may not fit the board, nor a roster the warband.
            assert panel.shown_position() or kind in (
                "gaol28.sandbox",
                "keeping.cards",
                "learn.guess",
            )
        else:
            assert changed.current_options() == wanted
            clicked_about(changed, rng)


@EVERY_GAME
def test_a_rules_example_offers_each_of_its_numbers(system):
    for name, about in system.options.catalogue().items():
        for rule in about.rules:
            frame, (_, panel) = Frame.of_rule(rule), example_of(rule)
            flips = [e for e in clicks_in(frame.view()) if e.startswith(f"option:{name}=")]
            assert 1 < len(flips) == len(set(flips)), (rule, name)
            changes = [frame.handle(flip).now.current_options() for flip in flips]
            assert any(options != panel.current_options() for options in changes), (rule, name)


@pytest.mark.parametrize("size", range(3, 7))
def test_sample_warbands_are_fitted_to_the_options(size):
    setup = gaol28.new_game(options=gaol28.Options(warband_size=size)).setup
    for band in setup.white, setup.black:
        assert len(band.fighters) == size
        assert sum(fighter.hero for fighter in band.fighters) == 1
        assert {fighter.type for fighter in band.fighters} == set(gaol28.FighterType)
    setup = gaol72.new_game(options=gaol72.Options(warband_size=size)).setup
    assert (len(setup.white.minis), len(setup.black.minis)) == (size, size)


@pytest.mark.parametrize("size", range(5, 9))
def test_sample_cover_is_the_same_from_either_side_of_any_board(size):
    setup = ghosts.new_game(options=ghosts.Options(board_size=size)).setup
    opposite = dict(zip(setup.board.squares, reversed(setup.board.squares), strict=True))
    assert {kind for _, kind in setup.cover} == {"soft", "hard"}
    assert {opposite[square]: kind for square, kind in setup.cover} == dict(setup.cover)


@pytest.mark.parametrize(
    ("ask", "reason"),
    [
        (lambda: ghosts.Options(board_size=5, home_ranks=3), "cannot each have 3 ranks"),
        (
            lambda: gaol72.Options.parse(
                "board_size=5 warband_size=6 objectives=6 obstructions=8 start_on_terrain=no"
            ),
            "has 11 squares left for 12 minis",
        ),
        (lambda: gaol28.Options(board_size=9), "takes 5, 6, 7 or 8"),
        (
            lambda: gaol28.arrange("hunter g7", "", options=gaol28.Options(board_size=6)),
            "from a1 to f6",
        ),
        (
            lambda: gaol28.new_game(
                gaol28.new_game().setup.white, options=gaol28.Options(warband_size=6)
            ),
            "has 6 fighters, not 5",
        ),
        (
            lambda: gaol72.arrange(
                "1/2 a1, 1/2 a2, 1/2 a3, 1/2 a4", "", options=gaol72.Options(warband_size=3)
            ),
            "has 3 minis, not 4",
        ),
        (
            lambda: ghosts.arrange("d4: leader'''", "h8: leader", actions=1),
            "more than twice",
        ),
    ],
)
def test_the_impossible_is_refused_with_the_reason(ask, reason):
    with pytest.raises(GaolkitError, match=reason):
        ask()


def test_settings_are_judged_together_and_not_one_by_one():
    small = ghosts.Options(board_size=5)
    with pytest.raises(MalformedInput):
        small.changed("home_ranks", "3")
    assert small.updated(["home_ranks=3", "board_size=6"]).home_ranks == 3
