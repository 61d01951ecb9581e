"""Building warbands and starting a game."""

from dataclasses import dataclass, replace
from typing import Self

import htpy as h

from gaolkit.gaol28 import Fighter, Options, Warband, arrange
from gaolkit.gaol28.engine.factions import factions_under
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.engine.warband import SAMPLE_WARBANDS, fighter_named
from gaolkit.gaol28.panels.board import Board
from gaolkit.gaol28.panels.figures import figure, type_choices
from gaolkit.kit.boards import die_picture
from gaolkit.kit.checks import one_of, whole
from gaolkit.kit.controls import Panel, button, choice, segments, text_field
from gaolkit.kit.play import NewGame
from gaolkit.kit.rules import WHITE, Die, Game, Side


def edited(warband: Warband, edit: str, options: Options) -> Warband:
    """Apply "faction=watch", "type 2=hunter", "name 2=Mags" or "hero 2"."""
    target, _, value = edit.partition("=")
    part, _, number = target.partition(" ")
    if part == "faction":
        return Warband(value, warband.fighters, options=options)
    index = whole(number, "The fighter", 1, len(warband.fighters)) - 1
    fighters = list(warband.fighters)
    old = fighters[index]
    match one_of(part, "a part of a fighter", {word: word for word in ("type", "name", "hero")}):
        case "type":
            fighters[index] = fighter_named(Fighter(value, old.hero, old.name), options=options)
        case "name":
            fighters[index] = Fighter(old.type, old.hero, value.strip())
        case "hero":
            fighters = [Fighter(f.type, n == index, f.name) for n, f in enumerate(fighters)]
    return Warband(warband.faction, fighters)


def editor(warband: Warband, side: Side, options: Options, event: str) -> h.Element:
    faction, factions = warband.faction, factions_under(options)
    key = next((key for key, known in factions.items() if known == faction), None)
    names = {key: known.name for key, known in factions.items()}

    def row(number: int, fighter: Fighter) -> h.Element:
        who = f"{side} fighter {number}"
        return h.div(".fighter-row", role="group", aria_label=who)[
            button(
                figure(fighter, side, number),
                f"{event}hero {number}",
                label=f"{who} is the hero",
                pressed=fighter.hero,
            ),
            segments(f"{event}type {number}=", fighter.type, type_choices(options)),
            text_field(f"Name of {who}", f"{event}name {number}=", fighter.name, "Name"),
            h.span(".stats")[
                die_picture(Die(fighter.die(options), side)), f"range {fighter.reach(options)}"
            ],
        ]

    return h.div(".warband")[
        choice(f"{side}'s faction", f"{event}faction=", key, names),
        h.p(".small")[
            f"{faction.name}: {faction.in_words(options)}. Tap a figure to crown it hero."
        ],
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
        return replace(self, warband=edited(self.warband, edit, self.options))

    def view(self) -> h.Node:
        return editor(self.warband, WHITE, self.options, "edit:")

    def describe(self) -> str:
        return in_words(self.warband, self.options)


@dataclass(frozen=True, kw_only=True)
class Play(NewGame, kind="gaol28.play"):
    """Two warbands to build, and then a whole game."""

    white: Warband = SAMPLE_WARBANDS[0]
    black: Warband = SAMPLE_WARBANDS[1]
    options: Options = PRINTED

    samples = SAMPLE_WARBANDS
    quick_start = "Deploy at random and play"

    def fitted(self, force: Warband, options: Options) -> Warband:
        return force.fitted(options)

    def with_options(self, options: Options) -> Self:
        """A faction that the edition has dropped gives way to the side's usual one."""
        dropped = {*factions_under(self.options)} - {*factions_under(options)}
        white, black = (
            Warband(usual.faction, band.fighters) if band.faction.name.lower() in dropped else band
            for band, usual in zip((self.white, self.black), SAMPLE_WARBANDS, strict=True)
        )
        return NewGame.with_options(replace(self, white=white, black=black), options)

    def edited_force(self, force: Warband, edit: str) -> Warband:
        return edited(force, edit, self.options)

    def force_controls(self, force: Warband, side: Side, event: str) -> h.Node:
        return editor(force, side, self.options, event)

    def force_in_words(self, force: Warband, side: Side) -> str:
        return f"{side}, {in_words(force, self.options)}"


def skirmish() -> Board:
    """A fight already joined, for the front page."""
    start = arrange(
        "hero brawler d3, skirmisher f4, hunter b2, brawler c4, hunter g2",
        "hero skirmisher f6, brawler c6, hunter e5, skirmisher b7, hunter g7",
        white_faction="solitary",
        black_faction="infirmary",
    )
    return Board(Game(start, "#1"), opening="#1", opponent="greedy", full=False, seed=3)
