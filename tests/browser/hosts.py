"""A notebook server of the test's own, and a reader of it."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

from tests.browser.reader import PATIENCE, Reader

# anywidget says this of any widget that loads slowly. Ours go on working.
SLOW = "[anywidget] Failed to initialize model."
# ipywidgets says this when it tries to redraw a dead widget whose cell has since been run again.
REPLACED = "Cannot read properties of null (reading 'promise')"


@contextmanager
def served(folder, *arguments):
    """Run `python -m ARGUMENTS --port=N` in a folder that holds all of its settings."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    names = "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "XDG_CONFIG_HOME", "XDG_STATE_HOME"
    env = {**os.environ, **{name: str(folder / name) for name in names}}
    command = [sys.executable, "-m", *arguments, f"--port={port}"]
    with subprocess.Popen(
        command, cwd=folder, env=env | {"MARIMO_SERVER_SKIP_UPDATE_CHECK": "1"}
    ) as server:
        try:
            for _ in range(3 * PATIENCE // 200):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                assert server.poll() is None
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


@contextmanager
def reading(browser, address):
    with browser.new_context(viewport={"width": 1280, "height": 800}, reduced_motion="reduce") as c:
        reader = Reader(c, address)
        yield reader
    assert [fault for fault in reader.faults if SLOW not in fault and fault != REPLACED] == []
