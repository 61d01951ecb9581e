"""Whether a link or a record belongs on this page, its dice there, and the news of it."""

from dataclasses import replace
from typing import Any

import htpy as h

from gaolkit.core import MalformedInput
from gaolkit.core.fields import hints
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.text.words import counted, listed
from gaolkit.panels.controls.transfer import Way
from gaolkit.panels.edition.house_rules import HouseRules
from gaolkit.panels.edition.pages import EDITION_PAGE
from gaolkit.panels.frame.state import FrameState
from gaolkit.panels.learn.problem import Problem
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.rosters import Cards
from gaolkit.panels.play.table import Table
from gaolkit.panels.saving.codec import encode
from gaolkit.panels.saving.saves import link_to
from gaolkit.storage.aside import stored_save
from gaolkit.storage.positions import write_position
from gaolkit.storage.seeds import seed_from, tables_in
from gaolkit.systems.registry import system_named


class Elsewhere(MalformedInput):
    """What was opened belongs on another page."""

    def __init__(self, reason: str, way: Way | None) -> None:
        super().__init__(reason)
        self.way = way


def check_belongs(panel: Panel, start: Panel) -> None:
    if isinstance(panel, HouseRules) and not isinstance(start, HouseRules):
        way = Way("Take them up", EDITION_PAGE + link_to(HouseRules.kind, panel))
        raise Elsewhere("That link holds house rules, not a game. Yours have not changed.", way)
    ours, theirs = start.system_name(), panel.system_name()
    if ours and theirs and ours != theirs and (start.forces or panel.shown_position()):
        system = system_named(theirs)
        address = system.play_page + link_to(system.lobby.kind, panel)
        raise Elsewhere(
            f"That is from {system.title}, and this page is for {system_named(ours).title}.",
            Way(f"Open it under {system.title}", address) if system.play_page else None,
        )


def taken_in(panel: Panel, frame: FrameState, secret: str, by_link: bool) -> Panel:
    """The panel with this device's own dice on its tables, ready to play on in this frame."""
    if isinstance(panel, Table):
        return replace(panel, seed=_seed(panel, frame, secret)).opened_over(frame.now, by_link)
    parts = {name: getattr(panel, name) for name in hints(type(panel))}
    tables: dict[str, Any] = {
        name: taken_in(part, frame, secret, by_link)
        for name, part in parts.items()
        if isinstance(part, Table) and part.full
    }
    return replace(panel, **tables) if tables else panel


def _seed(table: Table[Any], frame: FrameState, secret: str) -> int:
    """A game that was played to this point here goes on with the dice that it had."""
    game = table.whole_game()
    start, steps = write_position(game.start), game.notation.split()
    aside = ((stored_save(item.save) or {}).get("panel") for item in frame.aside)
    stored = encode(frame.now), encode(frame.undone), *aside
    for held in (each for panel in stored for each in tables_in(panel)):
        played = f"{held['game']['steps']} {held.get('ahead', '')}".split()
        if held["game"]["start"] == start and played[: len(steps)] == steps:
            return int(held["seed"])
    return seed_from(secret, start)


def ways_to_play(cards: Cards) -> h.Node:
    """A link for each side, which takes a roster to its game's own page."""
    system = system_named(cards.system_name())
    slots = system.lobby.forces if system.play_page else ()
    ways = (
        Way(
            f"Play with it as {slot.title()}" if len(slots) > 1 else "Take it into a game",
            system.play_page + link_to(f"{system.lobby.kind}:{slot}", cards),
        ).view()
        for slot in slots
    )
    return h.p(".screen-only", data_key="ways")[([way, h.br] for way in ways)]


def news(panel: Panel, remark: str, here: Panel, yours: BaseOptions | None) -> str:
    """`here` is what it replaces, and `yours` the reader's own rules for its game."""
    game = None if isinstance(panel, Problem) else panel.whole_game()
    told = f"Opened a game of {counted(len(game.steps), 'step')}." if game else "Opened the link."
    if isinstance(panel, HouseRules) and isinstance(here, HouseRules):
        told = "Opened the link. These are now your house rules."
    return " ".join(filter(None, [told, remark, _other_rules(panel, here, yours)]))


def _other_rules(panel: Panel, here: Panel, yours: BaseOptions | None) -> str:
    brought, playing = panel.current_options(), here.shown_game() and here.current_options()
    known, whose = yours, "yours"
    if type(playing) is type(brought) and playing:
        known, whose = playing, "the game that was here"
    if brought is None or known is None or brought.enforced() == known.enforced():
        return ""
    changes = [
        f"{about.label}: {about.choices[new]}, not {about.choices[old]}"
        for name, about in brought.catalogue().items()
        if (new := vars(brought)[name]) != (old := vars(known)[name])
    ]
    for words, these, those in ("Its own", brought, known), ("Without", known, brought):
        names = [each.name for each in these.enforced().own if each not in those.own]
        changes += [f"{words} {listed(names)}"] if names else []
    return f"It brings other rules than {whose}. {'; '.join(changes)}."
