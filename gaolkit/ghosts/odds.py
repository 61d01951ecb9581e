"""Exact odds: command, a volley, one pair, and a whole melee."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache

from gaolkit.ghosts import starts
from gaolkit.ghosts.engine import melee_odds
from gaolkit.ghosts.engine.army import TROOPER, Army
from gaolkit.ghosts.engine.dice_pools import best_of, passes
from gaolkit.ghosts.engine.fights import ways
from gaolkit.ghosts.engine.melee_odds import Ending
from gaolkit.ghosts.engine.melees import Fighting, Pairing, lineup_at, retreats
from gaolkit.ghosts.engine.options import PRINTED, Options
from gaolkit.ghosts.engine.orders import Ordering
from gaolkit.ghosts.engine.pairing import Lineup
from gaolkit.ghosts.engine.setup import Setup, cover_named
from gaolkit.ghosts.engine.shooting import Volley, volley_from
from gaolkit.ghosts.engine.steps import Fire
from gaolkit.ghosts.engine.tables import MOST_FIGURES
from gaolkit.ghosts.state import State
from gaolkit.kit.checks import TooLarge, instance, whole
from gaolkit.kit.rules import Distribution, IllegalStep, Side, Square
from gaolkit.kit.text import only

__all__ = [
    "Ending",
    "actions",
    "fates",
    "fire",
    "melee",
    "melee_at",
    "pairing",
    "survivors",
    "volley",
]
__dir__ = only(__all__)

MOST_TROOPERS = 1000
MOST_MIXED = 100
MOST_REFOUGHT_TROOPERS = 200
MOST_REFOUGHT_MIXED = 10
MOST_DICE = 500
HIGHEST_BONUS = 1000


def actions(leaders: int) -> Distribution[int]:
    """The number of actions in a turn."""
    return best_of(whole(leaders, "Leaders", 0, MOST_FIGURES))


def pairing(bonus: int, other_bonus: int) -> Fraction:
    """The chance that `bonus` beats `other_bonus`, with ties rolled again."""
    wins, losses = ways(_bonus(bonus) - _bonus(other_bonus))
    return Fraction(wins, wins + losses)


def volley(
    fire_power: int,
    kill_rate: int,
    distance: int = 1,
    cover: str | None = None,
    *,
    options: Options = PRINTED,
) -> Distribution[int]:
    """The number killed by these totals, if the target has figures enough."""
    instance(options, Options)
    return _volley(
        options.dice_for(_at_most(fire_power, "Fire Power", 0, MOST_DICE)),
        _at_most(kill_rate, "Kill Rate", 0, MOST_DICE),
        whole(distance, "The distance", 1, options.board_size - 1),
        options.success,
        None if cover is None else options.saves[cover_named(cover)],
    )


def fire(state: State, source: Square, target: Square) -> Distribution[int]:
    """The number killed if the side on turn fires from one square at another."""
    source, target = state.setup.board.square(source), state.setup.board.square(target)
    Ordering(source).apply(state, Fire(target))  # refuses a shot that the rules forbid
    there = len(state.stack(state.active.other, target))
    killed = volley(*volley_from(state, source, target), options=state.options)
    return killed.map(lambda kills: min(kills, there))


def survivors(
    a: int, b: int, bonus_a: int = 0, bonus_b: int = 0, *, options: Options = PRINTED
) -> Distribution[tuple[int, int]]:
    """What is left of two groups of plain troopers, after any wipe-out."""
    return troopers(a, b, bonus_a, bonus_b, options=options).map(lambda end: (end.white, end.black))


def troopers(
    a: int, b: int, bonus_a: int = 0, bonus_b: int = 0, *, options: Options = PRINTED
) -> Distribution[Ending]:
    """As `survivors`, but also saying who lost."""
    again = instance(options, Options).equal_losses == "again"
    most = MOST_REFOUGHT_TROOPERS if again else MOST_TROOPERS
    a, b = (_at_most(number, "The number of troopers a side", 1, most) for number in (a, b))
    return melee_odds.plain(a, b, _bonus(bonus_a) - _bonus(bonus_b), options)


def melee(
    white: Army | str,
    black: Army | str,
    *,
    mover: Side | str = Side.WHITE,
    options: Options = PRINTED,
) -> Distribution[Ending]:
    """With the suggested pairing: `melee("leader, 4 troopers", "6 troopers")`."""
    return melee_at(starts.melee(white, black, mover=mover, options=options), starts.MELEE_SQUARE)


def melee_at(state: State, square: Square) -> Distribution[Ending]:
    """How the melee in a contested square ends, from the pairs and the rolls made so far.

    Any further pairs are made as suggested. A loser with nowhere to fall back is wiped out.
    """
    square, phase = state.setup.board.square(square), state.phase
    if square not in state.contested():
        raise IllegalStep("gh-pairing", f"{square} does not hold figures of both sides.")
    lineup, winners = lineup_at(state, square), tuple[Side, ...]()
    if isinstance(phase, Pairing | Fighting) and phase.square == square:
        lineup, winners = phase.lineup, phase.winners if isinstance(phase, Fighting) else ()
    endings = _endings(state.setup, lineup, state.active, winners)
    trapped = [side for side in Side if not retreats(state, side, square)]

    def cornered(end: Ending) -> Ending:
        if end.loser not in trapped:
            return end
        return end._replace(black=0) if end.loser is Side.BLACK else end._replace(white=0)

    return endings.map(cornered) if trapped else endings


def fates(endings: Distribution[Ending]) -> dict[str, Fraction]:
    """The five ways in which a melee can end, from White's best to White's worst."""
    chances = instance(endings, Distribution).map(lambda end: (end.loser, end.wiped_out))
    named = {
        "Black is wiped out": (Side.BLACK, True),
        "Black falls back": (Side.BLACK, False),
        "Equal losses": (None, False),
        "White falls back": (Side.WHITE, False),
        "White is wiped out": (Side.WHITE, True),
    }
    return {name: chances.get(fate, Fraction()) for name, fate in named.items()}


def mean_survivors(endings: Distribution[Ending], side: Side) -> Fraction:
    return endings.mean(lambda end: end.black if side is Side.BLACK else end.white)


def _endings(
    setup: Setup, lineup: Lineup, mover: Side, winners: tuple[Side, ...]
) -> Distribution[Ending]:
    ours = [*lineup.spare, *(figure for fight in lineup.fights for figure in fight.group)]
    stacks = {lineup.side: ours, lineup.side.other: [fight.lone for fight in lineup.fights]}
    white, black = ([setup.troop(side, f) for f in set(stacks[side])] for side in Side)
    if not winners and all(
        (troop.role, troop.melee_bonus) == (TROOPER, troops[0].melee_bonus)
        for troops in (white, black)
        for troop in troops
    ):
        a, b = (len(stacks[side]) for side in Side)
        return troopers(a, b, white[0].melee_bonus, black[0].melee_bonus, options=setup.options)
    if setup.options.equal_losses == "again":
        _at_most(len(ours), "When equal losses fight again, a mixed side", 1, MOST_REFOUGHT_MIXED)
        return melee_odds.to_a_finish(setup, lineup.completed(setup), mover, winners)
    _at_most(len(ours), "The number of figures in a mixed side", 1, MOST_MIXED)
    return melee_odds.one_round(setup, lineup.completed(setup), winners)


@lru_cache(maxsize=512)
def _volley(
    fire_power: int, kill_rate: int, distance: int, success: int, save: int | None
) -> Distribution[int]:
    hits = passes(fire_power, success).map(Volley(fire_power, kill_rate, distance).hits)
    if save is None:
        return hits
    kills = hits.then(lambda n: passes(n, save).map(lambda saved: n - saved))
    return Distribution(sorted(kills.weights.items()))


def _bonus(value: object) -> int:
    return whole(value, "A Melee Bonus", -HIGHEST_BONUS, HIGHEST_BONUS)


def _at_most(value: object, what: str, low: int, high: int) -> int:
    if type(value) is int and value > high:
        raise TooLarge(f"{what} can be at most {high:,} for exact odds.")
    return whole(value, what, low, high)
