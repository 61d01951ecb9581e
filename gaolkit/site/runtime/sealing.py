"""Names a site's `_live/` folder for a hash of all that is published.

A page names that folder, so no cache can give it another release's engine. Until the site is
sealed, pages and folder go by a draft name.
"""

import hashlib
import re
import shutil
from pathlib import Path

from gaolkit.cache import files_by_name
from gaolkit.core.data import data_path

DRAFT = "_live/000000000000/"
_LIVE = re.compile(rb"_live/[0-9a-f]{12}/")


def live_folder(site: Path) -> str:
    """Empty until a site has been built there."""
    return next((f"_live/{each.name}/" for each in site.glob("_live/" + "[0-9a-f]" * 12)), "")


def unseal(site: Path) -> None:
    """Take away what the last build added to the pages."""
    shutil.rmtree(site / "_live", ignore_errors=True)
    (site / "offline.js").unlink(missing_ok=True)
    _point_pages(site, DRAFT)


def seal(site: Path) -> None:
    found = hashlib.sha256(data_path("widgets/offline.js").read_bytes())
    for name, path in files_by_name(site).items():
        found.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    live = f"_live/{found.hexdigest()[:12]}/"
    (site / DRAFT).rename(site / live)
    _point_pages(site, live)


def _point_pages(site: Path, live: str) -> None:
    for page in site.rglob("*.html"):
        page.write_bytes(_LIVE.sub(live.encode(), page.read_bytes()))
