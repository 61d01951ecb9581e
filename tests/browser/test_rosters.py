"""Files chosen in the page, whose libraries arrive only then."""

from playwright.sync_api import expect

from tests.files.test_workbooks import STACK, ods, xlsx


def test_workbooks_and_old_encodings_are_read_offline(site, serve, new_reader):
    with serve(site) as address:
        reader = new_reader(address, service_workers="allow")
        reader.context.add_init_script("delete window.SharedWorker")  # so each page starts Python
        reader.open("keeping/rosters.html")
        expect(reader.page.locator("html")).to_have_attribute("data-offline", "ready")
        reader.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")
    panel = reader.open("keeping/rosters.html")
    loaded = panel.locator(".loaded")

    def choose(data):
        file = {"name": "roster", "mimeType": "application/octet-stream", "buffer": data}
        reader.answered(panel, lambda: panel.locator("[type=file]").set_input_files(file))

    for book in xlsx, ods:
        choose(book(**{book.__name__: [["Cover"]], "Stack": STACK}))
        expect(loaded).to_contain_text(f"The sheet '{book.__name__}' was not used.")
        expect(loaded.locator("tfoot")).to_contain_text("2 figures10")
    choose("name,cf\nTwelve Jäger,3".encode("cp1252"))
    reader.answered(panel, loaded.get_by_role("button", name="12 figures").click)
    expect(loaded).to_contain_text("guessed to be Windows-1252")
    expect(loaded.locator("tfoot")).to_contain_text("12 figures")
    expect(panel.locator(".cards")).to_contain_text("Jäger")
