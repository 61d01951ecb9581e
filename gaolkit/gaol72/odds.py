"""Exact odds of an attack in Gaol72. Parries can go on for ever, and are summed to the end."""

from collections import Counter
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from math import comb, prod
from typing import NamedTuple

from gaolkit.gaol72.engine import blows
from gaolkit.gaol72.engine.attack import Attacking, Saving
from gaolkit.gaol72.engine.blows import Blow, Save
from gaolkit.gaol72.engine.options import PRINTED, Options
from gaolkit.gaol72.engine.tables import ATTACKS, DIE, SPEEDS
from gaolkit.gaol72.engine.threats import Death, RestOfRound
from gaolkit.gaol72.engine.warband import Mini, Warband, attack_value, parse_mini, speed_value
from gaolkit.gaol72.state import State
from gaolkit.kit.checks import MalformedInput, TooLarge, flag, instance, whole
from gaolkit.kit.rules import BrokenRule, Distribution, Square, certain
from gaolkit.kit.text import only
from gaolkit.kit.warbands import Danger, figure_on

__all__ = [
    "Losses",
    "Outcome",
    "danger",
    "losses",
    "matrix",
    "outcomes",
    "outcomes_in",
    "parries",
    "pending",
    "runners",
    "slain",
    "survives",
    "table",
    "to_hit",
    "to_save",
]
__dir__ = only(__all__)

_FACES = range(1, DIE + 1)
_ENDS = (Save.SAVED, Save.SLAIN, Save.BRUTAL)
MOST_PARRIES = 100
_EFFORT = 2_000

_Stat = int | Mini | str


class Outcome(StrEnum):
    """How an attack ends, after any parries. The last three befall a parried attacker."""

    MISS = "miss"
    CRITICAL = "critical"
    SAVED = "saved"
    SLAIN = "slain"
    BRUTAL = "brutal"
    ATTACKER_SAVED = "attacker saved"
    ATTACKER_SLAIN = "attacker slain"
    ATTACKER_BRUTAL = "attacker brutal"

    @property
    def victim(self) -> str:
        """Who is slain: "nobody", "defender" or "attacker"."""
        if self in (Outcome.CRITICAL, Outcome.SLAIN, Outcome.BRUTAL):
            return "defender"
        return "attacker" if self in (Outcome.ATTACKER_SLAIN, Outcome.ATTACKER_BRUTAL) else "nobody"

    def __repr__(self) -> str:
        return repr(self.value)


class Losses(NamedTuple):
    """How many minis each side loses, slain or fled."""

    attacker: int
    defender: int

    def __str__(self) -> str:
        lost = [f"{side} loses {n}" for side, n in zip(self._fields, self, strict=True) if n]
        return ", ".join(lost) or "no losses"


class _Faces(NamedTuple):
    """How many faces give each result of the hit roll and of the two minis' saves."""

    blow: Counter[Blow]
    defender: Counter[Save]
    attacker: Counter[Save]


def to_hit(attack: _Stat, *, options: Options = PRINTED) -> Fraction:
    """The chance of a hit, critical or not."""
    value, options = _attack(attack), instance(options, Options)
    return Fraction(sum(blows.blow(face, value, options) is not Blow.MISS for face in _FACES), DIE)


def to_save(speed: _Stat, *, options: Options = PRINTED) -> Fraction:
    """The chance of saving against a hit that cannot be parried."""
    value, options = _speed(speed), instance(options, Options)
    return Fraction(
        sum(blows.save(face, value, False, options) is Save.SAVED for face in _FACES), DIE
    )


def outcomes(
    attack: _Stat,
    *,
    defender_speed: _Stat,
    attacker_speed: _Stat | None = None,
    adjacent: bool | None = None,
    options: Options = PRINTED,
) -> Distribution[Outcome]:
    """Every way in which an attack can end. `attacker_speed` is needed only when `adjacent`.

    By default the attack is from a distance, unless its Attack reaches only adjacent squares.
    In all these odds a `Mini`, or one spelt as in `arrange` ("Greta", "4/5"), can stand for a stat.
    As `attack`, it gives the attacker's Speed too.
    """
    return _outcomes(*_checked(attack, defender_speed, attacker_speed, adjacent, options))


def slain(
    attack: _Stat,
    *,
    defender_speed: _Stat,
    attacker_speed: _Stat | None = None,
    adjacent: bool | None = None,
    options: Options = PRINTED,
) -> Distribution[str]:
    """Who is slain: "nobody", "defender" or "attacker"."""
    ends = _outcomes(*_checked(attack, defender_speed, attacker_speed, adjacent, options))
    return ends.map(_VICTIMS.__getitem__)


