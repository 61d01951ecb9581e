"""A melee by itself, for people with real figures: enter both groups, see the odds, fight it."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

import htpy as h

from gaolkit import ghosts
from gaolkit.ghosts import Army, Options, State, Troop, odds
from gaolkit.ghosts.engine.melees import Fighting, Pairing
from gaolkit.ghosts.engine.options import PRINTED
from gaolkit.ghosts.engine.stacks import minus, rested
from gaolkit.ghosts.engine.tables import MOST_FIGURES
from gaolkit.ghosts.odds import Ending
from gaolkit.ghosts.panels import aside, cards
from gaolkit.ghosts.panels.armies import adders, bonus_stepper, edited, in_words
from gaolkit.ghosts.panels.board import Board
from gaolkit.ghosts.panels.figures import troop_token
from gaolkit.ghosts.panels.kit import under
from gaolkit.ghosts.panels.marks import tenths
from gaolkit.ghosts.starts import group
from gaolkit.kit.calculators import bars, headline
from gaolkit.kit.checks import MalformedInput, TooLarge, shown
from gaolkit.kit.controls import (
    Panel,
    beside,
    button,
    buttons,
    choice,
    cite,
    folded,
    labelled,
    option_flips,
    seed_in,
    stepper,
    text_field,
)
from gaolkit.kit.rules import SIDES, WHITE, Distribution, Game, Line, Side, side_named
from gaolkit.kit.text import listed

_FLIPS = ("group_bonus", "equal_losses", "killed_leader")
_MOST_BARS = 12
_SLASH = re.compile(r"\s*[/:-]\s*")


@dataclass(frozen=True)
class Melee(Panel, kind="ghosts.melee"):
    """A whole melee between two stacks, and its odds."""

    white: Army = group("leader +1, banner, 8 troopers")  # noqa: RUF009  # an Army is frozen
    black: Army = group("musician, 6 troopers +1")  # noqa: RUF009
    mover: Side = WHITE
    options: Options = PRINTED

    kept = True

    def after(self, game: Game[Any]) -> Self:
        start = game.start
        if not (isinstance(start, State) and isinstance(start.phase, Pairing | Fighting)):
            return self
        return type(self)(start.setup.white, start.setup.black, start.active, start.options)

    def summary(self, start: Panel) -> str:
        return " against ".join(in_words(army, self.options) for army in (self.white, self.black))

    def with_options(self, options: Options) -> Self:
        white, black = under(self.white, options), under(self.black, options)
        return replace(self, white=white, black=black, options=options)

    def on_edit(self, edit: str) -> Self:
        side, _, edit = edit.partition(" ")
        if side_named(side) is WHITE:
            return replace(self, white=edited(self.white, edit, self.options))
        return replace(self, black=edited(self.black, edit, self.options))

    def on_fight(self, seed: str) -> MeleeTable:
        return self._table(seed).settled()

    def on_real_fight(self, seed: str) -> MeleeTable:
        return replace(self._table(seed), real_dice=True)

    def _table(self, seed: str) -> MeleeTable:
        start = ghosts.melee(self.white, self.black, mover=self.mover, options=self.options)
        return MeleeTable(Game(start), seed_in(seed))

    def _endings(self) -> tuple[Distribution[Ending] | None, str]:
        """The odds, and what the reader should know if they fall short."""
        if not (self.white.troops and self.black.troops):
            return None, "Give each side at least one figure."
        caveat = ""
        for options in self.options, replace(self.options, equal_losses="stay"):
            try:
                return odds.melee(self.white, self.black, mover=self.mover, options=options), caveat
            except TooLarge as limit:
                refusal, caveat = str(limit), f"{limit} These are for the first round only."
        return None, refusal

    def view(self) -> h.Node:
        endings, caveat = self._endings()
        even = self.white.figures == self.black.figures
        return [
            h.div(".pair")[map(partial(_group, self.options), SIDES, (self.white, self.black))],
            even and choice("Who moved in", "set:mover=", self.mover, {s: str(s) for s in SIDES}),
            buttons(
                button("Fight it out", "fight:", "primary", random=True),
                button("Use my own dice", "real_fight:", random=True),
            ),
            caveat and h.p(".small")[caveat],
            endings and _odds(endings),
            option_flips(self.options, _FLIPS),
        ]

    def describe(self) -> str:
        endings, caveat = self._endings()
        return f"{caveat} {cards.fates_in_words(endings)}".strip() if endings else caveat


def _group(options: Options, side: Side, army: Army) -> h.Element:
    event = f"edit:{side} "

    def row(number: int, troop: Troop) -> h.Element:
        name = f"{troop.role.title()}s"
        count = stepper(name, f"{event}count {number}=", troop.count, 0, MOST_FIGURES)
        bonus = bonus_stepper(f"{event}melee_bonus {number}=", troop)
        return h.div(".group-row")[troop_token(troop, side), count, bonus]

    return h.div(".army", role="group", aria_label=f"{side}'s group")[
        h.p[
            h.b[str(side)], h.span(".small")[f" {army.figures} in all, size {army.counts(options)}"]
        ],
        (row(number, troop) for number, troop in enumerate(army.troops, 1)),
        adders(event),
    ]


def _odds(endings: Distribution[Ending]) -> h.Node:
    means = ", ".join(f"{side} {tenths(odds.mean_survivors(endings, side))}" for side in SIDES)
    wins = headline(endings.chance(lambda end: end.loser is WHITE.other), "that White wins")
    return [
        h.div(".pair.melee-odds")[
            h.div(".notes")[wins, h.p(".small")[f"Survivors on average: {means}."]],
            cards.fate_bars("With the suggested pairing", endings),
        ],
        folded("How many survive", h.div(".pair")[(_survivors(endings, side) for side in SIDES)]),
    ]


def _survivors(endings: Distribution[Ending], side: Side) -> h.Element:
    left = endings.map(lambda end: end.white if side is WHITE else end.black)
    most = max(left)
    width = -(-most // _MOST_BARS) or 1

    def band(number: int) -> tuple[int, int]:
        low = (number - 1) // width * width + 1
        return (low, min(low + width - 1, most)) if number else (0, 0)

    bands = sorted(left.map(band).items())
    named = {"–".join(map(str, sorted({*ends}))): chance for ends, chance in bands}
    return h.div(".fate-bars")[bars(str(side), named)]


def _pairs(typed: str) -> list[str]:
    """Each fight's two dice. One die left out would hand all later fights the wrong ones."""
    marked = _SLASH.sub("/", typed)
    if "/" in marked or re.search(r"\d\s*\d\s*[,;]", marked):
        pairs = re.findall(r"[^\s,;]+" if "/" in marked else r"[^,;]*[^\s,;]", marked)
    else:
        pairs = re.findall(r"..?", re.sub(r"[\s,;]", "", marked))
    for pair in pairs:
        if len(re.sub(r"[\s/]", "", pair)) != 2:
            raise MalformedInput(
                f"Each fight takes two dice, as in 4/2, and {shown(pair.strip())} is not two. "
                "None of this line has been entered yet."
            )
    return pairs


