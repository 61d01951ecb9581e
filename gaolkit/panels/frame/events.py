"""The events "keep:<verb>:<argument>", which replace what a frame holds and lose none of it."""

import base64
from dataclasses import dataclass, replace
from typing import Self, get_args

from gaolkit.core import GaolkitError, MalformedInput
from gaolkit.core.checks import one_of, shown, whole
from gaolkit.files.questions import Unclear
from gaolkit.files.rosters import read_roster
from gaolkit.files.text import as_text
from gaolkit.panels.controls.transfer import DONE
from gaolkit.panels.edition.rules_in_force import followed
from gaolkit.panels.frame.state import Drawer, FrameState
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.loaded import Loaded, headcount
from gaolkit.panels.play.rosters import Cards
from gaolkit.panels.saving import incoming, saves
from gaolkit.panels.saving.saves import Save
from gaolkit.panels.saving.set_aside import is_cut
from gaolkit.panels.saving.vetting import vetted
from gaolkit.storage.aside import Aside
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import system_named, system_of


@dataclass(frozen=True)
class KeepEvents(FrameState):
    """The event "keep:back:2" calls `keep_back("2")`."""

    def keep(self, event: str, secret: str = "") -> Self:
        verb, _, argument = event.partition(":")
        if verb == "open":
            return self._opened(argument, secret)
        if not hasattr(self, f"keep_{verb}"):
            raise MalformedInput(f"There is no tool called {shown(verb)}.")
        after: Self = getattr(self, f"keep_{verb}")(argument)
        return after

    def keep_drawer(self, name: str) -> Self:
        return replace(self, drawer=one_of(name, "a drawer", {d: d for d in get_args(Drawer)}))

    def keep_did(self, what: str) -> Self:
        return replace(self, told=one_of(what, "something done", DONE))

    def reset(self) -> Self:
        if (guide := self.guide) and (guide.case or guide.done is not None):
            now = self.now.reset_to(guide.start())
            return replace(self, guide=replace(guide, done=None), now=now, drawer="")
        now = self.now.reset_to(self.fresh())
        return replace(self, now=now.with_edition(self.edition), drawer="")

    def _holding(self, panel: Panel, told: str) -> Self:
        self._check_fits(panel)
        return replace(self, now=panel, told=told, drawer="")

    def _check_fits(self, panel: Panel) -> None:
        if not self.start.admits(panel):
            raise MalformedInput("That belongs to another page of the book.")

    # Links, records and rosters.

    def _opened(self, text: str, secret: str) -> Self:
        panel, remark, place = saves.opening(text)
        if isinstance(panel, Cards) and (slots := self.start.forces):
            # The roster goes into the lobby, which keeps the other side's force.
            lobby = replace(self, drawer="") if self.now.forces else self.reset()
            slot = place.partition(":")[2]
            return lobby._with_roster(slot if slot in slots else slots[0], panel.text)
        panel = panel.arriving(self.now)
        self._check_fits(panel)
        if place.partition(":")[0] != self.place.partition(":")[0]:  # it was not made here
            incoming.check_belongs(panel, self.start)
        if self.is_own:
            panel = incoming.taken_in(panel, self, secret, by_link=bool(place))
        rules = panel.current_options() if self.is_own else None
        yours = self.edition.options_for(system_of(rules).name) if rules else None
        return self._holding(panel, incoming.news(panel, remark, self.now, yours))

    def keep_roster(self, argument: str) -> Self:
        """The name of the field that holds a force, a space, and the text of its roster."""
        slot, _, text = argument.partition(" ")
        return self._with_roster(slot, text)

    def keep_roster_file(self, argument: str) -> Self:
        """The field's name, the file's bytes in Base64 and any answers, with spaces between."""
        slot, packed, *answers = f"{argument} ".split(" ")
        return self._with_roster(slot, _unpacked(packed), *filter(None, answers))

    def _with_roster(self, slot: str, data: str | bytes, *answers: str) -> Self:
        now = self.now
        try:
            if isinstance(now, Cards):
                roster = read_roster(data, options=self.house, answers=answers)
                now = followed(Cards.of(roster), (), self.edition)
            elif (options := now.current_options()) and slot in now.forces:
                roster = read_roster(data, now.system_name(), options=options, answers=answers)
                now = now.with_force(slot, roster.force)
            else:
                raise MalformedInput("A roster cannot be loaded here.")
        except Unclear as unclear:
            asked = Loaded.asking(unclear, slot, data, answers)
            return replace(
                self, told="The roster needs an answer before it can load.", loaded=asked
            )
        loaded = Loaded(roster.system, str(roster), roster.notes, options=roster.options)
        told = f"Loaded {headcount(roster)} for {system_named(roster.system).title}."
        return replace(self, now=now, told=told, loaded=loaded, drawer="")

    # What is stored.

    def keep_house(self, save: str) -> Self:
        """Follow the edition in the save of its page. No text means the book's own."""
        try:
            after = self.under(saves.saved_edition(save))
        except GaolkitError as error:
            raise MalformedInput(f"Your house rules are not being followed here. {error}") from None
        if self.is_own:
            return after._in_line(Save(self.now, self.house))
        if after.guide and after.guide != self.guide and after.guide.done is not None:
            guide, now = after.guide.at(after.guide.done)
            return replace(after, guide=guide, now=now)
        return replace(after, now=after.fresh()) if self.now == self.fresh() else after

    def keep_restore(self, text: str) -> Self:
        try:
            save = saves.read_save(text)
            self._check_fits(save.panel)
        except GaolkitError as error:
            notice = f"What was saved here cannot be opened, and is under “Set aside”. {error}"
            unread = Aside("A save that could not be read", text.encode(errors="replace").decode())
            return replace(self, notice=notice).shelved(unread)
        return replace(self, aside=save.aside, undone=save.undone, drawer="")._in_line(save)

    def keep_follow(self, text: str) -> Self:
        """Catch up with another tab, which went on from what this one had saved."""
        told = "This was changed in another tab, or from a backup."
        return replace(self, told=told).keep_restore(text)

    def keep_rival(self, text: str) -> Self:
        """Catch up with another tab, while this one holds something that was never saved."""
        theirs = self.keep_follow(text)
        ours = replace(self, notice=theirs.notice).shelved(*theirs.aside)
        return ours._holding(theirs.now, theirs.told)

    def _followed(self, save: Save) -> tuple[Panel, Panel | None]:
        """A saved panel under the edition. If that cuts it, also the book's panel as it was."""
        try:
            panel = followed(save.panel, save.house, self.edition)
            if panel == save.panel:
                return panel, None
            vetted(lambda: panel, limited=False)
            book = followed(self.start, (), Edition(options=save.house))
        except GaolkitError:
            return save.panel, None  # it cannot stand under the new rules, as its banner will say
        return panel, book if self.kept and is_cut(save.panel, panel, book) else None

    def _in_line(self, save: Save) -> Self:
        """The frame with a saved panel, under its edition. One that this cuts is set aside."""
        panel, book = self._followed(save)
        if book is None:
            return replace(self, now=panel)
        told = f"{self.told} Not all of this fits your house rules."
        return replace(self, now=panel, told=told).put_aside(save.panel, save.house, book)

    # What was set aside.

    def _without(self, number: str) -> tuple[Self, Aside]:
        item = self.aside[whole(number, "The number", 1, len(self.aside)) - 1]
        return replace(self, aside=tuple(each for each in self.aside if each != item)), item

    def keep_back(self, number: str) -> Self:
        rest, item = self._without(number)
        save = saves.read_save(item.save)
        panel, book = rest._followed(save)
        if book is None:
            return rest._holding(panel, "It is back.").shelved(*save.aside)
        told = "It is back, whole, with the rules that it had."
        return rest._holding(save.panel, told).shelved(*save.aside)

    def keep_undone(self, _: str) -> Self:
        return replace(self, now=self.undone, undone=None, drawer="") if self.undone else self

    def keep_delete(self, number: str) -> Self:
        deleting = whole(number, "The number", 1, len(self.aside))
        return replace(self, deleting=deleting, drawer="aside")

    def keep_delete_for_good(self, number: str) -> Self:
        return replace(self._without(number)[0], told="Deleted.")


def with_file(argument: str) -> str:
    """The event for a file, from its bytes in Base64, a space, and the event that takes text."""
    packed, _, event = argument.partition(" ")
    if event.startswith("keep:file"):
        raise MalformedInput("A file cannot hold another file.")
    if event.startswith("keep:roster:"):  # which may be a workbook, and so must stay bytes
        return f"keep:roster_file:{event.removeprefix('keep:roster:')}{packed} "
    return event + as_text(_unpacked(packed))


def _unpacked(packed: str) -> bytes:
    try:
        return base64.b64decode(packed, validate=True)
    except ValueError:
        raise MalformedInput("The file did not arrive whole. Choose it again.") from None
