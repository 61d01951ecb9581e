"""Play by message: the button that sends a turn, and answers that stand while a player is away."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import htpy as h

from gaolkit.core import Side, Step
from gaolkit.panels.controls.inputs import choice
from gaolkit.panels.controls.transfer import share_button

SEND = share_button("Send your turn")


class StandingAnswer(NamedTuple):
    """A way to answer the questions that come up in the other player's turn."""

    label: str
    step: Callable[[Any], Step | None]
    """The answer in a position. None leaves the choice to the player."""


def standing_choice(side: Side, chosen: str, answers: Mapping[str, StandingAnswer]) -> h.Node:
    labels = {"": "Ask me"} | {name: answer.label for name, answer in answers.items()}
    return bool(answers) and choice(f"While {side} is away", f"standing:{side} ", chosen, labels)
