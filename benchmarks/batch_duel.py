"""A batch policy against one of the engine's bots, at the same table."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from gaolkit import Game, Side, bots, gaol28
from gaolkit.bots import Tally
from gaolkit.core import Step
from gaolkit.core.sides import WHITE
from gaolkit.gaol28 import batch
from gaolkit.gaol28.batch import activation, game
from gaolkit.gaol28.batch.board import CODES, NAMES
from gaolkit.gaol28.batch.chance import Chance
from gaolkit.gaol28.batch.lanes import Ints, Mask
from gaolkit.gaol28.batch.policy import Policy
from gaolkit.gaol28.batch.table import Table
from gaolkit.gaol28.engine import steps
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.gaol28.engine.warband import SAMPLE_WARBANDS
from gaolkit.gaol28.starts import set_position

BOARDS_AT_ONCE = 50


class EngineSeat(Policy):
    """Follows each game in the engine, from the table's log, and asks the bot there."""

    def __init__(self, table: Table, seat: int, bot: str, starts: list[gaol28.State]) -> None:
        super().__init__(table, seat)
        self.bot, self.rng = bots.make("gaol28", bot), Random(table.roll(100).tobytes())
        self.states = list(starts)
        self.steps: list[list[Step]] = [[] for _ in starts]

    def choices(self, asked: Ints) -> list[Step]:
        """The bot's step in each of the numbered games in which it is to act."""
        log = self.table.log
        for number, taken in enumerate(batch.transcripts(log, self.table.games)):
            self.steps[number] += taken
            for step in taken:
                self.states[number] = self.states[number].apply(step)
        log.clear()
        states = [self.states[number] for number in asked]
        return [self.bot.choose(s, self.rng) if s.to_act == self.seat else None for s in states]

    def deploy(self, section: Table) -> tuple[Ints, Ints]:
        placed = [(step.number - 1, CODES[step.square]) for step in self.choices(section.numbers)]
        return tuple(np.array(placed, np.int8).T)

    def activate(self) -> Ints:
        chosen = self.choices(self.table.numbers)
        nobody = self.table.ours.size
        return np.array([nobody if s is steps.PASS else s.number - 1 for s in chosen], np.int8)

    def arrive(self, asked: Mask) -> Ints:
        squares = np.zeros(self.table.games, np.int8)
        squares[asked] = [CODES[step.square] for step in self.choices(self.table.numbers[asked])]
        return squares

    def act(self, _: activation.Activation, menu: Mask) -> Ints:
        asked, rows = self.table.numbers[menu.any(0)], np.zeros(self.table.games, np.int8)
        for number, step in zip(asked, self.choices(asked), strict=True):
            rows[number] = menu_row(self.table, self.states[number], step)
        return rows

    def bid(self, _: object) -> Mask:
        return np.array([step is steps.BID for step in self.waiting("g28-debt-bid")])

    def steer(self, _: object) -> Mask:
        taken = zip(self.waiting("g28-wander-roll"), self.states, strict=True)
        return np.array([bool(step) and step.face != s.phase.faces[0] for step, s in taken])

    def waiting(self, rule: str) -> list[Step]:
        self.choices([])
        asked = [n for n, state in enumerate(self.states) if state.phase.rule == rule]
        answers = dict(zip(asked, self.choices(asked), strict=True))
        return [answers.get(number) for number in range(self.table.games)]


def menu_row(table: Table, state: gaol28.State, step: Step) -> int:
    claim, stop = activation.claim_and_stop(table)
    if isinstance(step, steps.Move):
        return state.setup.board.compass[state.places[state.phase.fighter]].index(step.square)
    if isinstance(step, steps.Attack):
        enemy = state.setup.number(state.places.index(step.square)) - 1
        return enemy + (claim if step.claim else activation.ATTACK)
    return activation.OFF if step is steps.OFF else stop


class Duel(NamedTuple):
    game: Game[gaol28.State]
    """From the first turn, which is White's."""
    seat: Side
    """The policy's."""


def duels(policy: str, bot: str, games: int) -> Iterator[Duel]:
    """The two deploy against each other, and play each board twice, with the seats swapped.

    The policy has each sample warband for half of the games.
    """
    for number, done in enumerate(range(0, games // 2, BOARDS_AT_ONCE)):
        warbands, boards = (
            SAMPLE_WARBANDS[:: (-1) ** number],
            min(BOARDS_AT_ONCE, games // 2 - done),
        )
        deployed = Table(warbands, PRINTED, boards, Chance(number), [])
        rival = EngineSeat(deployed, 1, bot, [gaol28.new_game(*warbands)] * boards)
        game.deploy(deployed, [batch.POLICIES[policy](deployed, 0), rival])
        for seat, order in zip(Side, (1, -1), strict=True):
            table = Table(warbands[::order], PRINTED, boards, Chance(number, 1 + seat), [])
            for band, placed in zip(table.bands, deployed.bands[::order], strict=True):
                band.places[...] = placed.places
            setup = Setup(*warbands[::order], PRINTED)
            starts = [
                set_position(setup, [NAMES[code] for code in codes], (0, 0), 1, WHITE, WHITE)
                for codes in np.vstack([band.places for band in table.bands]).T.tolist()
            ]
            rival = EngineSeat(table, seat.other, bot, starts)
            game.play(table, [batch.POLICIES[policy](table, seat), rival][::order])
            rival.choices([])
            yield from (Duel(Game(*each), seat) for each in zip(starts, rival.steps, strict=True))


def record(played: Iterable[Duel]) -> Tally:
    return sum((Tally().after(each.game.state.winner, each.seat) for each in played), Tally())
