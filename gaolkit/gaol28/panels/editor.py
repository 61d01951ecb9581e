"""The position editor for Gaol28."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, ClassVar, Self

import htpy as h

from gaolkit.gaol28 import FACTIONS, Faction, Fighter, Options, State, Warband, odds
from gaolkit.gaol28.engine.attack import Attacking
from gaolkit.gaol28.engine.factions import NO_FACTION, faction_named, factions_under
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.gaol28.engine.steps import Activate
from gaolkit.gaol28.engine.tables import MOST_DEBTS
from gaolkit.gaol28.engine.turns import turn_number
from gaolkit.gaol28.panels import marks, working
from gaolkit.gaol28.panels.figures import faction_choices, pieces, tray, type_choices, wander_key
from gaolkit.gaol28.panels.puzzles import LAST_TURN
from gaolkit.gaol28.starts import set_position
from gaolkit.kit.boards import Cell, squares
from gaolkit.kit.checks import MalformedInput
from gaolkit.kit.controls import Between, button, choice, controls, edited, field_controls, stepper
from gaolkit.kit.play import Placed, Shot, WarbandEditor
from gaolkit.kit.puzzles import BestAttack, best_plan
from gaolkit.kit.rules import BLACK, SIDES, WHITE, Side, side_named
from gaolkit.kit.teaching import Aim
from gaolkit.kit.warbands import Threat

_SIDES = {side: str(side) for side in SIDES}


@dataclass(frozen=True)
class PlacedFighter(Placed):
    fighter: Fighter


_OPENING = (
    PlacedFighter(WHITE, "d3", Fighter("brawler", hero=True)),
    PlacedFighter(WHITE, "f4", Fighter("skirmisher")),
    PlacedFighter(WHITE, "b3", Fighter("hunter")),
    PlacedFighter(BLACK, "e6", Fighter("skirmisher", hero=True)),
    PlacedFighter(BLACK, "d4", Fighter("brawler")),
    PlacedFighter(BLACK, "g6", Fighter("hunter")),
)


class _Attack(BestAttack):
    def worth(self, start: State, state: State) -> Fraction:
        attack = state.phase
        if isinstance(attack, Attacking) and state.places[attack.target] == self.square:
            return odds.chance(attack.matchup(state))
        return Fraction(0)


@dataclass(frozen=True, kw_only=True)
class Gaol28Editor(WarbandEditor, kind="keeping.gaol28"):
    options: Options = PRINTED
    placed: tuple[PlacedFighter, ...] = _OPENING
    factions: tuple[Faction, Faction] = (FACTIONS["watch"], FACTIONS["chapel"])
    white_debts: Annotated[int, Between(0, MOST_DEBTS)] = 0
    black_debts: Annotated[int, Between(0, MOST_DEBTS)] = 0
    turn: int = 1
    to_play: Side = WHITE
    first: Side = WHITE

    peril, best_attack = marks.PERIL, _Attack
    aim_of_attacks, shots_are = "to banish", "The best chance to banish:"
    goal_names: ClassVar[dict[str, str]] = {**WarbandEditor.goal_names, "best": "Best last turn"}

    @property
    def state(self) -> State:
        white, black = (
            Warband(self.factions[side], [p.fighter for p in self.placed if p.side is side])
            for side in SIDES
        )
        places, debts = [p.place for p in self.placed], (self.white_debts, self.black_debts)
        setup = Setup(white, black, self.options)
        return set_position(setup, places, debts, self.turn, self.to_play, self.first)

    def set_out(self, state: State) -> Self:
        setup = state.setup
        return replace(
            self,
            options=state.options,
            placed=tuple(map(PlacedFighter, setup.side_of, state.places, setup.fighters)),
            factions=setup.factions,
            white_debts=min(state.debts[WHITE], MOST_DEBTS),
            black_debts=min(state.debts[BLACK], MOST_DEBTS),
            turn=min(turn_number(state), state.options.turns),
            to_play=state.active,
            first=state.first,
        )

    def with_options(self, options: Options) -> Self:
        placed = self.placed_on(options.board)
        placed = tuple(replace(each, fighter=each.fighter.fitted(options)) for each in placed)
        white, black = (faction.fitted(options) for faction in self.factions)
        turn = min(self.turn, options.turns)
        return replace(self, options=options, placed=placed, factions=(white, black), turn=turn)

    def recruit(self, side: Side, square: str) -> PlacedFighter:
        return PlacedFighter(side, square, Fighter("brawler"))

    def on_change(self, setting: str) -> Self:
        side = self.placed[self.chosen()].side
        uncrowned = (edited(p, "fighter.hero=no") if p.side is side else p for p in self.placed)
        is_crowning = setting == "fighter.hero=yes"  # a warband has one hero
        editor = replace(self, placed=tuple(uncrowned)) if is_crowning else self
        return WarbandEditor.on_change(editor, setting)

    def on_banish(self, _: str) -> Self:
        return self.changing(place=ETHER)

    def on_faction(self, setting: str) -> Self:
        side, _, name = setting.partition("=")
        (white, black), faction = self.factions, faction_named(name, self.options)
        return replace(
            self, factions=(white, faction) if side_named(side) is BLACK else (faction, black)
        )

    def aim(self) -> Aim:
        if self.goal != "best":
            return super().aim()
        if not LAST_TURN.fits(self.state):
            raise MalformedInput(
                "Only the game's very last turn is solved exactly. Set “Turn” to "
                f"{self.options.turns}, with the side that went second to play."
            )
        return best_plan(LAST_TURN, self.state)

    def activating(self, figure: int) -> State:
        state = replace(self, to_play=self.placed[figure].side).state
        return state.apply(Activate(state.setup.number(figure)))

    def _attacks(self) -> dict[int, Threat]:
        """The best line against each target: the chosen fighter's, or else the side's."""
        side = self.to_play if self.held is None else self.placed[self.held].side
        state = replace(self, to_play=side).state
        found: dict[int, Threat] = {}
        for target in state.on_board(side.other):
            for threat in odds.danger(state, state.places[target]).threats:
                if self.held in (None, threat.enemy):
                    found.setdefault(target, threat)
        return found

    def shots(self) -> list[Shot]:
        best = self._attacks().items()
        return [Shot(on, t.chance, f"{self.name_of(on)}, if {t.words}") for on, t in best]

    def picture(self, cells: dict[str, Cell]) -> h.Node:
        state = self.state
        figures = pieces(state, range(len(state.places)), marks.will_wander(state))
        return [
            tray(state, BLACK, self.held, True),
            squares(self.grid, cells, figures),
            tray(state, WHITE, self.held, True),
        ]

    def figure_controls(self, figure: PlacedFighter) -> h.Node:
        banish = figure.place != ETHER and button("To the Ether", "banish")
        fighter, event = figure.fighter, "change:fighter."
        kind = choice("Type", f"{event}type=", fighter.type, type_choices(self.options))
        return controls(kind, field_controls(fighter, event, ["hero", "name"]), banish)

    def position_controls(self) -> h.Node:
        keys = {each: key for key, each in factions_under(self.options).items()} | {
            NO_FACTION: None
        }
        names = faction_choices(self.options)
        return controls(
            stepper("White's Debts", "set:white_debts=", self.white_debts, 0, MOST_DEBTS),
            stepper("Black's Debts", "set:black_debts=", self.black_debts, 0, MOST_DEBTS),
            stepper("Turn", "set:turn=", self.turn, 1, self.options.turns),
            choice("To play", "set:to_play=", self.to_play, _SIDES),
            choice("Went first", "set:first=", self.first, _SIDES),
            (
                choice(f"{side}'s faction", f"faction:{side}=", keys.get(own, ""), names)
                for side, own in zip(SIDES, self.factions, strict=True)
            ),
        )

    def notes(self) -> h.Node:
        state = self.state
        standings = (odds.standing(state, side) for side in SIDES)
        return [
            super().notes(),
            working.result_bars("If the game ended now", *standings),
            bool(marks.will_wander(state)) and wander_key(),
        ]

    def shots_in_words(self) -> list[str]:
        """The attacks that need no move, and then the best line against each target."""
        state, lines = self.state, []
        name = state.setup.name
        for fighter in state.on_board(self.to_play) if self.held is None else [self.held]:
            acting = self.activating(fighter)
            for square, ways in marks.attacks(acting).items():
                chance = odds.chance(odds.attack(acting, ways[-1]))
                lines.append(f"{name(fighter)} on {name(state.places.index(square))}: {chance}.")
        best = self._attacks().items()
        return lines + [f"Best on {name(on)}, if {t.words}: {t.chance}." for on, t in best]
