"""Gaol28's puzzles: the last turn, the likeliest banishment and the safest square."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import htpy as h

from gaolkit.gaol28 import FACTIONS, Fighter, FighterType, State, Warband, new_game, odds
from gaolkit.gaol28.bots.analysis import valuer
from gaolkit.gaol28.bots.endgame import Endgame, Scene
from gaolkit.gaol28.bots.lookahead import Lookahead
from gaolkit.gaol28.bots.prospects import as_chances
from gaolkit.gaol28.engine import turns
from gaolkit.gaol28.engine.activation import Acting, Choosing
from gaolkit.gaol28.engine.attack import Attacking
from gaolkit.gaol28.engine.factions import Perk, perk_text
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.engine.steps import Activate
from gaolkit.gaol28.starts import under_options
from gaolkit.kit import puzzles
from gaolkit.kit.controls import cite
from gaolkit.kit.puzzles import Candidate, Goal, Lures, PuzzleSet, Valuer, Win, first
from gaolkit.kit.rules import Game
from gaolkit.kit.text import counted, signed


def _fighter(plan: Candidate) -> int | None:
    step, start = plan.steps[0], plan.start
    return start.setup.numbered(start.active, step.number) if isinstance(step, Activate) else None


def _returns(plan: Candidate) -> bool:
    return (fighter := _fighter(plan)) is not None and plan.start.places[fighter] == ETHER


def _attack(plan: Candidate) -> Attacking | None:
    return plan.end.phase if isinstance(plan.end.phase, Attacking) else None


def _stakes(plan: Candidate) -> Hashable:
    """Who comes back, and who is attacked."""
    return _fighter(plan) if _returns(plan) else None, (attack := _attack(plan)) and attack.target


def _banishes(state: State) -> Fraction:
    """The chance that the attack which is about to be rolled succeeds, before any bid."""
    attack = state.phase
    return odds.chance(attack.matchup(state)) if isinstance(attack, Attacking) else Fraction(0)


def _bonus_rules(best: Candidate, tempting: Candidate) -> dict[str, str]:
    """The rules that favour the best plan's attack, each with the option that sizes its bonus."""
    if not (attack := _attack(best)):
        return {}
    ours = attack.matchup(best.end)
    rules = {f"g28-{ours.attacker.type}": "stance_bonus"} if ours.stance else {}
    if rival := _attack(tempting):
        other = rival.matchup(tempting.end)
        helped = ours.attacker_allies - other.attacker_allies
        guarded = other.defender_allies - ours.defender_allies
        if max(helped, guarded) > 0:
            rules[f"g28-{'attack' if helped >= guarded else 'defence'}-allies"] = "ally_bonus"
    return rules


class _Activation(Goal[State]):
    """A goal for a whole activation, which is tempted by its attacks."""

    def idea(self, plan: Candidate) -> Hashable:
        fighter, attack = _fighter(plan), _attack(plan)
        return None if fighter is None else plan.start.places[fighter], attack and attack.target

    def lures(self, ranked: Sequence[Candidate]) -> Lures:
        def likeliest(fits: Callable[[Candidate, Attacking], bool]) -> Candidate | None:
            attacks = (plan for plan in ranked if (attack := _attack(plan)) and fits(plan, attack))
            return max(attacks, key=lambda plan: _banishes(plan.end), default=None)

        fighters = ranked[0].start.setup.fighters
        yield "The likeliest banishment", likeliest(lambda *_: True)
        yield "Going for the hero", likeliest(lambda _, attack: fighters[attack.target].hero)
        yield "Bringing a fighter back", first(ranked, _returns)
        yield "Attacking with your hero", likeliest(lambda _, blow: fighters[blow.attacker].hero)
        yield "Attacking from where you stand", likeliest(lambda plan, _: len(plan.steps) == 2)


class _StandingStill(Endgame):
    def scene(self, state: State) -> Scene:
        ours, theirs, _ = super().scene(state)
        return ours, theirs, ()


class _LastTurn(_Activation, Win[State]):
    title = "The last turn"

    def fits(self, start: State) -> bool:
        return turns.is_last(start) and isinstance(start.phase, Choosing)

    def valuer(self, start: State) -> Valuer:
        value, score = valuer(start), cache(lambda found: Fraction(as_chances(found, True).score))
        return lambda state: score(value(state))

    def shares(self, plan: Candidate) -> dict[str, Fraction]:
        win, draw, loss, _ = as_chances(valuer(plan.start)(plan.end), True)
        return {"to win": Fraction(win), "to draw": Fraction(draw), "to lose": Fraction(loss)}

    def rule(self, best: Candidate, tempting: Candidate) -> str | None:
        """The rule without which the best plan would lose most of its lead, and at least half."""
        if _returns(best) and not _returns(tempting):
            return "g28-return"

        def lead(start: State, judge: type[Endgame] = Endgame) -> Any:
            value = Lookahead(start, judge(start)).value
            ends = (Game(start, plan.steps).state for plan in (best, tempting))
            ours, other = (as_chances(value(end), True).score for end in ends)
            return ours - other

        def without(**off: Any) -> Any:
            return lead(under_options(best.start, replace(best.start.options, **off)))

        leads = {"g28-wander-who": lead(best.start, _StandingStill)}
        # Two plans that play for the same points differ only in their odds.
        if _stakes(best) != _stakes(tempting):
            leads |= {
                "g28-score": without(hero_score=1),
                "g28-last-return": without(last_return_debt=0),
                "g28-collect": lead(best.start._replace(debts=(0, 0))),
                "g28-debt-bid": without(bids=0),
            }
        leads |= {rule: without(**{off: 0}) for rule, off in _bonus_rules(best, tempting).items()}
        rule = min(leads, key=leads.__getitem__)
        return rule if 2 * leads[rule] <= best.worth - tempting.worth else None


