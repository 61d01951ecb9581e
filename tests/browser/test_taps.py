"""A tap does what the reader meant, and nothing else."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from gaolkit import gaol28, ghosts
from gaolkit.core.data import data_path
from gaolkit.files import load_record
from gaolkit.gaol28.panels.play import Play
from gaolkit.ghosts.panels.melee import Melee
from gaolkit.ghosts.panels.play import Play as PlayGhosts
from gaolkit.nomad.panels.resolver import Resolver
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.learn.guided import Guided
from gaolkit.panels.registry import board, example_of
from tests.browser.stage import Stage
from tests.browser.test_saves import download

slow_or_not = pytest.mark.parametrize("held", [False, True], ids=["answered", "waiting"])


@pytest.fixture(scope="module")
def stage(browser, serve):
    with serve(data_path("widgets")) as address, browser.new_context(has_touch=True) as context:

        def make(panel):
            for page in context.pages:
                page.close()
            page = context.new_page()
            page.emulate_media(reduced_motion="reduce")
            return Stage(page, address, Frame(panel, panel))

        yield make


def mover():
    return example_of("g28-activate").panel


@slow_or_not
@pytest.mark.parametrize(("lobby", "event"), [(Play, "step:pass"), (PlayGhosts, "step:end")])
def test_a_double_tap_does_not_end_the_friends_turn(stage, lobby, event, held):
    table = lobby().handle("quick_start:3")
    while event not in Frame(table, table).view():
        table = table.handle("suggest")
    shown = stage(table)
    shown.tap(shown.control(event), 2, held)
    assert shown.events == [event]
    shown.look()
    shown.tap(shown.control(event))
    assert shown.events == [event, event]


@slow_or_not
def test_a_double_tap_skips_no_card_of_the_guided_game(stage, held):
    shown = stage(Guided.of("gaol28"))
    shown.tap(shown.control("go_on"), 2, held)
    assert shown.events == ["go_on"]


def test_a_double_tap_misses_whatever_replaces_the_button(stage):
    shown = stage(Melee(ghosts.Army("A", [ghosts.Troop(count=3)])).handle("real_fight:1"))
    spot = shown.spot(shown.control("suggest"))
    shown.tap(shown.control("suggest"))
    shown.panel.locator(".faces button").first.evaluate(
        "(it, [x, y]) => { const at = it.getBoundingClientRect();"
        " it.style.translate = `${x - at.x - 9}px ${y - at.y - 9}px` }",
        spot,
    )
    shown.page.touchscreen.tap(*spot)
    shown.settle()
    assert shown.events == ["suggest"]


def test_enter_pressed_twice_or_held_acts_once(stage):
    shown = stage(Play().handle("quick_start:1"))
    shown.control("step:pass").focus()
    for _ in range(2):
        shown.page.keyboard.press("Enter")
        shown.settle()
    assert shown.events == ["step:pass"]
    shown.look()
    for _ in range(2):
        shown.page.keyboard.down("Enter")
        shown.settle()
    assert len(shown.events) == 2


@slow_or_not
def test_a_quick_tap_on_the_next_square_counts(stage, held):
    shown = stage(mover())
    edge = shown.control("square:e5").bounding_box()
    if held:
        shown.hold()
    for side in -5, 5:
        shown.page.touchscreen.tap(edge["x"] + side, edge["y"] + edge["height"] / 2)
        if not held:
            shown.settle()
    shown.settle()
    assert shown.events == ["square:d5", "square:e5"]


def test_a_waiting_tap_lapses_if_its_control_has_gone(stage):
    shown = stage(Play())
    shown.hold()
    shown.control("quick_start:").tap()
    shown.control("real_start:").tap()
    shown.settle()
    assert len(shown.events) == 1
    assert not shown.frame.notice


@slow_or_not
def test_quick_taps_on_a_stepper_all_count(stage, held):
    shown = stage(Resolver(points=8))
    assert shown.tap(shown.panel.get_by_label("Casualty points: more"), 6, held).points == 14


@slow_or_not
def test_a_minus_deletes_only_its_own_row(stage, held):
    troops = [ghosts.Troop(count=2), ghosts.Troop(count=1, melee_bonus=2)]
    shown = stage(Melee(ghosts.Army("A", troops)))
    after = shown.tap(shown.panel.get_by_label("Troopers: less").first, 4, held)
    assert list(after.white.troops) == troops[1:]


@slow_or_not
def test_quick_taps_step_through_a_replay(stage, held):
    table = Play().handle("quick_start:1").handle("seek:start").handle("seek:4")
    shown = stage(table)
    shown.hold()
    for _ in range(3):
        shown.control("seek:on").tap()
        if not held:
            shown.settle()
    assert len(shown.settle().game.steps) == 7


@slow_or_not
def test_a_form_never_goes_ahead_on_a_refused_entry(stage, held):
    shown = stage(Resolver())
    field = shown.panel.get_by_role("textbox", name="Casualty points")
    field.fill("12.5")
    for _ in "at once", "after reading the message":
        assert shown.tap(shown.control("start:"), held=held) == Resolver()
        assert "whole number" in shown.frame.notice
        expect(field).to_have_value("12.5")
        expect(field).to_have_attribute("aria-invalid", "true")
        shown.look()
    field.fill("12")
    assert not isinstance(shown.tap(shown.control("start:")), Resolver)
    assert "set:points=12" in shown.events


def test_a_refused_line_of_dice_stays_to_be_put_right(stage):
    shown = stage(Melee().handle("real_fight:1").handle("suggest"))
    field = shown.control("dice_run:")
    field.fill("4 2 9 1")
    field.press("Enter")
    shown.settle()
    shown.look()
    shown.tap(shown.control("dismiss"))
    expect(field).to_have_value("4 2 9 1")
    field.fill("4 2")
    field.press("Enter")
    expect(field).to_have_value("")
    expect(field).not_to_have_attribute("aria-invalid", "true")


def test_number_keys_enter_real_dice(stage):
    shown = stage(Play().handle("real_start:1"))
    shown.control("dice:1").focus()
    shown.hold()
    shown.page.keyboard.type("25")
    shown.settle()
    expect(shown.panel.locator(".prompt")).to_contain_text("Black: place a fighter")
    assert shown.events == ["dice:2", "dice:5"]


@pytest.mark.parametrize(("keys", "face"), [("0", 10), ("10", 10), ("1 ", 1), ("1", 1)])
def test_number_keys_reach_a_face_of_two_digits(stage, keys, face):
    table = replace(board(gaol28.new_game()), real_dice=True)
    while not (table.state.is_chance and table.state.dice()[0].sides >= 10):
        steps = table.state.chances() if table.state.is_chance else table.state.actions()
        table = table.showing(table.game.play(table.rng(table.game, "").choice(list(steps))))
    shown = stage(table)
    shown.control("dice:1").focus()
    shown.page.keyboard.type(keys)
    expect(shown.panel).to_have_attribute("data-revision", "1")
    assert shown.events == [f"dice:{face}"]


def held_piece(stage):
    shown = stage(mover().handle("square:d5"))
    return shown, shown.spot(shown.control("square:d5")), shown.spot(shown.control("square:e5"))


def test_a_second_finger_does_not_drop_the_piece(stage):
    shown, start, end = held_piece(stage)
    touches = shown.page.context.new_cdp_session(shown.page)

    def touch(kind, **fingers):
        points = [{"id": ord(name), "x": x, "y": y} for name, (x, y) in fingers.items()]
        touches.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    touch("Start", a=start)
    touch("Move", a=end)
    touch("Start", a=end, b=start)
    touch("End", b=start)
    expect(shown.panel.locator(".dragged")).to_have_count(1)
    touch("End")
    shown.settle()
    assert shown.events == ["drag:d5 e5"]


@pytest.mark.parametrize("comes_back", [False, True])
def test_escape_puts_a_dragged_piece_back(stage, comes_back):
    shown, start, end = held_piece(stage)
    mouse = shown.page.mouse
    mouse.move(*start)
    mouse.down()
    mouse.move(*end)
    shown.page.keyboard.press("Escape")
    expect(shown.panel.locator(".dragged")).to_have_count(0)
    if comes_back:
        mouse.move(*start)
    mouse.up()
    shown.settle()
    assert shown.events == []
    shown.tap(shown.control("square:e5"))
    assert shown.events == ["square:e5"]


def test_a_translated_page_still_gives_the_true_game(stage):
    shown = stage(Play().handle("quick_start:1"))
    shown.look()
    table = shown.tap(shown.control("keep:drawer:save"))
    for notation in ".transfer pre", ".files":
        assert not shown.panel.locator(notation).evaluate("it => it.translate")
    shown.panel.locator(".transfer pre").evaluate("it => it.textContent = 'Partie : Geôle 28'")
    saved = download(shown, shown.panel.get_by_text("Download", exact=True))
    assert load_record(saved) == table.game


def test_reset_at_the_foot_of_a_game_shows_the_new_games_controls(stage):
    shown = stage(Play())
    shown.page.set_viewport_size({"width": 390, "height": 500})
    shown.page.evaluate("document.body.style.paddingBottom = '2000px'")
    shown.look()
    shown.tap(shown.panel.locator('[data-event^="quick_start"]'))
    shown.control("reset").evaluate("(it) => it.scrollIntoView()")
    shown.tap(shown.control("reset"))
    expect(shown.panel.locator(".panel-body button").first).to_be_in_viewport()
    expect(shown.panel.locator(".told")).to_be_in_viewport()
