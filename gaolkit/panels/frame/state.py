"""What a frame holds, and its guarantee: whatever an event discards can be brought back.

No panel has to remember that. The frame compares its contents before and after every event.
"""

import json
import zlib
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from gaolkit.core.rules.options import BaseOptions
from gaolkit.files.editions import built_in
from gaolkit.panels.controls.transfer import Way
from gaolkit.panels.edition.replaying import example_under
from gaolkit.panels.edition.rules_in_force import followed, house_for
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.loaded import Loaded
from gaolkit.panels.play.table import Table
from gaolkit.panels.saving.codec import encode
from gaolkit.panels.saving.contents import MUCH, missing
from gaolkit.panels.saving.saves import Save, write_save
from gaolkit.panels.saving.set_aside import is_cut, is_large, label_of
from gaolkit.panels.walk.guide import Guide
from gaolkit.storage.aside import Aside, with_aside
from gaolkit.systems.edition import Edition

Drawer = Literal["", "link", "save", "open", "aside"]

_CATCHING_UP = ("keep:house", "keep:restore", "keep:follow")
"""The events that show what is stored already. They guard what they change of it themselves."""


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

    def fresh(self) -> Panel:
        """The panel as the book has it, under the reader's edition."""
        if self.is_own:
            return followed(self.start, (), self.edition)
        house = house_for(self.start, self.edition)
        return example_under(self.start, house) if house else self.start

    def under(self, edition: Edition) -> Self:
        """The frame with an edition, which its walkthroughs then follow."""
        guide = self.guide and replace(self.guide, house=house_for(self.start, edition))
        return replace(self, edition=edition, guide=guide)

    def guarded(self, before: "FrameState", event: str) -> Self:
        """This frame, which an event has made, with a way back to whatever that discarded.

        A large loss is set aside, and so is any that a change of rules brings with it. A small one,
        such as a move taken back, is held only until the reader goes on, so it takes up no place.
        """
        was, now = before.now, self.now
        if not self.kept or now is was or event.startswith(_CATCHING_UP):
            return self
        fresh, old, new = before.fresh(), was.contents(), now.contents()
        if not missing(old, new, fresh.contents()):
            return self if old.keys() >= new.keys() else replace(self, undone=None)
        is_replaced = event.startswith(("reset", "keep:")) and event != "keep:undone"
        by_rules = was.current_options() != now.current_options() and is_cut(was, now, fresh)
        if is_replaced or by_rules or is_large(was, now, old, new):
            return replace(self, undone=None).put_aside(was, self.house, fresh)
        # Small losses add up, as when Undo is pressed again and again.
        earlier = before.undone
        if earlier is None or missing(old, earlier.contents()):
            return replace(self, undone=was)
        if missing(earlier.contents(), new) >= MUCH:
            return self.put_aside(earlier, self.house, fresh)
        return self

    def put_aside(self, panel: Panel, house: tuple[BaseOptions, ...], fresh: Panel) -> Self:
        """`house` is the house rules that the panel was following."""
        save = write_save(Save(panel, house))
        if self.aside and self.aside[0].save == save and self.undone:
            return self
        what = "The game that was here" if panel.shown_game() else "What was here"
        told = f"{self.told} {what} is under “Set aside”.".strip()
        return replace(self, told=told).shelved(Aside(label_of(panel, fresh), save))

    def shelved(self, *items: Aside) -> Self:
        return replace(self, aside=with_aside(self.aside, *items))