class _Banish(_Activation):
    title = "The likeliest banishment"
    question = "Make the attack that is likeliest to succeed, before any bid."
    measure = "to banish"

    def fits(self, start: State) -> bool:
        return isinstance(start.phase, Choosing) and not turns.is_last(start)

    def worth(self, start: State, state: State) -> Fraction:
        return _banishes(state)

    def lures(self, ranked: Sequence[Candidate]) -> Lures:
        yield from reversed([*super().lures(ranked)])

    def rule(self, best: Candidate, tempting: Candidate) -> str | None:
        """Allies if they differ, or else a stance that the tempting attack lacks."""
        rules, rival = [*_bonus_rules(best, tempting)], _attack(tempting)
        is_telling = rules and rival and ("allies" in rules[-1] or not rival.stance)
        return rules[-1] if is_telling else None


class _Safest(Goal[State]):
    title = "The safest square"
    question = (
        "Leave the fighter in hand where it is likeliest to outlast Black's next activation, "
        "if nobody wanders and both sides bid."
    )
    measure = "to stay on the board"
    hardness = 4.0

    def fits(self, start: State) -> bool:
        if not isinstance(start.phase, Acting) or turns.is_last(start):
            return False
        return not any(isinstance(end.phase, Attacking) for _, end in self.plans(start))

    def worth(self, start: State, state: State) -> Fraction:
        square = self._square(start, state)
        return Fraction(0) if square == ETHER else odds.survives(state, square)

    def _square(self, start: State, state: State) -> str:
        assert isinstance(start.phase, Acting)
        return state.places[start.phase.fighter]

    def idea(self, plan: Candidate) -> Hashable:
        return self._square(plan.start, plan.end)

    def lures(self, ranked: Sequence[Candidate]) -> Lures:
        start, far = ranked[0].start, ranked[0].start.setup.board.distance
        enemies = [start.places[enemy] for enemy in start.on_board(start.active.other)]

        def room(plan: Candidate) -> int:
            here = self._square(start, plan.end)
            return min((far[enemy].get(here, 0) for enemy in enemies), default=0)

        yield "Keeping your distance", max(ranked, key=room)

    def rule(self, best: Candidate, tempting: Candidate) -> str | None:
        """What the enemy could use against the tempting square, and not against the best."""

        def friends(plan: Candidate) -> int:
            near = plan.start.setup.board.neighbours[self._square(plan.start, plan.end)]
            return sum(plan.end.places[f] in near for f in plan.end.on_board(plan.start.active))

        def is_in_reach(plan: Candidate) -> bool:
            setup, places = plan.end.setup, plan.end.places
            far = setup.board.distance[self._square(plan.start, plan.end)]
            enemies = plan.end.on_board(plan.start.active.other)
            return any(far[places[enemy]] <= setup.range_of[enemy] for enemy in enemies)

        if not tempting.worth:
            return None
        if best.worth == 1:
            return "g28-closest" if is_in_reach(best) else "g28-range"
        return "g28-defence-allies" if friends(best) > friends(tempting) else None


def _assorted_game(rng: Random) -> State:
    def warband() -> Warband:
        kinds = rng.choices(list(FighterType), k=PRINTED.warband_size)
        return Warband(rng.choice([*FACTIONS]), [Fighter(k, n == 0) for n, k in enumerate(kinds)])

    return new_game(warband(), warband())


_STANCE, _ALLY = signed(PRINTED.stance_bonus), signed(PRINTED.ally_bonus)
_MORALS = {
    "g28-return": "A fighter that comes back scores at once, with no roll to make.",
    "g28-last-return": f"A return now costs {counted(PRINTED.last_return_debt, 'Debt')}, which "
    "can lose you more than the fighter is worth.",
    "g28-collect": "The Debts already owed decide how much of a score will be left to count.",
    "g28-score": f"A hero scores {PRINTED.hero_score}, so count the points and not just the odds.",
    "g28-wander-who": "Your other fighters still wander, and may leave the board.",
    "g28-debt-bid": "The bids that follow a close roll change what an attack is worth.",
    "g28-range": "An enemy can step and then attack, or return on an edge and attack from there.",
    "g28-closest": "An enemy has to attack its closest target, so a friend can screen a fighter.",
    "g28-brawler": f"A Brawler that moves first gets {_STANCE}.",
    "g28-skirmisher": f"A Skirmisher that promises to withdraw gets {_STANCE}.",
    "g28-hunter": f"A Hunter that stays put gets {_STANCE}.",
    "g28-attack-allies": f"Each ally next to the target adds {_ALLY} to the attack.",
    "g28-defence-allies": f"Each ally next to the defender adds {_ALLY} to its roll.",
}
LAST_TURN = _LastTurn()


class Puzzles(puzzles.Puzzles, kind="gaol28.puzzles"):
    """Puzzles from games of Gaol28. Each verdict is exact, and a miss steers what comes next."""

    puzzle_set = PuzzleSet(
        Path(__file__).with_suffix(".json"),
        {"last-turn": LAST_TURN, "banish": _Banish(), "safest": _Safest()},
        _MORALS,
        _assorted_game,
    )

    def notes(self) -> h.Node:
        """A plan can turn on a perk, and a stranger's faction is only a name."""
        perks = [
            h.p(".small")[
                h.b[f"{faction.name}: "],
                "; ".join(perk_text(perk, PRINTED) for perk in Perk if perk in faction.perks),
                ". ",
                cite(f"g28-{faction.name.lower()}"),
            ]
            for faction in dict.fromkeys(self.board.state.setup.factions)
        ]
        return [super().notes(), perks]
