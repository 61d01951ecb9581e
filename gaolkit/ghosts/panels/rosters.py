"""A stack's figures as a list: to read, to split, or to lose."""

from collections.abc import Callable

import htpy as h

from gaolkit.ghosts import State
from gaolkit.ghosts.engine.setup import Setup
from gaolkit.ghosts.engine.stacks import Figure, Stack
from gaolkit.ghosts.engine.steps import Lose
from gaolkit.ghosts.panels.figures import cover_label, figure_name, figure_token, kinds, values
from gaolkit.kit.controls import button, plus_and_minus
from gaolkit.kit.rules import SIDES, Side, Square
from gaolkit.kit.text import counted


def roster(
    setup: Setup, side: Side, stack: Stack, end: Callable[[Figure, int], h.Node]
) -> h.Element:
    """A row for each kind of figure. `end` finishes the row, given how many there are."""
    return h.ul(".ghost-roster")[
        (
            h.li(data_key=f"{side} {figure}")[
                figure_token(setup, side, figure),
                h.span[
                    figure_name(setup, side, figure), h.small[values(setup.troop(side, figure))]
                ],
                end(figure, count),
            ]
            for figure, count in kinds(setup, side, stack).items()
        )
    ]


def contents(state: State, square: Square) -> h.Node:
    """Everything in a square."""
    cover, stacks = state.setup.cover_at(square), [state.stack(side, square) for side in SIDES]
    heads = " against ".join(
        counted(len(stack), f"{side} figure")
        for side, stack in zip(SIDES, stacks, strict=True)
        if stack
    )
    return h.div[
        h.p[
            h.b[square],
            f": {heads or 'nobody'}",
            cover and f"; {cover_label(cover, state.options)}",
        ],
        (
            roster(state.setup, side, stack, lambda _, count: h.b[count])
            for side, stack in zip(SIDES, stacks, strict=True)
            if stack
        ),
    ]


def splitter(setup: Setup, side: Side, waiting: Stack, going: Stack) -> h.Node:
    """Says how many of each kind go with the next tap on the board."""

    def counter(figure: Figure, most: int) -> h.Node:
        name, of = figure_name(setup, side, figure), h.small[f"/{most}"]
        return plus_and_minus(name, f"send:{figure}=", going.count(figure), 0, most, of)

    return h.div(".splitter", role="group", aria_label="Who goes")[
        roster(setup, side, waiting, counter)
    ]


def shares(waiting: Stack, going: Stack) -> h.Node:
    """The quick ways to split a stack, which stand with the prompt."""
    ways = (button(word.title(), f"share:{word}") for word in ("all", "half", "none"))
    return (
        len(waiting) > 1
        and h.span(".shares", data_key="shares")[
            h.b[f"{len(going)} of {len(waiting)} go"], h.span(".segments")[ways]
        ]
    )


def casualties(state: State, side: Side, square: Square, kills: int) -> h.Node:
    def lose(figure: Figure, count: int) -> h.Node:
        name = figure_name(state.setup, side, figure)
        return h.span(".segments")[
            (
                button(f"−{n}", f"step:{Lose(figure, n)}", label=f"Lose {n} of {count}: {name}")
                for n in sorted({1, min(kills, count)})
            )
        ]

    return roster(state.setup, side, state.stack(side, square), lose)
