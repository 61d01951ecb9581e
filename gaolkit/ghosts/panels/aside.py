"""What stands beside the battlefield: buttons, the figures in hand, odds and results."""

from typing import Protocol

import htpy as h

from gaolkit.ghosts import State
from gaolkit.ghosts.engine.command import Choosing, Commanding
from gaolkit.ghosts.engine.deployment import Deploying
from gaolkit.ghosts.engine.melees import Fighting, Pairing
from gaolkit.ghosts.engine.orders import Ordering
from gaolkit.ghosts.engine.shooting import Removing, Saving, Shooting, volley_from
from gaolkit.ghosts.engine.stacks import Figure, Stack
from gaolkit.ghosts.engine.steps import END, STAY, Fire, Go, Lose, Pair, Take
from gaolkit.ghosts.panels import cards, marks, rosters
from gaolkit.kit.coach import Hint
from gaolkit.kit.controls import button, cite, labelled, text_field
from gaolkit.kit.rules import SIDES, Game, Square
from gaolkit.kit.text import counted, percent


class Board(Protocol):
    """What this needs to know of the table."""

    @property
    def game(self) -> Game[State]: ...
    @property
    def state(self) -> State: ...
    @property
    def ahead(self) -> str: ...
    @property
    def real_dice(self) -> bool: ...
    @property
    def opponent_to_act(self) -> bool: ...
    @property
    def aimed(self) -> Square | None: ...
    @property
    def seen(self) -> Square | None: ...
    @property
    def waiting(self) -> Stack: ...
    @property
    def going(self) -> Stack: ...
    @property
    def staying(self) -> Stack: ...
    @property
    def next_spare(self) -> Figure: ...
    def is_finished(self, state: State) -> bool: ...
    def recent_from(self) -> int: ...
    def hint(self) -> Hint | None: ...


def choices(board: Board) -> h.Node:
    following = _following(board.hint())
    is_chore = isinstance(board.state.phase, Deploying | Removing | Pairing)
    steps = following if following and is_chore else [following, _steps(board)]
    return [steps, rosters.shares(board.waiting, board.going)]


def _following(hint: Hint | None) -> h.Node:
    """Advice about single figures has no square to ring, and their rows can be off the screen."""
    if not (hint and any(isinstance(step, Lose | Pair | Take) for step in hint.plan)):
        return None
    return button("Follow the hint", f"step:{' '.join(map(str, hint.plan))}", "primary")


def _steps(board: Board) -> h.Node:
    match board.state.phase:
        case Deploying():
            return button("Deploy the rest for me", "suggest", "primary")
        case Choosing():
            return button("End the turn", f"step:{END}")
        case Ordering() if board.aimed in marks.shots(board.state) and board.going:
            return _charge_or_fire(board, board.aimed or "")
        case Ordering(moved=True):
            return button("The rest stay", f"step:{STAY}", "primary")
        case Ordering(square) if square in board.state.contested():
            return button("Stay and fight", f"step:{STAY}", "primary")
        case Ordering():
            enemy = ", or an enemy" if marks.shots(board.state) else ""
            return [
                h.p(".small")[f"Tap an adjacent square{enemy}."],
                button("Stay put", f"step:{STAY}", "quiet"),
            ]
        case Removing():
            return button("Lose the least useful", "suggest", "primary")
        case Pairing():
            return button("Pair them for me", "suggest", "primary")
    return None


def _charge_or_fire(board: Board, target: Square) -> h.Node:
    kills = marks.shots(board.state)[target]
    result = "" if kills is None else f": about {marks.tenths(kills)} killed"
    fire = button(f"Fire{': no roll can hit' if kills == 0 else result}", f"step:{Fire(target)}")
    endings = marks.charge_odds(board.state, board.going, target)
    chance = f": {percent(marks.win_chance(board.state, endings))} to win" if endings else ""
    return [
        Go(target) in board.state.actions()
        and button(f"Charge{chance}", f"go:{target}", "primary"),
        not board.staying and fire,
    ]


def notes(board: Board) -> h.Node:
    state = board.state
    if board.seen:
        return rosters.contents(state, board.seen)
    choosing = not (board.is_finished(state) or board.opponent_to_act or board.ahead)
    match phase := state.phase:
        case Deploying(side) if choosing:
            return [
                h.p(".small")["Choose who goes, then tap a shaded square."],
                rosters.splitter(state.setup, side, board.waiting, board.going),
            ]
        case Ordering() if choosing:
            return _orders(board, phase)
        case Removing(square, kills) if choosing:
            return rosters.casualties(state, phase.to_act(state), square, kills)
        case Pairing(_, lineup) if choosing:
            return [cards.pairing(state.setup, lineup, board.next_spare), forecast(state)]
        case Fighting():
            return [cards.fights(state.setup, round_in_hand(board, phase)), forecast(state)]
    counting = choosing and board.real_dice and _shortcut(state)
    fought = cards.latest_round(board.game, board.recent_from())
    if fought and fought.verdict:
        report = cards.reckoning(state.setup, fought.verdict), cards.fights(state.setup, fought)
        return [counting, report]
    return counting


def _shortcut(state: State) -> h.Node:
    """Nobody wants to type sixty dice."""
    match phase := state.phase:
        case Commanding() if len(state.dice()) > 1:
            question = "Or just the best die"
        case Shooting():
            question = f"Or just how many show {state.options.success}+"
        case Saving():
            question = f"Or just how many show {phase.needed(state)}+"
        case _:
            return None
    return labelled(question, text_field(question, "count:", "", "A number"))


def round_in_hand(board: Board, phase: Fighting) -> cards.Round:
    begun = cards.latest_round(board.game) if phase.winners else None
    return begun or cards.Round(phase.lineup, (), phase.winners, None)


def forecast(state: State) -> h.Node:
    phase = state.phase
    if not isinstance(phase, Pairing | Fighting):
        return None
    endings = marks.melee_odds(state, phase.square)
    title = "If the rest are paired for you" if isinstance(phase, Pairing) else "As things stand"
    return endings and cards.fate_bars(title, endings)


def _orders(board: Board, phase: Ordering) -> h.Node:
    state, aimed = board.state, board.aimed
    volley = volley_from(state, phase.square, phase.square)
    endings = marks.charge_odds(state, board.going, aimed) if aimed else None
    styles = {cell.style for cell in marks.cells(state, board.going).values()}
    spent = len(state.stack(state.active, phase.square)) - len(board.waiting)
    return [
        endings and cards.fate_bars(f"If you charge {aimed}", endings),
        rosters.splitter(state.setup, state.active, board.waiting, board.going),
        bool(spent)
        and h.p(".small")[f"{counted(spent, 'spent figure')} must sit out. ", cite("gh-twice")],
        "target shot" in styles
        and h.p(".small")[
            h.span(".note-key.shot")["These tags"],
            f" show the average killed by a volley, with {volley.fire_power} D6 and Kill Rate "
            f"{volley.kill_rate} in all. ",
            cite("gh-volley"),
        ],
        "target" in styles
        and h.p(".small")[h.span(".note-key")["These tags"], " show a charge's chance to win."],
    ]


def contents_in_words(state: State, square: Square) -> str:
    stacks = {side: state.stack(side, square) for side in SIDES}
    sides = [f"{side} has {state.setup.names(side, s)}" for side, s in stacks.items() if s]
    cover = state.setup.cover_at(square)
    return f"{square}{f', in {cover} cover' if cover else ''}: {'; '.join(sides) or 'nobody'}."
