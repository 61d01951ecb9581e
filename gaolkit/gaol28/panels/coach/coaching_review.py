"""The coach after the game: how much was luck, how much was choices, and where."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import htpy as h
from markupsafe import Markup

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots import coach
from gaolkit.gaol28.bots.analysis import is_before_play
from gaolkit.gaol28.engine.attack import Attacking
from gaolkit.gaol28.engine.collection import Collecting
from gaolkit.gaol28.engine.turns import turn_number
from gaolkit.gaol28.panels.coach.coaching import certainty
from gaolkit.kit.coach import Share, in_words
from gaolkit.kit.controls import button
from gaolkit.kit.rules import Game, Side
from gaolkit.kit.text import percent, signed

_MOST_SLIPS = 100
_SHOWN = 3

reviewed = lru_cache(maxsize=4)(coach.review)


def is_slip(game: Game[State], index: int) -> bool:
    """Whether the step at `index` is one that the review would call costly."""
    side = game.states[index].to_act
    return side is not None and index in dict(_slips(game, side))


def _slips(game: Game[State], side: Side) -> list[tuple[int, coach.Moment]]:
    """Deployment is left out, because it is so often made at random."""
    costly = reviewed(game).costliest(side, _MOST_SLIPS)
    return [(index, moment) for index, moment in costly if not is_before_play(moment.state)]


@lru_cache(maxsize=4)
def review(game: Game[State], players: tuple[Side, ...]) -> Markup:
    """`players` are the sides whose choices are picked over. The account is the first one's."""
    found, side = reviewed(game), players[0]
    rolls = found.luckiest(side, 1) + found.luckiest(side.other, 1)
    return Markup(
        h.section(".review", data_key="review", aria_label="The coach's review")[
            _account(found, side),
            (
                _moments(f"{each}'s costliest choices", game, _slips(game, each)[:_SHOWN], each)
                for each in players
            ),
            _moments(f"The rolls that helped and hurt {side} most", game, rolls, side),
        ]
    )


def _points(share: Share) -> str:
    return signed(round(share * 100))


def _account(found: coach.Review, side: Side) -> h.Node:
    account, game = found.account(side), found.game
    begun = sum(map(is_before_play, game.states))
    play = reviewed(Game(game.states[begun], game.steps[begun:])).account(side)
    parts = {
        **({"The set-up": play.start - account.start} if begun else {}),
        "The dice": play.luck,
        f"{side}'s choices": play.own_choices,
        f"{side.other}'s choices": play.their_choices,
        "Revised estimates": play.revisions,
    }
    widest = max(abs(float(part)) for part in parts.values()) or 1
    return [
        h.p[h.b["Luck or choices?"]],
        h.p[
            f"{side}'s chances went from {percent(account.start)} to {percent(account.end)}, "
            "a draw counting half. In points:"
        ],
        h.table(".bars.swings")[
            h.tbody[
                (
                    h.tr(class_=part < 0 and "strong")[
                        h.th(scope="row")[name],
                        h.td(".bar")[h.span(style=f"width:{abs(float(part)) / widest * 50:.1f}%")],
                        h.td[_points(part)],
                    ]
                    for name, part in parts.items()
                )
            ]
        ],
        h.p(".small")["Figures are estimates until the last turn, and exact from then on."],
    ]


def _when(state: State) -> str:
    if is_before_play(state):
        return "Set-up"
    if isinstance(state.phase, Collecting):
        return "The collection"
    return f"{state.active}'s turn {turn_number(state)}"


def _told(game: Game[State], index: int, moment: coach.Moment) -> list[h.Node]:
    state = moment.state
    if better := moment.better:
        played: Any = game.steps[index:]
        done, advised = in_words(state, played), in_words(state, better.plan)
        return [h.p[h.i["Played."], " ", done], h.p[h.i["Better."], " ", advised]]
    told = [line.text for line in state.narrate(str(moment.step))]
    if isinstance(attack := state.phase, Attacking):
        name = state.setup.name
        told.insert(0, f"{name(attack.attacker)} attacks {name(attack.target)}.")
    return [h.p[" ".join(told)]]


def _moments(
    title: str, game: Game[State], moments: Sequence[tuple[int, coach.Moment]], side: Side
) -> h.Node:
    def entry(index: int, moment: coach.Moment) -> h.Element:
        points, when = _points(moment.gain(side)), _when(moment.state)
        return h.li[
            h.div[
                h.p[h.b[points], f" ({certainty(moment.exact)}) {when}"], _told(game, index, moment)
            ],
            button("Show", f"seek:{index}", "reveals", label=f"Show {when}, {points}"),
        ]

    return [
        h.p[h.b[title]],
        h.ol(".turning-points")[(entry(*each) for each in moments)]
        if moments
        else h.p["The coach found none."],
    ]
