"""A melee laid out: a card for each fight, the odds, and the sums that decide it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import htpy as h

from gaolkit.ghosts import Role, State, odds
from gaolkit.ghosts.engine.fights import is_long_shot
from gaolkit.ghosts.engine.melees import Fighting
from gaolkit.ghosts.engine.pairing import Lineup
from gaolkit.ghosts.engine.setup import Setup
from gaolkit.ghosts.engine.stacks import Figure, Stack
from gaolkit.ghosts.engine.steps import Fight, Pair
from gaolkit.ghosts.engine.tables import DIE
from gaolkit.ghosts.engine.verdict import Tally, Verdict
from gaolkit.ghosts.odds import Ending
from gaolkit.ghosts.panels.figures import figure_name, figure_token, kinds
from gaolkit.kit.boards import die_picture
from gaolkit.kit.calculators import bars
from gaolkit.kit.controls import button, cite, folded, labelled
from gaolkit.kit.rules import SIDES, WHITE, Die, Distribution, Game, Roll, Side
from gaolkit.kit.text import counted, percent, signed

MOST_UNFOLDED = 6
_MOST_DRAWN = 3


class Round(NamedTuple):
    """A melee's fights with the rolls made so far, and its verdict if they are all made."""

    lineup: Lineup
    rolls: tuple[Roll, ...]
    winners: tuple[Side, ...]
    verdict: Verdict | None


def latest_round(game: Game[State], since: int = 0) -> Round | None:
    """The last melee in which dice were rolled after step `since`."""
    for number in reversed(range(since, len(game.steps))):
        state, step = game.states[number], game.steps[number]
        if isinstance(phase := state.phase, Fighting) and isinstance(step, Roll):
            played = game.steps[max(number - len(phase.winners), 0) : number + 1]
            rolls = tuple(roll for roll in played if isinstance(roll, Roll))
            return Round(phase.lineup, rolls, phase.after(state, step), phase.verdict(state, step))
    return None


def fights(setup: Setup, fought: Round) -> h.Node:
    """Every fight, folded away if there are many."""
    cards = _cards(setup, fought, range(many := len(fought.lineup.fights)))
    return folded(f"All {many} fights", cards) if many > MOST_UNFOLDED else cards


