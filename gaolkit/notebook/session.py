"""What a kernel knows of its reader: where their things are saved, and the board last touched."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from threading import RLock, Thread
from typing import Any

from gaolkit.core import Game
from gaolkit.notebook.folder import Folder
from gaolkit.notebook.keeper import Keeper
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.saving.saves import saved_edition
from gaolkit.storage.things import HOUSE_RULES, new_secret, page_key, save_key
from gaolkit.systems.edition import Edition

_POLL_SECONDS = 1


@dataclass
class Session:
    folder: Folder | None = None
    page: str = ""
    places: Sequence[str] = ()
    """Those of the chapter's own saved panels, which keep the keys that they have on the site."""
    formerly: Sequence[str] = ()
    """The pages that have moved to this one."""
    followers: dict[str, Callable[[], None]] = field(default_factory=dict)
    """Each brings one thing on the screen up to date with the folder."""
    widgets: dict[str, Any] = field(default_factory=dict)
    """The newest at each place."""
    touched: Any = None
    """The widget of the board last touched."""
    lock: RLock = field(default_factory=RLock)
    """Cells, taps and the polling of the folder each have a thread."""
    _secret: str = field(default_factory=new_secret)
    _poller: Thread | None = None

    def use(
        self, folder: Path, page: str, places: Sequence[str] = (), formerly: Sequence[str] = ()
    ) -> None:
        self.folder, self.page = Folder(folder.resolve()), page
        self.places, self.formerly = places, formerly
        if not self._poller:
            self._poller = Thread(target=self._poll, name="gaolkit saves", daemon=True)
            self._poller.start()

    def keeper_for(self, frame: Frame) -> Keeper | None:
        if not self.folder:
            return None
        key, *older = self._keys(frame) if frame.kept else [""]
        keeper = Keeper(self.folder, key)
        keeper.gather(older)
        return keeper

    def _keys(self, frame: Frame) -> list[str]:
        """A frame's key, and any earlier ones. `widgets/site/keeper.mjs` gives the same."""
        name = frame.place.partition(":")[0]
        # A board in a reader's own cell must not open as the game of one of the book's.
        is_alone = [at for at in self.places if at.partition(":")[0] == name] == [frame.place]
        pages = self.page, *self.formerly
        by_page = [page_key(page, name if is_alone else frame.place) for page in pages]
        key, is_named = save_key(frame.saved_as), frame.saved_as == frame.place
        is_known = frame.saved_as and (is_alone or (is_named and frame.place in self.places))
        return [key, *by_page] if is_known or key == HOUSE_RULES else by_page

    def read(self, key: str) -> str:
        return self.folder.read(key) if self.folder else ""

    def secret(self) -> str:
        with suppress(OSError):  # a panel says that it is not being saved
            return self.folder.secret() if self.folder else self._secret
        return self._secret

    def catch_up(self) -> None:
        for name, follow in list(self.followers.items()):
            try:
                with self.lock:
                    follow()
            except Exception:
                logging.getLogger("gaolkit").exception("%s has stopped following saves.", name)
                del self.followers[name]

    def _poll(self) -> None:
        while self.folder:
            time.sleep(_POLL_SECONDS)
            self.catch_up()


SESSION = Session()


def use_saves(folder: str | PathLike[str], page: str = "notebook") -> None:
    """Have the panels that follow keep their games in a folder, and obey the house rules there.

    Chapters do so already, in `saves`. Notebooks that share a folder each need their own `page`.
    """
    SESSION.use(Path(folder).expanduser(), page)


def current_game() -> Game[Any] | None:
    """The game on the board that was last touched in this kernel, or that a save brought back."""
    return SESSION.touched.game if SESSION.touched else None


def current_edition() -> Edition:
    """The reader's house rules, in a chapter or after `use_saves`. Elsewhere, the printed rules."""
    return saved_edition(SESSION.read(HOUSE_RULES))
