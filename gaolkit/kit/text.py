"""A game in words: its rules, its glossary, its log and the text of a position."""

from gaolkit.core.phase import no_words
from gaolkit.core.rules.rulebook import Chapters, Rule, Rulebook, elsewhere, house, reading
from gaolkit.core.rules.vocabulary import Term, Vocabulary
from gaolkit.core.text.position_text import (
    PositionText,
    diagram,
    position_lines,
    quoted,
    require,
    turn_text,
    unquoted,
)
from gaolkit.core.text.showing import as_html, only, pandas
from gaolkit.core.text.words import (
    counted,
    listed,
    percent,
    plural,
    signed,
    spelt,
    spelt_count,
    with_article,
)

__all__ = [
    "Chapters",
    "PositionText",
    "Rule",
    "Rulebook",
    "Term",
    "Vocabulary",
    "as_html",
    "counted",
    "diagram",
    "elsewhere",
    "house",
    "listed",
    "no_words",
    "only",
    "pandas",
    "percent",
    "plural",
    "position_lines",
    "quoted",
    "reading",
    "require",
    "signed",
    "spelt",
    "spelt_count",
    "turn_text",
    "unquoted",
    "with_article",
]
