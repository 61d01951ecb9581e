"""The events "keep:<verb>:<argument>", which replace what a frame holds and lose none of it."""

from __future__ import annotations

import base64
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar, get_args

from gaolkit.core import GaolkitError, MalformedInput
from gaolkit.core.checks import one_of, whole
from gaolkit.files.questions import Unclear
from gaolkit.files.rosters import read_roster
from gaolkit.files.text import as_text
from gaolkit.panels.controls.transfer import DONE
from gaolkit.panels.edition.replaying import example_under
from gaolkit.panels.edition.rules_in_force import followed, house_for
from gaolkit.panels.frame.state import Drawer, FrameState
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.loaded import Loaded, headcount
from gaolkit.panels.play.rosters import Cards
from gaolkit.panels.saving import incoming, saves, set_aside
from gaolkit.panels.saving.device_dice import taken_in
from gaolkit.panels.saving.saves import Save
from gaolkit.panels.saving.set_aside import shelved
from gaolkit.panels.saving.vetting import vetted
from gaolkit.storage.aside import Aside
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import system_named, system_of

F = TypeVar("F", bound=FrameState)

_CATCHING_UP = ("keep:house", "keep:restore", "keep:follow")
"""The events that show what is stored already. `_in_line` guards what they change of it."""


def handle(frame: F, event: str, secret: str) -> F:
    verb, _, argument = event.partition(":")
    verbs = _VERBS | {"open": partial(_open, secret=secret)}
    after: F = one_of(verb, "a tool", verbs)(frame, argument)
    return after


def fresh(frame: FrameState) -> Panel:
    """The panel as the book has it, under the reader's edition."""
    if frame.is_own:
        return followed(frame.start, (), frame.edition)
    house = house_for(frame.start, frame.edition)
    return example_under(frame.start, house) if house else frame.start


def under(frame: F, edition: Edition) -> F:
    """The frame with an edition, which its walkthroughs then follow."""
    guide = frame.guide and replace(frame.guide, house=house_for(frame.start, edition))
    return replace(frame, edition=edition, guide=guide)


def is_made(frame: FrameState) -> bool:
    """Whether the frame holds anything of the reader's."""
    game = frame.now.whole_game()
    return game != fresh(frame).whole_game() if game else frame.now != fresh(frame)


def guarded(before: FrameState, after: F, event: str) -> F:
    """The frame after any event, with a way back to whatever that discarded."""
    if not before.kept or after.now is before.now or event.startswith(_CATCHING_UP):
        return after
    is_replaced = event.startswith(("reset", "keep:")) and event != "keep:undone"
    return set_aside.guarded(before, after, fresh(before), is_replaced)


def reset(frame: F) -> F:
    if (guide := frame.guide) and (guide.case or guide.done is not None):
        now = frame.now.reset_to(guide.start())
        return replace(frame, guide=replace(guide, done=None), now=now, drawer="")
    now = frame.now.reset_to(fresh(frame))
    return replace(frame, now=now.with_edition(frame.edition), drawer="")


def _replaced(frame: F, panel: Panel, told: str) -> F:
    _check_fits(frame, panel)
    return replace(frame, now=panel, told=told, drawer="")


def _check_fits(frame: FrameState, panel: Panel) -> None:
    if not frame.start.admits(panel):
        raise MalformedInput("That belongs to another page of the book.")


def _drawer(frame: F, name: str) -> F:
    return replace(
        frame, drawer=one_of(name, "a drawer", {each: each for each in get_args(Drawer)})
    )


def _did(frame: F, what: str) -> F:
    return replace(frame, told=one_of(what, "something done", DONE))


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


def _open(frame: F, text: str, secret: str) -> F:
    opened = saves.opening(text)
    if isinstance(opened.panel, Cards) and frame.start.forces:
        return _from_cards(frame, opened.panel, opened.place.partition(":")[2])
    opened = opened._replace(panel=opened.panel.arriving(frame.now))
    _check_fits(frame, opened.panel)
    incoming.check_belongs(opened, frame.start, frame.place)
    if frame.is_own:
        opened = opened._replace(panel=taken_in(opened.panel, frame, secret, bool(opened.place)))
    rules = opened.panel.current_options() if frame.is_own else None
    yours = frame.edition.options_for(system_of(rules).name) if rules else None
    return _replaced(frame, opened.panel, incoming.news(opened, frame.now, yours))


def _from_cards(frame: F, cards: Cards, slot: str) -> F:
    """Take a roster into the lobby, which keeps the other side's force."""
    slots = frame.start.forces
    lobby = frame if frame.now.forces else reset(frame)
    return _with_roster(replace(lobby, drawer=""), slot if slot in slots else slots[0], cards.text)


def _roster(frame: F, argument: str) -> F:
    """The name of the field that holds a force, a space, and the text of its roster."""
    slot, _, text = argument.partition(" ")
    return _with_roster(frame, slot, text)


def _roster_file(frame: F, argument: str) -> F:
    """The field's name, the file's bytes in Base64 and any answers, with spaces between."""
    slot, packed, *answers = f"{argument} ".split(" ")
    return _with_roster(frame, slot, _unpacked(packed), *filter(None, answers))


