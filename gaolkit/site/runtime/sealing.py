"""Names a site's `_live/` folder for a hash of all that is published.

A page names that folder, so no cache can give it another release's engine. Until the site is
sealed, pages and folder go by a draft name.
"""

import hashlib
import re
import shutil
from pathlib import Path

from gaolkit.core.data import data_path
from gaolkit.site.sources import files_under

DRAFT = "_live/000000000000/"
_LIVE = re.compile(rb"_live/[0-9a-f]{12}/")


def live_folder(site: Path) -> str:
    (folder,) = site.glob("_live/" + "[0-9a-f]" * 12)
    return f"_live/{folder.name}/"


def unseal(site: Path) -> None:
    """Take away what the last build added to the pages."""
    shutil.rmtree(site / "_live", ignore_errors=True)
    (site / "offline.js").unlink(missing_ok=True)
    _point_pages(site, DRAFT)


def seal(site: Path) -> None:
    found = hashlib.sha256(data_path("widgets/offline.js").read_bytes())
    for path in files_under(site):
        found.update(path.relative_to(site).as_posix().encode())
        found.update(hashlib.sha256(path.read_bytes()).digest())
    live = f"_live/{found.hexdigest()[:12]}/"
    (site / DRAFT).rename(site / live)
    _point_pages(site, live)


def _point_pages(site: Path, live: str) -> None:
    for page in site.rglob("*.html"):
        page.write_bytes(_LIVE.sub(live.encode(), page.read_bytes()))
