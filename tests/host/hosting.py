"""A real `gaolkit host` on a site that is built already, and visitors who tap what it shows."""

import json
import re
import secrets
import subprocess
import sys
from contextlib import contextmanager
from html import unescape

from gaolkit.panels.saving.codec import encode
from gaolkit.systems.registry import system_named

_COMMAND = """
import os, shutil, sys, functools, gaolkit.cli, gaolkit.host.limits as limits
import gaolkit.site.build, gaolkit.site.cache, pathlib, json
site, work, changed = (sys.argv.pop(1) for _ in range(3))
gaolkit.site.cache.work_folder = lambda: pathlib.Path(work)
gaolkit.site.build.build = lambda out, _: out.exists() or out.symlink_to(site)
limits.Limits = functools.partial(limits.Limits, **json.loads(changed))
gaolkit.cli.main()
"""
_TAP = re.compile(r"<(div|button) ([^<>]*)data-event=\"([^\"]*)\"([^<>]*)>")
_OPEN_SQUARE = re.compile(r"\b(legal|target|zone|data-drag)\b")
_NOT_MOVES = ("ask:", "keep:", "cite:", "dismiss", "set:", "hints_off", "send:", "share:")


@contextmanager
def hosted(folder, *flags, site=None, port=0, **limits):
    """Gives the host's process and its address. Its output goes on to `process.stdout`."""
    (empty := folder / "no-site").mkdir(exist_ok=True)
    command = [sys.executable, "-u", "-c", _COMMAND, site or empty, folder, json.dumps(limits)]
    command += ["host", "--data", folder / "tables.sqlite", "--port", str(port), *flags]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, **output) as process:
        try:
            said = ""
            while not (found := re.search(r"http://\S+/", said)):
                line = process.stdout.readline()
                assert line, said
                said += line
            yield process, found[0]
        finally:
            process.kill()


def new_key():
    return secrets.token_hex(16)


def lobby(system):
    """Play's set-up as a page holds it."""
    game = system_named(system)
    return encode(game.lobby(options=game.options()))


def invitation_in(html):
    return re.search(r'data-invite="[^"]*/(\w+)"', html)[1]


def taps_in(html):
    """The events that a view offers for making a move."""
    return [
        unescape(event)
        for tag, before, event, after in _TAP.findall(html)
        if not event.startswith(_NOT_MOVES)
        and (tag == "button" or _OPEN_SQUARE.search(before + after))
    ]
