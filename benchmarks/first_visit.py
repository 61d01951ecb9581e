"""The wait for Python on a slow line: `python benchmarks/first_visit.py _build/site`.

The peer is stock Pyodide booting on an empty page. Both are timed from the start of navigation,
with empty caches. The server does the throttling, as a browser's own misses shared workers.
"""

import gzip
import mimetypes
import sys
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from gaolkit.site.print.chromium import find_chromium
from gaolkit.site.runtime.packages import PYODIDE
from gaolkit.site.serve import HOST

ROUNDS = 5
PAGE = "gaol28/turn.html"
BYTES_A_SECOND = 10_000_000 / 8
ROUND_TRIP = 0.04
PACKET = 16_384
BARE = f"""<!doctype html><script type="module">
import {{ loadPyodide }} from "./_pyodide/{PYODIDE.version}/pyodide.mjs";
await loadPyodide();
document.documentElement.dataset.python = "ready";
</script>"""
# The page sets this when Python has answered an event of its first panel.
STOPWATCH = """window.ready = new Promise((done) => new MutationObserver(
    () => done([document.documentElement.dataset.python, performance.now()]),
).observe(document, { subtree: true, attributeFilter: ["data-python"] }))"""


class Line:
    """One line that every connection shares."""

    def __init__(self) -> None:
        self.sent, self._free_at, self._lock = 0, 0.0, threading.Lock()

    def carry(self, size: int) -> None:
        with self._lock:
            # A thread that wakes a little late has not left the line idle.
            start = max(self._free_at, time.monotonic() - ROUND_TRIP / 2)
            arrives = self._free_at = start + size / BYTES_A_SECOND
            self.sent += size
        time.sleep(max(arrives - time.monotonic(), 0))


@cache
def compressed(path: Path) -> bytes:
    return gzip.compress(BARE.encode() if path.name == "bare.html" else path.read_bytes(), 6)


def server_for(site: Path, line: Line) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            path = site / self.path.lstrip("/")
            time.sleep(ROUND_TRIP)
            if not (path.is_file() or path.name == "bare.html"):
                self.send_error(404)
                return
            body = compressed(path)
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            for at in range(0, len(body), PACKET):
                line.carry(len(packet := body[at : at + PACKET]))
                self.wfile.write(packet)

        def log_message(self, format: str, *args: Any) -> None:
            """Nothing."""

    server = ThreadingHTTPServer((HOST, 0), Handler)
    server.handle_error = lambda *_: None  # type: ignore[method-assign]
    return server


def visit(browser: Browser, site: Path, name: str) -> tuple[float, float]:
    """Seconds until Python is ready, and the megabytes sent by then."""
    line = Line()
    with server_for(site, line) as server, browser.new_context() as context:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        page.goto(f"http://{HOST}:{server.server_port}/{name}", wait_until="commit")
        state, taken = page.evaluate("ready")
        sent = line.sent
        server.shutdown()
    assert state == "ready"
    return taken / 1000, sent / 1e6


def main(site: Path, rounds: int) -> None:
    for path in site.glob("_[lp]*/**/*"):
        if path.is_file():
            compressed(path)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        pairs = [
            [visit(browser, site, name) for name in ("bare.html", PAGE)] for _ in range(rounds)
        ]
    for name, visits in zip(("bare Pyodide boot", PAGE), zip(*pairs, strict=True), strict=True):
        seconds, megabytes = map(median, zip(*visits, strict=True))
        print(f"{name}: {seconds:.1f} s, {megabytes:.2f} MB")
    ratios = sorted(ours[0] / bare[0] for bare, ours in pairs)
    print(f"ratio: {median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else ROUNDS)
