"""A panel in somebody's post, and a position as a picture."""

from xml.etree import ElementTree

from playwright.sync_api import expect


def opened_drawer(reader, panel):
    reader.press(panel, "keep:drawer:link")
    panel.get_by_text("For a blog or a forum").click()


def test_a_snippet_plays_on_another_site_and_disturbs_nothing(new_reader, serve, tmp_path):
    reader = new_reader(viewport={"width": 390, "height": 720}, has_touch=True)
    panel = reader.open("index.html")
    reader.press(panel, "square:d4")
    opened_drawer(reader, panel)
    snippet = panel.get_by_label("The snippet").text_content()
    saves = reader.page.evaluate("JSON.stringify(localStorage)")
    post = f'<h1 style="height: 400px">A post</h1>{snippet}<p style="height: 900px">The end</p>'
    (tmp_path / "index.html").write_text(post, encoding="utf-8")
    with serve(tmp_path) as blog:
        reader.others = (blog,)
        page = reader.context.new_page()
        page.goto(blog)
    guest = page.frame_locator("iframe")
    expect(guest.locator('[data-square="d4"]')).to_have_attribute("aria-selected", "true")
    expect(guest.locator(".gaol-panel")).not_to_have_attribute("data-opening", "")
    expect(guest.locator(".masthead")).to_be_hidden()
    assert page.evaluate("scrollY") == 0
    page.locator("iframe").evaluate("(it) => it.scrollIntoView()")
    undo = guest.locator('[data-event="undo"]').bounding_box()
    page.touchscreen.tap(undo["x"] + undo["width"] / 2, undo["y"] + undo["height"] / 2)
    expect(guest.locator('[data-square="d3"]')).to_have_attribute("aria-selected", "true")
    assert reader.page.evaluate("JSON.stringify(localStorage)") == saves


def test_a_position_is_saved_as_plain_svg_and_as_png(reader):
    panel = reader.open("index.html")
    opened_drawer(reader, panel)
    files = {}
    for kind in ("SVG", "PNG"):
        with reader.page.expect_download() as download:
            reader.answered(panel, panel.get_by_role("button", name=f"Save as {kind}").click)
        files[kind] = download.value.path().read_bytes()
    picture = ElementTree.fromstring(files["SVG"])
    words = panel.get_by_label("The text alternative").text_content()
    assert picture.findtext("{*}title") == words
    assert "hero Brawler 1 on d3" in words
    assert len(picture.findall(".//{*}rect")) > 64
    assert len(picture.findall(".//{*}svg")) >= 10
    assert b"foreignObject" not in files["SVG"]
    assert files["PNG"].startswith(b"\x89PNG")
    assert int.from_bytes(files["PNG"][16:20]) >= 1200
