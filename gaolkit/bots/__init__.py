"""Opponents for the systems that can be played, and the means to match them."""

from gaolkit.bots.bot import Bot
from gaolkit.bots.catalogue import levels, make, names
from gaolkit.bots.matches import match, play
from gaolkit.bots.tally import Tally

__all__ = ["Bot", "Tally", "levels", "make", "match", "names", "play"]
