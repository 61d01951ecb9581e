"""The page before Python is there, and when it never comes."""

from playwright.sync_api import expect


def without_shared_workers(reader):
    """As on some phones. Python is then the page's own, and its requests can be held up."""
    reader.context.add_init_script("delete window.SharedWorker")
    return reader


def test_boards_show_with_javascript_off(new_reader):
    panel = new_reader(java_script_enabled=False).open("gaol28/turn.html")
    expect(panel.locator(".piece").first).to_be_visible()


def test_a_first_click_needs_no_python_and_a_second_waits_for_it(reader):
    held = []
    without_shared_workers(reader).context.route("**/engine.zip", lambda route: held.append(route))
    panel = reader.open("gaol28/turn.html")
    reader.press(panel, "square:d5")
    panel.locator('[data-square="e5"]').click()
    expect(panel).to_have_attribute("aria-busy", "true")
    assert "Working" in panel.evaluate("it => getComputedStyle(it, '::before').content")
    while not held:
        reader.page.wait_for_timeout(50)
    held[0].continue_()
    expect(panel).to_contain_text("charging")


def test_a_click_before_the_scripts_arrive_is_kept(reader):
    held = []
    reader.context.route("**/page.mjs", lambda route: held.append(route))
    reader.page.goto(reader.address + "gaol28/turn.html", wait_until="commit")
    panel = reader.example("g28-activate")
    panel.locator('[data-square="d5"]').click()
    held[0].continue_()
    expect(panel).to_contain_text("moves to d5")


def test_a_failed_start_says_so_and_can_be_tried_again(reader):
    context = without_shared_workers(reader).context
    context.route("**/engine.zip", lambda route: route.fulfill(status=404))
    panel = reader.open("gaol28/turn.html")
    expect(reader.page.locator("html")).to_have_attribute("data-python", "failed")
    assert "Python could not start" in panel.get_attribute("data-trouble")
    context.unroute("**/engine.zip")
    reader.press(panel, "square:d5", "square:e5")
    assert panel.get_attribute("data-trouble") is None
