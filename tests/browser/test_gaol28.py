from random import Random

from playwright.sync_api import expect

from gaolkit import gaol28


def test_a_refused_click_says_why_and_links_the_rule(reader):
    reader.open("gaol28/attacking.html")
    panel = reader.example("g28-closest")
    reader.press(panel, "square:g5")
    expect(panel.locator(".notice")).to_contain_text("The enemy on b5 is nearer")
    reader.press(panel, "square:e4")
    expect(panel.locator('[data-square="g5"]')).to_have_class("target taken")
    reader.press(panel, "square:a1")
    panel.locator(".notice a").click()
    reader.page.get_by_role("dialog").get_by_role("link", name="Go to the rule").click()
    expect(reader.page).to_have_url(reader.address + gaol28.RULES["g28-move"].address)


def test_dragging_an_ally_changes_the_odds(reader):
    reader.open("gaol28/attacking.html")
    panel = reader.example("g28-attack-allies")
    ally, beside = (panel.locator(f'[data-square="{square}"]') for square in ("b6", "d6"))
    panel.scroll_into_view_if_needed()
    reader.answered(panel, lambda: ally.drag_to(beside))
    chance = gaol28.odds.banish("skirmisher", "brawler", defender_hero=True, attacker_allies=2)
    expect(panel.locator(".headline .fraction")).to_have_text(str(chance))


def play_to_the_end(reader, panel, use):
    """Use whatever the page offers, as a player would, until there is a result."""
    rng = Random(28)
    offers = (
        ".to-do .primary",
        ".squares .target",
        ".squares .legal",
        ".ether button:is(.on-turn *)",
        ".squares [data-drag]:not(.selected)",
        '.to-do [data-event^="step:"]',
    )
    for _ in range(200):
        if panel.locator(".prompt.result").count():
            return
        deciding = panel.locator('[data-event^="step:take"], [data-event="step:stop"]').count()
        open_now = (panel.locator(offer) for offer in offers[:3] + offers[5 if deciding else 3 :])
        controls = next(found for found in open_now if found.count())
        use(controls.nth(rng.randrange(controls.count())))
    raise AssertionError("the game did not end")


def test_a_whole_game_by_taps_on_a_phone(new_reader):
    reader = new_reader(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    panel = reader.open("gaol28/play.html")
    reader.press(panel, "set:opponent=", "edit:White faction=solitary", "start:")
    for square in ("d4", "e5", "c4", "d6", "e3", "f5", "b3", "g6", "f2", "c7"):
        reader.answered(panel, panel.locator(f'[data-square="{square}"]').tap)

    def tap(control):
        board, prompt = (panel.locator(part).bounding_box() for part in (".squares", ".to-do"))
        assert prompt["y"] + prompt["height"] - board["y"] <= 640
        reader.answered(panel, control.tap)

    play_to_the_end(reader, panel, tap)
    expect(panel).to_contain_text("White · Solitary")
    assert "Turn 5" in panel.locator(".folded .log").text_content()


def test_a_whole_game_by_keyboard(reader):
    panel, keys = reader.open("gaol28/play.html"), reader.page.keyboard

    def focused(script):
        return reader.page.evaluate(f"{{ const at = document.activeElement; {script} }}")

    def tab_to(control):
        wanted = control.element_handle()
        for _ in range(120):
            side = wanted.evaluate(
                "it => it.contains(document.activeElement) ? 0"
                " : it.compareDocumentPosition(document.activeElement) & 4 ? -1 : 1"
            )
            if not side:
                return
            keys.press("Tab" if side > 0 else "Shift+Tab")
        raise AssertionError("Tab never reached the control")

    def use(control):
        if square := control.get_attribute("data-square"):
            tab_to(panel.get_by_role("grid"))
            keys.press("Control+Home")
            for key in ["ArrowRight"] * "abcdefgh".index(square[0]):
                keys.press(key)
            for key in ["ArrowDown"] * (8 - int(square[1])):
                keys.press(key)
            assert focused("at.dataset.square") == square
            assert panel.locator('[role="gridcell"][tabindex="0"]').count() == 1
        else:
            tab_to(control)
        reader.answered(panel, lambda: keys.press("Enter"))

    use(panel.get_by_role("button", name="A friend"))
    use(panel.locator('[data-event="quick_start:"]'))
    play_to_the_end(reader, panel, use)
    expect(reader.page.locator(".gaol-voice").first).to_contain_text("the Darkness takes")


def test_real_dice_are_entered_and_undone(reader):
    panel = reader.open("gaol28/play.html")
    reader.press(panel, "set:opponent=", "real_start:", "dice:2", "dice:5")
    expect(panel.locator(".prompt")).to_contain_text("Black: place a fighter")
    reader.press(panel, "undo", "dice:6", "dice:1")
    expect(panel.locator(".prompt")).to_contain_text("White: place a fighter")
