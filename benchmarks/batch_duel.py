"""A batch policy against one of the engine's bots, at the same table."""

from random import Random

import numpy as np

from gaolkit import Side, bots, gaol28
from gaolkit.bots import Tally
from gaolkit.core import Step
from gaolkit.gaol28 import batch, steps
from gaolkit.gaol28.batch import activation, game
from gaolkit.gaol28.batch.board import CODES
from gaolkit.gaol28.batch.chance import Chance
from gaolkit.gaol28.batch.lanes import Ints, Mask
from gaolkit.gaol28.batch.policy import Policy
from gaolkit.gaol28.batch.table import Table
from gaolkit.gaol28.warband import SAMPLE_WARBANDS


class EngineSeat(Policy):
    """Follows each game in the engine, from the table's log, and asks the bot there."""

    def __init__(self, table: Table, seat: int, bot: str) -> None:
        super().__init__(table, seat)
        self.bot, self.rng = bots.make("gaol28", bot), Random(seat)
        self.states = [gaol28.new_game(*(band.warband for band in table.bands))] * table.games

    def choices(self, asked: Ints) -> list[Step]:
        """The bot's step in each of the numbered games in which it is to act."""
        log = self.table.log
        for number, taken in enumerate(batch.transcripts(log, self.table.games)):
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


def duel(policy: str, bot: str, games: int) -> Tally:
    """The policy's record. It has each seat with each sample warband for a quarter of the games."""
    tally = Tally()
    for seat in Side:
        for order in 1, -1:
            chance = Chance(seat, order + 1)
            table = Table(SAMPLE_WARBANDS[::order], gaol28.Options(), games // 4, chance, [])
            players = [batch.POLICIES[policy](table, seat), EngineSeat(table, seat.other, bot)]
            game.play(table, players[::-1] if seat else players)
            lead = table.bands[seat].score - table.bands[seat.other].score
            tally += Tally((lead > 0).sum(), (lead == 0).sum(), (lead < 0).sum())
    return tally
