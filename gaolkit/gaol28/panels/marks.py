"""What a position marks on its board: legal squares, odds on targets, the wander compass."""

from gaolkit.gaol28 import Faction, Options, State, odds
from gaolkit.gaol28.engine.activation import Acting, Choosing, Returning
from gaolkit.gaol28.engine.attack import Attacking, Bidding
from gaolkit.gaol28.engine.deployment import Deploying
from gaolkit.gaol28.engine.steps import Attack, Move, Return
from gaolkit.gaol28.engine.wandering import Steering, Wandering, destination, wanderers
from gaolkit.kit.boards import Cell, Peril
from gaolkit.kit.rules import Grid, Square
from gaolkit.kit.text import percent

PERIL = Peril(odds.danger, "is banished in the enemy's next activation, if both sides bid")


def attacks(state: State) -> dict[Square, list[Attack]]:
    """The ways to attack each target, the best last."""
    found: dict[Square, list[Attack]] = {}
    for step in state.actions() if isinstance(state.phase, Acting) else ():
        if isinstance(step, Attack):
            found.setdefault(step.square, []).append(step)
    return found


def target_cell(state: State, step: Attack) -> Cell:
    chance = percent(odds.chance(odds.attack(state, step)))
    return Cell("target", chance, f"target, {chance} to banish")


def risk_cells(wanders: int, faction: Faction | str | None, options: Options) -> dict[Square, Cell]:
    risks = odds.wander_risks(wanders, faction, options=options)
    return {
        square: Cell("", shown := percent(risk)[:-1], f"{shown} per cent risk", risk)
        for square, risk in risks.items()
        if risk
    }


def compass(board: Grid, square: Square) -> dict[Square, Cell]:
    """Where each face of the wander die leads."""
    around = enumerate(board.compass[square], 1)
    return {to: Cell("zone", str(face), f"a roll of {face}") for face, to in around if to}


def trail(before: State, state: State) -> dict[Square, Cell]:
    """Where fighters have just been, so that a run of wandering can be followed."""
    left = (then for then, now in zip(before.places, state.places, strict=True) if then != now)
    return dict.fromkeys(left, Cell("trail"))


def cells(state: State) -> dict[Square, Cell]:
    places = state.places
    match state.phase:
        case Deploying(side):
            risks = risk_cells(state.options.turns, state.setup.factions[side], state.options)
            return {square: cell for square, cell in risks.items() if square not in places}
        case Returning():
            edges = (step.square for step in state.actions() if isinstance(step, Return))
            return dict.fromkeys(edges, Cell("legal", label="can return here"))
        case Acting(fighter):
            moves = (step.square for step in state.actions() if isinstance(step, Move))
            return {
                places[fighter]: Cell("selected", label="activated"),
                **dict.fromkeys(moves, Cell("legal", label="can move here")),
                **{s: target_cell(state, ways[-1]) for s, ways in attacks(state).items()},
            }
        case (Attacking() as attack) | Bidding(attack):
            return {
                places[attack.attacker]: Cell("selected", label="attacking"),
                places[attack.target]: Cell("target", label="defending"),
            }
        case Wandering(queue):
            here = places[queue[0]]
            return {here: Cell("selected", label="wandering"), **compass(state.setup.board, here)}
        case Steering(queue, faces):
            ends = {destination(state, queue[0], face): face for face in faces}
            return {
                **{s: Cell("zone", str(face), f"take the {face}") for s, face in ends.items()},
                places[queue[0]]: Cell("selected", label="wandering"),
            }
    return {}


def will_wander(state: State) -> tuple[int, ...]:
    """Who wanders if the turn ends with the board as it is."""
    match state.phase:
        case Choosing():
            return wanderers(state, None)
        case Acting(fighter) | Returning(fighter):
            return wanderers(state, fighter)
        case (Attacking() as attack) | Bidding(attack):
            return wanderers(state, attack.attacker)
        case Wandering(queue) | Steering(queue):
            return queue
    return ()
