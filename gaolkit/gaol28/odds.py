"""Exact odds for Gaol28. Every chance is a `Fraction`."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from gaolkit.gaol28.engine.attack import Attacking, Bidding
from gaolkit.gaol28.engine.collection import Collecting, number_claimed
from gaolkit.gaol28.engine.factions import Faction, faction_named
from gaolkit.gaol28.engine.matchup import Matchup, after_bid, banishes, most_allies, open_bid
from gaolkit.gaol28.engine.options import PRINTED, Options
from gaolkit.gaol28.engine.profiles import NO_STANCE
from gaolkit.gaol28.engine.steps import BID, DECLINE, Step
from gaolkit.gaol28.engine.tables import MOST_DEBTS, WANDER_DIE
from gaolkit.gaol28.engine.threats import Approach, approaches
from gaolkit.gaol28.engine.warband import Fighter, fighter_named
from gaolkit.gaol28.state import State
from gaolkit.kit.checks import flag, instance, whole
from gaolkit.kit.rules import Distribution, Grid, IllegalStep, Side, Square, side_named, uniform
from gaolkit.kit.text import only
from gaolkit.kit.warbands import Danger, Threat, figure_on, worst_of_each

__all__ = [
    "Standing",
    "attack",
    "banish",
    "bidding",
    "chance",
    "claimed",
    "danger",
    "matchup",
    "next_debt",
    "result",
    "standing",
    "survives",
    "wander_off",
    "wander_risks",
]
__dir__ = only(__all__)

MOST_WANDERS = 50


def matchup(
    attacker: Fighter | str,
    defender: Fighter | str,
    attacker_hero: bool = False,
    defender_hero: bool = False,
    stance: bool = False,
    attacker_allies: int = 0,
    defender_allies: int = 0,
    attacker_faction: Faction | str | None = None,
    defender_faction: Faction | str | None = None,
    *,
    options: Options = PRINTED,
) -> Matchup:
    """An attack's `dice`, `attack_modifiers` and `defence_modifiers`, for `chance` and `bidding`.

    Where the attacker is its own ally, count it among `attacker_allies`.
    """
    most_helpers, most_guards = most_allies(instance(options, Options))
    attacker = fighter_named(attacker, attacker_hero, options)
    return Matchup(
        attacker,
        fighter_named(defender, defender_hero, options),
        flag(stance, "Stance") and options.types[attacker.type].stance is not NO_STANCE,
        whole(attacker_allies, "The attacker's allies", 0, most_helpers),
        whole(defender_allies, "The defender's allies", 0, most_guards),
        faction_named(attacker_faction, options),
        faction_named(defender_faction, options),
        options,
    )


def attack(state: State, step: Step | str) -> Matchup:
    """The match-up of an attack step in a position."""
    declared = state.apply(step)
    if not isinstance(declared.phase, Attacking):
        raise IllegalStep("g28-dice", f"{step} is not an attack.")
    return declared.phase.matchup(declared)


def chance(fight: Matchup) -> Fraction:
    """The chance that the defender is banished, if nobody bids."""
    attack_die, defence_die = instance(fight, Matchup).dice
    # A face banishes against every defence face up to itself plus this.
    reach = fight.lead(0, 0)
    hits = sum([min(max(face + reach, 0), defence_die) for face in range(1, attack_die + 1)])
    return Fraction(hits, attack_die * defence_die)


def banish(
    attacker: Fighter | str,
    defender: Fighter | str,
    attacker_hero: bool = False,
    defender_hero: bool = False,
    stance: bool = False,
    attacker_allies: int = 0,
    defender_allies: int = 0,
    attacker_faction: Faction | str | None = None,
    defender_faction: Faction | str | None = None,
    *,
    options: Options = PRINTED,
) -> Fraction:
    """The chance that one fighter banishes another, if nobody bids.

    Each is a `Fighter`, or is spelt as in `arrange`: "hunter", "hero brawler".
    """
    heroes, allies = (attacker_hero, defender_hero), (attacker_allies, defender_allies)
    factions = attacker_faction, defender_faction
    return chance(matchup(attacker, defender, *heroes, stance, *allies, *factions, options=options))


class Outcome(NamedTuple):
    banished: bool
    attacker_debts: int
    defender_debts: int


def bidding(
    fight: Matchup, *, attacker_bids: bool = True, defender_bids: bool = True
) -> Distribution[Outcome]:
    """How an attack ends when a side that bids does so whenever that turns the result.

    Each outcome has `banished`, `attacker_debts` and `defender_debts`.
    """

    def settled(lead: int) -> Outcome:
        bought = (0, 0)
        while bid := open_bid(lead, bought, fight.options):
            if not (attacker_bids if bid.by_attacker else defender_bids):
                break
            bought = after_bid(bought, bid)
        return Outcome(banishes(lead, bought), *bought)

    (attack_die, defence_die), reach = instance(fight, Matchup).dice, fight.lead(0, 0)
    leads = Counter([a - d + reach for a in range(attack_die) for d in range(defence_die)])
    return Distribution((settled(lead), ways) for lead, ways in leads.items())


@lru_cache(maxsize=256)
def with_bids(fight: Matchup, **bidders: bool) -> Fraction:
    """The chance that the defender is banished, if the sides bid as in `bidding`."""
    return bidding(fight, **bidders).chance(lambda outcome: outcome.banished)


def survives(state: State, square: Square, *, bids: bool = True) -> Fraction:
    """The chance that the fighter on a square is not banished in the enemy's coming activation.

    The enemy does its utmost, with any move, return, stance and bid. The fighter's owner bids
    whenever that would save it, unless `bids` is false. Before the enemy's turn, the board is taken
    as it stands. `danger` names the worst line.
    """
    return 1 - danger(state, square, bids=bids).chance


def danger(state: State, square: Square, *, bids: bool = True, figure: int | None = None) -> Danger:
    """What `survives` leaves, with each enemy's worst line as `steps` and in `words`.

    `figure` is the index in `state.places` of a fighter to imagine on the square.
    """
    fighter = figure_on(square, instance(state, State).setup.board, state.places, figure)
    state = state._placing(fighter, state.setup.board.square(square))
    flag(bids, "Bids")
    threats = worst_of_each(
        Threat(line.attack.attacker, _risk(line, bids), " ".join(map(str, line.steps)), str(line))
        for line in approaches(state, fighter)
    )
    return Danger(threats[0].chance if threats else Fraction(0), threats)


def _risk(line: Approach, bids: bool) -> Fraction:
    state = line.state
    if isinstance(state.phase, Attacking):
        return with_bids(line.attack.matchup(state), defender_bids=bids)
    while isinstance(state.phase, Bidding):
        state = state.apply(BID if bids or state.phase.bid.by_attacker else DECLINE)
    return Fraction(state.places[line.attack.target] not in state.setup.board.xy)


def claimed(
    debts: int,
    faction: Faction | str | None = None,
    on_board: int | None = None,
    *,
    options: Options = PRINTED,
) -> Distribution[int]:
    """How many fighters the collection takes, from a whole warband unless `on_board` says."""
    most = instance(options, Options).warband_size
    left = most if on_board is None else whole(on_board, "Fighters on the board", 0, most)
    return uniform(_losses(debts, faction, left, options))


def _losses(
    debts: int, faction: Faction | str | None, on_board: int, options: Options
) -> list[int]:
    debts = whole(debts, "Debts", 0, MOST_DEBTS)
    faces = range(1, faction_named(faction, options).collects_on(options) + 1)
    return [number_claimed(face, debts, on_board, options) for face in faces]


class Standing(NamedTuple):
    """A side as it meets the collection. `on_board` includes the hero, if it is there."""

    on_board: int
    hero: bool = False
    debts: int = 0
    faction: Faction | str | None = None
    options: Options = PRINTED
    collected: bool = False
    """Whether it has already rolled for the collection."""

    def scores(self) -> Distribution[int]:
        """The side's score once its Debts are collected."""
        hero, options = flag(self.hero, "Hero"), instance(self.options, Options)
        on_board = whole(self.on_board, "Fighters on the board", int(hero), options.warband_size)
        full = on_board + (options.hero_score - 1) * hero
        losses = [0] if self.collected else _losses(self.debts, self.faction, on_board, options)
        return uniform([full - lost if lost < on_board else 0 for lost in losses])


