"""Who will win from a position, found by playing on with average dice.

For the rest of this turn and for two more, each side's largest stack takes the best of a few
tactics, and its other stacks fire. Then both sides stand and shoot until the battle ends.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import cache, lru_cache, partial
from math import sqrt
from operator import mul
from typing import NamedTuple, TypeAlias

from gaolkit.ghosts import State, suggest
from gaolkit.ghosts.bots.bodies import Body, Ranks, at, capped, fates, normal, ranks_of, shares
from gaolkit.ghosts.engine.command import Commanding
from gaolkit.ghosts.engine.melees import Fighting
from gaolkit.ghosts.engine.setup import Setup
from gaolkit.ghosts.engine.stacks import rested
from gaolkit.ghosts.engine.tables import DIE
from gaolkit.kit.rules import Side, Square

Force: TypeAlias = list[Body]
"""A side's stacks, the largest first."""
Ready: TypeAlias = list[tuple[float, ...]]
"""For each of them, the share that can take each further activation."""


class Style(Enum):
    """How a side plays."""

    SHARP = auto()
    """It finds the best tactic."""
    CASUAL = auto()
    """It takes the best cover in reach and fires, unless it does better to charge next door."""
    SIMPLE = auto()
    """It takes that cover, and fires at whatever is nearest."""


STYLES = {Style.SHARP: 0.25, Style.CASUAL: 0.45, Style.SIMPLE: 0.3}
LEADER_WORTH = 10
"""In troopers, when a target is chosen."""
_DOUBT = 0.02
"""What the forecast misses in a turn, as a share of each army."""
_PAIRING = 0.2
"""What good pairs gain over the suggested ones, in standard deviations."""
_TURNS_PLAYED = 2
_FEW_STACKS = 3
"""An army of more has too much to weigh, and only takes cover, fires or storms."""
_GONE = 0.05
"""A stack with less than this much of a figure left is no longer there."""


class _Turn(NamedTuple):
    """A turn, or what is left of one."""

    us: Force
    them: Force
    ready: Ready
    actions: Sequence[float]
    """The chance of having each further action."""
    later: int
    """How many turns come after it, counting both players'."""
    depth: int
    """In how many of those there is a choice of tactics."""


@lru_cache(maxsize=1024)
def forecast(state: State, rival: Side | None = None) -> float:
    """The expected score of the side on turn, once both armies are on the board.

    Both sides play well, unless one is named as the `rival`, who may have any of the `STYLES`.
    """
    side, setup = state.active, state.setup
    us, them = _force(state, side), _force(state, side.other)
    if not (us and them):
        return (1 + bool(us) - bool(them)) / 2
    later = 2 * state.options.turns - state.turn - 1
    turn = _fresh(us, them, later, _TURNS_PLAYED - 1)
    if not isinstance(state.phase, Commanding):
        ready = [shares(setup, side, state.stack(side, body.square)) for body in us]
        turn = _Turn(us, them, ready, [1] * state.actions_left, later, _TURNS_PLAYED)
    styles = {Style.SHARP: 1.0} if rival is None else STYLES
    fields = [(chance, _Field(setup, rival, style)) for style, chance in styles.items()]

    def mean(score: Callable[[_Field], float]) -> float:
        return sum([chance * score(field) for chance, field in fields])

    if state.contested():
        score = mean(lambda field: field.melee(turn, *_melee_in_hand(state, us, them)))
    elif rival is side.other:
        # One tactic has to serve against every style, as it cannot be told which it will meet.
        tactics = turn, *fields[0][1].tactics(turn)
        score = max(mean(partial(_Field.standing, turn=tactic)) for tactic in tactics)
        score = max(score, mean(lambda field: field.storming(turn, score)))
    else:
        score = mean(lambda field: field.best(turn))
    return score


def _melee_in_hand(state: State, us: Force, them: Force) -> tuple[int, int, int, int]:
    """Which stacks fight, how many fights are rolled, and how many of those the fewer have won."""
    phase, square, rolled, won = state.phase, state.contested()[0], 0, 0
    if isinstance(phase, Fighting):
        square, rolled = phase.square, len(phase.winners)
        won = phase.winners.count(phase.lineup.side.other)
    ours, theirs = ([body.square for body in force].index(square) for force in (us, them))
    return ours, theirs, rolled, won


