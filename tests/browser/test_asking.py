"""The search and the terms, as a reader at a table meets them."""

from playwright.sync_api import expect

from gaolkit.systems import find_rule, search_rules

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True}


def answers(reader):
    return reader.page.locator("#rule-results a.answer")


def expect_first(reader, rule):
    expect(answers(reader).first).to_have_attribute(
        "href", reader.address + find_rule(rule).address
    )


def test_the_search_page_takes_its_address_and_ranks_as_python_does(reader):
    reader.open("search.html?q=what+happens+on+a+tie&system=ghosts")
    expected = search_rules("what happens on a tie", "ghosts")
    expect_first(reader, expected[0].id)
    found = answers(reader).evaluate_all("links => links.map((link) => link.hash.slice(1))")
    assert found == [rule.id for rule in expected]
    field = reader.page.get_by_role("searchbox")
    expect(field).to_be_focused()
    field.fill("<b>pizza</b> recipe")
    expect(reader.page.locator("#rule-count")).to_contain_text("Nothing in the rules fits")
    expect(answers(reader)).to_have_count(0)
    reader.page.get_by_label("Game", exact=True).select_option("")
    field.fill("can I shoot through my own guys?")
    expect(reader.page.locator("#rule-results")).to_contain_text("Nothing blocks a shot.")
    reader.page.get_by_label("Game", exact=True).select_option("gaol28")
    field.fill("how far can a hunter shoot")
    expect(reader.page.locator("#rule-results p").first).to_have_text(find_rule("g28-range").text)
    field.fill("hunters seem to reach too far")
    expect(reader.page.locator("#rule-results p").first).to_contain_text("Here it is 4")
    field.fill("roster")
    expect(reader.page.locator('#search-results a[href$="keeping/rosters.html"]')).to_be_visible()
    field.fill("distribution")
    expect(reader.page.locator('main a[href*="api.html"]')).to_have_count(0)


def test_it_opens_over_a_game_without_python_and_puts_that_game_first(reader):
    reader.context.route("**/_pyodide/**", lambda route: route.abort())
    reader.open("gaol72/attacking.html")
    reader.page.keyboard.press("/")
    reader.page.keyboard.type("when does the game end")
    expect_first(reader, "g72-end")
    expect(reader.page.locator("#rule-results li").first).to_contain_text("Gaol72, rule")
    reader.page.keyboard.press("Escape")
    expect(reader.page.get_by_role("searchbox")).to_be_hidden()
    assert reader.page.url.endswith("gaol72/attacking.html")
    reader.page.get_by_role("link", name="Search").click()
    reader.page.keyboard.type("riposte")
    expect_first(reader, "g72-parry")
    answers(reader).first.click()
    expect(reader.page.get_by_role("searchbox")).to_be_hidden()
    expect(reader.example("g72-parry")).to_be_in_viewport()


def test_a_term_and_a_cited_rule_open_in_place_by_touch_and_by_keyboard(new_reader):
    reader = new_reader(**PHONE)
    reader.open("gaol28/attacking.html")
    note, rule = reader.page.locator(".meaning"), reader.page.locator("#g28-banish")
    rule.locator(".statement").get_by_role("link", name="Ether").tap()
    expect(note).to_contain_text("Where fighters go")
    expect(note).to_be_in_viewport(ratio=1)
    cited = rule.locator(".see-also").get_by_role("link", name="Returning")
    cited.press("Enter")
    expect(note).to_contain_text(find_rule("g28-return").summary)
    expect(note).to_be_focused()
    reader.page.keyboard.press("Escape")
    expect(note).to_have_count(0)
    expect(cited).to_be_focused()
    assert reader.page.url.endswith("gaol28/attacking.html")
