"""The position editor for Gaol72."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, ClassVar, Self

import htpy as h

from gaolkit.gaol72 import RIPPERS, SEEKERS, Mini, Options, State, Warband, odds
from gaolkit.gaol72.engine import speed_steps
from gaolkit.gaol72.engine.attack import Attacking
from gaolkit.gaol72.engine.deployment import resumed
from gaolkit.gaol72.engine.options import PRINTED
from gaolkit.gaol72.engine.setup import Setup
from gaolkit.gaol72.engine.terrain import Terrain
from gaolkit.gaol72.panels import marks, track
from gaolkit.gaol72.panels.figures import key, pieces
from gaolkit.gaol72.panels.play import ATTACK_CHOICES, SPEED_CHOICES
from gaolkit.gaol72.starts import set_out, terrain_of
from gaolkit.kit.boards import Cell, squares
from gaolkit.kit.controls import choice, controls, stepper, text_field, toggle
from gaolkit.kit.play import Placed, Shot, WarbandEditor
from gaolkit.kit.puzzles import BestAttack
from gaolkit.kit.rules import BLACK, SIDES, WHITE, Distribution, Side, moved_onto
from gaolkit.kit.text import percent
from gaolkit.kit.warbands import Activate


@dataclass(frozen=True)
class PlacedMini(Placed):
    mini: Mini
    acted: bool = False


_OPENING = (
    *map(PlacedMini, [WHITE] * 3, ("b2", "e1", "d3"), SEEKERS.minis),
    *map(PlacedMini, [BLACK] * 3, ("e5", "d4", "b5"), RIPPERS.minis),
)


class _Attack(BestAttack):
    def worth(self, start: State, state: State) -> Fraction:
        attack = state.phase
        if isinstance(attack, Attacking) and state.places[attack.target] == self.square:
            endings = odds.outcomes_in(state, attack.attacker, attack.target)
            return endings.chance(lambda end: end.victim == "defender")
        return Fraction(0)


@dataclass(frozen=True, kw_only=True)
class Gaol72Editor(WarbandEditor, kind="keeping.gaol72"):
    options: Options = PRINTED
    placed: tuple[PlacedMini, ...] = _OPENING
    terrain: Terrain = terrain_of("a4 c3 f3", "c5 e3", PRINTED.board)  # noqa: RUF009
    round: int = 1
    to_play: Side | None = None
    """Who goes next when both sides have a mini at the Speed that is due. None is a roll-off."""

    peril, best_attack = marks.PERIL, _Attack
    aim_of_attacks, shots_are = "to slay", "To slay without moving:"
    tools: ClassVar[dict[str, str]] = {
        **WarbandEditor.tools,
        "objective": "Objective",
        "obstruction": "Obstruction",
    }

    def _arranged(self) -> State:
        white, black = (Warband("", [p.mini for p in self.placed if p.side is s]) for s in SIDES)
        acted = [number for number, p in enumerate(self.placed) if p.acted]
        setup, places = Setup(white, black, self.options), [p.place for p in self.placed]
        return set_out(setup, terrain_of(*self.terrain, self.grid), places, self.round, acted)

    def _is_tied(self) -> bool:
        return isinstance(resumed(self._arranged()).phase, speed_steps.RollingForStep)

    @property
    def state(self) -> State:
        return resumed(self._arranged(), self.to_play if self._is_tied() else None)

    def set_out(self, state: State) -> Self:
        setup = state.setup
        placed = tuple(
            PlacedMini(setup.side_of[n], place, setup.minis[n], n in state.acted)
            for n, place in enumerate(state.places)
            if place in setup.board.xy
        )
        changes: dict[str, Any] = {"round": state.round, "to_play": state.to_act}
        return replace(self, options=state.options, placed=placed, terrain=state.terrain, **changes)

    def with_options(self, options: Options) -> Self:
        goals, blocks = map(sorted, self.terrain)
        moved = moved_onto(goals + blocks, self.grid, options.board)
        return replace(
            self,
            options=options,
            placed=self.placed_on(options.board),
            terrain=terrain_of(moved[: len(goals)], moved[len(goals) :], options.board),
            round=min(self.round, options.rounds),
        )

    def recruit(self, side: Side, square: str) -> PlacedMini:
        return PlacedMini(side, square, Mini(1, 3))

    def on_square(self, name: str) -> Self:
        square, (goals, blocks) = self.grid.square(name), self.terrain
        there, one = self.terrain.on(square), frozenset([square])
        if self.tool == "objective":
            return replace(self, terrain=Terrain(goals ^ one, blocks - one))
        if self.tool == "obstruction":
            return replace(self, terrain=Terrain(goals - one, blocks ^ one))
        if self.tool == "remove" and there and self.standing_on(square) is None:
            return replace(self, terrain=Terrain(goals - one, blocks - one))
        return super().on_square(name)

    def on_clear(self, _: str) -> Self:
        return replace(super().on_clear(""), terrain=Terrain())

    def activating(self, figure: int) -> State:
        # With everybody else done, the rules give this mini the turn.
        placed = tuple(replace(p, acted=n != figure) for n, p in enumerate(self.placed))
        state = replace(self, placed=placed).state
        return state.apply(Activate(state.setup.number(figure)))

    def _attacks(self) -> dict[tuple[int, int], Distribution[str]]:
        """Who is slain in each attack without moving: the chosen mini's, or those of the next."""
        state = self.state
        found: dict[tuple[int, int], Distribution[str]] = {}
        due = () if state.is_over else speed_steps.ready(state)
        for mini in due if self.held is None else [self.held]:
            acting = self.activating(mini)
            found |= {(mini, enemy): slain for enemy, slain in marks.attacks(acting).items()}
        return found

    def shots(self) -> list[Shot]:
        def shot(pair: tuple[int, int], slain: Distribution[str]) -> Shot:
            risk = slain.get("attacker")
            parry = f", {percent(risk)} to die of a parry" if risk else ""
            return Shot(pair[1], slain["defender"], " on ".join(map(self.name_of, pair)) + parry)

        return [shot(*attack) for attack in self._attacks().items()]

    def picture(self, cells: dict[str, Cell]) -> h.Node:
        state = self.state
        figures = pieces(state, range(len(state.places)))
        return h.div(".g72")[
            squares(self.grid, marks.with_terrain(state, cells), figures),
            track.scores(state),
        ]

    def figure_controls(self, figure: PlacedMini) -> h.Node:
        return controls(
            choice("Attack", "change:mini.attack=", figure.mini.attack, ATTACK_CHOICES),
            choice("Speed", "change:mini.speed=", figure.mini.speed, SPEED_CHOICES),
            text_field("Name", "change:mini.name=", figure.mini.name),
            toggle("Has acted this round", "change:acted=", figure.acted),
        )

    def position_controls(self) -> h.Node:
        sides = {None: "Roll off"} | {side: str(side) for side in SIDES}
        return controls(
            stepper("Round", "set:round=", self.round, 1, self.options.rounds),
            self._is_tied() and choice("Next to act", "set:to_play=", self.to_play, sides),
        )

    def notes(self) -> h.Node:
        return [h.p(".prompt")[self.state.prompt().text], super().notes(), key()]

    def shots_in_words(self) -> list[str]:
        name = self.state.setup.name
        attacks = self._attacks().items()
        return [f"{name(a)} on {name(b)}: {slain['defender']}." for (a, b), slain in attacks]
