from random import Random

from playwright.sync_api import expect

from gaolkit import gaol72

OFFERS = (".squares .target", ".squares .legal", ".squares .ready", '[data-event="step:stop"]')


def play_to_the_end(panel, use):
    """Use whatever the page offers, as a player would, until there is a result."""
    rng = Random(72)
    for _ in range(150):
        if panel.locator(".prompt.result").count():
            return
        controls = next(found for offer in OFFERS if (found := panel.locator(offer)).count())
        use(controls.nth(rng.randrange(controls.count())))
    raise AssertionError("the game did not end")


def test_a_whole_game_by_taps_on_a_phone(new_reader):
    reader = new_reader(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    panel = reader.open("gaol72/play.html")
    reader.press(panel, "set:opponent=", "edit:White speed 1=6", "battlefield:", "start:")

    def tap(control):
        track, prompt = (panel.locator(part).bounding_box() for part in (".g72", ".to-do"))
        assert prompt["y"] + prompt["height"] - track["y"] <= 640
        reader.answered(panel, control.tap)

    play_to_the_end(panel, tap)
    expect(panel.locator(".prompt")).to_contain_text("objective")
    log = panel.locator(".folded .log").text_content()
    assert "Speed 6: Chopper acts." in log
    assert "Round 3 begins." in log


def test_the_report_is_taken_over_by_dragging(reader):
    panel = reader.open("gaol72/index.html")
    reader.press(panel, "seek:event 4")
    expect(panel.get_by_label("What just happened")).to_contain_text("Chopper fails to save")
    reader.press(panel, "take_over")
    baldy, closer = (panel.locator(f'[data-square="{square}"]') for square in ("c5", "c4"))
    reader.answered(panel, lambda: baldy.drag_to(closer))
    expect(panel.locator(".prompt")).to_contain_text("Baldy may attack or move again")
    expect(panel.locator('.g72-track [aria-current="step"]')).to_contain_text("Speed 4")


def test_a_banned_square_says_why_and_links_the_rule(reader):
    reader.open("gaol72/setup.html")
    panel = reader.example("g72-deploy")
    reader.answered(panel, lambda: panel.locator('[data-square="c3"]').press("Enter"))
    expect(panel.locator(".notice")).to_contain_text("next to the objective on c2")
    panel.locator(".notice a").click()
    reader.page.get_by_role("dialog").get_by_role("link", name="Go to the rule").click()
    expect(reader.page).to_have_url(reader.address + gaol72.RULES["g72-deploy"].address)
