"""A new game in a folder of its own, installed where it can disturb nothing."""

import os
import site
import subprocess
import sys
import venv
from pathlib import Path

from gaolkit.core.data import PACKAGE


class Project:
    def __init__(self, parent, name, *options):
        self.parent, self.folder = parent, parent / name
        self.python = Path(sys.executable)
        assert self.gaolkit("new", name, *options).returncode == 0
        self._make_environment()
        # With no index, this also shows that the game fetches nothing.
        flags = "--no-index", "--no-build-isolation", "--disable-pip-version-check"
        installed = self.run("-m", "pip", "install", *flags, "-e", f"./{name}")
        assert installed.returncode == 0, installed.stderr

    def _make_environment(self):
        """One that sees all of ours, and that ours cannot see."""
        venv.create(self.parent / "env", symlinks=os.name != "nt")
        (self.python,) = (self.parent / "env").glob(f"*/python{'.exe' * (os.name == 'nt')}")
        (packages,) = (self.parent / "env").rglob("site-packages")
        ours = [PACKAGE.parent, *(path for path in sys.path if path.endswith("-packages"))]
        (packages / "ours.pth").write_text("\n".join(map(str, [*ours, *site.getsitepackages()])))

    def run(self, *arguments, cwd=None):
        command = [self.python, *map(str, arguments)]
        return subprocess.run(command, cwd=cwd or self.parent, capture_output=True, text=True)

    def gaolkit(self, *arguments):
        return self.run("-m", "gaolkit", *arguments)
