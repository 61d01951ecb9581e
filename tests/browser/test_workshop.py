import re

from playwright.sync_api import expect


def test_games_come_in_by_themselves_and_the_band_narrows(reader):
    panel = reader.open("workshop/index.html")
    band = panel.locator(".band").last
    unknown = band.bounding_box()["width"]
    reader.press(panel, "set:bot=random")
    panel.get_by_role("button", name="Play games").click()
    expect(panel.locator(".count")).to_contain_text(re.compile(r"^([2-9]|10)\d\d games"))
    assert band.bounding_box()["width"] < unknown * 0.6
    panel.locator('[data-event="option:last_return_debt=0"]').click()
    expect(panel.locator(".verdict")).to_contain_text("Against the row above")
    expect(panel.locator(".band")).to_have_count(2)
    panel.get_by_role("button", name="Stop").click()
    expect(panel.get_by_role("button", name="Play more games")).to_be_visible()
