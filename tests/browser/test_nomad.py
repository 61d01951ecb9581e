"""Nomad Gods casualties, played through the built pages."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 320, "height": 640}}


def hex_of(panel, name):
    return panel.locator(f'[data-square="{name}"]')


def test_a_stack_is_pushed_into_the_devils_marsh(reader):
    panel = reader.open("nomad/index.html")
    reader.press(panel, "pick:#1x", "pick:#2x")
    expect(panel.locator(".notice")).to_contain_text("costs 4 points to eliminate Riders")
    reader.press(panel, "pick:#1r", "pick:#2r", "step:announce", "hex:w")
    expect(panel.locator(".notice")).to_contain_text("held by the enemy")
    reader.press(panel, "hex:e")

    def drag():
        hex_of(panel, "here").hover()
        reader.page.mouse.down()
        hex_of(panel, "se").hover()
        reader.page.mouse.up()

    reader.answered(panel, drag)
    expect(panel.locator(".prompt")).to_contain_text("2 units retreated. The hex is clear.")
    expect(hex_of(panel, "e")).to_have_accessible_name("E, east, Devil's Marsh, Lancers")
    expect(hex_of(panel, "se")).to_have_accessible_name("SE, south-east, Devil's Marsh, Riders")


def test_the_map_works_from_the_keyboard(reader):
    reader.open("nomad/casualties.html")
    panel, keys = reader.example("ng-retreat"), reader.page.keyboard
    panel.locator('[role="gridcell"][tabindex="0"]').focus()
    for key in ("ArrowDown", "ArrowRight", "ArrowRight"):
        keys.press(key)
    expect(hex_of(panel, "e")).to_be_focused()
    reader.answered(panel, lambda: keys.press("Enter"))
    expect(panel.locator(".ng-fates")).to_contain_text("retreated east into the Devil's Marsh")


def test_a_tap_near_a_corner_goes_to_the_hex_under_it(new_reader):
    reader = new_reader(**PHONE)
    reader.open("nomad/casualties.html")
    panel = reader.example("ng-disrupted-move")
    hex_of(panel, "b3").scroll_into_view_if_needed()
    box = hex_of(panel, "b3").bounding_box()
    assert box["width"] >= 44
    # The lower tip of B3 lies inside the boxes of C3 and C4, which come later in the page.
    tip = box["x"] + box["width"] * 0.45, box["y"] + box["height"] * 0.9
    reader.answered(panel, lambda: reader.page.mouse.click(*tip))
    expect(panel.locator(".prompt")).to_have_text("It may stop in B3.")


def test_a_readers_own_combat_is_resolved_on_a_phone(new_reader):
    reader = new_reader(**PHONE)
    panel = reader.open("nomad/table.html")

    def enter(label, text):
        field = panel.get_by_role("textbox", name=label, exact=True)
        field.fill(text)
        reader.answered(panel, lambda: field.press("Enter"))

    enter("CF of unit 1", "-2")
    expect(panel.locator(".notice")).to_contain_text("must be a whole number from 0")
    reader.press(panel, "add_unit", "add_unit")
    enter("Name of unit 3", "<Idol>")
    enter("MF of unit 3", "-1")
    enter("Casualty points", "12")
    reader.press(panel, "unit:1 carries=3", "hex:e", "ground:terrain=devils-marsh", "start:")
    expect(panel.locator(".prompt")).to_be_in_viewport()
    reader.press(panel, "set:advised=yes")
    expect(panel.locator(".trade-offs")).to_be_visible()
    assert reader.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    reader.press(panel, "pick:#1r", "step:announce", "hex:e")
    expect(panel.locator(".prompt")).to_contain_text("Owner: send <Idol> along")
    reader.press(panel, "hex:e")
    expect(panel.locator(".ng-fates")).to_contain_text("carried east into the Devil's Marsh")
    reader.press(panel, "edit")
    expect(panel.get_by_label("Name of unit 3")).to_have_value("<Idol>")
