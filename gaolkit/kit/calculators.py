"""Odds made visible: a headline figure, charts and tables."""

from gaolkit.panels.controls.calculator import Calculator, chances_in_words, setting
from gaolkit.panels.controls.cases import Cases
from gaolkit.panels.controls.charts import bars, data_table, fraction, headline, roll_grid, tinted
from gaolkit.panels.controls.dice import face_results

__all__ = [
    "Calculator",
    "Cases",
    "bars",
    "chances_in_words",
    "data_table",
    "face_results",
    "fraction",
    "headline",
    "roll_grid",
    "setting",
    "tinted",
]
