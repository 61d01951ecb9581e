"""The `gaolkit notebook` command."""

import subprocess
import sys

import pytest
import typer

from gaolkit.cli.notebook import _become


def test_on_windows_jupyterlab_is_a_child_with_its_arguments_whole(monkeypatch):
    calls = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("os.execv", lambda *_: pytest.fail("Windows would split the arguments."))
    monkeypatch.setattr(subprocess, "call", lambda command: calls.append(command) or 3)
    with pytest.raises(typer.Exit) as end:
        _become(["python", "--root=My Documents"])
    assert (calls, end.value.exit_code) == ([["python", "--root=My Documents"]], 3)
