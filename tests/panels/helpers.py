import re
from functools import reduce
from html import unescape
from pathlib import Path
from random import Random

from gaolkit import Game
from gaolkit.core.game import random_steps
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.saving.saves import link_to

FILES = Path(__file__).parents[1] / "files"


def fixture(name):
    return (FILES / name).read_text(encoding="utf-8")


def pressed(what, *events):
    frame = what if isinstance(what, Frame) else Frame(what, what)
    return reduce(Frame.handle, events, frame)


def pointed_in(html):
    """The event of each control that has the ring."""
    tags = re.findall(r"<[^<>]* data-pointed[ >][^<>]*", html)
    return [unescape(re.search(r'data-event="([^"]*)"', tag)[1]) for tag in tags]


def opening(panel):
    """The event that opens a link to a panel."""
    return f"keep:open:{link_to('place', panel)}"


def played_out(start, seed=1):
    return Game(start, [step for step, _ in random_steps(start, Random(seed))])


def reviewed(board):
    """A finished board, once the coach has been over all of its game."""
    while board.steps_to_review():
        board = board.handle("review")
    return board