def standing(state: State, side: Side | str) -> Standing:
    """A side's standing if the game ended now. Debts that were collected no longer count."""
    side, phase = side_named(side), state.phase
    fighters = [state.setup.fighters[fighter] for fighter in state.on_board(side)]
    paid = state.is_over or (phase == Collecting(side.other) and side is state.first)
    return Standing(
        len(fighters),
        any(fighter.hero for fighter in fighters),
        0 if paid else min(state.debts[side], MOST_DEBTS),
        state.setup.factions[side],
        state.options,
        paid,
    )


def next_debt(side: Standing, more: int = 1) -> Fraction:
    """The score that `more` further Debts cost on average."""
    before = instance(side, Standing).scores().mean()
    debts = min(int(side.debts) + whole(more, "Further Debts", 0, MOST_DEBTS), MOST_DEBTS)
    return before - side._replace(debts=debts).scores().mean()


def result(ours: Standing, theirs: Standing) -> Distribution[str]:
    """The chances of "win", "draw" and "loss" for the first side named."""
    ways = {"win": 0, "draw": 0, "loss": 0}
    their_scores = instance(theirs, Standing).scores().weights
    for us, n in instance(ours, Standing).scores().weights.items():
        for them, m in their_scores.items():
            ways["win" if us > them else "loss" if us < them else "draw"] += n * m
    return Distribution(ways)


def wander_risks(
    wanders: int = 1, faction: Faction | str | None = None, *, options: Options = PRINTED
) -> dict[Square, Fraction]:
    """`wander_off` for every square."""
    board = instance(options, Options).board
    ways, total = _ways_off(wanders, faction_named(faction, options), board, board.squares)
    return {square: Fraction(count, total) for square, count in ways.items()}


def wander_off(
    square: Square,
    wanders: int = 1,
    faction: Faction | str | None = None,
    *,
    options: Options = PRINTED,
) -> Fraction:
    """The chance that a fighter alone on the board leaves it within so many wanders.

    With two rolls it always takes the safer one.
    """
    board = instance(options, Options).board
    square = board.square(square)
    ways, total = _ways_off(wanders, faction_named(faction, options), board, (square,))
    return Fraction(ways[square], total)


def _ways_off(
    wanders: int, faction: Faction, board: Grid, starts: tuple[Square, ...]
) -> tuple[dict[Square, int], int]:
    wanders = whole(wanders, "Wanders", 0, MOST_WANDERS)
    rolls = faction.wander_rolls
    # In how many ways the safest of the rolls is the safest direction, the next safest, and so on.
    picks = [n**rolls - (n - 1) ** rolls for n in range(WANDER_DIE, 0, -1)]
    away = board.distance[starts[0]] if len(starts) == 1 else dict.fromkeys(board.squares, 0)
    ways, total = dict.fromkeys(board.squares, 0), 1
    for walked in reversed(range(wanders)):
        later, ways = ways, {}
        for square, around in board.compass.items():
            if away[square] <= walked:
                risks = [later[near] if near else total for near in around]
                ways[square] = sum(risks if rolls == 1 else map(int.__mul__, sorted(risks), picks))
        total *= WANDER_DIE**rolls
    return ways, total
