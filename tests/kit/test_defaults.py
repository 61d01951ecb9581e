"""What a game has with no code of its own."""

from dataclasses import dataclass, replace
from random import Random

import pytest

from gaolkit import MalformedInput, balance, bots
from gaolkit.authoring.checks import CHECKS, check_chapters, check_tests, outcome
from gaolkit.authoring.part_checks import check_imports
from gaolkit.files import read_record, write_record
from gaolkit.kit import (
    BaseOptions,
    Line,
    Play,
    Position,
    Rule,
    Rulebook,
    Side,
    System,
    example,
    examples,
    scene,
    tap,
)
from gaolkit.notebook.workshop import Workshop
from gaolkit.panels import Trial
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.play.plain_pages import NoExample
from gaolkit.panels.registry import board
from gaolkit.panels.saving.saves import link_to, opened, read_save
from gaolkit.panels.saving.schema_games import sample_games
from gaolkit.site.runtime.first_answers import clicks_in
from gaolkit.systems.registry import SYSTEMS
from tests.panels.helpers import pressed


@pytest.fixture
def system(moat):
    moat()
    return SYSTEMS["moat"]


def test_a_game_is_played_with_real_dice_undone_linked_and_saved(system):
    moves = "square:a1", "square:a2", "drag:e5 e4", "square:a2", "square:b3"
    frame = pressed(Play(options=system.options()), "real_start:1", *moves, "dice:2")
    assert frame.now.game.notation == "a1-a2 e5-e4 a2-b3 [2]"
    assert read_save(frame.save()).panel == frame.now
    assert opened(link_to("here", frame.now)).game == frame.now.game
    assert read_record(write_record(frame.now.game)) == frame.now.game
    assert pressed(frame, "undo", "dice:3").now.state.white >= {"b3"}
    refused = pressed(frame, "square:e4", "square:e5", "square:e5")
    assert (refused.cited, refused.now.game) == ("moat-advance", frame.now.game)


def test_the_board_shows_odds_and_a_piece_keeps_its_key(system):
    table = board(system.position.arrange(white="b2 c2", black="c3 e5"))
    held = pressed(table, "square:c2").view()
    assert 'aria-label="b3, 67%, water, open"' in held
    assert 'aria-label="c3, Black, 50%, bridge, open"' in held
    moved = pressed(replace(table, real_dice=True), "drag:c2 c3", "dice:6").view()
    assert 'data-key="0 c2" data-on="c3"' in moved


def test_a_rule_without_an_example_gets_one_in_which_it_comes_up(system):
    frame = Frame.of_rule("moat-help")
    after = pressed(frame, f"step:{frame.hint.removeprefix('Play ').removesuffix('.')}")
    assert after.now.game.log()[0].rule == "moat-help"


@pytest.mark.parametrize(
    ("old", "new"),
    [("a1", "z9"), ("a1", "A1"), ("Turn: white", "Turn: grey"), ("Turn: white", ""), ("Turn", "X")],
)
def test_a_slip_in_a_positions_text_is_refused(system, old, new):
    with pytest.raises(MalformedInput):
        system.parse_position(str(system.new_game()).replace(old, new))


def test_the_search_bot_takes_a_win_and_guards_against_one(system):
    bot, arrange = bots.make("moat", "search"), system.position.arrange
    assert bot.choose(arrange(white="a1 b1 e4", black="a5 b5"), Random(0)).startswith("e4-")
    assert bot.choose(arrange(white="a1 b1 e1", black="e2 c5"), Random(0)) == "e1-e2"


def test_it_is_simulated_without_forces(system):
    result = balance.simulate("moat", games=4, jobs=1, options="swim=2")
    assert (result.games, result.bots, result.swap) == (4, ("steady", "steady"), False)
    assert balance.compare_rules("moat", "swim=6", games=2, jobs=1).games == 4
    for ask in (
        lambda: balance.compare_forces("moat"),
        lambda: balance.simulate("moat", forces=("a", None)),
    ):
        with pytest.raises(MalformedInput, match="Moat has no forces"):
            ask()
    with pytest.raises(MalformedInput, match="'greedy' is not a bot for Moat"):
        balance.simulate("moat", "greedy")
    assert Trial(system.options()).handle("start:1").handle("play").run.games == 1
    workshop = Workshop("moat")
    workshop.play()
    workshop.stop()
    workshop.wait()
    assert workshop.reports[0].bots == ("steady", "steady")


@dataclass(frozen=True, kw_only=True)
class Options(BaseOptions):
    pass


@dataclass(frozen=True)
class Heap(Position):
    """Take one or two stones, and win with the last. It has no grid and no dice."""

    title = "Heap"
    stones: int = 7
    turn: Side = Side.WHITE
    last: tuple[int, ...] = ()
    taker: Side | None = None
    options: Options = Options()

    def moves(self):
        return [f"take{n}" for n in (1, 2) if n <= self.stones]

    def after_move(self, move):
        taken = int(move[-1])
        after = Heap(self.stones - taken, self.turn.other, (*self.last[-1:], taken), self.turn)
        return after, Line(f"{self.turn} takes {taken}.", "heap-take")

    @property
    def winner(self):
        return None if self.stones else self.taker

    def prompt(self):
        return Line(f"{self.stones} left.", "heap-take")


NEEDED = {
    "name": "heap",
    "title": "Heap",
    "rules": Rulebook("heap", {"rules": [Rule("heap-take", "Taking", "Take one or two stones.")]}),
    "options": Options,
    "position": Heap,
    "parse_position": Heap.parse,
}


@pytest.fixture
def declare(monkeypatch):
    def declared(**more):
        monkeypatch.setattr(SYSTEMS, "declared", {**SYSTEMS.declared, "heap": "heap:SYSTEM"})
        monkeypatch.setitem(SYSTEMS._loaded, "heap", System(**NEEDED, **more))
        return SYSTEMS["heap"]

    return declared


NEED_A_FOLDER = check_chapters, check_tests, check_imports


def failures(system):
    found = (outcome(check, system) for check in CHECKS if check not in NEED_A_FOLDER)
    return [each for each in found if each.result == "failed"]


def test_a_game_with_only_the_needed_parts_is_drawn_as_text_and_buttons(declare):
    assert failures(declare()) == []
    frame = pressed(board(Heap()), "step:take2")
    assert "Stones: 5" in frame.view()
    assert {"step:take1", "step:take2", "undo"} <= set(clicks_in(frame.view()))
    assert (Frame.of_rule("heap-take").now, bots.names("heap")) == (NoExample(), ())


def test_the_search_bot_plays_a_small_game_perfectly(declare):
    assert failures(declare(new_game=Heap)) == []
    search, random = bots.make("heap", "search"), bots.make("heap", "random")
    games = (bots.play(Heap(), search, random, Random(seed)) for seed in range(10))
    assert {game.state.winner for game in games} == {Side.WHITE}


def test_a_game_that_is_not_whole_takes_its_sample_games_from_its_examples(declare):
    taking = example("heap-take", "Seven.", scene(Heap()), tap("step:take1", "Six."), proves="1")
    samples = sample_games(declare(examples=examples(taking)))
    assert [sample["start"] for sample in samples.values()] == [str(Heap())]
