"""The expert's choices. It weighs a shortlist of activations, where the engine's weighs all."""

import numpy as np

from gaolkit.gaol28.batch import attack
from gaolkit.gaol28.batch.activation import ATTACK, OFF, Activation, claim_and_stop
from gaolkit.gaol28.batch.board import AWAY, COMPASS, distance
from gaolkit.gaol28.batch.expert.deployment import finished_worth, likeliest, placed, worth
from gaolkit.gaol28.batch.expert.fights import Fights, ending
from gaolkit.gaol28.batch.expert.judges import Judge, Matrices, judge_after
from gaolkit.gaol28.batch.expert.plans import Plans, Shortlist
from gaolkit.gaol28.batch.lanes import Ints, Mask, either, nth, ones, picked
from gaolkit.gaol28.batch.policy import Fork, Policy
from gaolkit.gaol28.batch.table import Table
from gaolkit.gaol28.bots.network.weights import WEIGHTS
from gaolkit.gaol28.engine.matchup import after_bid, open_bid


class Expert(Policy):
    at_once = 1024
    """The games in a batch. Changing it changes the games that every seed gives."""
    weights, deployment_weights = map(Matrices, WEIGHTS)
    finalists = 3
    """How many pairs of a fighter and a target get a second look."""
    squares = 10
    """On how many more squares each is then tried."""
    placements = 20
    """How many squares it tries in deployment."""

    @property
    def judge(self) -> Judge:
        return judge_after(self.weights, self.table.setup, self.table.turn)

    def best(self, games: Ints, values: Ints) -> Ints:
        """For each game that is listed, in order, the index of its best entry."""
        keys = np.full(games.max(initial=0) + 1, -1)
        np.maximum.at(keys, games, values.astype(np.int64) << 32 | np.arange(len(games)))
        found: Ints = keys[keys >= 0] & (1 << 32) - 1
        return found

    def several(self, games: Ints, values: Ints, most: int) -> Ints:
        """The same for each game's best few. A game that has too few repeats one."""
        rivals, found = values + 1, []
        for _ in range(most):
            found.append(Expert.best(self, games, rivals))
            rivals[found[-1]] = 0
        return np.concatenate(found)

    def deploy(self, section: Table) -> tuple[Ints, Ints]:
        """First who goes on the likeliest square, and then whether another suits it better."""
        seat, ranked = self.seat, likeliest(section, self.seat, self.placements)

        def choose(game: Ints, fighter: Ints, square: Ints) -> tuple[Ints, Ints]:
            boards = placed(section, seat, game, fighter, square)
            if all(band.on_board.all() for band in boards.bands):
                best = self.best(game, finished_worth(self.weights, boards, seat))
            else:
                best = self.best(game, worth(self.deployment_weights, boards, seat))
            return fighter[best].astype(np.int8), square[best]

        fighter, game = np.nonzero(~section.bands[seat].on_board)
        fighter, _ = choose(game, fighter, ranked[0, game])
        game = np.tile(np.arange(section.games), len(ranked))
        return choose(game, fighter[game], ranked.ravel())

    def activate(self) -> Ints:
        shortlist = Shortlist(self.table)
        plans = shortlist.samples()
        values = self._weigh(plans)
        finalists = plans.take(self.several(plans.game, values, self.finalists))
        variants = shortlist.variants(finalists, self.squares)
        plans = Plans(*map(np.concatenate, zip(plans, variants, strict=True)))
        values = np.concatenate([values, self._weigh(variants)])
        self._plan = plan = plans.take(self.best(plans.game, values))
        self._waypoint = self._first_move(shortlist.steps)
        return plan.fighter

    def _first_move(self, steps: Mask) -> Ints:
        """The plan's square if one move reaches it, or else a square on the way."""
        table, plan = self.table, self._plan
        steps = (steps & (plan.fighter == table.ours.fighters)[:, None]).any(0)
        away = either(steps, distance(table.board.squares[:, None], plan.square), 2)
        found: Ints = table.board.squares.take(nth(away == away.min(0), plan.fighter * 0))
        return found

    def _weigh(self, plans: Plans) -> Ints:
        values = np.zeros(len(plans.game), np.int32)
        attacking = plans.target < self.table.theirs.size
        values[attacking] = self._weigh_attacks(plans.take(attacking))
        chosen, _, places, debts = self._outcome(plans.take(~attacking))
        values[~attacking] = self.judge.value(
            ending(self.table, self.judge, *places, chosen), *debts
        )
        return values

    def _outcome(self, plans: Plans) -> tuple[Mask, Ints, tuple[Ints, Ints], tuple[Ints, Ints]]:
        """The fighter, where it starts, and both sides' places and Debts if nobody is banished."""
        table, ours, theirs = self.table, self.table.ours, self.table.theirs
        chosen, before = plans.fighter == ours.fighters, ours.places.take(plans.game, 1)
        start = picked(chosen, before)
        places = either(chosen, plans.square, before), theirs.places.take(plans.game, 1)
        fare = ones(start == AWAY) * table.return_debt
        return chosen, start, places, (ours.debts[plans.game] + fare, theirs.debts[plans.game])

    def _weigh_attacks(self, plans: Plans) -> Ints:
        table, ours = self.table, self.table.ours
        chosen, start, places, debts = self._outcome(plans)
        target = plans.target == table.theirs.fighters
        striking = either(chosen & plans.attack_first, start, places[0]), places[1]
        bonus = attack.bonus(table, striking, chosen, target, self._stance(plans, start))
        fights = Fights(table, self.judge, places, chosen, target, debts)
        return fights.average(ours.die.take(plans.fighter), picked(target, table.theirs.die), bonus)

    def _stance(self, plans: Plans, start: Ints) -> Mask:
        ours = self.table.ours
        aims, charges, has_stance = (
            each.take(plans.fighter, mode="clip")
            for each in (ours.aims, ours.charges, ours.has_stance)
        )
        in_order = has_stance & (charges != plans.attack_first)
        return in_order & (charges | (aims == (plans.square == start)))

    def arrive(self, asked: Mask) -> Ints:
        return self._waypoint

    def act(self, activation: Activation, menu: Mask) -> Ints:
        plan, here = self._plan, activation.here
        claim, stop = claim_and_stop(self.table)
        attacks = plan.target < self.table.theirs.size
        if activation.fresh:
            now, goal = plan.attack_first, either(plan.square == here, here, self._waypoint)
            strike = plan.target + either(self._stance(plan, here), claim, ATTACK)
        else:
            now, goal, strike = ~plan.attack_first, plan.square, plan.target + ATTACK
        heading = here + COMPASS == goal
        move = either(heading.any(0), nth(heading, here * 0), stop)
        choice = either(attacks & now, strike, move)
        if not activation.fresh and (menu & plan.attack_first).any():
            self._withdraw(activation, menu & plan.attack_first, choice)
        return choice

    def _withdraw(self, activation: Activation, menu: Mask, choice: Ints) -> None:
        """Once an attack is settled, every way to end the activation is weighed afresh."""
        table = self.table
        row, game = np.nonzero(menu)
        here = activation.here[game]
        square = either(row < OFF, here + COMPASS.take(row, mode="clip"), here)
        plans = self._plan.take(game)._replace(square=either(row == OFF, AWAY, square))
        chosen, _, places, debts = self._outcome(plans)
        values = self.judge.value(ending(table, self.judge, *places, chosen), *debts)
        choice[menu.any(0)] = row[self.best(game, values)]

    def bid(self, bid: attack.Bid) -> Mask:
        """It judges as if the attacker will stay where it is."""
        table, game = self.table, np.flatnonzero(bid.asked)
        bands, bought = (table.ours, table.theirs), bid.bought.take(game, 1)
        ours, theirs = (band.places.take(game, 1) for band in bands)
        debts = table.ours.debts[game] - bought[0], table.theirs.debts[game] - bought[1]
        marks = bid.roll.attacker.take(game, 1), bid.roll.target.take(game, 1)
        fights = Fights(table, self.judge, (ours, theirs), *marks, debts)
        cases, pays = np.vstack([bid.roll.lead[game], bought]).T, np.zeros(table.games, bool)
        for lead, attacker, defender in set(map(tuple, cases.tolist())):
            offer = open_bid(lead, (attacker, defender), table.options)
            assert offer
            gain = fights.bidding(lead, after_bid((attacker, defender), offer))
            gain = gain - fights.settled(lead, (attacker, defender))
            alike = (cases == (lead, attacker, defender)).all(1)
            pays[game[alike]] = (gain > 0 if offer.by_attacker else gain < 0)[alike]
        return pays

    def steer(self, fork: Fork) -> Mask:
        if not fork.asked.any():
            return fork.asked
        table, game = self.table, np.tile(np.flatnonzero(fork.asked), 2)
        ours, theirs = table.ours.places.take(game, 1), table.theirs.places.take(game, 1)
        ours[fork.fighter] = np.concatenate([fork.first[fork.asked], fork.second[fork.asked]])
        scene = self.judge.scene(ours, theirs, fork.waiting.take(game, 1))
        values = self.judge.value(scene, table.ours.debts[game], table.theirs.debts[game])
        second = np.zeros(table.games, bool)
        second[fork.asked] = np.less(*np.split(values, 2))
        return second