def _with_roster(frame: F, slot: str, data: str | bytes, *answers: str) -> F:
    now = frame.now
    try:
        if isinstance(now, Cards):
            roster = read_roster(data, options=frame.house, answers=answers)
            frame = _replaced(frame, followed(Cards.of(roster), (), frame.edition), "")
        elif (options := now.current_options()) and slot in now.forces:
            roster = read_roster(data, system_of(options).name, options=options, answers=answers)
            frame = replace(frame, now=now.with_force(slot, roster.force))
        else:
            raise MalformedInput("A roster cannot be loaded here.")
    except Unclear as unclear:
        asked = Loaded.asking(unclear, slot, data, answers)
        return replace(frame, told="The roster needs an answer before it can load.", loaded=asked)
    loaded = Loaded(roster.system, str(roster), roster.notes, options=roster.options)
    told = f"Loaded {headcount(roster)} for {system_named(roster.system).title}. {frame.told}"
    return replace(frame, told=told.strip(), loaded=loaded)


def _house(frame: F, save: str) -> F:
    """Follow the edition in the save of its page. No text means the book's own."""
    try:
        edition = saves.saved_edition(save)
    except GaolkitError as error:
        raise MalformedInput(f"Your house rules are not being followed here. {error}") from None
    after = under(frame, edition)
    if frame.is_own:
        return _in_line(after, Save(frame.now, frame.house))
    if after.guide and after.guide != frame.guide and after.guide.done is not None:
        guide, now = after.guide.at(after.guide.done)
        return replace(after, guide=guide, now=now)
    return replace(after, now=fresh(after)) if frame.now == fresh(frame) else after


def _loaded(frame: FrameState, text: str) -> Save:
    save = saves.read_save(text)
    _check_fits(frame, save.panel)
    return save


def _followed(frame: FrameState, save: Save) -> tuple[Panel, Panel | None]:
    """A saved panel under the frame's edition. If that cuts it, also the book's panel as it was."""
    try:
        panel = followed(save.panel, save.house, frame.edition)
        if panel == save.panel:
            return panel, None
        vetted(lambda: panel, limited=False)
        book = followed(frame.start, (), Edition(options=save.house))
    except GaolkitError:
        return save.panel, None  # it cannot stand under the new rules, as its banner will say
    return panel, book if frame.kept and set_aside.is_cut(save.panel, panel, book) else None


def _in_line(frame: F, save: Save) -> F:
    """The frame with a saved panel in it, under its edition. One that this cuts is set aside."""
    panel, book = _followed(frame, save)
    if book is None:
        return replace(frame, now=panel)
    told = f"{frame.told} Not all of this fits your house rules."
    return set_aside.put_aside(replace(frame, now=panel, told=told), save.panel, save.house, book)


def _restore(frame: F, text: str) -> F:
    try:
        save = _loaded(frame, text)
    except GaolkitError as error:
        notice = f"What was saved here cannot be opened, and is under “Set aside”. {error}"
        unread = Aside("A save that could not be read", text.encode(errors="replace").decode())
        return shelved(replace(frame, notice=notice), unread)
    return _in_line(replace(frame, aside=save.aside, undone=save.undone, drawer=""), save)


def _follow(frame: F, text: str) -> F:
    """Catch up with another tab, which went on from what this one had saved."""
    return _restore(replace(frame, told="This was changed in another tab, or from a backup."), text)


def _rival(frame: F, text: str) -> F:
    """Catch up with another tab, while this one holds something that was never saved."""
    theirs = _follow(frame, text)
    ours = shelved(replace(frame, told=theirs.told, notice=theirs.notice), *theirs.aside)
    return _replaced(ours, theirs.now, ours.told)


def _without(frame: F, number: str) -> tuple[F, Aside]:
    item = frame.aside[whole(number, "The number", 1, len(frame.aside)) - 1]
    return replace(frame, aside=tuple(each for each in frame.aside if each != item)), item


def _back(frame: F, number: str) -> F:
    frame, item = _without(frame, number)
    save = _loaded(frame, item.save)
    panel, book = _followed(frame, save)
    if book is None:
        after = _replaced(frame, panel, "It is back.")
    else:
        after = _replaced(frame, save.panel, "It is back, whole, with the rules that it had.")
    return shelved(after, *save.aside)


def _undone(frame: F, _: str) -> F:
    return replace(frame, now=frame.undone, undone=None, drawer="") if frame.undone else frame


def _delete(frame: F, number: str) -> F:
    deleting = whole(number, "The number", 1, len(frame.aside))
    return replace(frame, deleting=deleting, drawer="aside")


def _delete_for_good(frame: F, number: str) -> F:
    return replace(_without(frame, number)[0], told="Deleted.")


_VERBS: dict[str, Callable[[Any, str], Any]] = {
    "drawer": _drawer,
    "did": _did,
    "roster": _roster,
    "roster_file": _roster_file,
    "house": _house,
    "restore": _restore,
    "follow": _follow,
    "rival": _rival,
    "back": _back,
    "undone": _undone,
    "delete": _delete,
    "delete_for_good": _delete_for_good,
}
