import sys

import pytest

from gaolkit.cli import main


@pytest.fixture
def gaolkit(monkeypatch, capsys):
    """Runs the command, and gives its exit status, output and errors."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["gaolkit", *map(str, arguments)])
        with pytest.raises(SystemExit) as end:
            main()
        return end.value.code, *capsys.readouterr()

    return run
