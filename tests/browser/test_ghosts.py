import re
from random import Random

from playwright.sync_api import expect

from gaolkit import ghosts

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def type_into(reader, panel, event, text):
    field = panel.locator(f'input[data-event="{event}"]')
    field.fill(text)
    reader.answered(panel, lambda: field.press("Enter"))


def test_a_stack_is_split_by_typing_and_moved_by_dragging(reader):
    reader.open("ghosts/orders.html")
    panel = reader.example("gh-move")
    type_into(reader, panel, "send:T=", "3")
    source, end = (panel.locator(f'[data-square="{square}"]') for square in ("d4", "c3"))
    reader.answered(panel, lambda: source.drag_to(end))
    expect(panel.locator('[data-on="c3"]')).to_have_text("3")
    expect(panel.locator('[data-on="d4"]')).to_have_text("5")
    reader.press(panel, "square:e5")
    expect(panel.locator(".fight-card")).to_have_count(1)


def test_an_uneven_spread_is_refused_with_its_rule(reader):
    reader.open("ghosts/melee.html")
    panel = reader.example("gh-pairing")
    reader.press(panel, "spare:T", "step:T/L", "step:T/L+T")
    expect(panel.locator(".notice")).to_contain_text("Spread your figures evenly")
    panel.locator(".notice a").click()
    reader.page.get_by_role("dialog").get_by_role("link", name="Go to the rule").click()
    expect(reader.page).to_have_url(reader.address + ghosts.RULES["gh-pairing"].address)


def test_a_melee_from_a_real_table(reader):
    reader.open("ghosts/odds.html")
    panel = reader.page.locator('[data-place^="ghosts.melee"]')
    reader.press(panel, "edit:White count 1=0", "edit:Black count 1=0")
    for event, number in ("edit:White count 2=", "2"), ("edit:Black count 1=", "3"):
        type_into(reader, panel, event, number)
    endings = ghosts.odds.melee("banner, 2 troopers", "3 troopers +1")
    winning = endings.chance(lambda end: end.loser == 1)
    expect(panel.locator(".headline .fraction")).to_have_text(str(winning))
    reader.press(panel, "real_fight:", "dice:6", "dice:1")
    type_into(reader, panel, "dice_run:", "1/4, 2/2")
    expect(panel.locator(".result")).to_contain_text("White has lost but is no smaller")
    expect(panel.locator(".reckoning .total").last.locator("td")).to_have_text(["3", "2"])


def next_control(panel, rng):
    """What a player who wants a fight would use next."""
    if (urged := panel.locator(".to-do .primary")).count():
        return urged.first
    if panel.locator(".squares .selected").count():
        if (charges := panel.locator(".squares .target:not(.shot)")).count():
            return charges.first
        # Squares are in reading order, so White's way forward comes first.
        ways = panel.locator(".squares .legal")
        forward = ways.count() > 5 and "White" in panel.locator(".prompt").inner_text()
        return ways.nth(1 if forward else max(ways.count() - 2, 0))
    offers = panel.locator(".squares [data-drag], .squares .target")
    return offers.nth(rng.randrange(offers.count()))


def test_a_skirmish_against_a_bot_by_taps_on_a_phone(new_reader):
    reader, rng = new_reader(**PHONE), Random(72)
    panel = reader.open("ghosts/play.html")
    panel.get_by_text("Options for this game").tap()
    panel.get_by_text("Numbers", exact=True).tap()
    type_into(reader, panel, "option:turns=", "2")
    reader.press(panel, "battle:full")
    expect(panel).to_contain_text(f"{ghosts.BASHI_BAZOUKS.figures} figures")
    reader.press(panel, "battle:skirmish", "start:")
    for _ in range(200):
        expect(panel.locator(".thinking")).to_have_count(0)
        if panel.locator(".prompt.result").count():
            break
        board, to_do = (panel.locator(part).bounding_box() for part in (".squares", ".to-do"))
        assert to_do["y"] + to_do["height"] - board["y"] <= 640
        reader.answered(panel, next_control(panel, rng).tap)
    expect(panel.locator(".prompt.result")).to_contain_text(re.compile("wins|A draw"))
    expect(panel.locator('[aria-label="The whole log"]')).to_contain_text("White moves")
