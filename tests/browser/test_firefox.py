"""A smoke test in Firefox, driven over WebDriver BiDi."""

import json
import re
import shutil
import subprocess
from itertools import count

import pytest
from websockets.sync.client import connect

from tests.browser.reader import PATIENCE

PLAY = """(async () => {
    const panel = document.querySelector('[data-rule="g28-activate"]');
    for (const square of ["d5", "e5"]) panel.querySelector(`[data-square=${square}]`).click();
    while (Number(panel.dataset.revision) < 2 && !panel.dataset.trouble) {
        await new Promise((later) => setTimeout(later, 100));
    }
    return panel.dataset.trouble ?? panel.querySelector(".log").textContent;
})()"""
# A fresh profile would otherwise call Mozilla's servers.
QUIET = {"network.dns.disabled": True}


@pytest.fixture
def firefox(tmp_path):
    """Sends a command to a fresh Firefox, and gives its result."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Firefox is not on PATH"
    settings = (f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in QUIET.items())
    (tmp_path / "user.js").write_text("\n".join(settings))
    command = [program, "--headless", "--profile", tmp_path, "--remote-debugging-port=0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            found = next(filter(None, map(re.compile(r"ws://\S+").search, process.stderr)))
            with connect(f"{found[0]}/session", proxy=None, open_timeout=60) as socket:
                ids = count()

                def send(method, **params):
                    socket.send(json.dumps({"id": next(ids), "method": method, "params": params}))
                    reply = json.loads(socket.recv(timeout=PATIENCE / 1000))
                    assert reply["type"] == "success", reply
                    return reply["result"]

                yield send
        finally:
            process.terminate()


def test_an_example_is_live_in_firefox(firefox, address):
    firefox("session.new", capabilities={})
    tab = firefox("browsingContext.create", type="tab")["context"]
    firefox(
        "browsingContext.navigate", context=tab, url=f"{address}gaol28/turn.html", wait="complete"
    )
    played = firefox("script.evaluate", expression=PLAY, target={"context": tab}, awaitPromise=True)
    assert "charging" in played["result"]["value"]