def parries(
    count: int,
    attack: _Stat,
    *,
    defender_speed: _Stat,
    attacker_speed: _Stat | None = None,
    options: Options = PRINTED,
) -> Fraction:
    """The chance that an attack on an adjacent enemy sees at least `count` parries."""
    faces = _faces(*_checked(attack, defender_speed, attacker_speed, True, options))
    count = whole(count, "The number of parries", 1, MOST_PARRIES)
    ours, theirs = faces.attacker[Save.PARRY], faces.defender[Save.PARRY]
    ways = faces.blow[Blow.HIT] * theirs ** ((count + 1) // 2) * ours ** (count // 2)
    return Fraction(ways, DIE ** (count + 1))


def most_allies(options: Options) -> int:
    return instance(options, Options).warband_size - 1


def runners(allies: int, *, options: Options = PRINTED) -> Distribution[int]:
    """How many of the victim's allies run after a brutal hit."""
    n = whole(allies, "Allies", 0, most_allies(options))
    run = sum([blows.runs(face, options) for face in _FACES])
    return Distribution({k: comb(n, k) * run**k * (DIE - run) ** (n - k) for k in range(n + 1)})


def losses(
    attack: _Stat,
    *,
    defender_speed: _Stat,
    attacker_speed: _Stat | None = None,
    adjacent: bool | None = None,
    attacker_allies: int | None = None,
    defender_allies: int | None = None,
    options: Options = PRINTED,
) -> Distribution[Losses]:
    """What each side loses to an attack, counting the allies who run: by default, all may."""
    ours, theirs = (
        runners(most_allies(options) if allies is None else allies, options=options)
        for allies in (attacker_allies, defender_allies)
    )
    brutal = {
        Outcome.BRUTAL: theirs.map(lambda ran: Losses(0, 1 + ran)),
        Outcome.ATTACKER_BRUTAL: ours.map(lambda ran: Losses(1 + ran, 0)),
    }
    ends = _outcomes(*_checked(attack, defender_speed, attacker_speed, adjacent, options))
    return ends.then(lambda end: brutal[end] if end in brutal else _PLAIN_LOSSES[_VICTIMS[end]])


def outcomes_in(state: State, attacker: int, target: int) -> Distribution[Outcome]:
    """The outcomes of an attack between two minis, given by index, from where they stand."""
    minis, places, board = state.setup.minis, state.places, state.setup.board
    for mini in attacker, target:
        if places[whole(mini, "A mini's index", 0, len(minis) - 1)] not in board.xy:
            raise MalformedInput(f"{state.setup.name(mini)} is not on the board.")
    if board.distance[places[attacker]][places[target]] > minis[attacker].attack:
        raise BrokenRule("g72-range", f"{state.setup.name(target)} is out of range.")
    return outcomes(
        minis[attacker].attack,
        defender_speed=minis[target].speed,
        attacker_speed=minis[attacker].speed,
        adjacent=places[target] in board.neighbours[places[attacker]],
        options=state.options,
    )


def pending(state: State) -> Distribution[str]:
    """Who will be slain by the attack that is waiting for its hit roll or for a save."""
    phase = state.phase
    if isinstance(phase, Attacking):
        return outcomes_in(state, phase.attacker, phase.target).map(_VICTIMS.__getitem__)
    if not isinstance(phase, Saving):
        raise MalformedInput("No hit roll or save is waiting in this position.")
    first, second = (
        Counter([saving.result(state, face) for face in _FACES])
        for saving in (phase, Saving(phase.attack, phase.foe))
    )
    roles = {phase.attack.attacker: "attacker", phase.attack.target: "defender"}
    return Distribution(
        ("nobody" if end is Save.SAVED else roles[mini], weight)
        for mini, ends in zip((phase.mini, phase.foe), _last_save(first, second), strict=True)
        for end, weight in ends.items()
    )


def survives(state: State, square: Square) -> Fraction:
    """The chance that the mini on a square is neither slain nor runs in the rest of this round.

    The enemy does its utmost, and the mini's own side neither moves nor attacks. Where that is too
    much to search, this raises `TooLarge`, and `danger` gives an estimate.
    """
    return 1 - _rest_of_round(state, square).chance(_EFFORT)


def danger(
    state: State, square: Square, *, effort: int = _EFFORT, figure: int | None = None
) -> Danger:
    """What `survives` leaves, with each enemy's worst line as `steps` and in `words`.

    If `effort` positions are not enough, `is_exact` is false, and each enemy is taken to make its
    worst attack as if the others had not acted. `figure` is the index in `state.places` of a mini
    to imagine on the square.
    """
    rest = _rest_of_round(state, square, figure)
    threats = rest.threats()
    try:
        return Danger(rest.chance(whole(effort, "The effort", 0, 10**9)), threats)
    except TooLarge:
        return Danger(1 - prod((1 - t.chance for t in threats), start=Fraction(1)), threats, False)


def _rest_of_round(state: State, square: Square, figure: int | None = None) -> RestOfRound:
    minis, options = instance(state, State).setup.minis, state.options

    def deaths(attacker: int, target: int, adjacent: bool) -> Distribution[Death | None]:
        who = {"attacker": attacker, "defender": target}
        stats = minis[attacker].attack, minis[target].speed, minis[attacker].speed
        return _outcomes(*stats, adjacent, options).map(
            lambda end: Death(who[end.victim], "brutal" in end) if end.victim in who else None
        )

    mini = figure_on(square, state.setup.board, state.places, figure)
    state = state._placing(mini, state.setup.board.square(square))
    return RestOfRound(state, mini, deaths, runners(1, options=options)[1])


def table(
    *, attacker_speed: int | None = None, adjacent: bool = False, options: Options = PRINTED
) -> dict[tuple[int, int], Fraction]:
    """The chance of slaying the defender, for each Attack and each defender's Speed."""
    return {
        (attack, speed): _outcomes(
            *_checked(attack, speed, attacker_speed, adjacent, options)
        ).chance(lambda end: end.victim == "defender")
        for attack in ATTACKS
        for speed in SPEEDS
    }


def matrix(
    attackers: Warband, defenders: Warband, *, adjacent: bool = False, options: Options = PRINTED
) -> list[list[Distribution[str] | None]]:
    """Who is slain, with a row for each attacker. None where it cannot attack from a distance."""
    instance(attackers, Warband)
    instance(defenders, Warband)
    return [
        [
            slain(
                mini.attack,
                defender_speed=enemy.speed,
                attacker_speed=mini.speed,
                adjacent=adjacent,
                options=options,
            )
            if flag(adjacent, "Adjacent") or blows.can_shoot(mini.attack)
            else None
            for enemy in defenders.minis
        ]
        for mini in attackers.minis
    ]


_VICTIMS = {outcome: outcome.victim for outcome in Outcome}
_PLAIN_LOSSES = {
    "nobody": certain(Losses(0, 0)),
    "defender": certain(Losses(0, 1)),
    "attacker": certain(Losses(1, 0)),
}


def _mini(value: _Stat) -> Mini | None:
    if isinstance(value, str) and not value.strip().lstrip("+-").isdigit():
        return parse_mini(value)
    return value if isinstance(value, Mini) else None


def _attack(value: _Stat) -> int:
    return mini.attack if type(value) is not int and (mini := _mini(value)) else attack_value(value)


def _speed(value: _Stat) -> int:
    return mini.speed if type(value) is not int and (mini := _mini(value)) else speed_value(value)


def _checked(
    attack: _Stat,
    speed: _Stat,
    attacker_speed: _Stat | None,
    adjacent: bool | None,
    options: Options,
) -> tuple[int, int, int, bool, Options]:
    instance(options, Options)
    attacker = _mini(attack) if attacker_speed is None else attacker_speed
    if adjacent is None:
        adjacent = not blows.can_shoot(_attack(attack))
    if flag(adjacent, "Adjacent") and attacker is None:
        raise MalformedInput("An adjacent attacker can be parried, so give its Speed too.")
    own = SPEEDS[0] if attacker is None else _speed(attacker)
    return _attack(attack), _speed(speed), own, adjacent, options


def _faces(attack: int, speed: int, own: int, adjacent: bool, options: Options) -> _Faces:
    return _Faces(
        Counter([blows.blow(face, attack, options) for face in _FACES]),
        Counter([blows.save(face, speed, adjacent, options) for face in _FACES]),
        Counter([blows.save(face, own, options.counter_parry, options) for face in _FACES]),
    )


@lru_cache(maxsize=4096)
def _outcomes(
    attack: int, speed: int, own: int, adjacent: bool, options: Options
) -> Distribution[Outcome]:
    blow, defender, attacker = _faces(attack, speed, own, adjacent, options)
    theirs, ours = _last_save(defender, attacker)
    hits, total = blow[Blow.HIT], sum(theirs.values()) + sum(ours.values())
    return Distribution(
        {
            Outcome.MISS: blow[Blow.MISS] * total,
            Outcome.CRITICAL: blow[Blow.CRITICAL] * total,
            Outcome.SAVED: hits * theirs[Save.SAVED],
            Outcome.SLAIN: hits * theirs[Save.SLAIN],
            Outcome.BRUTAL: hits * theirs[Save.BRUTAL],
            Outcome.ATTACKER_SAVED: hits * ours[Save.SAVED],
            Outcome.ATTACKER_SLAIN: hits * ours[Save.SLAIN],
            Outcome.ATTACKER_BRUTAL: hits * ours[Save.BRUTAL],
        }
    )


def _last_save(
    first: Counter[Save], second: Counter[Save]
) -> tuple[dict[Save, int], dict[Save, int]]:
    """Weights for the save that ends a chain, made by the mini that is hit or by the other.

    Two parries in a row leave things as they were, so those pairs of rolls drop out.
    """
    return (
        {end: first[end] * DIE for end in _ENDS},
        {end: first[Save.PARRY] * second[end] for end in _ENDS},
    )
