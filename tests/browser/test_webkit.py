"""A smoke test in WebKit, Safari's engine, driven over WebDriver. `make webkit` runs it."""

import json
import os
import socket
import subprocess
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from gaolkit.site.serve import HOST
from tests.browser.reader import PATIENCE

PLAY = """const [events, patience, done] = arguments;
const panel = document.querySelector(".gaol-panel");
const until = async (ready) => {
    for (const start = Date.now(); !ready(); await new Promise((go) => setTimeout(go, 100))) {
        if (Date.now() - start > patience) {
            throw new Error(`${ready}: ${JSON.stringify({ ...document.documentElement.dataset })}`);
        }
    }
};
(async () => {
    await until(() => document.documentElement.dataset.python && !panel.hasAttribute("aria-busy"));
    for (const event of events) {
        panel.querySelector(`[data-event="${event}"]`).click();
        await until(() => !panel.hasAttribute("aria-busy"));
    }
    await until(() => ["ready", "failed"].includes(document.documentElement.dataset.offline));
    return {
        trouble: panel.dataset.trouble ?? null,
        now: JSON.parse(panel.dataset.state).now,
        link: panel.querySelector("[data-link]")?.textContent,
        offline: document.documentElement.dataset.offline,
    };
})().then(done, (error) => done({ trouble: String(error) }));"""


@pytest.fixture
def webkit(tmp_path):
    """Sends a command to a fresh WebKit on a display of its own, and gives its result."""
    with socket.create_server((HOST, 0)) as spare:
        port = spare.getsockname()[1]

    def post(path, body, method="POST"):
        with closing(HTTPConnection(HOST, port, timeout=4 * PATIENCE / 1000)) as connection:
            connection.request(method, path, body and json.dumps(body))
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        assert reply.status == 200, value
        return value

    with ExitStack() as stack:

        def start(*command, **settings):
            process = stack.enter_context(subprocess.Popen(command, text=True, **settings))
            stack.callback(process.terminate)
            return process

        display = start("Xvfb", "-displayfd", "1", stdout=subprocess.PIPE).stdout.readline()
        home = {"HOME": str(tmp_path), "DISPLAY": f":{display.strip()}"}
        driver = start("WebKitWebDriver", f"--port={port}", env={**os.environ, **home})
        while driver.poll() is None:
            with socket.socket() as probe:
                if not probe.connect_ex((HOST, port)):
                    break
            time.sleep(0.1)
        wanted = {"alwaysMatch": {"timeouts": {"script": 3 * PATIENCE}}}
        session = "/session/" + post("/session", {"capabilities": wanted})["sessionId"]
        stack.callback(post, session, None, "DELETE")
        yield lambda command, **body: post(f"{session}/{command}", body)


def test_a_game_is_played_saved_and_linked_and_goes_on_offline(webkit, site, serve):
    def visit(page, *events):
        webkit("url", url=page)
        seen = webkit("execute/async", script=PLAY, args=[events, 2 * PATIENCE])
        assert (seen["trouble"], seen.get("offline")) == (None, "ready")
        return seen

    with serve(site) as address:
        play = f"{address}gaol28/play.html"
        first = visit(play, "set:opponent=", "quick_start:", "keep:drawer:link")
    assert first["now"]["kind"] == "gaol28.board"
    later = visit(play, "step:pass")["now"]
    assert later["game"]["start"] == first["now"]["game"]["start"]
    assert later != first["now"]
    webkit("url", url="about:blank")
    assert visit(first["link"])["now"]["game"] == first["now"]["game"]
