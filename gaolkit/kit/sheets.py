"""Things to read or print: text that follows the options, cards and cut-outs."""

from gaolkit.panels.boards.plain_picture import print_and_play
from gaolkit.panels.controls.cards import Card
from gaolkit.panels.controls.cut_outs import cut_outs, to_print
from gaolkit.panels.edition.redrawn_sheets import follows
from gaolkit.panels.play.rosters import Cards
from gaolkit.panels.saving.saves import link_to
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.text.primer import primer
from gaolkit.panels.text.statements import ROOT
from gaolkit.panels.workshop.scoreboard import Scoreboard

__all__ = [
    "ROOT",
    "Card",
    "Cards",
    "Scoreboard",
    "Sheet",
    "cut_outs",
    "follows",
    "link_to",
    "primer",
    "print_and_play",
    "to_print",
]
