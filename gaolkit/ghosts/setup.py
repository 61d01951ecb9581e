"""What stays fixed for a whole battle: the two armies, the ground and the options."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from gaolkit.core import MalformedInput, Side
from gaolkit.core.checks import instance, one_of, shown
from gaolkit.core.grid import Square
from gaolkit.core.words import listed
from gaolkit.ghosts.army import LEADER, Army, Troop
from gaolkit.ghosts.options import Options
from gaolkit.ghosts.stacks import Figure, Stack, plus, rested
from gaolkit.ghosts.tables import BOARD, SAVES


def cover_named(name: object) -> str:
    return one_of(name, "a kind of cover", {cover: cover for cover in SAVES})


def ground(cover: Mapping[Square, str] | None) -> tuple[tuple[Square, str], ...]:
    if not isinstance(cover, Mapping | None):
        raise MalformedInput(f"Give cover as {{'d4': 'soft'}}, not {shown(cover)}.")
    checked = {BOARD.square(square): cover_named(kind) for square, kind in (cover or {}).items()}
    return tuple(sorted(checked.items()))


@dataclass(frozen=True)
class Setup:
    white: Army
    black: Army
    options: Options
    cover: tuple[tuple[Square, str], ...] = ()

    def __post_init__(self) -> None:
        instance(self.white, Army)
        instance(self.black, Army)
        instance(self.options, Options)

    def __hash__(self) -> int:
        # Cheap, because every position's hash asks for it.
        return hash((self.white.name, self.black.name, len(self.cover), self.options.turns))

    def army(self, side: Side) -> Army:
        return self.black if side else self.white

    def troop(self, side: Side, figure: Figure) -> Troop:
        return self.army(side).letters[figure[0]]

    def muster(self, side: Side) -> Stack:
        """A whole army as one stack."""
        troops = self.army(side).letters.items()
        return plus((), [letter for letter, troop in troops for _ in range(troop.count)])

    def cover_at(self, square: Square) -> str | None:
        return dict(self.cover).get(square)

    def leaders(self, side: Side, stack: Stack) -> int:
        troops = self.army(side).letters
        return sum(troops[figure[0]].role is LEADER for figure in stack)

    def size(self, side: Side, stack: Stack) -> int:
        """What living figures count for: gh-size."""
        troops = self.army(side).letters
        return sum(troops[figure[0]].size for figure in stack)

    def names(self, side: Side, stack: Stack) -> str:
        """Figures in words. A troop's name is the player's, so it is never made plural."""
        have, troops = Counter(rested(stack)), self.army(side).letters
        return listed(
            f"{have[letter]} × {troop.name}" if have[letter] > 1 else troop.name
            for letter, troop in troops.items()
            if have[letter]
        )
