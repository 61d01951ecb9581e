"""Building warbands and starting a game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import htpy as h

from gaolkit.core import Die, Game, Side
from gaolkit.core.checks import one_of, whole
from gaolkit.core.sides import BLACK, SIDES, WHITE, side_named
from gaolkit.gaol28 import FACTIONS, Faction, Fighter, Options, Perk, Warband, arrange, new_game
from gaolkit.gaol28.engine.factions import perk_text
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.engine.warband import SAMPLE_WARBANDS
from gaolkit.gaol28.panels.board import Board
from gaolkit.gaol28.panels.figures import TYPE_CHOICES, figure
from gaolkit.panels.controls.dice import die_picture
from gaolkit.panels.controls.inputs import button, buttons, choice, segments, text_field, toggle
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.lobby import Lobby
from gaolkit.systems.edition import Edition


def _choices(own: Sequence[Faction]) -> dict[str, Faction]:
    return {**FACTIONS, **{f"own{number}": each for number, each in enumerate(own, 1)}}


def edited(warband: Warband, edit: str, own: Sequence[Faction] = ()) -> Warband:
    """Apply "faction=watch", "type 2=hunter", "name 2=Mags" or "hero 2"."""
    target, _, value = edit.partition("=")
    part, _, number = target.partition(" ")
    if part == "faction":
        return Warband(_choices(own).get(value, value), warband.fighters)
    index = whole(number, "The fighter", 1, len(warband.fighters)) - 1
    fighters = list(warband.fighters)
    old = fighters[index]
    match one_of(part, "a part of a fighter", {word: word for word in ("type", "name", "hero")}):
        case "type":
            fighters[index] = Fighter(value, old.hero, old.name)
        case "name":
            fighters[index] = Fighter(old.type, old.hero, value.strip())
        case "hero":
            fighters = [Fighter(f.type, n == index, f.name) for n, f in enumerate(fighters)]
    return Warband(warband.faction, fighters)


def editor(
    warband: Warband, side: Side, options: Options, event: str, own: Sequence[Faction] = ()
) -> h.Element:
    faction, factions = warband.faction, _choices(own)
    key = next((key for key, known in factions.items() if known == faction), None)
    names = {key: known.name for key, known in factions.items()}
    perks = "; ".join(perk_text(perk, options) for perk in Perk if perk in faction.perks)

    def row(number: int, fighter: Fighter) -> h.Element:
        who = f"{side} fighter {number}"
        return h.div(".fighter-row", role="group", aria_label=who)[
            button(
                figure(fighter, side, number),
                f"{event}hero {number}",
                label=f"{who} is the hero",
                pressed=fighter.hero,
            ),
            segments(f"{event}type {number}=", fighter.type, TYPE_CHOICES),
            text_field(f"Name of {who}", f"{event}name {number}=", fighter.name, "Name"),
            h.span(".stats")[
                die_picture(Die(fighter.die(options), side)), f"range {fighter.reach(options)}"
            ],
        ]

    return h.div(".warband")[
        choice(f"{side}'s faction", f"{event}faction=", key, names),
        h.p(".small")[f"{faction.name}: {perks or 'no perks'}. Tap a figure to crown it hero."],
        (row(number, fighter) for number, fighter in enumerate(warband.fighters, 1)),
    ]


def in_words(warband: Warband, options: Options) -> str:
    fighters = (f"{f} D{f.die(options)} range {f.reach(options)}" for f in warband.fighters)
    return f"{warband.faction.name}: {', '.join(fighters)}"


@dataclass(frozen=True)
class WarbandBuilder(Panel, kind="gaol28.warband"):
    warband: Warband = SAMPLE_WARBANDS[0]
    options: Options = PRINTED

    def with_options(self, options: Options) -> Self:
        return replace(self, options=options, warband=self.warband.fitted(options))

    def on_edit(self, edit: str) -> Self:
        return replace(self, warband=edited(self.warband, edit))

    def view(self) -> h.Node:
        return editor(self.warband, WHITE, self.options, "edit:")

    def describe(self) -> str:
        return in_words(self.warband, self.options)


@dataclass(frozen=True, kw_only=True)
class Play(Lobby, kind="gaol28.play"):
    """Two warbands to build, and then a whole game."""

    white: Warband = SAMPLE_WARBANDS[0]
    black: Warband = SAMPLE_WARBANDS[1]
    options: Options = PRINTED
    coach: bool = True
    factions: tuple[Faction, ...] = ()
    """The edition's own."""

    def __post_init__(self) -> None:
        for side, sample in zip(self.forces, SAMPLE_WARBANDS, strict=True):
            if vars(self)[side] == sample:
                vars(self)[side] = sample.fitted(self.options)

    def with_options(self, options: Options) -> Self:
        white, black = (
            (sample if own == sample.fitted(self.options) else own).fitted(options)
            for own, sample in zip((self.white, self.black), SAMPLE_WARBANDS, strict=True)
        )
        return replace(self, options=options, white=white, black=black)

    def with_edition(self, edition: Edition) -> Self:
        own = (Faction(f.name, f.perks) for f in edition.factions if f.system == "gaol28")
        return replace(super().with_edition(edition), factions=tuple(own))

    def on_edit(self, edit: str) -> Self:
        side, _, edit = edit.partition(" ")
        if side_named(side) is WHITE:
            return replace(self, white=edited(self.white, edit, self.factions))
        return replace(self, black=edited(self.black, edit, self.factions))

    def on_start(self, seed: str) -> Board:
        return self._board(seed).settled()

    def _board(self, seed: str) -> Board:
        start = new_game(self.white, self.black, options=self.options)
        return Board(Game(start), coach=self.coach, **self.seating(seed))

    def on_quick_start(self, seed: str) -> Board:
        return self.on_start(seed).on_scatter("")

    def on_real_start(self, seed: str) -> Board:
        return replace(self._board(seed), real_dice=True)

    def view(self) -> h.Node:
        return [
            self.seating_controls(),
            buttons(toggle("Coach: hints, chances and a review", "set:coach=", self.coach)),
            buttons(
                button("Deploy at random and play", "quick_start:", "primary", random=True),
                button("Deploy by hand", "start:", random=True),
                button("Use my own dice", "real_start:", random=True),
            ),
            self.roster_controls(),
            h.div(".pair")[
                (
                    editor(warband, side, self.options, f"edit:{side} ", self.factions)
                    for side, warband in zip(SIDES, (self.white, self.black), strict=True)
                )
            ],
            self.option_controls(),
        ]

    def describe(self) -> str:
        warbands = {WHITE: self.white, BLACK: self.black}
        return "\n".join(f"{side}, {in_words(w, self.options)}" for side, w in warbands.items())


def skirmish() -> Board:
    """A fight already joined, for the front page."""
    start = arrange(
        "hero brawler d3, skirmisher f4, hunter b2, brawler c4, hunter g2",
        "hero skirmisher f6, brawler c6, hunter e5, skirmisher b7, hunter g7",
        white_faction="solitary",
        black_faction="infirmary",
    )
    return Board(Game(start, "#1"), opening="#1", opponent="greedy", full=False, seed=3)
