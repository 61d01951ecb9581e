"""An edition, made in the page, and the book under it."""

from playwright.sync_api import expect

CLUB = """name = "Tuesday club"
[gaol28]
hunter_range = 5
ties = "defender"
rules = ["No <b>sulking"]"""


def test_flipping_an_option_changes_the_sentence_beside_its_example(reader):
    reader.open("gaol28/attacking.html")
    rule, panel = reader.page.locator("#g28-banish"), reader.example("g28-banish")
    reader.press(panel, "option:ties=defender")
    expect(rule.locator(".statement:visible")).to_contain_text(
        "A tie or a lower total does nothing"
    )
    expect(rule.locator("ins:visible").first).to_be_visible()
    reader.press(panel, "option:ties=attacker")
    expect(rule.locator(".statement:visible")).to_contain_text("equals or beats")


def test_the_whole_book_follows_an_edition_until_it_is_dropped(reader):
    page, panel = reader.page, reader.open("keeping/house-rules.html")
    panel.get_by_text("As a file").click()
    panel.get_by_label("An edition", exact=True).fill(CLUB)
    reader.answered(panel, panel.get_by_role("button", name="Load", exact=True).click)
    reader.press(panel, "keep:drawer:link")
    panel.get_by_text("QR code").click()
    expect(panel.get_by_role("img", name="The link as a QR code")).to_be_visible()

    reader.open("gaol28/table.html")
    expect(page.locator(".edition-banner:visible")).to_contain_text("Tuesday club")
    expect(page.locator(".summaries")).to_contain_text("Hunter 5,")
    expect(page.locator(".summaries")).to_contain_text("No <b>sulking Not enforced")
    for address in "gaol28/odds.html", "gaol28/play.html":
        expect(reader.open(address).locator(".house-banner")).to_contain_text("Following Tuesday")
    reader.open("keeping/house-rules.html")
    expect(page.locator(".changes")).to_contain_text("The exact odds that moved most")

    reader.open("gaol28/attacking.html")
    words = page.locator("#g28-range .statement:visible")
    expect(words.locator("ins")).to_have_text("5")
    words.get_by_text("Show the printed rule").click()
    expect(words.get_by_text("a Hunter up to 6")).to_be_visible()
    expect(reader.example("g28-banish")).to_contain_text("Following Tuesday club")
    expect(reader.example("g28-banish").locator(".hint")).to_contain_text("printed rules")

    reader.open("gaol28/attacking.html?embed=g28-range")
    reader.press(reader.example("g28-range"), "set:type=hunter")
    expect(reader.example("g28-range")).to_contain_text("Range 6")
    expect(words).to_contain_text("a Hunter up to 6", use_inner_text=True)

    page.goto(f"{reader.address}search.html?q=sulking")
    best = page.locator("#rule-results li").first
    expect(best).to_contain_text("No <b>sulking")
    page.locator("form.search input").fill("tie only after bonuses")
    expect(best.locator(".mark")).to_have_text(["Changed", "As printed"])

    panel = reader.open("keeping/house-rules.html")
    expect(panel).to_contain_text("Tuesday club")
    reader.press(panel, "reset")
    expect(panel).to_contain_text("Everything is played as printed")
    reader.open("gaol28/table.html")
    expect(page.locator("html")).to_have_attribute("data-edition", "followed")
    expect(page.locator(".summaries")).to_contain_text("Hunter 6,")
    expect(page.locator(".edition-banner:visible")).to_have_count(0)


def test_a_type_and_a_wording_made_on_the_page_reach_the_rules_and_play(reader):
    page, panel = reader.page, reader.open("keeping/house-rules.html")

    def enter(field, text):
        field.fill(text)
        reader.answered(panel, field.blur)

    game = panel.locator("details", has_text="Your own types")
    game.locator("summary").first.click()
    enter(game.get_by_placeholder("Add a type"), "Pikeman")
    reader.press(panel, "own:gaol28 types 0 stance=still")
    game.get_by_text("Reword a rule").click()
    reader.press(panel, "reword:g28-wander-who")
    enter(game.get_by_role("textbox", name="Who wanders"), "All <b>drift</b>.")

    reader.open("gaol28/wandering.html")
    words = page.locator("#g28-wander-who .statement:visible")
    expect(words).to_contain_text("All <b>drift</b>.")
    words.get_by_text("Group's wording").click()
    expect(words).to_contain_text("When your activation is over")

    panel = reader.open("gaol28/play.html")
    expect(panel).to_contain_text("Own type: Pikeman")
    reader.press(panel, "edit:White type 2=pikeman")
    expect(panel.locator(".token", has_text="Pi").first).to_be_visible()


def test_a_link_waits_for_the_taps_made_before_it(reader):
    panel = reader.open("keeping/house-rules.html")
    reader.press(panel, "house:gaol28 ties=defender", "keep:drawer:link")  # Python has started
    with reader.page.expect_navigation(url="**/index.html"):
        panel.get_by_label("Hunter's range: less").evaluate("""(less) => {
            for (const _ of "123") less.click();
            document.querySelector('a[href$="index.html"]').click();
        }""")
    panel = reader.open("keeping/house-rules.html")
    expect(panel.locator(".house-sheet")).to_contain_text("Hunter's range: 3")
