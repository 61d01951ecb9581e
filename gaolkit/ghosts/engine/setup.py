"""What stays fixed for a whole battle: the two armies, the ground and the options."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from gaolkit.ghosts.engine.army import LEADER, TROOPER, Army, Troop
from gaolkit.ghosts.engine.kit import BOOTS, DUG_IN, FLARES, SPADES, Kit
from gaolkit.ghosts.engine.options import COVERS, Options
from gaolkit.ghosts.engine.stacks import Figure, Stack, plus, rested, used
from gaolkit.kit.checks import MalformedInput, instance, one_of, shown
from gaolkit.kit.rules import BrokenRule, Grid, Side, Square
from gaolkit.kit.text import listed, signed, spelt


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or f"{spelt(count)} times"


def cover_named(name: object) -> str:
    return one_of(name, "a kind of cover", {cover: cover for cover in COVERS})


def ground(cover: Mapping[Square, str] | None, board: Grid) -> tuple[tuple[Square, str], ...]:
    if not isinstance(cover, Mapping | None):
        raise MalformedInput(f"Give cover as {{'d4': 'soft'}}, not {shown(cover)}.")
    checked = {board.square(square): cover_named(kind) for square, kind in (cover or {}).items()}
    return tuple(sorted(checked.items()))


@dataclass(frozen=True)
class Setup:
    white: Army
    black: Army
    options: Options
    cover: tuple[tuple[Square, str], ...] = ()

    # Worked out once, because every step reads them.
    board: Grid = field(init=False, repr=False, compare=False)
    troops: tuple[Mapping[str, Troop], ...] = field(init=False, repr=False, compare=False)
    """Each side's troops by letter, as they fight: with their kit counted in."""
    sizes: tuple[Mapping[str, int], ...] = field(init=False, repr=False, compare=False)
    """What each of them counts for: gh-size."""
    activations: tuple[Mapping[str, int], ...] = field(init=False, repr=False, compare=False)
    """How often each can be activated in a turn."""
    kit: frozenset[Kit] = field(init=False, repr=False, compare=False)
    """All that either army carries."""

    def __post_init__(self) -> None:
        options, armies = instance(self.options, Options), (self.white, self.black)
        for army in armies:
            instance(army, Army).check_kit(options)

        def by_letter(value: Callable[[Troop], object]) -> tuple[dict[str, object], ...]:
            return tuple({n: value(troop) for n, troop in army.letters.items()} for army in armies)

        vars(self).update(
            board=options.board,
            troops=by_letter(lambda troop: troop.equipped() if troop.kit else troop),
            sizes=by_letter(lambda troop: troop.counts(options)),
            activations=by_letter(lambda troop: options.activations + (BOOTS in troop.kit)),
            kit=frozenset(item for army in armies for troop in army.troops for item in troop.kit),
        )

    def __hash__(self) -> int:
        # Cheap, because every position's hash asks for it.
        return hash((self.white.name, self.black.name, len(self.cover), self.options.turns))

    def army(self, side: Side) -> Army:
        return (self.white, self.black)[side]

    def troop(self, side: Side, figure: Figure) -> Troop:
        return self.troops[side][figure[0]]

    def muster(self, side: Side) -> Stack:
        """A whole army as one stack."""
        troops = self.troops[side].items()
        return plus((), [letter for letter, troop in troops for _ in range(troop.count)])

    def cover_at(self, square: Square) -> str | None:
        return dict(self.cover).get(square)

    def cover_for(self, side: Side, stack: Stack, square: Square) -> str | None:
        """The cover that figures have on a square: its own, or what they dig. A crowd has none."""
        if 0 < self.options.room < len(stack):
            return None
        cover = self.cover_at(square)
        return DUG_IN[cover] if self.all_carry(SPADES, side, stack) else cover

    def all_carry(self, item: Kit, side: Side, stack: Stack) -> bool:
        """Whether there are troopers among the figures, and each of them has the item."""
        if item not in self.kit:
            return False
        troops = [self.troop(side, figure) for figure in set(stack)]
        return {item in troop.kit for troop in troops if troop.role is TROOPER} == {True}

    def ready(self, side: Side, stack: Stack) -> Stack:
        """The figures that can still be activated: gh-twice."""
        most = self.activations[side]
        return tuple([figure for figure in stack if used(figure) < most[figure[0]]])

    def check_activations(self, side: Side, stack: Stack) -> None:
        for figure in stack:
            if used(figure) > (most := self.activations[side][figure[0]]):
                name = self.troop(side, figure).name
                raise BrokenRule("gh-twice", f"{name} cannot be activated more than {times(most)}.")

    def command_dice(self, side: Side, stack: Stack) -> int:
        """A die for each leader, and another for its flares."""
        troops = [self.troop(side, figure) for figure in stack] if FLARES in self.kit else ()
        return self.leaders(side, stack) + sum(FLARES in troop.kit for troop in troops)

    def leaders(self, side: Side, stack: Stack) -> int:
        troops = self.troops[side]
        return sum(troops[figure[0]].role is LEADER for figure in stack)

    def size(self, side: Side, stack: Stack) -> int:
        """What living figures count for: gh-size."""
        sizes = self.sizes[side]
        return sum([sizes[figure[0]] for figure in stack])

    def names(self, side: Side, stack: Stack) -> str:
        """Figures in words. A troop's name is the player's, so it is never made plural."""
        have, named = Counter(rested(stack)), Counter[str]()
        for letter in filter(have.get, self.troops[side]):
            named[self.troop_name(side, letter)] += have[letter]
        return listed(f"{n} × {name}" if n > 1 else name for name, n in named.items())

    def troop_name(self, side: Side, figure: Figure) -> str:
        """A troop's name, with whatever tells it from others of that name: "Trooper +1"."""

        def marks(troop: Troop) -> tuple[str, ...]:
            values = f"FP{troop.fire_power}", f"KR{troop.kill_rate}", signed(troop.melee_bonus)
            return f"({troop.role})", *values

        own = self.troop(side, figure)
        alike = [marks(troop) for troop in self.troops[side].values() if troop.name == own.name]
        telling = (x for n, x in enumerate(marks(own)) if any(each[n] != x for each in alike))
        return " ".join([own.name, *telling])
