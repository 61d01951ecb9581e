"""Puzzles, a teacher's problem and a game against a bot, on a phone."""

import pytest
from playwright.sync_api import expect

from gaolkit.gaol28.panels import Puzzles
from tests.browser.test_every_page import check_access

PHONE = {"viewport": {"width": 390, "height": 720}}


def test_a_puzzle_is_solved_by_taps_and_the_record_is_kept(new_reader):
    reader, puzzle = new_reader(**PHONE), Puzzles().puzzle
    best = puzzle.played(puzzle.best)
    reader.open("gaol28/puzzles.html")
    expect(reader.page.locator("#puzzles > h2")).to_be_in_viewport()
    panel = reader.page.locator("#puzzles .gaol-panel")
    attack, fighter = best.steps[-1], best.state.phase.attacker
    reader.press(panel, f"square:{best.start.places[fighter]}", f"square:{attack.square}")
    if not panel.locator("[data-passed]").count():
        reader.press(panel, f"step:{attack}")
    expect(panel.locator(".card.passed")).to_be_in_viewport()
    check_access(reader.page)
    reader.press(panel, "next:")
    reader.page.reload()
    expect(panel.locator(".lesson-place")).to_contain_text("1 solved of 1 tried")
    reader.press(panel, "hint", "hint")
    expect(panel.locator(".goal")).to_be_in_viewport(ratio=1)
    expect(panel.locator("[data-passed]")).to_have_count(0)


def test_a_pupil_opens_a_teachers_problem_ready_to_play_and_gets_a_verdict(new_reader):
    teacher, pupil = new_reader(), new_reader(**PHONE)
    teacher.open("keeping/saved-games.html")
    editor = teacher.page.locator("#gaol28 .gaol-panel")

    def enter(label, text):
        field = editor.get_by_label(label, exact=True)
        field.fill(text)
        teacher.answered(editor, lambda: field.press("Enter"))

    enter("The problem", "Who should attack <d4>?")
    teacher.press(editor, "goal:attack")
    enter("The goal's square", "d4")
    teacher.press(editor, "keep:drawer:link")
    link = editor.get_by_label("The link", exact=True).text_content()
    pupil.open(link.removeprefix(pupil.address))
    panel = pupil.page.locator("#gaol28 .gaol-panel")
    expect(panel.locator(".task")).to_contain_text("Who should attack <d4>?")
    expect(panel.locator(".task")).to_be_in_viewport()
    expect(panel.locator('[data-square="d3"]')).to_be_in_viewport()
    pupil.press(panel, "square:d3", "square:d4")
    expect(panel.locator(".card.failed")).to_be_in_viewport()
    pupil.press(panel, "again", "square:d3", "square:c3", "square:d4")
    expect(panel.locator(".card.passed")).to_be_in_viewport()


@pytest.mark.parametrize("game", ["gaol28", "gaol72", "ghosts"])
def test_play_opens_against_a_bot(new_reader, game):
    panel = new_reader(**PHONE).open(f"{game}/play.html")
    expect(panel.locator(".lobby .primary")).to_be_in_viewport(ratio=1)
    expect(panel.locator('[data-event^="edit:"]:visible')).to_have_count(0)
    expect(panel.locator('[data-event="set:opponent=novice"]')).to_have_attribute(
        "aria-pressed", "true"
    )


def test_the_dice_of_an_attack_come_into_view_with_the_board(new_reader):
    reader = new_reader(**PHONE)
    panel = reader.open("index.html")
    reader.press(panel, "square:d4")
    reader.answered(panel, panel.locator(".squares .target").first.click)
    expect(panel.locator('[data-key="recent"] .dice').first).to_be_in_viewport()
    expect(panel.locator(".squares")).to_be_in_viewport(ratio=0.99)
