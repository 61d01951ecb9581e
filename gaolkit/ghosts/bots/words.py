"""The coach's words for Commanding Ghosts: an action as an order, and what speaks for it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from gaolkit.ghosts import State, odds
from gaolkit.ghosts.engine.deployment import Deploying, RollingOff
from gaolkit.ghosts.engine.melees import FallingBack, Fighting, Pairing
from gaolkit.ghosts.engine.orders import Ordering
from gaolkit.ghosts.engine.shooting import Removing, Saving, Shooting, volleys
from gaolkit.ghosts.engine.stacks import Stack, minus
from gaolkit.ghosts.engine.steps import (
    END,
    STAY,
    Activate,
    Best,
    Fire,
    Go,
    Pair,
    Resolve,
    Saves,
    Successes,
    Take,
)
from gaolkit.ghosts.engine.tables import DIE
from gaolkit.kit.checks import TooLarge
from gaolkit.kit.coach import CoachWords
from gaolkit.kit.rules import Game, Line, Side, Square, Step
from gaolkit.kit.text import counted, listed, percent

_FEW_FIGHTS = 4
"""With no more than this, the pairs are told as part of the charge."""


class Words(CoachWords[State]):
    def goes_on(self, before: State, after: State) -> bool:
        if isinstance(phase := after.phase, Pairing):
            return isinstance(before.phase, Pairing) or len(phase.lineup.fights) <= _FEW_FIGHTS
        return isinstance(phase, Deploying | Ordering | Removing)

    def order(self, plan: Game[State]) -> str:
        parts = listed(_parts(plan))
        sentences = [parts[:1].upper() + parts[1:], _pairs(plan)]
        return " ".join(f"{sentence}." for sentence in sentences if sentence)

    def reasons(self, plan: Game[State]) -> Sequence[Line]:
        found: list[Line] = []
        with suppress(TooLarge):
            found += _for_attacking(plan)
        with suppress(TooLarge):
            found += _for_standing(plan)
        return found[:2] or [*_for_the_rest(plan)] or super().reasons(plan)

    def rolled(self, state: State, roll: Step) -> str:
        side, told = state.active, " ".join(line.text for line in state.narrate(roll))
        match state.phase, roll:
            case _, Best(face):
                dice = counted(len(state.dice()), "die", "dice")
                told, what = f"{side} rolls {dice} for command, and the best is {face}.", "actions"
            case Shooting(source, square), Successes():
                told = f"{side} fires from {source} at {side.other} on {square}. {told}"
                what = "successes"
            case Saving(square) as saving, Saves():
                needed = saving.needed(state)
                told = f"{side.other}, under fire on {square}, needs {needed}+. {told}"
                what = "saves"
            case _:
                return super().rolled(state, roll)
        counts, count = state.chances().map(_count), _count(roll)
        is_few = count < counts.mean()
        chance = percent(counts.probability("<=" if is_few else ">=", count))
        return f"{told} The chance of so {'few' if is_few else 'many'} {what} was {chance}."

    def when(self, state: State) -> str:
        return (
            "Deployment" if self.is_setup(state) else f"{state.active}'s turn {state.turn_number}"
        )

    def is_setup(self, state: State) -> bool:
        return isinstance(state.phase, RollingOff | Deploying)


WORDS = Words()


def _count(roll: Step) -> int:
    assert isinstance(roll, Best | Successes | Saves)
    return roll.face if isinstance(roll, Best) else roll.count


def _chooser(plan: Game[State]) -> Side:
    assert plan.start.to_act is not None
    return plan.start.to_act


def _parts(plan: Game[State]) -> Iterator[str]:
    side, names, is_split = _chooser(plan), plan.start.setup.names, False
    if isinstance(phase := plan.start.phase, Removing):
        dead = minus(plan.start.stack(side, phase.square), plan.state.stack(side, phase.square))
        yield f"give up {names(side, dead)}"
    for number, (state, step) in enumerate(zip(plan.states, plan.steps, strict=False), 1):
        match state.phase, step:
            case Deploying(_, held), Go(to):
                rest = "the rest" if state.placed[side] else "the whole army"
                yield f"deploy {names(side, held) if held else rest} on {to}"
            case Ordering(here, held, moved), Go(to):
                who = names(side, held) if held else "the rest" if moved else "the stack"
                who += "" if is_split else f" on {here}"
                is_charge, is_split = state.stack(side.other, to), True
                yield f"charge {to} with {who}" if is_charge else f"move {who} to {to}"
            case Ordering(here), Fire(target):
                yield f"fire from {here} at {target}"
            case Ordering(here, _, moved), _ if step is STAY:
                yield f"keep {'the rest' if moved else 'the stack'} on {here}"
            case FallingBack(), Go(to):
                yield f"fall back to {to}"
            case _, Resolve(square):
                yield f"fight on {square} first"
            case _, Activate(square) if number == len(plan.steps):
                yield f"activate {square}"
            case _, Take(figure, count) if number == len(plan.steps):
                yield f"single out {names(side, (figure,) * count)}"
            case _ if step is END:
                yield "end the turn"


def _pairs(plan: Game[State]) -> str:
    phase, side, names = plan.state.phase, _chooser(plan), plan.start.setup.names
    if not (isinstance(phase, Pairing | Fighting) and isinstance(plan.steps[-1], Pair)):
        return ""
    fights = Counter(fight for fight in phase.lineup.fights if fight.group)
    return "Set " + "; ".join(
        f"{names(side, group)} against {names(side.other, (lone,))}"
        + (f" in {count} fights" if count > 1 else "")
        for (lone, group), count in fights.items()
    )


def _for_attacking(plan: Game[State]) -> Iterator[Line]:
    state, side = plan.state, _chooser(plan)
    if isinstance(phase := state.phase, Shooting):
        volley, kills = phase.volley(state), odds.fire(state, phase.source, phase.square)
        stack = state.stack(side.other, phase.square)
        ground = "too crowded for cover" if state.setup.cover_at(phase.square) else "in the open"
        if volley.cover:
            ground = f"in {_cover(state, side.other, stack, phase.square)}"
        yield Line(
            f"With {counted(volley.fire_power, 'die', 'dice')} at range {volley.distance}, and the "
            f"target {ground}, the volley kills {float(kills.mean()):.1f} on average.",
            "gh-volley",
        )
        all_dead = kills.get(len(stack), 0)
        if all_dead > 0.01 and state.setup.leaders(side.other, stack) == state.leaders(side.other):
            chance = percent(all_dead)
            yield Line(f"Its chance to leave {side.other} no leader is {chance}.", "gh-victory")
    elif isinstance(phase, Pairing | Fighting):
        endings = odds.melee_at(state, phase.square)
        wins = percent(endings.chance(lambda end: end.loser is side.other))
        ours = percent(endings.chance(lambda end: not end[side]))
        theirs = percent(endings.chance(lambda end: not end[side.other]))
        figures = [len(state.stack(each, phase.square)) for each in (side, side.other)]
        if figures[0] == 1 < figures[1]:
            text = f"A lone figure that wins kills all {figures[1]}, and its chance is {wins}."
            yield Line(text, "gh-outnumbered")
            return
        yield Line(
            f"{side}'s chance to win the melee is {wins}. The enemy there is wiped out {theirs} of "
            f"the time, and {side} {ours}.",
            "gh-wipe-out",
        )


def _cover(state: State, side: Side, stack: Stack, square: Square) -> str:
    kind = state.setup.cover_for(side, stack, square)
    return f"{kind} cover" + ("" if kind == state.setup.cover_at(square) else " (from spades)")


def _for_standing(plan: Game[State]) -> Iterator[Line]:
    """What speaks for the squares that figures go to, weightiest first."""
    start, end, side = plan.start, plan.state, _chooser(plan)
    moves = [
        (getattr(state.phase, "square", None), step.square)
        for state, step in zip(plan.states, plan.steps, strict=False)
        if isinstance(step, Go) and not start.stack(side.other, step.square)
    ]
    if not moves:
        return
    here, to = moves[-1]
    if len(moves) > 1 or STAY in plan.steps:
        yield Line("A volley or a charge strikes one square, so a split risks less.", "gh-fire")
    elif here is None or start.stack(side, to):
        yield Line("Figures in one square all move or fire for a single action.", "gh-command")
    elif not start.stack(side.other, here):
        yield from _for_the_range(plan, here, to)
    stack, distance = end.stack(side, to), start.setup.board.distance

    def save(square: Square) -> int:
        return start.options.saves.get(start.setup.cover_for(side, stack, square) or "", DIE + 1)

    if save(to) <= (min(save(here), DIE) if here else DIE):
        cover = _cover(start, side, stack, to)
        yield Line(f"On {to}, {cover} saves a hit on {save(to)}+.", "gh-cover")
    better = [
        (distance[to][at], save(at), at)
        for at, _ in start.setup.cover
        if save(at) < save(to) and not start.stack(side.other, at)
        if not here or distance[to][at] < distance[here][at]
    ]
    if better and (nearest := min(better))[0] <= start.options.activations:
        steps, _, goal = nearest
        cover = _cover(start, side, stack, goal)
        yield Line(f"The {cover} on {goal} is {counted(steps, 'step')} away.", "gh-cover")


class _Shot(NamedTuple):
    kills: float
    distance: int
    enemy: Square


def _best_shot(state: State, side: Side, square: Square, firing: Side) -> _Shot:
    """The deadliest volley that a side's stack could fire at an enemy, or take from one."""

    def shot(enemy: Square) -> _Shot:
        source, target = (square, enemy) if firing is side else (enemy, square)
        volley = volleys(state, firing, state.stack(firing, source), source, [target])[target]
        there = len(state.stack(firing.other, target))
        kills = odds.volley(*volley, options=state.options).mean(lambda dead: min(dead, there))
        return _Shot(round(float(kills), 1), volley.distance, enemy)

    free = (at for at in state.stacks(side.other) if not state.stack(side, at))
    return max(map(shot, free), default=_Shot(0, 0, square))


