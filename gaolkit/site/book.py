"""The book in hand: ours, or one in another folder with its own name, icon and games."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import htpy as h
import yaml

from gaolkit.core.data import data_path
from gaolkit.core.environment import setting
from gaolkit.site.errors import SiteError, described
from gaolkit.systems.registry import SYSTEMS
from gaolkit.systems.system import System, resolved

PAGES = (".ipynb", ".md")
_PAGE = re.compile(r"[\w-]+(/[\w-]+)*")
_FOLDER = "GAOLKIT_BOOK"
"""The environment variable that tells the build's other processes which book it is."""


@dataclass(frozen=True)
class Book:
    folder: Path

    @property
    def is_ours(self) -> bool:
        return self.folder == data_path("book")

    @cached_property
    def config(self) -> dict[str, Any]:
        """Jupyter Book's settings: ours, with any in the folder's `_config.yml` laid over them."""
        ours = _read_yaml(data_path("_config.yml"))
        if self.is_ours:
            return ours
        blank = {"title": self.folder.parent.name, "author": "", "subtitle": "", "footer": ""}
        del ours["moved"]
        own = self.folder / "_config.yml"
        return dict(_merged(ours | blank, _read_yaml(own) if own.exists() else {}))

    @property
    def title(self) -> str:
        return str(self.config["title"])

    @property
    def slug(self) -> str:
        return "-".join(re.findall(r"\w+", self.title.lower())) or "book"

    @property
    def pdf_name(self) -> str:
        return f"{self.slug}.pdf"

    @property
    def has_png_icon(self) -> bool:
        return (self.folder / "_static/icon.png").exists()

    @cached_property
    def moved(self) -> dict[str, str]:
        """Where each page that has moved now is, such as "moat/table#print-and-play"."""
        moved = self.config.get("moved") or {}
        if not (
            isinstance(moved, dict)
            and all(_PAGE.fullmatch(str(old)) for old in moved)
            and all(re.fullmatch(rf"{_PAGE.pattern}(#[\w-]+)?", str(new)) for new in moved.values())
        ):
            raise SiteError(
                "In _config.yml, 'moved' takes lines such as 'moat/old: moat/new#part'."
            )
        for old in moved:
            if any((self.folder / f"{old}{suffix}").exists() for suffix in PAGES):
                raise SiteError(f"_config.yml says that {old} has moved, but it is still there.")
        return {str(old): str(new) for old, new in moved.items()}

    def former_pages(self, page: str) -> list[str]:
        """The pages that have moved to this one."""
        return [old for old, new in self.moved.items() if new.partition("#")[0] == page]

    def holds(self, system: System) -> bool:
        """Whether it has the folder of a game's chapters."""
        return any((self.folder / rule.page).parent.is_dir() for rule in system.rules.values())

    def broken_games(self) -> Iterator[str]:
        """Why each game that has a folder in it cannot be loaded, with the author's own lines."""
        for name, at in SYSTEMS.declared.items():
            if name not in SYSTEMS and (self.folder / name).is_dir():
                try:
                    resolved(at)
                    yield SYSTEMS.faults[name]
                except (Exception, SystemExit) as error:  # anyone's code can fail in any way
                    yield f"The game {name} cannot be loaded. {described(error)}"


def current_book() -> Book:
    return Book(Path(os.environ.get(_FOLDER) or data_path("book")))


@contextmanager
def opened_book(folder: Path | None) -> Iterator[Book]:
    """Meanwhile this is the current book, and its games are the only ones, here and in children."""
    book = Book(folder.resolve()) if folder else current_book()
    if not (book.folder / "_toc.yml").is_file():
        inner = book.folder / "book/_toc.yml"
        cure = f" Did you mean {folder}/book?" if inner.is_file() else ""
        raise SiteError(f"{folder} is not a book, as it has no _toc.yml.{cure}")
    games = [name for name, system in SYSTEMS.items() if book.holds(system)]
    for fault in book.broken_games():
        raise SiteError(fault)
    if folder and not games:
        raise SiteError(
            f"No installed game has its chapters in {folder}. "
            f"Install yours first: pip install -e {book.folder.parent}"
        )
    with setting(_FOLDER, str(book.folder)), SYSTEMS.only(games or SYSTEMS):
        yield book


def initial_icon(title: str) -> str:
    """An icon for a book that has none: its first letter, in a colour of its own."""
    hue = sum(map(ord, title)) * 47 % 360
    letter = {"x": "32", "y": "46", "text-anchor": "middle", "fill": "#f5efe1"}
    return str(
        h.svg(xmlns="http://www.w3.org/2000/svg", viewBox="0 0 64 64")[
            h.title[title],
            h.path(fill=f"hsl({hue}, 55%, 28%)", d="M0 0h64v64H0z"),
            h.text(letter, style="font: bold 40px Georgia, serif")[title[:1].upper()],
        ]
    )


@contextmanager
def reading_yaml(path: Path, fault: type[Exception] = yaml.YAMLError) -> Iterator[None]:
    try:
        yield
    except (yaml.YAMLError, UnicodeError, fault) as error:
        raise SiteError(f"{path} cannot be read: {' '.join(str(error).split())}") from None


def _read_yaml(path: Path) -> dict[str, Any]:
    with reading_yaml(path):
        settings = yaml.safe_load(path.read_bytes()) or {}
    if not isinstance(settings, dict):
        raise SiteError(f"{path} should hold settings, such as 'title: Moat'.")
    return settings


def _merged(base: Any, over: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return base if over is None else over
    return base | {key: _merged(base.get(key), value) for key, value in over.items()}