def _force(state: State, side: Side) -> Force:
    force = []
    for square, stack in sorted(state.placed[side], key=lambda each: -len(each[1])):
        worth = {letter: suggest.worth(state, side, letter) for letter in set(rested(stack))}
        ranked = sorted(rested(stack), key=worth.__getitem__, reverse=True)
        force.append(Body(square, ranks_of(state.setup, side, tuple(ranked)), len(stack)))
    return force


def _mustered(force: Force) -> Force:
    return sorted(force, key=lambda body: -body.count)


def _fresh(us: Force, them: Force, later: int, depth: int) -> _Turn:
    return _Turn(us, them, [body.ranks.shares for body in us], _command(us), later, depth)


def _command(force: Force) -> tuple[float, ...]:
    return _actions(sum([body.ranks.command for body in force if body.count > _GONE]))


@cache
def _actions(dice: int) -> tuple[float, ...]:
    return tuple(1 - (face / DIE) ** dice for face in range(DIE))


def _led(force: Force) -> float:
    """The chance that it still has a leader."""
    return min(sum([at(body.ranks.leaders, body.count) for body in force]), 1)


class _Field:
    """Each method gives the expected score of the side whose turn it is handed."""

    def __init__(self, setup: Setup, rival: Side | None, style: Style) -> None:
        self._styles = [style if side is rival else Style.SHARP for side in Side]
        self._setup, self._distance = setup, setup.board.distance

    def best(self, turn: _Turn, enough: float = 1) -> float:
        """With the best tactic, or with the first that scores `enough`."""
        if (style := self._style(turn)) is not Style.SHARP:
            best = self.standing(self._sheltered(turn))
            may_charge = style is Style.CASUAL and self._gap(turn) == 1 and best < enough
            return max(best, self.storming(turn, best)) if may_charge else best
        best = self.standing(turn)
        if not (turn.us[0].count > _GONE < turn.them[0].count):
            return best
        for tactic in self.tactics(turn):
            if best >= enough:
                return best
            best = max(best, self.standing(tactic, best))
        return max(best, self.storming(turn, best))

    def _style(self, turn: _Turn) -> Style:
        return self._styles[turn.us[0].ranks.side]

    def tactics(self, turn: _Turn) -> Iterator[_Turn]:
        main, foe = turn.us[0], turn.them[0].square
        for steps, square in _moves(self._setup, main.ranks, main.square, foe):
            if steps <= _pace(turn) and len(turn.us) <= _FEW_STACKS:
                yield _moved(turn, square, steps)
        if len(turn.us) > 1:
            yield self._sheltered(turn)

    def _sheltered(self, turn: _Turn) -> _Turn:
        """Each stack in turn goes to the best cover that it can reach, while there are actions."""
        us, ready, actions = [*turn.us], [*turn.ready], turn.actions
        for number, (here, ranks, count) in enumerate(us):
            pace = min(len(ready[number]), sum([chance > 0.4 for chance in actions]))
            moves = _moves(self._setup, ranks, here, turn.them[0].square)
            full = [body.square for body in us] if self._setup.options.room else []
            within = [(0, here), *((n, to) for n, to in moves if n <= pace and to not in full)]
            steps, square = min(within, key=lambda move: ranks.unsaved(move[1]))
            us[number], ready[number] = Body(square, ranks, count), ready[number][steps:]
            actions = actions[steps:]
        return turn._replace(us=us, ready=ready, actions=actions)

    def standing(self, turn: _Turn, floor: float = 0) -> float:
        """If all that is left of the turn is spent on fire. Under `floor` it is only a bound."""
        us, them = turn.us, self._fired(turn)
        if not (turn.later and _led(us) and _led(them)):
            return 1 - self._firefight(them, us, 0)
        if len(us) + len(them) > 2:
            us, them = _mustered(us), _mustered(them)
        reply = _fresh(them, us, turn.later - 1, turn.depth - 1)
        if turn.depth > 0 or (turn.depth == 0 and self._style(reply) is not Style.SHARP):
            return 1 - self.best(reply, 1 - floor)
        score = self._firefight(them, us, turn.later)
        if turn.depth == 0 and score < 1 - floor and self._gap(reply) <= _pace(reply):
            score = max(score, self.storming(reply, score))
        return 1 - score

    def _gap(self, turn: _Turn) -> int:
        return self._distance[turn.us[0].square][turn.them[0].square]

    def storming(self, turn: _Turn, floor: float) -> float:
        """If the largest stack makes for the enemy's, under fire, and charges it."""
        while (gap := self._gap(turn)) > (pace := _pace(turn)):
            if turn.later < 2 or self._routs(turn) < floor / 2:
                return 0
            square, foe = turn.us[0].square, turn.them[0].square
            for _ in range(pace):
                square = _moves(self._setup, turn.us[0].ranks, square, foe)[0][1]
            them = self._fired(_moved(turn, square, pace))
            us = [turn.us[0]._replace(square=square), *turn.us[1:]]
            turn = _fresh(self._fired(_fresh(them, us, 0, 0)), them, turn.later - 2, -1)
        if self._routs(turn) < floor / 2:
            return 0
        if gap < pace:  # there is time for a volley first
            volley = turn._replace(actions=turn.actions[: pace - gap])
            turn = _moved(turn._replace(them=self._fired(volley)), turn.us[0].square, pace - gap)
        if turn.them[0].count < _GONE:
            return 0
        return self.melee(_moved(turn, turn.them[0].square, gap), 0, 0)

    def _routs(self, turn: _Turn) -> float:
        """The chance that the largest stack would destroy the enemy's, as they are now."""
        ours, theirs = turn.us[0], turn.them[0]
        if min(ours.count, theirs.count) < _GONE:
            return -1
        if ours.count < theirs.count:
            return sum([f.chance for f in fates(self._setup, ours, theirs) if not f.many])
        return sum([f.chance for f in fates(self._setup, theirs, ours) if not f.few])

    def melee(self, turn: _Turn, ours: int, theirs: int, rolled: int = 0, won: int = 0) -> float:
        """If these two stacks fight now. The loser's survivors fall back."""
        attacker, defender = turn.us[ours], turn.them[theirs]
        are_few, score = attacker.count < defender.count, 0.0
        few, many = (attacker, defender) if are_few else (defender, attacker)
        edge = _PAIRING if self._styles[many.ranks.side] is Style.SHARP else 0
        for chance, *counts, few_won in fates(self._setup, few, many, edge, rolled, won):
            bodies = [few._replace(count=counts[0]), many._replace(count=counts[1])]
            loser = bodies[few_won]
            back = min(self._setup.board.neighbours[loser.square], key=loser.ranks.unsaved)
            bodies[few_won] = loser._replace(square=back)
            us, them = [*turn.us], [*turn.them]
            us[ours], them[theirs] = bodies if are_few else bodies[::-1]
            depth = turn.depth if chance > 0.1 else min(turn.depth, 0)
            score += chance * self.standing(turn._replace(us=us, them=them, depth=depth))
        return score

    def _fired(self, turn: _Turn) -> Force:
        """The enemy after every volley that the turn has left, each at its best target."""
        them, actions, nearest = [*turn.them], iter(turn.actions), self._style(turn) is Style.SIMPLE
        for (square, ranks, count), ready in zip(turn.us, turn.ready, strict=True):
            distance = self._distance[square]
            for share, chance in zip(ready if count > _GONE else (), actions, strict=False):
                most, aim, dead = 0.0, 0, 0.0
                for number, (target, theirs, there) in enumerate(them):
                    if there < _GONE or target == square:
                        continue
                    hits = ranks.hits(count * share, distance[target])
                    gain = kills = capped(hits * theirs.unsaved(target), there)
                    if nearest:
                        gain += 1000 / distance[target]
                    else:
                        gain += LEADER_WORTH * theirs.command * (kills / there) ** 3
                    if gain > most:
                        most, aim, dead = gain, number, kills
                target, theirs, there = them[aim]
                them[aim] = Body(target, theirs, there - chance * dead)
        return them

    def _firefight(self, us: Force, them: Force, turns: int) -> float:
        """Lanchester's square law in whole turns, with both armies' variance carried along."""
        led, they_are_led = _led(us), _led(them)
        if not (led and they_are_led):
            return (1 + led - they_are_led) / 2
        (a, a_extra, a_spread), (b, b_extra, b_spread) = self._totals(us), self._totals(them)
        together = 0.0
        if turns:
            a_rate, b_rate = self._kills(us, them) / a / b, self._kills(them, us) / a / b
            a_spread += turns * (_DOUBT * a) ** 2
            b_spread += turns * (_DOUBT * b) ** 2
        for number in range(turns):
            # An army goes on below nothing, which keeps the measure of how clearly it lost.
            if number % 2:
                a -= b_rate * b
                a_spread += b_rate * (b_rate * b_spread - 2 * together + max(b, 0))
                together -= b_rate * b_spread
            else:
                b -= a_rate * a
                b_spread += a_rate * (a_rate * a_spread - 2 * together + max(a, 0))
                together -= a_rate * a_spread
        lead = (a + a_extra - b - b_extra) / sqrt(a_spread + b_spread - 2 * together + 0.1)
        # Heavier tails than the normal's, so that a battle that looks decided is still played well.
        score = 0.95 * normal(lead) + 0.05 * (0.5 + lead / sqrt(9 + lead * lead) / 2)
        return led * they_are_led * (score - 0.5) + (1 + led - they_are_led) / 2

    def _kills(self, us: Force, them: Force) -> float:
        """The dead of a turn's fire at each enemy stack, times that stack's figures, in all."""
        total, actions = 0.0, iter(_command(us))
        for square, ranks, count in us:
            if count > _GONE:
                volleys, distance = sum(map(mul, ranks.shares, actions)), self._distance[square]
                for target, theirs, there in them:
                    kills = ranks.hits(count, distance[target] or 1) * theirs.unsaved(target)
                    total += volleys * there * (capped(kills, there) if len(them) > 1 else kills)
        return total

    def _totals(self, force: Force) -> tuple[float, float, float]:
        """Its figures, what they count for beyond one each, and the variance of its losses."""
        figures = size = full = 0.0
        for _, ranks, count in force:
            figures, size, full = figures + count, size + at(ranks.size, count), full + ranks.full
        return figures, size - figures, full - figures


