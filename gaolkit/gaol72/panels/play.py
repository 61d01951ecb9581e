"""Building warbands, rolling a battlefield and starting a game."""

from dataclasses import dataclass, replace
from typing import Any, Self

import htpy as h

from gaolkit.gaol72 import RIPPERS, SEEKERS, Mini, Options, State, Warband, new_game
from gaolkit.gaol72.engine.options import PRINTED
from gaolkit.gaol72.engine.tables import ATTACKS, SPEEDS
from gaolkit.gaol72.engine.terrain import Terrain, next_piece
from gaolkit.gaol72.engine.warband import PRESETS
from gaolkit.gaol72.panels.battlefield import FLIPS, rolled, terrain_in_words, terrain_map
from gaolkit.gaol72.panels.figures import figure, key
from gaolkit.gaol72.starts import terrain_of
from gaolkit.kit.checks import one_of, whole
from gaolkit.kit.controls import Panel, button, choice, controls, labelled, seed_in, text_field
from gaolkit.kit.play import NewGame
from gaolkit.kit.rules import Game, Side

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
class Play(NewGame, kind="gaol72.play"):
    """Two warbands to build, a battlefield to roll, and then a whole game."""

    white: Warband = SEEKERS
    black: Warband = RIPPERS
    options: Options = PRINTED
    battlefield: int = 59
    """The seed that the terrain is rolled from."""
    terrain: Terrain | None = None
    """That of the last game, which stands until another battlefield is rolled."""

    passing = (*NewGame.passing, "battlefield", "terrain")
    samples = tuple(PRESETS.values())
    quick_start = "Deploy at random and play"

    def fitted(self, force: Warband, options: Options) -> Warband:
        return force.fitted(options)

    def with_options(self, options: Options) -> Self:
        names = "board_size", *FLIPS
        fits = all(getattr(options, name) == getattr(self.options, name) for name in names)
        return replace(super().with_options(options), terrain=self.terrain if fits else None)

    def after(self, game: Game[Any]) -> Self:
        lobby = super().after(game)
        if lobby is self or next_piece(game.state):
            return lobby
        lobby = replace(lobby, terrain=None)
        is_same = lobby.first_position().terrain == game.state.terrain
        return lobby if is_same else replace(lobby, terrain=game.state.terrain)

    def reset_to(self, start: Panel) -> Panel:
        if not isinstance(start, Play):
            return start
        terrain = self.with_options(start.options).terrain
        return replace(start, battlefield=self.battlefield, terrain=terrain)

    def on_battlefield(self, seed: str) -> Self:
        return replace(self, battlefield=seed_in(seed), terrain=None)

    def first_position(self, real_dice: bool = False) -> State:
        bare = new_game(self.white, self.black, options=self.options)
        # A game starts with its terrain down, so that Undo cannot take the battlefield away.
        return bare if real_dice else self._laid(bare)

    def _laid(self, bare: State) -> State:
        state = rolled(bare, self.battlefield).state
        if self.terrain is None:
            return state
        return state._replace(terrain=terrain_of(*self.terrain, self.options.board))

    def _battlefield(self) -> State:
        return self._laid(new_game(options=self.options))

    def edited_force(self, force: Warband, edit: str) -> Warband:
        return edited(force, edit).fitted(self.options)

    def force_controls(self, force: Warband, side: Side, event: str) -> h.Node:
        return editor(force, side, self.options, event)

    def force_in_words(self, force: Warband, side: Side) -> str:
        return f"{side}, {force.name or 'unnamed'}: {', '.join(map(str, force.minis))}"

    def preview(self) -> h.Node:
        another = button("Roll another battlefield", "battlefield:", random=True)
        return [terrain_map(self._battlefield()), another, key()]

    def describe(self) -> str:
        return f"{super().describe()}\n{terrain_in_words(self._battlefield())}"
