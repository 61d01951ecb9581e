"""A review's sums: what decided the game, and what each cause did to one side's chances."""

from typing import NamedTuple

import htpy as h

from gaolkit.coach import Chances
from gaolkit.core import Side
from gaolkit.core.text.words import percent, signed

_KEY = (
    "Each row adds up percentage points over the whole game. Chances can be won and lost many "
    "times, so a row can pass 100. A mistake is any choice short of the coach's best. "
    "“Coach's error” is the rest: how far its estimates proved wrong as it saw further."
)


def points(share: float) -> str:
    return signed(round(share * 100))


class Sums(NamedTuple):
    """What happened to the chances of one side."""

    side: Side
    start: Chances
    set_up: float | None
    dice: float
    own_mistakes: float
    their_mistakes: float
    end: float

    @property
    def choices(self) -> float:
        return self.own_mistakes + self.their_mistakes

    @property
    def error(self) -> float:
        return self.end - float(self.start.score) - (self.set_up or 0) - self.dice - self.choices

    def verdict(self, winner: Side | None) -> str:
        """Names whatever did most for the winner."""
        if winner is None:
            luck, choices = (round(100 * abs(part)) for part in (self.dice, self.choices))
            unequal = "more than" if luck > choices else "less than"
            how = "as much as" if luck == choices else unequal
            return f"Nobody has won, and on balance luck counted for {how} choices."
        loser, lead = winner.other, float(self.start.score) - 0.5
        unclear = "The coach cannot tell: its estimates were too far out."
        if abs(self.their_mistakes if winner is self.side else self.own_mistakes) > abs(self.dice):
            unclear = f"More choices than luck: {loser}'s mistakes counted for more than the dice."
        causes = {
            f"Neither: {winner} was ahead from the start.": lead,
            f"Mostly the set-up: it favoured {winner}.": self.set_up or 0,
            f"Mostly luck: the dice did more for {winner} than the gap in mistakes did.": self.dice,
            f"Mostly choices: {loser}'s mistakes cost more than {winner}'s.": self.choices,
            unclear: self.error,
        }
        sign = 1 if winner is self.side else -1
        return max(causes, key=lambda cause: sign * causes[cause])

    def view(self) -> h.Node:
        side = self.side
        parts = {
            **({} if self.set_up is None else {"The set-up": self.set_up}),
            "The dice": self.dice,
            f"{side}'s mistakes": self.own_mistakes,
            f"{side.other}'s mistakes": self.their_mistakes,
            "Coach's error": self.error,
        }
        widest = max(map(abs, parts.values())) or 1
        rows = (
            h.tr(class_=part < 0 and "strong")[
                h.th(scope="row")[name],
                h.td(".bar")[h.span(style=f"width:{abs(part) / widest * 50:.1f}%")],
                h.td[points(part)],
            ]
            for name, part in parts.items()
        )
        ways = h.th(scope="col")[h.span[f"hurt {side}"], " ", h.span[f"helped {side}"]]
        return [
            h.p[self._course()],
            h.table(".bars.swings")[h.thead[h.tr[h.td, ways, h.td]], h.tbody[rows]],
            h.p(".small")[_KEY],
        ]

    def _course(self) -> str:
        start = self.start
        began, ended = f"{self.side}'s chances went from {percent(start.score)}", percent(self.end)
        if not start.draw:
            return f"{began} to {ended}, a draw counting as half a win."
        shares = f"{percent(start.win)} to win, plus half of {percent(start.draw)} to draw"
        return f"{began} ({shares}) to {ended}."
