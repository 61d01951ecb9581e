"""Where the running copy of gaolkit came from, as an address that pip can install."""

import json
import re
import subprocess
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from gaolkit.core.data import PACKAGE

_REMOTE = re.compile(r"(?:https://(?:[^/]*@)?|(?:ssh://)?[\w.-]+@)([^/:]+)[:/](?![0-9]+/)([^?#]+)")


class Origin(NamedTuple):
    address: str
    """Empty if pip kept no record."""

    @property
    def is_public(self) -> bool:
        return bool(self.address) and not self.address.startswith(("file:", "git+file:"))


def running_origin() -> Origin:
    if (PACKAGE.parent / "pyproject.toml").exists():
        return checkout_origin(PACKAGE.parent)
    return recorded_origin(distribution("gaolkit").read_text("direct_url.json"))


def recorded_origin(direct_url: str | None) -> Origin:
    """From what pip records of an installation that did not come from an index."""
    if not direct_url:
        return Origin("")
    record = json.loads(direct_url)
    if vcs := record.get("vcs_info"):
        return Origin(f"{vcs['vcs']}+{record['url']}@{vcs['commit_id']}")
    if "dir_info" in record:
        return checkout_origin(Path(url2pathname(urlsplit(record["url"]).path)))
    return Origin(record["url"])


def checkout_origin(folder: Path) -> Origin:
    """The commit at its remote, if it has been pushed, or else the folder. No password is kept."""

    def git(*words: str) -> str:
        try:
            done = subprocess.run(["git", *words], cwd=folder, capture_output=True, text=True)
        except OSError:
            return ""
        return "" if done.returncode else done.stdout.strip()

    remote = (folder / ".git").exists() and _REMOTE.fullmatch(git("remote", "get-url", "origin"))
    if remote and git("branch", "--remotes", "--contains", "HEAD", "origin/*"):
        return Origin(f"git+https://{remote[1]}/{remote[2]}@{git('rev-parse', 'HEAD')}")
    return Origin(folder.as_uri())
