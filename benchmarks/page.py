"""How quickly the built site answers: `python benchmarks/page.py _build/site`."""

import sys
import threading
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from gaolkit.site.print.chromium import find_chromium
from gaolkit.site.runtime.packages import PYODIDE
from gaolkit.site.serve import HOST, server_for

ROUNDS = 5
FRAME = 1000 / 60
BARE_BOOT = """async (folder) => {
    const start = performance.now();
    await (await import(`${folder}pyodide.mjs`)).loadPyodide({ indexURL: folder });
    return performance.now() - start;
}"""
# From the click to the frame that shows its answer.
CLICK = """async (selector) => {
    const control = document.querySelector(selector);
    const panel = control.closest(".gaol-panel");
    const start = performance.now();
    await new Promise((answered) => {
        new MutationObserver(answered).observe(panel, { attributeFilter: ["data-revision"] });
        control.click();
    });
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return performance.now() - start;
}"""
NEXT_CONTROL = """() => [".to-do .primary", ".squares .target", ".squares .legal",
    ".squares [data-drag]:not(.selected)", ".to-do [data-event^='step:']"]
    .find((selector) => !document.querySelector(".result") && document.querySelector(selector))"""

# The bot's step, without the pause before it that lets a reader follow.
THOUGHT = """() => new Promise((answered) => {
    const panel = document.querySelector(".gaol-panel");
    let start;
    new MutationObserver(() => (start ??= panel.ariaBusy ? performance.now() : undefined))
        .observe(panel, { attributeFilter: ["aria-busy"] });
    new MutationObserver(() => answered(performance.now() - start))
        .observe(panel, { attributeFilter: ["data-revision"] });
})"""


def bare_boot(browser: Browser, address: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}licences.txt")
        return float(page.evaluate(BARE_BOOT, f"{address}_pyodide/{PYODIDE.version}/"))


def first_clicks(browser: Browser, address: str) -> tuple[float, float, float]:
    """With empty caches; then on the next page; then a second click there, which Python answers."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}gaol28/attacking.html", wait_until="domcontentloaded")
        first = page.evaluate(CLICK, '[data-rule="g28-closest"] [data-square="e4"]')
        page.wait_for_selector("[data-offline=ready]")
        page.goto(f"{address}gaol28/turn.html", wait_until="domcontentloaded")
        following, second = (page.evaluate(CLICK, f'[data-square="{s}"]') for s in ("d5", "e5"))
        return first, following, second


def game_clicks(page: Page, address: str) -> list[float]:
    page.goto(f"{address}gaol28/play.html")
    page.wait_for_selector("[data-offline=ready]")
    for event in "set:opponent=", "quick_start:":
        page.evaluate(CLICK, f'[data-event="{event}"]')
    return [page.evaluate(CLICK, c) for c in iter(lambda: page.evaluate(NEXT_CONTROL), None)]


def expert_steps(browser: Browser, address: str) -> Iterator[float]:
    """A game with the coach on, from deployment by hand."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}gaol28/play.html")
        page.wait_for_selector("[data-offline=ready]")
        for event in "set:opponent=expert", "start:":
            page.evaluate(CLICK, f'[data-event="{event}"]')
        for square in cycle(["c4", "d5", "e4", "f5", "c6", "d3", "e6", "f3", "c2", "f7"]):
            if page.locator(".result").count():
                return
            if page.locator("[data-auto]").count():
                yield page.evaluate(THOUGHT)
            elif "place a fighter" in page.locator(".prompt").inner_text():
                page.evaluate(CLICK, f'[data-square="{square}"]')
            else:
                page.evaluate(CLICK, page.evaluate(NEXT_CONTROL))


def main(site: Path) -> None:
    with server_for(site, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://{HOST}:{server.server_port}/"
        browser = playwright.chromium.launch(executable_path=find_chromium())
        rounds = [
            (bare_boot(browser, address), *first_clicks(browser, address)) for _ in range(ROUNDS)
        ]
        boot, *clicks = map(median, zip(*rounds, strict=True))
        print(f"bare Pyodide boot: {boot:.0f} ms")
        names = "first click, first visit", "first click, next page", "second click, next page"
        for name, taken in zip(names, clicks, strict=True):
            print(f"{name}: {taken:.0f} ms, {taken / boot:.3f} of a boot")
        played = game_clicks(browser.new_page(), address)
        taken = median(played)
        print(f"{len(played)} clicks of a game: median {taken:.0f} ms, {taken / FRAME:.1f} frames")
        thoughts = [taken for _ in range(ROUNDS) for taken in expert_steps(browser, address)]
        usual, worst = median(thoughts), max(thoughts)
        print(f"{len(thoughts)} steps of the expert: median {usual:.0f} ms, worst {worst:.0f} ms")
        print(f"  the worst is {worst / boot:.2f} of a boot")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
