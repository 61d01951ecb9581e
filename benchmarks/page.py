"""How quickly the built site answers: `python benchmarks/page.py _build/site`."""

import argparse
import threading
from math import ceil
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from gaolkit import bots
from gaolkit.panels.frame.frame import Frame
from gaolkit.site.print.chromium import find_chromium
from gaolkit.site.runtime.packages import PYODIDE
from gaolkit.site.serve import HOST, server_for

HINTED = 0.5
"""The share of the reader's choices at which a hint is asked for."""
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
# Notes how long the panel is busy with each event, and each stall of the page itself.
WATCH = """() => {
    const panel = document.querySelector(".gaol-panel");
    let kind, start;
    window.taken = [];
    new MutationObserver(() => {
        if (!panel.ariaBusy) return taken.push([kind, performance.now() - start]);
        kind = window.sent ?? panel.querySelector("[data-auto]").dataset.auto;
        [start, window.sent] = [performance.now(), null];
    }).observe(panel, { attributeFilter: ["aria-busy"] });
    new PerformanceObserver((tasks) => {
        for (const task of tasks.getEntries()) taken.push(["stall", task.duration]);
    }).observe({ type: "longtask" });
}"""
SEND = """([kind, event]) => {
    const control = document.createElement("button");
    Object.assign(control.dataset, { event, repeats: "" });
    window.sent = kind;
    document.querySelector(".gaol-panel").append(control);
    control.click();
}"""
AT_REST = ".gaol-panel:not([aria-busy]):not(:has([data-auto]))"
WORK = {
    "step": "the reader's step",
    "set": "a hint",
    "opponent": "the best bot's step",
    "review": "a slice of the review",
    "stall": "a stall of the page",
}
GAMES = {
    "Gaol28": ("gaol28",),
    "Gaol72": ("gaol72",),
    "Ghosts, skirmish": ("ghosts",),
    "Ghosts, full battle": ("ghosts", "battle:full"),
}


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


def coached_game(page: Page, address: str, seed: int, game: str, *settings: str) -> list[Any]:
    """A game against the best bot from deployment by hand, with some hints, and its review."""
    page.goto(f"{address}{game}/play.html")
    page.wait_for_selector("[data-offline=ready]")
    page.evaluate(WATCH)

    def send(event: str, kind: str = "") -> Any:
        page.evaluate(SEND, [kind or event.partition(":")[0], event])
        panel = page.wait_for_selector(AT_REST, timeout=0)
        return Frame.from_json(panel.get_attribute("data-state")).now

    for event in *settings, f"set:opponent={bots.levels(game)[-1]}", f"start:{seed}":
        table = send(event, "set-up")
    reader, rng = bots.make(game, "greedy"), Random(seed)
    while not table.state.is_over:
        if rng.random() < HINTED:
            send("set:advised=yes")
        table = send(f"step:{reader.choose(table.state, rng)}")
    return list(page.evaluate("taken"))


def report(title: str, taken: list[Any], boot: float) -> None:
    print(title)
    for kind, name in WORK.items():
        if times := sorted(time for each, time in taken if each == kind):
            high = times[ceil(0.95 * len(times)) - 1]
            figures = f"median {median(times):.0f} ms, 95% within {high:.0f}, worst {times[-1]:.0f}"
            total = f"{len(times)} in {sum(times) / 1000:.1f} s"
            print(f"  {name}: {figures}; the 95% is {high / boot:.2f} of a boot; {total}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the built site in Chromium.")
    parser.add_argument("site", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--play", nargs="*", help="time only these games' Play pages")
    given = parser.parse_args()
    rounds = range(given.rounds)
    with server_for(given.site, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://{HOST}:{server.server_port}/"
        browser = playwright.chromium.launch(executable_path=find_chromium())
        if given.play is None:
            visits = [
                (bare_boot(browser, address), *first_clicks(browser, address)) for _ in rounds
            ]
            boot, *clicks = map(median, zip(*visits, strict=True))
            print(f"bare Pyodide boot: {boot:.0f} ms")
            names = "first click, first visit", "first click, next page", "second click, next page"
            for name, time in zip(names, clicks, strict=True):
                print(f"{name}: {time:.0f} ms, {time / boot:.3f} of a boot")
        for title, game in GAMES.items():
            if given.play and game[0] not in given.play:
                continue
            boots, taken = [], []
            for seed in rounds:
                boots.append(bare_boot(browser, address))
                with browser.new_context() as context:
                    taken += coached_game(context.new_page(), address, seed, *game)
            report(f"{title}, beside a boot of {median(boots):.0f} ms", taken, median(boots))


if __name__ == "__main__":
    main()