def fights_in_hand(setup: Setup, fought: Round) -> h.Element:
    """Few enough fights to leave the prompt in view: the next, and those round it."""
    many = len(fought.lineup.fights)
    first = max(min(len(fought.winners) // 2 * 2 - 2, many - MOST_UNFOLDED), 0)
    return _cards(setup, fought, range(many)[first : first + MOST_UNFOLDED])


def _cards(setup: Setup, fought: Round, numbers: range) -> h.Element:
    lineup, winners, rolls = fought.lineup, dict(enumerate(fought.winners)), _rolls(fought)
    lucky = long_shots(setup, fought)
    return h.ol(".fight-cards", aria_label="The fights", start=numbers.start + 1)[
        (
            h.li(class_=["fight-card", n == len(winners) and "next"])[
                h.small[f"Fight {n + 1}", n + 1 in lucky and h.b[" · long shot"]],
                _card(setup, lineup, lineup.fights[n], rolls.get(n), winners.get(n)),
            ]
            for n in numbers
        )
    ]


def _rolls(fought: Round) -> dict[int, Roll]:
    """By fight. A position that starts in a melee has winners whose rolls are not known."""
    return dict(zip(reversed(range(len(fought.winners))), reversed(fought.rolls), strict=False))


def long_shots(setup: Setup, fought: Round) -> list[int]:
    """The fights, counted from 1, that a long shot decided."""
    found = []
    for n, roll in sorted(_rolls(fought).items()):
        won, bonuses = fought.winners[n], fought.lineup.bonuses(fought.lineup.fights[n], setup)
        if is_long_shot(roll.faces[won], roll.faces[won.other], bonuses[won] - bonuses[won.other]):
            found.append(n + 1)
    return found


def pairing(setup: Setup, lineup: Lineup, chosen: Figure) -> h.Node:
    """Pick a figure, then the fight that it joins. Fights that are alike share a card."""
    side, open_now = lineup.side, lineup.open_fights()
    spares = (
        button(
            [figure_token(setup, side, figure), f"{count} × {_with_bonus(setup, side, figure)}"],
            f"spare:{figure}",
            pressed=figure == chosen,
        )
        for figure, count in kinds(setup, side, lineup.spare).items()
    )

    def card(fight: Fight, count: int) -> h.Node:
        name = h.small[figure_name(setup, side.other, fight.lone), count > 1 and f", {count} alike"]
        style = "fight-card open" if fight in open_now else "fight-card"
        return button([name, _card(setup, lineup, fight)], f"step:{Pair(chosen, fight)}", style)

    cards = (card(fight, count) for fight, count in Counter(lineup.fights).items())
    return h.div(".pairing")[
        labelled("Pick a figure…", h.div(".spares")[spares]),
        labelled("…then the enemy that it fights", h.div(".fight-cards")[cards]),
    ]


def _with_bonus(setup: Setup, side: Side, figure: Figure) -> str:
    name, bonus = figure_name(setup, side, figure), signed(setup.troop(side, figure).melee_bonus)
    return name if setup.troop_name(side, figure).endswith(bonus) else f"{name} {bonus}"


def _card(
    setup: Setup, lineup: Lineup, fight: Fight, roll: Roll | None = None, winner: Side | None = None
) -> h.Node:
    stacks = lineup.sides(fight)

    def row(side: Side) -> h.Element:
        if not stacks[side]:
            return h.span(".corner")[h.small["no opponent"]]
        dead = winner is side.other
        return h.span(class_=["corner", dead and "dead"])[
            _huddle(setup, side, stacks[side], dead),
            roll is not None and die_picture(Die(DIE, side), roll.faces[side]),
            h.b[signed(lineup.bonus(side, fight, setup))],
        ]

    return [row(side) for side in SIDES]  # White first, as the dice are typed


def _huddle(setup: Setup, side: Side, stack: Stack, dead: bool) -> h.Element:
    drawn: h.Node = [figure_token(setup, side, figure) for figure in stack]
    if len(stack) > _MOST_DRAWN:
        drawn = [
            [figure_token(setup, side, figure), count > 1 and h.small[f"×{count}"]]
            for figure, count in kinds(setup, side, stack).items()
        ]
    label = f"{side}: {setup.names(side, stack)}{', killed' if dead else ''}"
    return h.span(".huddle", role="img", aria_label=label, title=label)[drawn]


def reckoning(setup: Setup, verdict: Verdict) -> h.Element:
    """The dead decide who loses, and then the sizes decide how badly."""
    loser = verdict.loser
    rows = [_row("Dead", [len(tally.dead) for tally in verdict], "gh-loser", strong=True)]
    if loser is not None and verdict[loser].alive:
        parts = [_size_parts(setup, side, verdict[side]) for side in SIDES]
        rows += [
            _row(name, [_product(*part[name]) for part in parts])
            for name in parts[WHITE]
            if any(part[name][0] for part in parts)
        ]
        sizes = [str(tally.size).replace("-", "−") for tally in verdict]
        rows.append(_row("Size", sizes, "gh-size", strong=True))
    return h.table(".data.reckoning")[
        h.thead[h.tr[h.td, (h.th(scope="col")[str(side)] for side in SIDES)]], h.tbody[rows]
    ]


def outcome(verdict: Verdict) -> tuple[str, str]:
    """The verdict in a sentence, and its rule."""
    loser = verdict.loser
    if loser is None:
        return "Equal losses: nobody has lost.", "gh-loser"
    if not verdict[loser].alive:
        return f"{loser} has lost, and has nobody left.", "gh-loser"
    if verdict.wiped_out:
        return f"{loser} has lost and is smaller: wiped out.", "gh-wipe-out"
    return f"{loser} has lost but is no smaller: it falls back.", "gh-fall-back"


def outcome_line(verdict: Verdict) -> h.Element:
    words, rule = outcome(verdict)
    return h.p(".prompt.result")[h.span[words, " ", cite(rule)]]


def _size_parts(setup: Setup, side: Side, tally: Tally) -> dict[str, tuple[int, int]]:
    """How many there are of each sort, and what one counts for."""
    alive = [setup.troop(side, figure) for figure in tally.alive]
    parts = {}
    for role in Role:
        sizes = [troop.counts(setup.options) for troop in alive if troop.role is role]
        parts[f"{role.title()}s left"] = len(sizes), max(sizes, default=0)
    return parts | {
        "Leaders killed": (setup.leaders(side, tally.dead), setup.options.killed_leader)
    }


def _product(count: int, each: int) -> str:
    if not count:
        return "–"
    return str(count) if each == 1 else f"{count} × {each}".replace("-", "−")


def _row(name: str, cells: Sequence[h.Node], rule: str = "", strong: bool = False) -> h.Element:
    return h.tr(class_=strong and "total")[
        h.th(scope="row")[name, rule and [" ", cite(rule)]], (h.td[cell] for cell in cells)
    ]


def fate_bars(title: str, endings: Distribution[Ending]) -> h.Element:
    chances = {name: chance for name, chance in odds.fates(endings).items() if chance}
    losses = [name for name in chances if name.startswith(str(WHITE))]
    return h.div(".fate-bars")[bars(title, chances, strong=losses)]


def fates_in_words(endings: Distribution[Ending]) -> str:
    """Exact where the fractions are short enough to read."""
    return ", ".join(
        f"{name} {chance if chance.denominator < 10**12 else percent(chance, 6)}"
        for name, chance in odds.fates(endings).items()
        if chance
    )


def fights_in_words(setup: Setup, lineup: Lineup) -> str:
    return "\n".join(
        f"{counted(count, 'fight')}: "
        + " against ".join(setup.names(s, lineup.sides(fight)[s]) or "nobody" for s in SIDES)
        for fight, count in Counter(lineup.fights).items()
    )
