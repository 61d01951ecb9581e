"""Building warbands, rolling a battlefield and starting a game."""

from dataclasses import dataclass, replace
from typing import Any, Self

import htpy as h

from gaolkit.core import Game, Side
from gaolkit.core.checks import one_of, whole
from gaolkit.core.sides import BLACK, WHITE, side_named
from gaolkit.gaol72 import RIPPERS, SEEKERS, Mini, Options, State, Warband, new_game
from gaolkit.gaol72.engine.options import PRINTED
from gaolkit.gaol72.engine.tables import ATTACKS, SPEEDS
from gaolkit.gaol72.engine.warband import PRESETS
from gaolkit.gaol72.panels.battlefield import rolled, terrain_in_words, terrain_map
from gaolkit.gaol72.panels.board import Board
from gaolkit.gaol72.panels.figures import figure, key
from gaolkit.panels.controls.inputs import button, buttons, choice, controls, labelled, text_field
from gaolkit.panels.fields import LARGEST
from gaolkit.panels.play.lobby import Lobby

ATTACK_CHOICES = {attack: str(attack) for attack in ATTACKS}
SPEED_CHOICES = {speed: str(speed) for speed in SPEEDS}
_PARTS = {part: part for part in ("attack", "speed", "name")}


def edited(warband: Warband, edit: str) -> Warband:
    """Apply "preset=rippers", "title=The Lags", "attack 2=4", "speed 2=6" or "name 2=Mags"."""
    target, _, value = edit.partition("=")
    part, _, number = target.partition(" ")
    if part == "preset":
        return one_of(value, "a ready-made warband", PRESETS)
    if part == "title":
        return Warband(value.strip(), warband.minis)
    minis = list(warband.minis)
    index = whole(number, "The mini", 1, len(minis)) - 1
    changes: dict[str, Any] = {one_of(part, "a part of a mini", _PARTS): value.strip()}
    minis[index] = replace(minis[index], **changes)
    return Warband(warband.name, minis)


def _preset_of(warband: Warband, options: Options) -> str:
    return next((name for name, known in PRESETS.items() if known.fitted(options) == warband), "")


def editor(warband: Warband, side: Side, options: Options, event: str) -> h.Element:
    def row(number: int, mini: Mini) -> h.Element:
        who = f"{side} mini {number}"
        return h.div(".g72-row", role="group", aria_label=who)[
            figure(mini, side, number),
            text_field(f"Name of {who}", f"{event}name {number}=", mini.name, "Name"),
            controls(
                choice("Attack", f"{event}attack {number}=", mini.attack, ATTACK_CHOICES),
                choice("Speed", f"{event}speed {number}=", mini.speed, SPEED_CHOICES),
            ),
        ]

    preset = _preset_of(warband, options)
    title = text_field(f"Name of {side}'s warband", f"{event}title=", warband.name, "Name")
    return h.div(".g72-warband")[
        controls(
            labelled(f"{side}'s warband", title),
            choice(
                "Ready-made", f"{event}preset=", preset, {k: w.name for k, w in PRESETS.items()}
            ),
        ),
        (row(number, mini) for number, mini in enumerate(warband.minis, 1)),
    ]


@dataclass(frozen=True, kw_only=True)
class Play(Lobby, kind="gaol72.play"):
    """Two warbands to build, a battlefield to roll, and then a whole game."""

    white: Warband = SEEKERS
    black: Warband = RIPPERS
    options: Options = PRINTED
    battlefield: int = 59
    """The seed that the terrain is rolled from."""

    passing = (*Lobby.passing, "battlefield")

    def __post_init__(self) -> None:
        for side in self.forces:
            if vars(self)[side] in PRESETS.values():
                vars(self)[side] = vars(self)[side].fitted(self.options)

    def with_options(self, options: Options) -> Self:
        white, black = (
            PRESETS.get(_preset_of(band, self.options), band).fitted(options)
            for band in (self.white, self.black)
        )
        return replace(self, options=options, white=white, black=black)

    def on_edit(self, edit: str) -> Self:
        side, _, edit = edit.partition(" ")
        if side_named(side) is WHITE:
            return replace(self, white=edited(self.white, edit).fitted(self.options))
        return replace(self, black=edited(self.black, edit).fitted(self.options))

    def on_battlefield(self, seed: str) -> Self:
        return replace(self, battlefield=whole(seed or 0, "The seed", 0, LARGEST))

    def on_start(self, seed: str) -> Board:
        # The game starts with its terrain down, so that Undo cannot take the battlefield away.
        start = rolled(self._new_game(), self.battlefield).state
        return Board(Game(start), **self.seating(seed)).settled()

    def on_quick_start(self, seed: str) -> Board:
        return self.on_start(seed).on_scatter("")

    def on_real_start(self, seed: str) -> Board:
        return Board(Game(self._new_game()), real_dice=True, **self.seating(seed))

    def _new_game(self) -> State:
        return new_game(self.white, self.black, options=self.options)

    def _terrain(self) -> State:
        return rolled(new_game(options=self.options), self.battlefield).state

    def view(self) -> h.Node:
        return [
            h.div(".g72-lobby")[
                h.div(".aside")[
                    self.seating_controls(),
                    buttons(
                        button("Deploy at random and play", "quick_start:", "primary", random=True),
                        button("Deploy by hand", "start:", random=True),
                        button("Use my own dice", "real_start:", random=True),
                    ),
                    key(),
                    self.option_controls(),
                ],
                h.div(".aside")[
                    terrain_map(self._terrain()),
                    button("Roll another battlefield", "battlefield:", random=True),
                ],
            ],
            self.roster_controls(),
            h.div(".pair")[
                editor(self.white, WHITE, self.options, "edit:White "),
                editor(self.black, BLACK, self.options, "edit:Black "),
            ],
        ]

    def describe(self) -> str:
        lines = [
            f"{side}, {band.name or 'unnamed'}: {', '.join(map(str, band.minis))}"
            for side, band in ((WHITE, self.white), (BLACK, self.black))
        ]
        return "\n".join([*lines, terrain_in_words(self._terrain())])

    def announce(self, before: object) -> str:
        old = before.describe().splitlines() if isinstance(before, Play) else []
        lines = self.describe().splitlines()
        return " ".join([line for line in lines if line not in old] or lines[-1:])
