"""Keeps one frame in step with a folder: its own save, the house rules and the lessons passed."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from gaolkit.core import MalformedInput
from gaolkit.notebook.folder import Folder
from gaolkit.panels.edition.house_rules import HouseRules
from gaolkit.panels.frame.frame import Frame
from gaolkit.storage.backup import merged_save
from gaolkit.storage.things import HOUSE_RULES, PROGRESS, passed, with_passed
from gaolkit.systems.edition import Edition


@dataclass
class Keeper:
    folder: Folder
    key: str
    """Empty for a frame that is not saved, and only follows the house rules."""
    trouble: str = ""
    """Why the folder lacks something that the frame holds, if it does."""
    _save: str | None = None
    _house: str = ""
    """This and `_save` are what the folder held when the frame last agreed with it."""

    @property
    def is_behind(self) -> bool:
        """Whether the folder has a save that the frame does not show."""
        with suppress(OSError):  # which `store` reports
            return bool(self.key) and self.folder.read(self.key) not in ("", self._save)
        return False

    def has_passed(self, lesson: str) -> bool:
        with suppress(OSError):
            return bool(lesson) and lesson in passed(self.folder.read(PROGRESS))
        return False

    def gather(self, older: Iterable[str]) -> None:
        """Move what is under earlier keys to its own. Where there are two saves, both are kept."""
        with suppress(OSError):  # which `store` reports
            for old in filter(self.folder.read, older):
                with self.folder.locked():
                    ours, theirs = self.folder.read(self.key), self.folder.read(old)
                    self.folder.write(self.key, merged_save(ours, theirs or ours))
                    self.folder.write(old, "")

    def caught_up(self, frame: Frame) -> Frame:
        """The frame with whatever has been stored since. If both have changed, both are kept."""
        with suppress(OSError):
            house = self.folder.read(HOUSE_RULES)
            if house != self._house and self.key != HOUSE_RULES:
                frame, self._house = frame.handle(f"keep:house:{house}"), house
        if self.is_behind:
            verb = "rival" if self.trouble else "restore" if self._save is None else "follow"
            self._save = self.folder.read(self.key)
            frame = frame.handle(f"keep:{verb}:{self._save}")
        # Writing back what was only read would set two kernels answering each other for ever.
        if self.trouble:
            self.store(frame)
        return frame

    def store(self, frame: Frame) -> None:
        """Never overwrites a save that the frame has not seen. `caught_up` then keeps both."""
        self.trouble = ""
        try:
            if frame.lesson and frame.now.is_passed:
                with self.folder.locked():
                    progress = with_passed(self.folder.read(PROGRESS), frame.lesson)
                    self.folder.write(PROGRESS, progress)
            if self.key and (save := frame.save() or "") != self._save:
                with self.folder.locked():
                    if self.folder.read(self.key) in ("", self._save):
                        self.folder.write(self.key, save)
                        self._save = save
                    else:
                        self.trouble = "another tab got in first"
        except OSError as error:
            self.trouble = f"{self.folder.path}: {error.strerror or 'another kernel is using it'}"


def adopt(folder: Folder, edition: Edition) -> str:
    """Make these the reader's house rules, with any others set aside. Gives what to tell them."""
    keeper = Keeper(folder, HOUSE_RULES)
    frame = keeper.caught_up(Frame(HouseRules(), HouseRules()))
    frame = frame.replaced_by(HouseRules().with_edition(edition))
    keeper.store(frame)
    if keeper.trouble:
        raise MalformedInput(f"The edition was not saved ({keeper.trouble}).")
    return f"Your house rules are now: {frame.now.describe()} {frame.told}".strip()
