"""Python that dies is replaced, and fetches only what it uses."""

from playwright.sync_api import expect

from tests.browser.test_starting import without_shared_workers


def test_a_worker_that_the_phone_kills_is_replaced(reader, browser):
    panel = reader.open("gaol28/play.html")
    reader.press(panel, "set:opponent=", "quick_start:")
    tools = browser.new_browser_cdp_session()
    ours = reader.context.new_cdp_session(reader.page).send("Target.getTargetInfo")["targetInfo"]
    (worker,) = (
        target["targetId"]
        for target in tools.send("Target.getTargets")["targetInfos"]
        if target["type"] == "shared_worker"
        and target["browserContextId"] == ours["browserContextId"]
    )
    tools.send("Target.closeTarget", {"targetId": worker})
    reader.press(panel, "step:pass")
    expect(panel.locator(".log").first).to_contain_text("passes")


def test_a_page_fetches_its_own_game_and_the_rest_when_it_is_imported(reader):
    asked = []
    without_shared_workers(reader).context.on("request", lambda request: asked.append(request.url))

    def archives():
        return sorted(url.rpartition("/")[2] for url in asked if url.endswith((".zip", ".wasm")))

    def call(function, *arguments):
        return reader.page.evaluate(CALL, [function, arguments])

    panel = reader.open("gaol28/play.html")
    reader.press(
        panel, "set:opponent=", "quick_start:", "step:pass", "keep:drawer:link", "keep:drawer:save"
    )
    assert archives() == ["engine.zip", "gaol28.zip", "pyodide.asm.wasm"]
    assert "rules" in call("importlib:import_module", "gaolkit.nomad.text.rules").lower()
    assert "cp1251" in call("encodings:search_function", "cp1251")
    assert {"nomad.zip", "python_stdlib.zip"} < set(archives())


CALL = """async ([name, args]) => {
    const page = document.querySelector('script[src$="page.mjs"]').src;
    return (await import(new URL("python.mjs", page))).python.call(name, ...args);
}"""