def _for_the_range(plan: Game[State], here: Square, to: Square) -> Iterator[Line]:
    """What a whole stack gains by a move, in the shots at it or in its own."""
    start, end, side = plan.start, plan.state, _chooser(plan)
    was, now = (_best_shot(s, side, at, side.other) for s, at in ((start, here), (end, to)))
    had, has = (_best_shot(s, side, at, side) for s, at in ((start, here), (end, to)))
    before, after = _gap(start, side, here), _gap(end, side, to)
    if after > before:
        yield from _for_the_lead(start, side)
    if has.kills > had.kills:
        text = f"{side}'s volley at {has.enemy}, at range {has.distance}, would kill {has.kills}"
        yield Line(f"{text} on average, up from {had.kills}.", "gh-volley")
    if now.kills < was.kills and now.distance > was.distance:
        text = f"{side.other}'s volley from {now.enemy}, at range {now.distance}, would kill"
        yield Line(f"{text} {now.kills} on average, down from {was.kills}.", "gh-volley")
    reach = max(start.setup.activations[side.other].values(), default=0)
    if before <= reach < after:
        yield Line(f"{side.other} cannot charge {to} in one turn.", "gh-twice")


def _gap(state: State, side: Side, square: Square) -> int:
    return min(
        map(state.setup.board.distance[square].__getitem__, state.stacks(side.other)), default=0
    )


def _for_the_lead(state: State, side: Side) -> Iterator[Line]:
    if (ours := state.score(side)) > (theirs := state.score(side.other)):
        text = f"{side} leads on size, {ours} to {theirs}, and wins by keeping that lead."
        yield Line(text, "gh-victory")


def _for_the_rest(plan: Game[State]) -> Iterator[Line]:
    start, end, side = plan.start, plan.state, _chooser(plan)
    if isinstance(start.phase, Removing):
        dead = minus(start.stack(side, start.phase.square), end.stack(side, start.phase.square))
        fire = sum(start.setup.troop(side, figure).fire_power for figure in dead)
        cost = f"{fire or 'no'} Fire Power and {start.setup.size(side, dead)} in size"
        yield Line(
            f"That costs {cost}, and keeps {counted(end.leaders(side), 'leader')}.", "gh-size"
        )
    elif [*start.actions()] == [END]:
        yield Line("Every figure has had all its activations for this turn.", "gh-twice")
    elif plan.steps[-1] in (END, STAY):
        yield from _for_the_lead(start, side)