def _pace(turn: _Turn) -> int:
    """How many squares the bulk of the largest stack can still go."""
    return min(sum([share > 0.6 for share in turn.ready[0]]), len(turn.actions))


def _moved(turn: _Turn, square: Square, steps: int) -> _Turn:
    (_, ranks, count), *others = turn.us
    ready = [turn.ready[0][steps:], *turn.ready[1:]]
    us = [Body(square, ranks, count), *others]
    return _Turn(us, turn.them, ready, turn.actions[steps:], turn.later, turn.depth)


@lru_cache(maxsize=4096)
def _moves(setup: Setup, ranks: Ranks, start: Square, foe: Square) -> list[tuple[int, Square]]:
    """Where a stack might go, and in how many steps: nearer, to better cover, or out of reach."""
    board, exposed = setup.board, ranks.unsaved
    gap = board.distance[foe]
    near, far = (board.reach(start, steps, [foe]) for steps in (1, 2))
    squares = [min(near, key=lambda square: (gap[square], exposed(square)))]
    for some in near, far:
        best = min(some, key=lambda square: (exposed(square), gap[square]))
        if (exposed(best), gap[best]) < (exposed(start), gap[start]):
            squares.append(best)
    if gap[start] <= 2:
        squares.append(max(near, key=lambda square: (gap[square], -exposed(square))))
    return [(board.distance[start][square], square) for square in dict.fromkeys(squares)]
