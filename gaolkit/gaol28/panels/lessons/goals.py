"""The tests of success that Gaol28's lessons share. Each asks what came about, never how."""

from fractions import Fraction
from typing import Any

import htpy as h

from gaolkit.gaol28 import State, odds
from gaolkit.gaol28.engine.attack import Attacking, Bidding
from gaolkit.gaol28.engine.collection import Collecting
from gaolkit.gaol28.engine.matchup import Matchup
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.engine.steps import DECLINE
from gaolkit.gaol28.engine.targets import can_reach
from gaolkit.gaol28.engine.wandering import Wandering
from gaolkit.gaol28.panels.figures import pieces
from gaolkit.kit.boards import squares
from gaolkit.kit.rules import BLACK, WHITE, Game, Line, Square
from gaolkit.kit.teaching import Judge, Task, Verdict, achieve
from gaolkit.kit.text import counted, listed, percent


def task(start: State, opening: str = "", **fields: Any) -> Task:
    """A lesson in which Black never bids."""
    return Task(start=start, opening=opening, reply=lambda _: DECLINE, **fields)


def diagram(state: State) -> h.Node:
    """A position without the marks that would give an answer away."""
    return squares(state.setup.board, {}, pieces(state), live=False)


def turn_is_over(game: Game[State]) -> bool:
    return game.state.turn > game.start.turn


def activation_is_over(game: Game[State]) -> bool:
    return turn_is_over(game) or isinstance(game.state.phase, Wandering)


def fight_in(game: Game[State]) -> tuple[int, Matchup] | None:
    """The target and the match-up of the attack that was made, once it is settled."""
    if isinstance(game.state.phase, Attacking | Bidding):
        return None
    for state in game.states:
        if isinstance(state.phase, Attacking):
            return state.phase.target, state.phase.matchup(state)
    return None


def reach(square: Square) -> Judge:
    words = f"You reached {square}.", f"You did not reach {square}."
    return achieve(lambda state: square in state.places, *words, until=activation_is_over)


def banish(*targets: Square, debts: int = 0) -> Judge:
    """Banish the enemy on any of `targets`, taking at most so many Debts."""

    def judge(game: Game[State]) -> Verdict | None:
        start, state = game.start, game.state
        if not (fight := fight_in(game)):
            return Verdict(False, "You made no attack.") if activation_is_over(game) else None
        name, taken = state.setup.name(fight[0]), state.debts[WHITE] - start.debts[WHITE]
        if start.places[fight[0]] not in targets:
            return Verdict(False, f"You attacked {name}, not the enemy on {listed(targets, 'or')}.")
        if state.places[fight[0]] != ETHER:
            return Verdict(False, f"{_totals(game).text} {name} holds.")
        if taken > debts:
            return Verdict(False, f"It is banished, but that cost you {counted(taken, 'Debt')}.")
        bids = [s for s in game.states if isinstance(s.phase, Bidding) and s.to_act is WHITE]
        bid = " Your bid made up the gap." if bids else ""
        return Verdict(True, f"{_totals(game).text}{bid} {name} is banished.")

    return judge


def _totals(game: Game[State]) -> Line:
    return next(line for line in game.log() if line.dice)


def attack_with(least: Fraction) -> Judge:
    def judge(game: Game[State]) -> Verdict | None:
        if not (fight := fight_in(game)):
            return Verdict(False, "You made no attack.") if activation_is_over(game) else None
        chance = odds.chance(fight[1])
        return Verdict(chance >= least, f"That attack had a chance of {percent(chance)}.")

    return judge


def nobody_at_risk(game: Game[State]) -> Verdict | None:
    """Judges the risk that was run, whichever way the dice fell."""
    if not turn_is_over(game):
        return None
    start, name = game.start, game.start.setup.name
    for state in game.states:
        if isinstance(state.phase, Wandering):
            fighter = state.phase.queue[0]
            if risk := odds.wander_off(state.places[fighter], options=state.options):
                chance = f"a chance of {percent(risk)} to leave the board"
                return Verdict(False, f"{name(fighter)} had to wander, with {chance}.")
    if lost := [name(f) for f in start.on_board(WHITE) if game.state.places[f] == ETHER]:
        return Verdict(False, f"{listed(lost)} left the board.")
    return Verdict(True, "None of your fighters could wander off.")


def out_of_reach(game: Game[State]) -> Verdict | None:
    """White's fighter is on the board, further off than any enemy can step and strike."""
    if not turn_is_over(game):
        return None
    state = game.state
    if (here := state.places[0]) == ETHER:
        return Verdict(False, "But you left the board.")
    for enemy in state.on_board(BLACK):
        if can_reach(state, enemy, here):
            return Verdict(False, f"But {state.setup.name(enemy)} can step and attack {here}.")
    return Verdict(
        True, f"Nobody on the board can reach {here} next turn, but the banished can return."
    )


def sure_win(game: Game[State]) -> Verdict | None:
    if not isinstance(game.state.phase, Collecting):
        return None
    result = odds.result(odds.standing(game.state, WHITE), odds.standing(game.state, BLACK))
    if (chance := result.get("win", 0)) == 1:
        return Verdict(True, "No roll at the collection can take the game from you.")
    return Verdict(False, f"Your chance to win at the collection is {percent(chance)}.")