@dataclass(frozen=True)
class MeleeTable(Board, kind="ghosts.melee-table"):
    """One melee, from its pairing to its verdict, with no board round it."""

    offers_bots = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.is_finished(self.game.start):
            raise MalformedInput("That position is not in a melee.")

    def is_finished(self, state: State) -> bool:
        return not isinstance(state.phase, Pairing | Fighting)

    def handle(self, event: str) -> Panel:
        if event == "survivors" and (survivors := self._survivors()):
            return survivors
        return self.lobby() if event == "regroup" else super().handle(event)

    def _survivors(self) -> Melee | None:
        """The next melee between these two groups, if both are still on the table."""
        state = self.state
        if not (self.full and self._verdict() and all(map(state.figures, SIDES))):
            return None

        def left(army: Army, side: Side) -> Army:
            alive, troops = rested(state.figures(side)), army.letters.items()
            return Army(army.name, [t.times(alive.count(c)) for c, t in troops if c in alive])

        was = self.lobby()
        return replace(was, white=left(was.white, WHITE), black=left(was.black, WHITE.other))

    def lobby(self) -> Melee:
        return Melee().after(self.game)

    def on_dice_run(self, typed: str) -> Self:
        """Enter a pair of dice for each of several fights, in place of any half-entered pair."""
        pairs = _pairs(typed)
        table = replace(self, spoilt="", faces=()) if pairs else self
        for pair in pairs:
            if not isinstance(phase := table.state.phase, Fighting):
                raise MalformedInput("That is more dice than these fights need.")
            if table.spoilt:  # the next pair may be the re-roll, or the next fight's
                raise MalformedInput(
                    f"Fight {len(phase.winners) + 1} is a tie. Roll it again, and type the new "
                    "dice in place of its pair. None of this line has been entered yet."
                )
            table = table.on_dice(pair)
        return table

    def lines_from(self, step: int) -> list[Line]:
        """With no board, the square means nothing, and nor does the end of the battle."""
        place = "".join(f" on {square}" for square in self.game.start.contested())
        lines = (line for line in super().lines_from(step) if line.rule != "gh-victory")
        return [line._replace(text=line.text.replace(place, "")) for line in lines]

    def _round(self) -> cards.Round | None:
        phase = self.state.phase
        if isinstance(phase, Fighting):
            return aside.round_in_hand(self, phase)
        return None if isinstance(phase, Pairing) else cards.latest_round(self.game)

    def picture(self, live: bool = True) -> h.Node:
        state, fought = self.state, self._round()
        if isinstance(state.phase, Pairing):
            return cards.pairing(state.setup, state.phase.lineup, self.next_spare)
        draw = cards.fights if fought and fought.verdict else cards.fights_in_hand
        return fought and draw(state.setup, fought)

    def notes(self) -> h.Node:
        state, fought = self.state, self._round()
        run = text_field("Dice for several fights", "dice_run:", "", "4/2, 6/1, 3/5")
        ask = fought and f"Or type White’s die/Black’s, from fight {len(fought.winners) + 1} on"
        many = fought and len(fought.lineup.fights) > cards.MOST_UNFOLDED
        return h.div(".notes", data_key="notes")[
            labelled(ask, run) if ask and self.real_dice and state.is_chance else None,
            cards.fights(state.setup, fought) if fought and many else None,
            aside.forecast(state),
            self.full and buttons(button("Change the groups", "regroup", "quiet")),
        ]

    def _long_shots(self, fought: cards.Round) -> h.Node:
        lucky = cards.long_shots(self.state.setup, fought)
        which = f"fight{'s' if len(lucky) > 1 else ''} {listed(lucky)}"
        return bool(lucky) and h.p[f"A long shot decided {which}. ", cite("gh-long-shot")]

    def _losses(self) -> h.Node:
        """What to take off a real table, over however many rounds were fought."""
        state, start = self.state, self.game.start
        rounds = len({s.phase.lineup for s in self.game.states if isinstance(s.phase, Fighting)})
        dead = {side: minus(start.figures(side), state.figures(side)) for side in SIDES}
        return [
            rounds > 1
            and h.p(".small")[f"Equal losses were fought again. This is round {rounds}."],
            (
                h.p[f"{side} takes off {state.setup.names(side, figures)}."]
                for side, figures in dead.items()
                if figures
            ),
        ]

    def _verdict(self) -> cards.Round | None:
        return cards.latest_round(self.game) if self.is_finished(self.state) else None

    def view(self) -> h.Node:
        fought = self._verdict()
        if not (fought and fought.verdict):
            return h.div(".melee-table")[super().view()]
        undo = self.may_undo() and button("Undo", "undo", "quiet")
        ways = {"survivors": "Fight again with the survivors"} if self._survivors() else {}
        ways |= {"regroup": "Another melee"} if self.full else {"reset": "Try again"}
        again = [button(ways[event], event, "" if n else "primary") for n, event in enumerate(ways)]
        return h.div(".melee-table")[
            beside(
                self.picture(),
                cards.outcome_line(fought.verdict),
                cards.reckoning(self.state.setup, fought.verdict),
                self._long_shots(fought),
                self._losses(),
                h.div(".to-do", data_key="to-do")[buttons(again, undo)],
            ),
            option_flips(self.state.options, self.flips),
        ]

    def describe(self) -> str:
        state, fought = self.state, self._verdict()
        if fought and fought.verdict:
            sums = (
                f"{s}: {len(t.dead)} dead, size {t.size}."
                for s, t in zip(SIDES, fought.verdict, strict=True)
            )
            return " ".join([*sums, cards.outcome(fought.verdict)[0]])
        assert isinstance(state.phase, Pairing | Fighting)
        figures = super().describe().removeprefix(str(state))
        return cards.fights_in_words(state.setup, state.phase.lineup) + figures

    def announce(self, before: Panel) -> str:
        return self.describe() if self.is_finished(self.state) else super().announce(before)
