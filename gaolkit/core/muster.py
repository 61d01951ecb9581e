"""Two warbands, whose figures are counted in one row, and where each of them is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from gaolkit.core.checks import instance
from gaolkit.core.errors import BrokenRule, IllegalStep
from gaolkit.core.grid import Grid
from gaolkit.core.phase import Phased, remade
from gaolkit.core.sides import BLACK, OTHER, WHITE, Side
from gaolkit.core.steps import Deploy
from gaolkit.core.text.showing import as_html

A = TypeVar("A")

RESERVE = "reserve"
"""Where a figure waits to be deployed."""


class Force:
    """The base of a warband or an army. A notebook shows one as its cards."""

    _repr_html_ = as_html


class Band(Force):
    """A warband whose size is the option `warband_size`."""

    _noun: ClassVar[str]
    """What the game calls a figure."""
    _rule: ClassVar[str]
    """The id of the rule on its size."""
    _printed: ClassVar[Any]

    if TYPE_CHECKING:

        @property
        def _figures(self) -> Sequence[object]: ...
        def fitted(self, options: Any) -> Self: ...

    def check_fits(self, options: Any) -> None:
        """Refuse a warband that is too large even for a set position."""
        if len(self._figures) > options.warband_size:
            raise self._wrong_size(options)

    def check_full(self, options: Any = None) -> None:
        """Refuse a warband that could not start a game, by default under the printed rules."""
        if len(self._figures) != (options or self._printed).warband_size:
            raise self._wrong_size(options or self._printed)

    def _wrong_size(self, options: Any) -> BrokenRule:
        reason = f"A warband has {options.warband_size} {self._noun}s, not {len(self._figures)}."
        return BrokenRule(self._rule, reason)

    def _check_at_most(self, most: int) -> None:
        if (size := len(self._figures)) > most:
            reason = f"No warband has more than {most} {self._noun}s, and this has {size}."
            raise BrokenRule(self._rule, reason)


@dataclass(frozen=True)
class Muster:
    """The base of a game's `Setup`. An engine knows a figure by its index: White's come first.

    A subclass is no dataclass. It extends `__post_init__` to work out what every step reads.
    """

    white: Band
    black: Band
    options: Any

    band: ClassVar[type[Band]]
    """The class of its warbands."""

    def __post_init__(self) -> None:
        bands = instance(self.white, self.band), instance(self.black, self.band)
        instance(self.options, type(self.band._printed))
        for band in bands:
            band.check_fits(self.options)
        whites, blacks = (len(band._figures) for band in bands)
        self.members = range(whites), range(whites, whites + blacks)
        self.side_of = (WHITE,) * whites + (BLACK,) * blacks
        self.board: Grid = self.options.board
        self._hash = hash((*bands, self.options))

    @classmethod
    def full(cls, bands: Sequence[Band | None], samples: Sequence[Band], options: Any) -> Self:
        """The set-up of a new game. A side with no warband gets its sample, at the right size."""
        instance(options, type(cls.band._printed))
        white, black = (
            sample.fitted(options) if given is None else instance(given, cls.band)
            for given, sample in zip(bands, samples, strict=True)
        )
        white.check_full(options)
        black.check_full(options)
        return cls(white, black, options)

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        # The stored hash would be wrong in another process.
        return type(self), (self.white, self.black, self.options)

    def number(self, figure: int) -> int:
        """A figure's place in its own warband, from 1."""
        return figure - self.members[self.side_of[figure]].start + 1

    def numbered(self, side: Side, number: int) -> int:
        """The figure that a step names by its number."""
        members = self.members[side]
        if not 1 <= number <= len(members):
            raise IllegalStep(self.band._rule, f"{side} has no {self.band._noun} number {number}.")
        return members[number - 1]

    def tag(self, figure: int) -> str:
        """A figure's mark in a diagram, such as "W3"."""
        return f"{str(self.side_of[figure])[0]}{self.number(figure)}"

    def name(self, figure: int) -> str:
        """What the log calls a figure."""
        return f"{self.side_of[figure]}'s {self.band._noun} {self.number(figure)}"


class Mustered(Phased[A]):
    """A position whose first two fields are its `setup` and each figure's place, `places`."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def setup(self) -> Muster: ...
        @property
        def places(self) -> tuple[str, ...]: ...

    def on_board(self, side: Side) -> list[int]:
        """The indexes in `places` of a side's figures on the board."""
        places, squares = self.places, self.setup.board.xy
        return [figure for figure in self.setup.members[side] if places[figure] in squares]

    def _placing(self, figure: int, place: str) -> Self:
        fields, places = list(self), list(self.places)
        places[figure] = place
        fields[1] = tuple(places)
        return remade(type(self), fields)

    def _next_to_deploy(self, side: Side) -> Side | None:
        """That side, or the other if it has nobody in reserve. None once all are placed."""
        for placer in (side, OTHER[side]):
            members = self.setup.members[placer]
            if RESERVE in self.places[members.start : members.stop]:
                return placer
        return None

    def _deployed_by(self, step: object, side: Side, rule: str) -> tuple[int, str]:
        """The figure and the square of a step that has to place one of a side's reserve."""
        if not isinstance(step, Deploy):
            raise IllegalStep(rule, f"{side} must place a {self.setup.band._noun} first.")
        figure = self.setup.numbered(side, step.number)
        if self.places[figure] != RESERVE:
            raise IllegalStep(rule, f"{self.setup.name(figure)} is already placed.")
        return figure, step.square
