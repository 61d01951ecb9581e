"""Finds a panel's class by its stored kind. A game's panels are imported when one is wanted."""

from gaolkit.core.checks import one_of
from gaolkit.panels.boards.plain_board import Board
from gaolkit.panels.edition.house_rules import HouseRules
from gaolkit.panels.learn.attempt import Attempt
from gaolkit.panels.learn.guess import Guess
from gaolkit.panels.learn.guided import Guided
from gaolkit.panels.learn.problem import Problem
from gaolkit.panels.panel import KINDS, Panel
from gaolkit.panels.play.new_game import Play
from gaolkit.panels.play.plain_pages import NoExample
from gaolkit.panels.play.rosters import Cards
from gaolkit.panels.saving.opener import Opener
from gaolkit.panels.workshop.trial import EditionTrial, Trial
from gaolkit.systems.registry import system_of_kind

_SHARED: dict[str, type[Panel]] = {
    each.kind: each
    for each in (Attempt, Cards, EditionTrial, Guess, Guided, HouseRules, Opener, Trial)
}
_SHARED |= {each.kind: each for each in (Board, NoExample, Play, Problem)}


def panel_class(kind: str) -> type[Panel]:
    if kind not in _SHARED and kind not in KINDS and (system := system_of_kind(kind)):
        _ = system.board, system.panels  # importing a panel registers its kind
    return one_of(kind, "a panel that this book has", KINDS)
