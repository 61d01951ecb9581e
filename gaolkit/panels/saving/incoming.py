"""Whether a link or a record belongs on this page, and what the reader should know about it."""

import htpy as h

from gaolkit.core import MalformedInput
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.text.words import counted, listed
from gaolkit.panels.controls.transfer import Way
from gaolkit.panels.edition.house_rules import HouseRules
from gaolkit.panels.edition.pages import EDITION_PAGE
from gaolkit.panels.learn.problem import Problem
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.rosters import Cards
from gaolkit.panels.saving.saves import Opened, link_to
from gaolkit.systems.registry import system_named


class Elsewhere(MalformedInput):
    """What was opened belongs on another page."""

    def __init__(self, reason: str, way: Way | None) -> None:
        super().__init__(reason)
        self.way = way


def check_belongs(opened: Opened, start: Panel, place: str) -> None:
    panel = opened.panel
    if opened.place.partition(":")[0] == place.partition(":")[0]:
        return  # it was made here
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


def news(opened: Opened, here: Panel, yours: BaseOptions | None) -> str:
    """`here` is what it replaces, and `yours` the reader's own rules for its game."""
    panel = opened.panel
    game = None if isinstance(panel, Problem) else panel.whole_game()
    told = f"Opened a game of {counted(len(game.steps), 'step')}." if game else "Opened the link."
    if isinstance(panel, HouseRules) and isinstance(here, HouseRules):
        told = "Opened the link. These are now your house rules."
    return " ".join(filter(None, [told, opened.remark, _other_rules(panel, here, yours)]))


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
