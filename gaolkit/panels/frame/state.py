"""What a frame holds. `events` changes it, `toolbar` shows it, and `Frame` joins the two."""

import json
import zlib
from dataclasses import dataclass, field
from typing import Literal

from gaolkit.core.rules.options import BaseOptions
from gaolkit.files.editions import built_in
from gaolkit.panels.controls.transfer import Way
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.loaded import Loaded
from gaolkit.panels.play.table import Table
from gaolkit.panels.saving.codec import encode
from gaolkit.panels.walk.guide import Guide
from gaolkit.storage.aside import Aside
from gaolkit.systems.edition import Edition

Drawer = Literal["", "link", "save", "open", "aside"]


@dataclass(frozen=True)
class FrameState:
    start: Panel
    now: Panel
    hint: str = ""
    rule: str = ""
    """The id of the rule that this is the example of."""
    lesson: str = ""
    notice: str = ""
    cited: str = ""
    """The id of the rule that the notice cites, or that the reader asked to see."""
    name: str = ""
    """What readers' saves and links know it by, in place of its kind, so it never changes."""
    told: str = ""
    """News that is not a refusal."""
    drawer: Drawer = ""
    edition: Edition = field(default_factory=built_in)
    aside: tuple[Aside, ...] = ()
    deleting: int = 0
    """The number of the entry in `aside` whose deletion the reader is asked to confirm."""
    undone: Panel | None = None
    """What was here before a small loss, until the reader goes on."""
    way: Way | None = None
    """Where what was refused can be opened."""
    guide: Guide | None = None
    """Where the reader is in the rule's walkthroughs."""
    loaded: Loaded | None = None
    """The roster that the last event loaded."""

    @property
    def house(self) -> tuple[BaseOptions, ...]:
        return self.edition.options

    @property
    def is_own(self) -> bool:
        """Whether it is the reader's to use, and not a rule's example or a lesson."""
        return not (self.rule or self.lesson)

    @property
    def kept(self) -> bool:
        return self.start.kept and not self.rule

    @property
    def saved_as(self) -> str:
        """Its name in readers' saves, on any page. A bare board has none, and goes by its page."""
        return (
            self.lesson or self.name or ("" if isinstance(self.start, Table) else self.start.kind)
        )

    @property
    def place(self) -> str:
        """What links call it: a lasting name, and for a bare kind a mark that tells twins apart."""
        if named := self.rule or self.lesson or self.name:
            return named
        mark = zlib.crc32(json.dumps([self.hint, encode(self.start)]).encode()) % 0x10000
        return f"{self.start.kind}:{mark:x}"
