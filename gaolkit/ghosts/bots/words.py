"""The coach's words for Commanding Ghosts: an action as an order, and what speaks for it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from gaolkit.ghosts import State, odds
from gaolkit.ghosts.engine.deployment import Deploying, RollingOff
from gaolkit.ghosts.engine.melees import FallingBack, Fighting, Pairing
from gaolkit.ghosts.engine.orders import Ordering
from gaolkit.ghosts.engine.shooting import Removing, Shooting
from gaolkit.ghosts.engine.stacks import minus
from gaolkit.ghosts.engine.steps import END, STAY, Activate, Fire, Go, Pair, Resolve, Take
from gaolkit.kit.checks import TooLarge
from gaolkit.kit.coach import CoachWords
from gaolkit.kit.rules import Game, Line, Side, Square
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
        return [*found, *_for_standing(plan)] or [_for_the_rest(plan)]

    def when(self, state: State) -> str:
        return (
            "Deployment" if self.is_setup(state) else f"{state.active}'s turn {state.turn_number}"
        )

    def is_setup(self, state: State) -> bool:
        return isinstance(state.phase, RollingOff | Deploying)


WORDS = Words()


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
        ground = f"in {volley.cover} cover" if volley.cover else "in the open"
        yield Line(
            f"With {counted(volley.fire_power, 'die', 'dice')} at range {volley.distance}, and the "
            f"target {ground}, the volley kills {float(kills.mean()):.1f} on average.",
            "gh-volley",
        )
        stack = state.stack(side.other, phase.square)
        all_dead = kills.get(len(stack), 0)
        if all_dead > 0.01 and state.setup.leaders(side.other, stack) == state.leaders(side.other):
            chance = percent(all_dead)
            yield Line(f"Its chance to kill {side.other}'s last leader is {chance}.", "gh-victory")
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


def _for_standing(plan: Game[State]) -> Iterator[Line]:
    """What speaks for the squares that figures go to."""
    start, side, board = plan.start, _chooser(plan), plan.start.setup.board
    moves = [
        (getattr(state.phase, "square", None), step.square)
        for state, step in zip(plan.states, plan.steps, strict=False)
        if isinstance(step, Go) and not start.stack(side.other, step.square)
    ]
    if not moves:
        return
    (here, to), cover = moves[-1], dict(start.setup.cover)
    if len(moves) > 1 or STAY in plan.steps:
        yield Line("A volley or a charge strikes one square, so a split risks less.", "gh-fire")
    elif here is None or start.stack(side, to):
        yield Line("Figures in one square all move or fire for a single action.", "gh-command")
    if kind := start.setup.cover_for(side, plan.state.stack(side, to), to):
        needed = start.options.saves[kind]
        yield Line(f"On {to}, {kind} cover saves a hit on {needed}+.", "gh-cover")
    hard = [at for at in cover if cover[at] == "hard" and not start.stack(side.other, at)]
    if hard and kind != "hard":
        goal = min(hard, key=board.distance[to].__getitem__)
        steps = board.distance[to][goal]
        if steps <= start.options.activations and (not here or steps < board.distance[here][goal]):
            yield Line(f"The hard cover on {goal} is {counted(steps, 'step')} away.", "gh-cover")
    if here and start.placed[side.other]:
        yield from _for_the_range(start, side, here, to)


def _for_the_range(state: State, side: Side, here: Square, to: Square) -> Iterator[Line]:
    foe = max(state.placed[side.other], key=lambda each: len(each[1]))[0]
    was, now = (state.setup.board.distance[foe][square] for square in (here, to))
    if was and was != now:
        change = f"{'falls' if now < was else 'grows'} from {was} to {now}"
        yield Line(f"The range to {foe}, which divides the successes, {change}.", "gh-volley")


def _for_the_rest(plan: Game[State]) -> Line:
    start, side = plan.start, _chooser(plan)
    if isinstance(start.phase, Removing):
        fire = sum(start.setup.troop(side, f).fire_power for f in plan.state.figures(side))
        return Line(f"That leaves Fire Power {fire} and size {plan.state.score(side)}.", "gh-size")
    if [*start.actions()] == [END]:
        return Line("Every figure has had all its activations for this turn.", "gh-twice")
    sizes = f"{start.score(side)} against {start.score(side.other)}"
    return Line(f"Nothing else does better, and {side}'s size is {sizes}.", "gh-victory")
