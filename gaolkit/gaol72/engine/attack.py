"""An attack, roll by roll: g72-hit, g72-critical, g72-save, g72-parry, g72-brutal."""

from abc import abstractmethod
from dataclasses import dataclass

from gaolkit.gaol72.engine import blows
from gaolkit.gaol72.engine.blows import Blow, Save
from gaolkit.gaol72.engine.phase import FLED, SLAIN, DicePhase, Phase
from gaolkit.gaol72.engine.position import P, Position
from gaolkit.gaol72.engine.steps import Step
from gaolkit.gaol72.engine.tables import DIE
from gaolkit.kit.rules import Die, Distribution, Roll, faces_of, rolls

_ONE_DIE = rolls(DIE)


class OneDie(DicePhase):
    """A phase in which one mini rolls the D6."""

    __slots__ = ()

    @property
    @abstractmethod
    def roller(self) -> int:
        """The mini that rolls."""

    def dice(self, state: Position) -> tuple[Die, ...]:
        return (Die(DIE, state.setup.side_of[self.roller], state.setup.name(self.roller)),)

    def chances(self, state: Position) -> Distribution[Roll]:
        return _ONE_DIE

    def face(self, step: Step) -> int:
        return faces_of(step, (DIE,), self.rule)[0]


@dataclass(frozen=True, slots=True)
class Attacking(OneDie):
    attacker: int
    target: int
    then: Phase | None
    """The move that is left, if the attack does not end the activation."""
    rule = "g72-hit"

    @property
    def roller(self) -> int:
        return self.attacker

    def result(self, state: Position, face: int) -> Blow:
        return blows.blow(face, state.setup.minis[self.attacker].attack, state.setup.options)

    def apply(self, state: P, step: Step) -> P:
        result = self.result(state, self.face(step))
        if result is Blow.HIT:
            return state._entering(Saving(self, self.target))
        return self.finish(state._placing(self.target, SLAIN) if result is Blow.CRITICAL else state)

    def is_adjacent(self, state: Position) -> bool:
        return state.places[self.target] in state.setup.board.around[state.places[self.attacker]]

    def finish(self, state: P) -> P:
        if self.then and state.places[self.attacker] != SLAIN:
            return state._entering(self.then)
        return state._end_activation(self.attacker)


@dataclass(frozen=True, slots=True)
class Saving(OneDie):
    attack: Attacking
    mini: int
    """Who is hit: the target, or after a parry the attacker."""
    rule = "g72-save"

    @property
    def roller(self) -> int:
        return self.mini

    @property
    def foe(self) -> int:
        return self.attack.attacker if self.mini == self.attack.target else self.attack.target

    def may_parry(self, state: Position) -> bool:
        allowed = self.mini == self.attack.target or state.setup.options.counter_parry
        return allowed and self.attack.is_adjacent(state)

    def result(self, state: Position, face: int) -> Save:
        return blows.save(
            face, state.setup.minis[self.mini].speed, self.may_parry(state), state.setup.options
        )

    def apply(self, state: P, step: Step) -> P:
        result = self.result(state, self.face(step))
        if result is Save.PARRY:
            return state._entering(Saving(self.attack, self.foe))
        if result is not Save.SAVED:
            state = state._placing(self.mini, SLAIN)
        if result is Save.BRUTAL and (allies := state.on_board(state.setup.side_of[self.mini])):
            return state._entering(Fleeing(self.attack, tuple(allies)))
        return self.attack.finish(state)


@dataclass(frozen=True, slots=True)
class Fleeing(OneDie):
    attack: Attacking
    queue: tuple[int, ...]
    """The victim's allies that have still to roll, in warband order."""
    rule = "g72-brutal"

    @property
    def roller(self) -> int:
        return self.queue[0]

    def result(self, state: Position, face: int) -> str:
        return "runs" if blows.runs(face, state.setup.options) else "stays"

    def apply(self, state: P, step: Step) -> P:
        if blows.runs(self.face(step), state.setup.options):
            state = state._placing(self.roller, FLED)
        if rest := self.queue[1:]:
            return state._entering(Fleeing(self.attack, rest))
        return self.attack.finish(state)
