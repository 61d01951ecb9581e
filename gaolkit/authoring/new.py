"""Writes a new game's folder, from `template/shared` and one of the games beside it."""

import keyword
import re
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from gaolkit.authoring.origin import Origin
from gaolkit.cache import files_by_name
from gaolkit.core import MalformedInput
from gaolkit.core.checks import shown
from gaolkit.core.data import data_path
from gaolkit.files.writing import write_atomically
from gaolkit.site.book import initial_icon
from gaolkit.systems.clashes import RESERVED
from gaolkit.systems.registry import SYSTEMS

_NAME = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")
_LONGEST = 30
_STAND_IN = re.compile("newgame|Newgame")
_PAGES = {"book", "index", "search", "src", "tests"}


def write_game(name: str, parent: Path, origin: Origin, skirmish: bool = False) -> Path:
    """Write `parent/name`. On any failure, nothing is left behind."""
    title = name.replace("_", " ").title()
    if reason := _objection(name, title):
        raise MalformedInput(f"A game cannot be called {shown(name)}: {reason}.")
    folder = parent / name
    if folder.exists():
        raise MalformedInput(f"{folder} is already there, and was left as it is.")

    def renamed(text: str) -> str:
        return _STAND_IN.sub(lambda found: name if found[0].islower() else title, text)

    files = {
        renamed(file.replace("dot-", ".")): renamed(path.read_text(encoding="utf-8"))
        for part in ("shared", "skirmish" if skirmish else "plain")
        for file, path in files_by_name(data_path(f"template/{part}")).items()
    }
    files["book/_static/icon.svg"] = initial_icon(title) + "\n"
    files["requirements.txt"] = _requirements(origin)
    folder.mkdir()
    try:
        for path, text in files.items():
            write_atomically(folder / path, text)
    except BaseException:
        shutil.rmtree(folder)
        raise
    return folder


def _objection(name: str, title: str) -> str:
    if not _NAME.fullmatch(name) or len(name) > _LONGEST:
        near = "_".join(re.findall("[a-z0-9]+", name.lower()))
        example = near if _NAME.fullmatch(near) and len(near) <= _LONGEST else "moat"
        return (
            f"start with a letter, and use up to {_LONGEST} small letters, digits "
            f"and single underscores, as in {example!r}"
        )
    if name in SYSTEMS.declared or any(
        name == each.prefix or title.lower() == each.title.lower() for each in SYSTEMS.values()
    ):
        return "an installed game has that name"
    if name in RESERVED | _PAGES:
        return "gaolkit uses that name itself"
    if keyword.iskeyword(name) or name in sys.stdlib_module_names:
        return "Python uses that name itself"
    if (spec := find_spec(name)) and spec.origin:  # a mere folder of that name has no origin
        return "an installed package has that name"
    return ""


def _requirements(origin: Origin) -> str:
    lines = ["# gaolkit is not on PyPI, so never name it without an address."]
    if not origin.is_public:
        lines += [
            "# Before you publish, give it one that your host can reach, in the form",
            "# gaolkit @ git+https://HOST/OWNER/gaolkit@COMMIT",
        ]
    if origin.address:
        lines.append(f"gaolkit @ {origin.address}")
    return "\n".join([*lines, "pytest", "-e .", ""])
