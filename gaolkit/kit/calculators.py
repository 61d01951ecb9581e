"""Odds made visible: a headline figure, charts and tables."""

from gaolkit.panels.controls.cases import Cases
from gaolkit.panels.controls.charts import bars, data_table, fraction, headline, roll_grid, tinted
from gaolkit.panels.controls.dice import face_results

__all__ = [
    "Cases",
    "bars",
    "data_table",
    "face_results",
    "fraction",
    "headline",
    "roll_grid",
    "tinted",
]
