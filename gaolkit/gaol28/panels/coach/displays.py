"""The coach's values as the book would show them."""

import htpy as h

from gaolkit.gaol28.bots import coach
from gaolkit.gaol28.panels.coach import coaching, coaching_review
from gaolkit.kit.rules import Side
from gaolkit.kit.sheets import Sheet


def _sheet(*parts: h.Node) -> Sheet:
    return Sheet(h.div(".shown.notes")[parts], "", "gaol28")


def chances(found: coach.Chances) -> Sheet:
    return _sheet(coaching.bar_of(found))


def hint(found: coach.Hint) -> Sheet:
    return _sheet(coaching.in_words(found), coaching.bar_of(found.chances))


def review(found: coach.Review) -> Sheet:
    return _sheet(coaching_review.review(found.game, tuple(Side)))


DISPLAYS = {coach.Chances: chances, coach.Hint: hint, coach.Review: review}
